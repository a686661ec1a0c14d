//! The Print form as it was filled in, and the recipes that it asks for.

use crate::{Batch, KindChoice, PageForm};
use ninefold_engine::text::Format;
use ninefold_engine::{GenerateError, Level, Recipe, Size, Symmetry, Variant};
use ninefold_game::{DailyPuzzle, Day, NotADay};
use ninefold_sheet::MOST_PUZZLES;

/// About how many milliseconds a classic puzzle of each level takes to make, and how many times longer another kind does.
const MAKING_MS: [usize; 5] = [2, 4, 10, 25, 40];
const OTHER_KINDS_FACTOR: usize = 10;
const QUICK_MS: usize = 1500;

/// How a batch's puzzles are chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Level,
    Clues,
    Ramp,
    Mix,
    Own,
    /// The daily puzzles of a run of dates.
    Daily,
    /// Empty grids, which leave the batch as it is.
    Blank,
}

/// Numbers are kept as they were typed, so that a wrong one can be shown with its message.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Form {
    pub kind: Kind,
    /// The kinds and sizes that take turns.
    pub kinds: KindChoice,
    pub level: Level,
    /// The two ends of a ramp.
    pub ramp: [Level; 2],
    /// A count for each generated level.
    pub mix: [String; 5],
    /// A count for each level, for the kinds that were given counts of their own.
    pub mix_of_kinds: Vec<(Variant, [String; 5])>,
    pub count: String,
    /// For choosing by a clue count.
    pub clues: String,
    /// For one level, where it may be left empty.
    pub level_clues: String,
    pub symmetry: Symmetry,
    pub seed: String,
    pub matched: bool,
    pub own_text: String,
    /// The first date of the daily puzzles.
    pub daily_from: String,
    /// Which of each date's kinds, by its place among them.
    pub daily_kind: usize,
    pub blank_size: Size,
    pub pages: PageForm,
    pub printable: bool,
    pub format: Format,
}

impl Default for Form {
    fn default() -> Self {
        Self {
            kind: Kind::Level,
            kinds: KindChoice::default(),
            level: Level::Medium,
            ramp: [Level::Easy, Level::Expert],
            mix: ["2", "2", "0", "0", "0"].map(String::from),
            mix_of_kinds: Vec::new(),
            count: "4".to_owned(),
            clues: String::new(),
            level_clues: String::new(),
            symmetry: Symmetry::None,
            seed: String::new(),
            matched: false,
            own_text: String::new(),
            daily_from: String::new(),
            daily_kind: 0,
            blank_size: Size::Nine,
            pages: PageForm::default(),
            printable: true,
            format: Format::Boxed,
        }
    }
}

/// What is wrong with one of the fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FormFault {
    Count,
    Mix,
    Clues(GenerateError),
    Seed,
    Date(NotADay),
}

/// A whole number, also in the full-width digits of East Asian keyboards.
pub(crate) fn number(text: &str) -> Option<u64> {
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
    /// What is wrong with the fields that are in use.
    pub fn faults(&self) -> Vec<FormFault> {
        match self.kind {
            Kind::Own => return Vec::new(),
            Kind::Blank => return self.count().err().into_iter().collect(),
            Kind::Daily => return self.dailies().err().into_iter().collect(),
            _ => {}
        }
        [
            self.wanted().err(),
            self.variants().iter().find_map(|&variant| self.recipe(variant, self.level).err()),
            self.seed().err(),
        ]
        .into_iter()
        .flatten()
        .collect()
    }

    pub fn seed(&self) -> Result<Option<u64>, FormFault> {
        if self.seed.trim().is_empty() { Ok(None) } else { number(&self.seed).map(Some).ok_or(FormFault::Seed) }
    }

    /// One recipe for each puzzle, in order.
    pub fn recipes(&self) -> Result<Vec<Recipe>, FormFault> {
        if self.kind == Kind::Daily {
            return Ok(self.dailies()?.into_iter().map(|daily| daily.recipe().0).collect());
        }
        self.wanted()?.into_iter().map(|(variant, level)| self.recipe(variant, level)).collect()
    }

    /// The daily puzzles that are asked for, each at the nearest level that its kind has.
    pub fn dailies(&self) -> Result<Vec<DailyPuzzle>, FormFault> {
        let (count, first): (_, Day) = (self.count()?, self.daily_from.parse().map_err(FormFault::Date)?);
        let of_day = |day| {
            let variant = DailyPuzzle::variants(day).get(self.daily_kind).copied().unwrap_or(Variant::CLASSIC);
            DailyPuzzle { day, variant, level: variant.level_up_to(self.level) }
        };
        Ok((0..count).map(|days| of_day(first.after(days))).collect())
    }

    /// The date of the first puzzle, if the puzzles have dates of their own.
    pub fn first_daily(&self) -> Option<Day> {
        self.daily_from.parse().ok().filter(|_| self.kind == Kind::Daily)
    }

    /// Whether its puzzles are made in a moment. A clue count or a match can take any time.
    pub fn is_quick(&self) -> bool {
        let cost = |recipe: &Recipe| {
            let usual = MAKING_MS.get(recipe.wanted_level()? as usize).filter(|_| recipe.wanted_clues().is_none())?;
            let is_simple = recipe.variant() == Variant::CLASSIC || recipe.variant().size < Size::Nine;
            Some(usual * if is_simple { 1 } else { OTHER_KINDS_FACTOR })
        };
        let total: Option<usize> = self.recipes().ok().and_then(|recipes| recipes.iter().map(cost).sum());
        let is_matched = self.matched && self.is_uniform();
        !matches!(self.kind, Kind::Own | Kind::Blank) && !is_matched && total.is_some_and(|total| total <= QUICK_MS)
    }

    /// Makes it the form of the newsletter's issue after a batch. A seed would give the same puzzle again.
    pub fn follow_issue(&mut self, last: &Batch) {
        let Some(own) = &last.form else { return };
        *self = Self { own_text: std::mem::take(&mut self.own_text), seed: String::new(), ..own.clone() };
        let count = last.entries.len();
        self.pages.last_issue = last.entries.last().map(|entry| entry.puzzle.clone());
        self.pages.first_puzzle = (number(&own.pages.first_puzzle).unwrap_or(1) + count as u64).to_string();
        for date in [&mut self.pages.first_day, &mut self.daily_from] {
            *date = date.parse().map(|day: Day| day.after(count.next_multiple_of(7)).to_string()).unwrap_or_default();
        }
    }

    pub fn count(&self) -> Result<usize, FormFault> {
        count(&self.count, 1).ok_or(FormFault::Count)
    }

    /// How many of each level a kind is to have: its own counts, or else `mix`.
    pub fn mix_of(&self, variant: Variant) -> [String; 5] {
        self.mix_of_kinds.iter().find(|(own, _)| *own == variant).map_or(&self.mix, |(_, counts)| counts).clone()
    }

    pub fn set_mix_of(&mut self, variant: Variant, counts: [String; 5]) {
        let is_alone = self.variants().len() == 1;
        match self.mix_of_kinds.iter_mut().find(|(own, _)| *own == variant) {
            Some((_, own)) => *own = counts,
            None if is_alone => self.mix = counts,
            None => self.mix_of_kinds.push((variant, counts)),
        }
    }

    /// Whether Generate would ask for the same as it did with the other form, apart from the user's own puzzles.
    pub fn asks_as(&self, other: &Self) -> bool {
        let request = |form: &Self| {
            (form.kind != Kind::Own)
                .then(|| (form.recipes(), form.first_daily().ok_or(form.seed()), form.matched && form.is_uniform()))
        };
        request(self) == request(other)
    }

    /// The kinds and sizes in use. Only classic 9×9 puzzles are made by a clue count.
    pub fn variants(&self) -> Vec<Variant> {
        if matches!(self.kind, Kind::Clues | Kind::Daily) { vec![Variant::CLASSIC] } else { self.kinds.variants() }
    }

    /// The levels that any of them has.
    pub fn offered_levels(&self) -> &'static [Level] {
        let count = self.variants().iter().map(|variant| variant.levels().count()).max().unwrap_or(0);
        &Level::GENERATED[..count.max(1)]
    }

    /// The nearest offered level to one that was chosen.
    pub fn offered(&self, level: Level) -> Level {
        self.offered_levels().iter().copied().rfind(|&offered| offered <= level).unwrap_or(Level::Easy)
    }

    /// Whether the puzzles are all of one kind and level, and so can share a clue count or a difficulty.
    pub fn is_uniform(&self) -> bool {
        self.kind == Kind::Level && self.variants().len() == 1
    }

    /// The field that has the clue count for this way of choosing.
    pub fn clues_field(&mut self) -> &mut String {
        if self.kind == Kind::Clues { &mut self.clues } else { &mut self.level_clues }
    }

    /// The clue count as it was typed, if the puzzles are to have one.
    pub fn clues_in_use(&self) -> Option<&str> {
        if self.kind == Kind::Clues {
            return Some(&self.clues);
        }
        Some(&*self.level_clues).filter(|clues| self.is_uniform() && !clues.trim().is_empty())
    }

    /// The form as a batch keeps it: the user's text could be as long as the batch.
    #[must_use]
    pub fn without_own_text(&self) -> Self {
        Self { own_text: String::new(), ..self.clone() }
    }

    /// The kinds take turns.
    fn wanted(&self) -> Result<Vec<(Variant, Level)>, FormFault> {
        if self.kind == Kind::Mix {
            return self.counted_out().ok_or(FormFault::Mix);
        }
        Ok(self.variants().into_iter().cycle().zip(self.levels()?).collect())
    }

    fn levels(&self) -> Result<Vec<Level>, FormFault> {
        let count = self.count()?;
        let [from, to] =
            if self.kind == Kind::Ramp { self.ramp } else { [self.level; 2] }.map(|level| self.offered(level));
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

    fn counted_out(&self) -> Option<Vec<(Variant, Level)>> {
        let mut wanted = Vec::new();
        for variant in self.variants() {
            for (level, text) in variant.levels().zip(self.mix_of(variant)).filter(|(_, text)| !text.trim().is_empty())
            {
                wanted.extend((0..count(&text, 0)?).map(|turn| (level, turn, variant)));
            }
        }
        wanted.sort_by_key(|&(level, turn, _)| (level, turn));
        let puzzles = wanted.iter().map(|&(level, _, variant)| (variant, level));
        (1..=MOST_PUZZLES).contains(&wanted.len()).then(|| puzzles.collect())
    }

    fn recipe(&self, variant: Variant, level: Level) -> Result<Recipe, FormFault> {
        let level = variant.level_up_to(level);
        // A clue count that is no number is refused as out of range, with the range.
        let recipe = match self.clues_in_use().map(|clues| count(clues, 0).unwrap_or(0)) {
            Some(clues) if self.kind == Kind::Clues => Recipe::clues(clues),
            Some(clues) => Recipe::level(level).with_clues(clues),
            None => Recipe::level(level),
        };
        let recipe = recipe.with_symmetry(self.symmetry).with_variant(variant);
        recipe.check().map(|_| recipe).map_err(FormFault::Clues)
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
    fn each_wrong_number_is_a_fault_of_its_own_field() {
        for count in ["0", "501", "-1", "2.5", "", "ten", "99999999999999999999999"] {
            assert_eq!(Form { count: count.into(), ..Form::default() }.faults(), [FormFault::Count]);
        }
        let form = Form { kind: Kind::Clues, clues: "4294967326".into(), seed: "x".into(), ..Form::default() };
        let out_of_range = GenerateError::CluesOutOfRange { level: None, fewest: 22, most: 60 };
        assert_eq!(form.faults(), [FormFault::Clues(out_of_range), FormFault::Seed]);
        let form = Form { kind: Kind::Mix, mix: ["300", "201", "", "", ""].map(String::from), ..form };
        assert_eq!(form.faults(), [FormFault::Mix, FormFault::Seed]);
    }
}
