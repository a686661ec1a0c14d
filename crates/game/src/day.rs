use chrono::{Datelike, NaiveDate};
use ninefold_text::Text;
use serde::{Deserialize, Serialize};
use std::{collections::HashSet, fmt, ops::RangeInclusive, str::FromStr};

const YEARS: RangeInclusive<i32> = 1970..=2999;

/// A calendar date, as days since 1 January 1970. As text it is the year, the month and the day.
///
/// ```
/// let day: ninefold_game::Day = "2026-12-31".parse()?;
/// assert_eq!((day.weekday(), day.next_monday().to_string()), (4, "2027-01-04".into()));
/// # Ok::<(), ninefold_game::NotADay>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Day(pub i32);

/// A text is no date, or one out of range.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", Text::NotADate { first: YEARS.start(), last: YEARS.end() })]
pub struct NotADay;

impl Day {
    /// The number of dates in a row, up to this one or the one before, that are among `days`.
    pub fn streak(self, days: &HashSet<Self>) -> usize {
        let last = if days.contains(&self) { self.0 } else { self.0 - 1 };
        (0..).take_while(|back| days.contains(&Self(last - back))).count()
    }

    /// So many days later.
    #[must_use]
    pub fn after(self, days: usize) -> Self {
        Self(self.0.saturating_add(days.try_into().unwrap_or(i32::MAX)))
    }

    /// Itself, if it is a Monday.
    #[must_use]
    pub fn next_monday(self) -> Self {
        self.after((8 - self.weekday() as usize) % 7)
    }

    /// From 1 for Monday to 7.
    pub fn weekday(self) -> u32 {
        self.date().weekday().number_from_monday()
    }

    /// The year, the month and the day of the month.
    pub fn parts(self) -> (i32, u32, u32) {
        let date = self.date();
        (date.year(), date.month(), date.day())
    }

    fn date(self) -> NaiveDate {
        NaiveDate::from_epoch_days(self.0).unwrap_or_default()
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.date().fmt(f)
    }
}

impl FromStr for Day {
    type Err = NotADay;

    fn from_str(text: &str) -> Result<Self, NotADay> {
        let date = text.trim().parse().ok().filter(|date: &NaiveDate| YEARS.contains(&date.year()));
        date.map(|date| Self(date.to_epoch_days())).ok_or(NotADay)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_date_is_read_only_where_its_order_is_sure() {
        assert_eq!([" 1970-01-02\n", "2028-2-29"].map(str::parse), [Ok(Day(1)), Ok(Day(21_243))]);
        for text in ["", "2027-02-29", "04-01-2027", "04/01/27", "27-01-04", "1969-12-31", "2027-01-04x"] {
            assert_eq!(text.parse::<Day>(), Err(NotADay), "{text}");
        }
    }
}
