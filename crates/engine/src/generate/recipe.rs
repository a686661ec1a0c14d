use super::by_logic::{fewest_givens, needs_each_rule};
use super::dig::{DraftPuzzle, dug};
use super::{Symmetry, large};
use crate::logic::{Stall, is_at_most};
use crate::{Grade, Layout, Level, Puzzle, Rules, Size, Technique, Variant, random::Random};
use ninefold_text::{Text, all_of, any_of};
use serde::{Deserialize, Serialize};
use std::{fmt, ops::RangeInclusive};

/// Work is budgeted in attempts, not time, so that a seed gives the same result everywhere.
const ATTEMPTS: usize = 60_000;
/// Each attempt at a modern kind takes a hundred times as long.
const MODERN_ATTEMPTS: usize = 600;
/// A level's clue count is drawn again after so many attempts, as a symmetry can make it rare.
const ATTEMPTS_PER_COUNT: usize = 1_500;
const MATCH_SAMPLES: u64 = 15;
const MATCH_ATTEMPTS: usize = 2_000;
/// Matched puzzles are within one part in so many of the model's effort.
const MATCH_EFFORT_PARTS: u32 = 20;

/// What kind of puzzle to generate.
///
/// ```
/// use ninefold_engine::{Level, Recipe, Symmetry};
///
/// let recipe = Recipe::level(Level::Hard).with_symmetry(Symmetry::HalfTurn);
/// let puzzle = recipe.generate(2024, 0)?;
/// assert_eq!(puzzle.grade().level, Level::Hard);
/// assert_eq!(recipe.generate(2024, 0)?, puzzle);
/// # Ok::<(), ninefold_engine::GenerateError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recipe {
    level: Option<Level>,
    clues: Option<usize>,
    symmetry: Symmetry,
    model: Option<Grade>,
    variant: Variant,
    technique: Option<Technique>,
}

/// Why a [`Recipe`] gave no puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GenerateError {
    /// Extreme was asked for.
    Extreme,
    /// The clue count is outside what is offered, or outside the level's band.
    CluesOutOfRange {
        /// The level asked for.
        level: Option<Level>,
        /// The lowest count allowed.
        fewest: usize,
        /// The highest count allowed.
        most: usize,
    },
    /// A quarter turn cannot leave this many clues.
    CluesBreakSymmetry(usize),
    /// Digging never got down to the count.
    CluesNotReached {
        /// The count asked for.
        wanted: usize,
        /// The fewest clues that any attempt left.
        remaining: usize,
    },
    /// No attempt met every condition.
    NotFound,
    /// No puzzles with these rules are made.
    Rules(Rules),
    /// No grid of this size keeps these rules together.
    NoGrid(Variant),
    /// The mix has more than so many kinds, or two that are not mixed.
    Mix(usize),
    /// The kind is not made in this size.
    Size(Variant),
    /// The variant is not made at the level that was asked for.
    Level(Variant),
    /// Only classic 9×9 puzzles are made by a clue count alone.
    CluesWithoutLevel(Variant),
    /// No attempt needed the technique.
    TooRare(Technique),
}

impl fmt::Display for GenerateError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = match self {
            Self::Extreme => Text::GenerateExtreme,
            Self::CluesOutOfRange { level: None, fewest, most } => Text::GenerateClueRange { fewest, most },
            Self::CluesOutOfRange { level: Some(level), fewest, most } => {
                Text::GenerateLevelClueRange { fewest, most, level }
            }
            Self::CluesBreakSymmetry(clues) => Text::GenerateSymmetry { clues },
            Self::CluesNotReached { wanted, remaining } => Text::GenerateNotReached { wanted, remaining },
            Self::NotFound => Text::GenerateNotFound,
            Self::TooRare(technique) => Text::GenerateTooRare { technique },
            Self::Rules(kind) => return Text::GenerateRules { kind, kinds: &any_of(Rules::GENERATED) }.fmt(f),
            Self::NoGrid(Variant { rules, size }) => {
                return Text::GenerateNoGrid { size, rules: &all_of(rules.kinds()) }.fmt(f);
            }
            Self::Mix(most) => Text::GenerateMix { most },
            Self::Size(Variant { rules: kind, .. }) => {
                let sizes = Size::GENERATED.iter().rev().filter(|&&size| Variant::new(*kind, size).refusal().is_none());
                return Text::GenerateSize { kind, sizes: &any_of(sizes) }.fmt(f);
            }
            Self::Level(variant) => return Text::GenerateLevel { variant, levels: &any_of(variant.levels()) }.fmt(f),
            Self::CluesWithoutLevel(variant) => Text::GenerateCluesWithoutLevel { variant },
        };
        text.fmt(f)
    }
}

impl std::error::Error for GenerateError {}

impl Recipe {
    /// The clue counts that can be asked for.
    pub const CLUE_RANGE: RangeInclusive<usize> = 22..=60;

    /// Puzzles of a level, with clue counts spread over its band.
    pub const fn level(level: Level) -> Self {
        Self {
            level: Some(level),
            clues: None,
            symmetry: Symmetry::None,
            model: None,
            variant: Variant::CLASSIC,
            technique: None,
        }
    }

    /// Puzzles with exactly so many clues, of whatever level up to Master they turn out to be.
    pub const fn clues(count: usize) -> Self {
        Self { level: None, clues: Some(count), ..Self::level(Level::Master) }
    }

    /// Puzzles whose walk-through has this technique and no harder one, of the kind that the technique belongs to.
    /// They have whatever level and number of clues they turn out to have.
    pub fn technique(technique: Technique) -> Self {
        let variant = technique.recipe_of_other_kind().map_or(Variant::CLASSIC, |recipe| recipe.variant);
        Self { level: None, variant, technique: Some(technique), ..Self::level(Level::Master) }
    }

    /// Asks for exactly so many clues.
    #[must_use]
    pub const fn with_clues(self, count: usize) -> Self {
        Self { clues: Some(count), ..self }
    }

    /// Asks for the clues to form a pattern.
    #[must_use]
    pub const fn with_symmetry(self, symmetry: Symmetry) -> Self {
        Self { symmetry, ..self }
    }

    /// Asks for puzzles as hard as `model`, which [`Recipe::matched`] chose.
    #[must_use]
    pub const fn with_model(self, model: Grade) -> Self {
        Self { model: Some(model), ..self }
    }

    /// Asks for another kind or size than classic 9×9.
    #[must_use]
    pub const fn with_variant(self, variant: Variant) -> Self {
        Self { variant, ..self }
    }

    /// The kind and size asked for.
    pub const fn variant(&self) -> Variant {
        self.variant
    }

    /// The level asked for.
    pub const fn wanted_level(&self) -> Option<Level> {
        self.level
    }

    /// The number of clues asked for.
    pub const fn wanted_clues(&self) -> Option<usize> {
        self.clues
    }

    /// The pattern asked for.
    pub const fn symmetry(&self) -> Symmetry {
        self.symmetry
    }

    /// The grade that a matched recipe's puzzles keep to.
    pub const fn model(&self) -> Option<Grade> {
        self.model
    }

    /// Finds the faults that need no attempt, and gives the clue counts that the recipe allows.
    pub fn check(&self) -> Result<Vec<usize>, GenerateError> {
        self.variant.refusal().map_or(Ok(()), Err)?;
        let band = match self.level {
            Some(Level::Extreme) => return Err(GenerateError::Extreme),
            Some(level) => self.variant.clue_band(level).ok_or(GenerateError::Level(self.variant))?,
            None if self.variant == Variant::CLASSIC || self.technique.is_some() => Self::CLUE_RANGE,
            None => return Err(GenerateError::CluesWithoutLevel(self.variant)),
        };
        match self.clues {
            Some(count) if !band.contains(&count) => {
                Err(GenerateError::CluesOutOfRange { level: self.level, fewest: *band.start(), most: *band.end() })
            }
            Some(count) if !self.symmetry.allows(count, self.variant.size) => {
                Err(GenerateError::CluesBreakSymmetry(count))
            }
            Some(count) => Ok(vec![count]),
            None => Ok(band.filter(|&count| self.symmetry.allows(count, self.variant.size)).collect()),
        }
    }

    /// Narrows the recipe to one clue count, one rating, and efforts within 5% of one value,
    /// all typical of it. Its puzzles then make a fair race.
    pub fn matched(self, seed: u64) -> Result<Self, GenerateError> {
        let counts = self.check()?;
        let recipe = self.with_clues(counts[counts.len() * 2 / 3]);
        let sample = |index| Ok(recipe.generate(seed, u64::MAX - index)?.grade());
        let grades = (0..MATCH_SAMPLES).map(sample).collect::<Result<Vec<_>, _>>()?;
        let model = grades.iter().max_by_key(|model| grades.iter().filter(|grade| is_match(grade, model)).count());
        Ok(Self { model: model.copied(), ..recipe })
    }

    /// Puzzle number `index` of the batch that `seed` names. Each one is independent of the
    /// others, so a batch can be made in any order and on any number of threads.
    pub fn generate(&self, seed: u64, index: u64) -> Result<Puzzle, GenerateError> {
        let (counts, mut random) = (self.check()?, Random::new(seed, index));
        if let Some(technique) = self.technique {
            return super::needing::find(*self, technique, &mut random).ok_or(GenerateError::TooRare(technique));
        }
        for _ in 0..MATCH_ATTEMPTS {
            let puzzle = match self.variant.rules.is_traditional() {
                true => self.find(&counts, ATTEMPTS, &mut random)?,
                false => self.find_modern(&counts, &mut random)?,
            };
            if self.model.is_none_or(|model| puzzle.is_rated(model.rating) && is_match(&puzzle.grade(), &model)) {
                return Ok(puzzle);
            }
        }
        Err(GenerateError::NotFound)
    }

    fn easier(&self) -> Option<Level> {
        self.level?.easier()
    }

    fn find(&self, counts: &[usize], attempts: usize, random: &mut Random) -> Result<Puzzle, GenerateError> {
        let easier = self.easier();
        let (mut wanted, mut remaining) = (0, usize::MAX);
        for attempt in 0..attempts {
            if attempt % ATTEMPTS_PER_COUNT == 0 {
                wanted = counts[random.below(counts.len())];
            }
            // Digging straight to a band rarely gives its level. Digging to the bottom and
            // putting clues back while the puzzle stays hard enough does.
            let Some((layout, mut draft)) = self.dig(if easier.is_some() { 0 } else { wanted }, random) else {
                continue;
            };
            remaining = remaining.min(draft.given().len());
            if let Some(easier) = easier
                && (draft.given().len() > wanted || !self.refill(&layout, &mut draft, wanted, easier, random))
            {
                continue;
            }
            if draft.given().len() == wanted && is_at_most(&layout, draft.givens(), self.level.unwrap_or(Level::Master))
            {
                return Ok(draft.puzzle(layout));
            }
        }
        Err(if remaining > wanted {
            GenerateError::CluesNotReached { wanted, remaining }
        } else {
            GenerateError::NotFound
        })
    }

    /// It has as few givens as its layout and the counts allow.
    fn find_modern(&self, counts: &[usize], random: &mut Random) -> Result<Puzzle, GenerateError> {
        let level = self.level.unwrap_or(Level::Expert);
        let attempt = |_| {
            let (layout, mut draft) = self.dig(0, random)?;
            let is_hard_enough = |draft: &DraftPuzzle| {
                self.easier().is_none_or(|easier| !is_at_most(&layout, draft.givens(), easier))
                    && needs_each_rule(&layout, draft.givens())
            };
            let wanted =
                *counts.iter().find(|&&count| count >= draft.given().len()).filter(|_| is_hard_enough(&draft))?;
            let mut orbits = self.symmetry.orbits(self.variant.size);
            random.shuffle(&mut orbits);
            for orbit in orbits {
                let mut fuller = draft;
                fuller.restore(orbit);
                if !orbit.meets(draft.given()) && fuller.given().len() <= wanted && is_hard_enough(&fuller) {
                    draft = fuller;
                }
            }
            (counts.contains(&draft.given().len()) && is_at_most(&layout, draft.givens(), level))
                .then(|| draft.puzzle(layout))
        };
        (0..MODERN_ATTEMPTS).find_map(attempt).ok_or(GenerateError::NotFound)
    }

    pub(super) fn dig(&self, floor: usize, random: &mut Random) -> Option<(Layout, DraftPuzzle)> {
        let level = self.level.unwrap_or(Level::Master);
        let (layout, solution) = self.variant.lay_out(level, self.symmetry, random)?;
        let draft = match self.variant.rules.is_traditional() {
            true if self.variant.size.is_large() => large::dug(&layout, solution, level, self.symmetry, floor, random),
            true => dug(&layout, solution, level, self.symmetry, floor, random),
            false => fewest_givens(&layout, solution, level, self.symmetry, random),
        };
        Some((layout, draft))
    }

    /// Puts clues back, up to `wanted`, and tells whether the puzzle is harder than `easier`.
    fn refill(
        &self,
        layout: &Layout,
        draft: &mut DraftPuzzle,
        wanted: usize,
        easier: Level,
        random: &mut Random,
    ) -> bool {
        let mut stall = Stall::at(easier, layout, draft.givens());
        if stall.as_ref().map_or_else(|| is_at_most(layout, draft.givens(), easier), Stall::is_over) {
            return false;
        }
        let mut orbits = self.symmetry.orbits(self.variant.size);
        orbits.retain(|&orbit| !orbit.meets(draft.given()));
        random.shuffle(&mut orbits);
        for orbit in orbits {
            let mut fuller = *draft;
            fuller.restore(orbit);
            let mut stays_harder = || match &mut stall {
                Some(stall) => stall.add_if_still_stuck(orbit, fuller.givens()),
                None => !is_at_most(layout, fuller.givens(), easier),
            };
            if fuller.given().len() <= wanted && stays_harder() {
                *draft = fuller;
            }
        }
        true
    }
}

fn is_match(grade: &Grade, model: &Grade) -> bool {
    (grade.level, grade.rating) == (model.level, model.rating)
        && grade.effort.abs_diff(model.effort) * MATCH_EFFORT_PARTS <= model.effort
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_count_out_of_reach_says_how_many_clues_remain() {
        let error =
            Recipe::clues(22).with_symmetry(Symmetry::Mirror).find(&[22], 3, &mut Random::new(1, 0)).unwrap_err();
        assert!(matches!(error, GenerateError::CluesNotReached { wanted: 22, remaining: 23..=32 }));
        assert!(error.to_string().contains("clues remain"));
    }
}
