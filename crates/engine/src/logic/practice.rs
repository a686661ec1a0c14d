//! Positions in which a given technique is the simplest next move.
//!
//! A common technique gets a new puzzle each time, and a rare one a stock puzzle with its digits, rows and columns
//! shuffled. The two last nets and the chain through clues may have a simpler step beside them, since hardly any
//! generated puzzle needs those.

use super::finders::{ANY, chains, nets, singles};
use super::{Step, Technique, ladder, position::Position};
use crate::generate::{disguised, minimal};
use crate::{Grid, Layout, Level, Puzzle, Recipe, Rule, Rules, Size, Variant, random::Random};

const FRESH_PUZZLES: usize = 40;
const DISGUISES: usize = 200;

/// `slug puzzle` lines for the rare techniques, written by the `stock` example.
const STOCK: &str = include_str!("practice_stock.txt");

impl Technique {
    /// A puzzle, and a step of this technique in a position that has no simpler one. Gives one for every technique in
    /// [`Technique::taught`] and, in a puzzle of another kind, for those in [`Technique::taught_for_kinds`].
    ///
    /// The positions of those that are [beyond generating](Technique::is_beyond_generating) have a simpler step too.
    pub fn practice(self, seed: u64) -> Option<(Puzzle, Step)> {
        self.practice_without(seed, &[])
    }

    /// A practice position that is reached without some techniques, and so may have a simpler step of one of them.
    /// A list that has the technique itself leaves nothing out.
    pub fn practice_without(self, seed: u64, left_out: &[Self]) -> Option<(Puzzle, Step)> {
        if self.is_beyond_generating() {
            return (0..FRESH_PUZZLES as u64).find_map(|attempt| {
                let simpler = if self == Self::ClueChain { Self::ClueTrial } else { Self::ForcingNet };
                let (puzzle, Step { position, .. }) =
                    simpler.practice_without(seed.wrapping_add(attempt << 32), left_out)?;
                let step = match self {
                    Self::ClueChain => chains::through_clues(&position, ANY),
                    _ => nets::find(&position, &|step| step.technique == self),
                };
                Some((puzzle, step?))
            });
        }
        if let Some(recipe) = self.recipe_of_other_kind() {
            return (0..FRESH_PUZZLES as u64 * 5)
                .find_map(|index| self.first_use_in(recipe.generate(seed, index).ok()?, left_out));
        }
        let mut random = Random::new(seed, self.number());
        let slug = self.slug();
        let stock = STOCK.lines().filter_map(|line| line.strip_prefix(&slug)?.strip_prefix(' '));
        let stock: Vec<Puzzle> = stock.filter_map(|clues| Puzzle::classic(clues.parse().ok()?).ok()).collect();
        let attempts = if stock.is_empty() { FRESH_PUZZLES * 25 } else { FRESH_PUZZLES + DISGUISES };
        (0..attempts).find_map(|attempt| {
            let puzzle = match stock.len() {
                count if count > 0 && attempt >= FRESH_PUZZLES => disguised(&stock[random.below(count)], &mut random),
                _ => minimal(&mut random),
            };
            self.first_use_in(puzzle, left_out)
        })
    }

    fn first_use_in(self, puzzle: Puzzle, left_out: &[Self]) -> Option<(Puzzle, Step)> {
        let mut position = Position::of(&puzzle);
        let rungs = ladder::teaching().filter(|(given, _)| left_out.contains(&self) || !left_out.contains(&given[0]));
        let step = std::iter::from_fn(|| ladder::take_step(&mut position, rungs.clone()))
            .find(|step| step.technique == self)?;
        Some((puzzle, step))
    }

    /// Whether so few puzzles need it that a [`Recipe`] does not look for one.
    pub fn is_beyond_generating(self) -> bool {
        matches!(self, Self::PatternNet | Self::NestedNet | Self::ClueChain)
    }

    pub(crate) fn recipe_of_other_kind(self) -> Option<Recipe> {
        let (kind, level) = match self {
            Self::CommonPeer => (Rules::DIAGONAL, Level::Hard),
            Self::LawOfLeftovers => (Rules::JIGSAW, Level::Expert),
            Self::CageRemainder => (Rules::KILLER, Level::Easy),
            Self::CageCombination | Self::RuleOf45 => (Rules::KILLER, Level::Medium),
            Self::LockedInCage | Self::InniesAndOuties => (Rules::KILLER, Level::Hard),
            Self::InnieOutieDifference => (Rules::KILLER, Level::Expert),
            Self::ClueSingle => (Rules::KROPKI, Level::Easy),
            Self::ThermoBounds => (Rules::of(Rule::THERMOMETER), Level::Medium),
            Self::HighsAndLows => (Rules::of(Rule::WHISPERS), Level::Medium),
            Self::RenbanRuns => (Rules::of(Rule::RENBAN), Level::Medium),
            Self::BetweenBounds => (Rules::of(Rule::BETWEEN), Level::Medium),
            Self::QuadrupleDigits => (Rules::of(Rule::QUADRUPLE), Level::Medium),
            Self::SandwichRoom | Self::ClueLimits => (Rules::of(Rule::SANDWICH), Level::Medium),
            Self::PartnerDigits => (Rules::KROPKI, Level::Medium),
            Self::SumBounds => (Rules::of(Rule::ARROW), Level::Medium),
            Self::RequiredDigit => (Rules::of(Rule::RENBAN), Level::Hard),
            Self::ClueTrial | Self::ClueChain => (Rules::of(Rule::ARROW), Level::Expert),
            _ => return None,
        };
        Some(Recipe::level(level).with_variant(Variant::new(kind, Size::Nine)))
    }
}

/// What a puzzle's walk-through has to do with a technique.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Need {
    /// It does not come to the technique, or only after a harder one.
    None,
    /// It uses the technique, and later a harder one.
    AndMore,
    /// It uses the technique, and none that is harder.
    Exactly,
}

pub(crate) fn need(layout: &Layout, clues: &Grid, technique: Technique) -> Need {
    let (mut position, rungs) = (Position::new(layout, clues), ladder::up_to(technique));
    let is_past_singles = technique > Technique::NakedSingle && layout.geometry().has_only_peers();
    // Each step with its rung, and its technique's place among those of that rung.
    let steps = std::iter::from_fn(|| {
        if is_past_singles {
            singles::fill_all(&mut position);
        }
        rungs.clone().enumerate().find_map(|(rung, own @ (given, _))| {
            let taken = ladder::take_step(&mut position, std::iter::once(own))?.technique;
            Some(((rung, given.iter().position(|&other| other == taken)), taken))
        })
    });
    let steps: Vec<_> = steps.collect();
    match steps.iter().max_by_key(|(rank, _)| *rank) {
        _ if steps.iter().all(|&(_, taken)| taken != technique) => Need::None,
        Some(&(_, hardest)) if hardest == technique && position.is_solved() => Need::Exactly,
        _ => Need::AndMore,
    }
}
