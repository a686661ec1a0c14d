//! The habits of the user's country, as Unicode's locale data has them. Browsers do not tell the paper, and not all
//! tell the week.

use leptos::prelude::window;

const LETTER_PAPER: &str = "BZ CA CL CO CR GT MX NI PA PH PR SV US VE";
/// Where weeks start so many days before Monday.
const EARLY_WEEKS: [(i32, &str); 3] = [
    (
        1,
        "AG AS BD BR BS BT BW BZ CA CO DM DO ET GT GU HK HN ID IL IN IS JM JP KE KH KR LA MH MM MO MT MX MZ NI NP PA PE \
         PH PK PR PT PY SA SG SV TH TT TW UM US VE VI WS YE ZA ZW",
    ),
    (2, "AF BH DJ DZ EG IQ IR JO KW LY OM QA SD SY"),
    (3, "MV"),
];

/// Such as `MX`.
pub struct Region(String);

impl Region {
    /// That of the browser's first language, whichever language the app speaks; or else that of the app's.
    pub fn of_user() -> Self {
        let first = window().navigator().language().and_then(|tag| Self::of(&tag));
        first.or_else(|| Self::of(&ninefold_worker::locale())).unwrap_or(Self(String::new()))
    }

    fn of(tag: &str) -> Option<Self> {
        let mut parts = tag.split(['-', '@']).skip(1).take_while(|part| part.len() > 1);
        parts.find(|part| part.len() <= 3).map(|part| Self(part.to_ascii_uppercase()))
    }

    fn is_among(&self, regions: &str) -> bool {
        regions.split(' ').any(|region| region == self.0)
    }

    pub fn uses_letter_paper(&self) -> bool {
        self.is_among(LETTER_PAPER)
    }

    /// How many days before Monday its weeks start.
    pub fn days_before_monday(&self) -> i32 {
        EARLY_WEEKS.iter().find(|(_, regions)| self.is_among(regions)).map_or(0, |&(days, _)| days)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tag_gives_its_country_s_week_and_paper() {
        let habits = |tag| Region::of(tag).map(|region| (region.days_before_monday(), region.uses_letter_paper()));
        for (tag, wanted) in [
            ("es-MX", Some((1, true))),
            ("es-ES", Some((0, false))),
            ("en-us@posix", Some((1, true))),
            ("zh-Hant-TW", Some((1, false))),
            ("ar-EG", Some((2, false))),
            ("de-u-ca-gregory", None),
            ("es", None),
        ] {
            assert_eq!(habits(tag), wanted, "{tag}");
        }
    }
}
