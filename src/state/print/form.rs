use crate::state::stored::Stored;
use ninefold_engine::text::Format;
use ninefold_engine::{Level, Recipe, Symmetry};
use ninefold_game::versioned::Versioned;
use ninefold_sheet::{MOST_PUZZLES, Options};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Level,
    Clues,
    Ramp,
    Mix,
    Own,
}

impl Kind {
    pub const ALL: &[Self] = &[Self::Level, Self::Clues, Self::Ramp, Self::Mix, Self::Own];

    pub const fn name(self) -> &'static str {
        ["One level", "A clue count", "Stepping up", "So many of each level", "My own puzzles"][self as usize]
    }
}

/// Numbers are kept as they were typed, so that a wrong one can be shown with its message.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Form {
    pub kind: Kind,
    pub level: Level,
    /// The two ends of a ramp.
    pub ramp: [Level; 2],
    /// A count for each generated level.
    pub mix: [String; 5],
    pub count: String,
    pub clues: String,
    pub symmetry: Symmetry,
    pub seed: String,
    pub matched: bool,
    pub own_text: String,
    pub options: Options,
    pub qr_codes: bool,
    pub printable: bool,
    pub format: Format,
}

impl Default for Form {
    fn default() -> Self {
        Self {
            kind: Kind::Level,
            level: Level::Medium,
            ramp: [Level::Easy, Level::Expert],
            mix: ["2", "2", "0", "0", "0"].map(String::from),
            count: "4".to_owned(),
            clues: String::new(),
            symmetry: Symmetry::None,
            seed: String::new(),
            matched: false,
            own_text: String::new(),
            options: Options::default(),
            qr_codes: false,
            printable: true,
            format: Format::Boxed,
        }
    }
}

impl Versioned for Form {
    const VERSION: u32 = 1;
}

impl Stored for Form {
    const KEY: &str = "print-form";
    const NAME: &str = "your saved print form";
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Count,
    Mix,
    Clues,
    Seed,
}

/// A whole number, also in the full-width digits of East Asian keyboards.
fn number(text: &str) -> Option<u64> {
    let plain = |character| match character {
        '０'..='９' => char::from(b'0' + (character as u32 - '０' as u32) as u8),
        other => other,
    };
    text.trim().chars().map(plain).collect::<String>().parse().ok()
}

fn count(text: &str, fewest: u64) -> Option<usize> {
    number(text).filter(|count| (fewest..=MOST_PUZZLES as u64).contains(count)).map(|count| count as usize)
}

impl Form {
    /// What is wrong with a field, if it is in use.
    pub fn fault(&self, field: Field) -> Option<String> {
        match (field, self.kind) {
            (_, Kind::Own) => None,
            (Field::Seed, _) => self.seed().err(),
            (Field::Mix, Kind::Mix) | (Field::Count, Kind::Level | Kind::Clues | Kind::Ramp) => self.levels().err(),
            (Field::Clues, Kind::Level | Kind::Clues) => self.recipe(self.level).err(),
            _ => None,
        }
    }

    pub(super) fn seed(&self) -> Result<Option<u64>, String> {
        let seed = (!self.seed.trim().is_empty()).then(|| number(&self.seed));
        seed.map(|seed| seed.ok_or_else(|| "Use a whole number of up to 19 digits, or leave it empty.".to_owned()))
            .transpose()
    }

    /// One recipe for each puzzle, in order.
    pub(super) fn recipes(&self) -> Result<Vec<Recipe>, String> {
        self.levels()?.into_iter().map(|level| self.recipe(level)).collect()
    }

    fn levels(&self) -> Result<Vec<Level>, String> {
        if self.kind == Kind::Mix {
            let counts = self.mix.iter().map(|text| if text.trim().is_empty() { Some(0) } else { count(text, 0) });
            let counts =
                counts.collect::<Option<Vec<_>>>().filter(|counts| (1..=MOST_PUZZLES).contains(&counts.iter().sum()));
            let counts = counts.ok_or_else(|| format!("Use whole numbers that add up to 1 to {MOST_PUZZLES}."))?;
            return Ok(Level::GENERATED
                .into_iter()
                .zip(counts)
                .flat_map(|(level, count)| std::iter::repeat_n(level, count))
                .collect());
        }
        let count = count(&self.count, 1).ok_or_else(|| format!("Choose 1 to {MOST_PUZZLES} puzzles."))?;
        let [from, to] = if self.kind == Kind::Ramp { self.ramp } else { [self.level; 2] };
        let mut steps: Vec<_> =
            Level::GENERATED.into_iter().filter(|level| (from.min(to)..=from.max(to)).contains(level)).collect();
        if from > to {
            steps.reverse();
        }
        // Equal shares, but always ending on the last level.
        let level =
            |index| if index > 0 && index + 1 == count { steps.last() } else { steps.get(index * steps.len() / count) };
        Ok((0..count).filter_map(level).copied().collect())
    }

    fn recipe(&self, level: Level) -> Result<Recipe, String> {
        // A clue count that is no number is refused as out of range, with the range.
        let clues = count(&self.clues, 0).unwrap_or(0);
        let recipe = match self.kind {
            Kind::Clues => Recipe::clues(clues),
            Kind::Level if !self.clues.trim().is_empty() => Recipe::level(level).with_clues(clues),
            _ => Recipe::level(level),
        };
        let recipe = recipe.with_symmetry(self.symmetry);
        recipe.check().map(|_| recipe).map_err(|error| error.to_string())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use Level::{Easy, Expert, Hard, Medium};

    #[test]
    fn a_ramp_shares_its_levels_and_reaches_both_ends() {
        let ramp = |count: &str, ramp| {
            Form { kind: Kind::Ramp, count: count.into(), ramp, ..Form::default() }.levels().unwrap()
        };
        assert_eq!(ramp("7", [Easy, Expert]), [Easy, Easy, Medium, Medium, Hard, Hard, Expert]);
        assert_eq!(ramp(" ２ ", [Expert, Easy]), [Expert, Easy]);
    }

    #[test]
    fn each_wrong_number_has_a_message_at_its_own_field() {
        for count in ["0", "501", "-1", "2.5", "", "ten", "99999999999999999999999"] {
            let form = Form { count: count.into(), ..Form::default() };
            assert_eq!(
                (form.fault(Field::Count), form.fault(Field::Clues)),
                (Some("Choose 1 to 500 puzzles.".into()), None)
            );
        }
        let form = Form { kind: Kind::Clues, clues: "4294967326".into(), seed: "x".into(), ..Form::default() };
        assert_eq!(form.fault(Field::Clues), Some("Choose 22 to 60 clues.".into()));
        assert!(form.fault(Field::Seed).is_some());
        assert!(
            Form { kind: Kind::Mix, mix: ["300", "201", "", "", ""].map(String::from), ..form }
                .fault(Field::Mix)
                .is_some()
        );
    }
}
