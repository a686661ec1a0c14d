//! A puzzle's level, rating and effort. `docs/reference/ratings.md` has the method.

use super::fill::{Settled, fill_easy, fill_medium};
use super::finders::singles;
use super::{Technique, effort, ladder, position::Position, rating::rate};
use crate::{CellSet, Grid, Layout, Level, Puzzle};
use serde::{Deserialize, Serialize};
use std::fmt;

const HIGHEST_EXPERT: u8 = 49;
const HIGHEST_MASTER: u8 = 75;
/// Explainer's techniques beyond ours start here.
const BEYOND_REACH: u8 = 90;

/// A place on the scale of Sukaku Explainer 1.15.10, a fork of Sudoku Explainer. It starts at 1.0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Rating(u8);

impl Rating {
    /// The rating of so many tenths: 42 is 4.2.
    pub const fn from_tenths(tenths: u8) -> Self {
        Self(tenths)
    }

    /// The rating in tenths.
    pub const fn tenths(self) -> u8 {
        self.0
    }

    /// The rating as a number, with one decimal.
    pub fn value(self) -> f64 {
        f64::from(self.0) / 10.0
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&ninefold_text::number(&format!("{}.{}", self.0 / 10, self.0 % 10)))
    }
}

/// How hard a puzzle is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Grade {
    /// The level, from the techniques needed.
    pub level: Level,
    /// The rating of the hardest step; a lower bound unless `solved_by_logic`.
    pub rating: Rating,
    /// The seconds that a practised player is expected to take.
    pub effort: u32,
    /// The technique of the step that set the rating; none for a full grid.
    pub hardest: Option<Technique>,
    /// Whether the techniques that are rated finish the puzzle. A walk-through has stronger ones too.
    pub solved_by_logic: bool,
}

impl Grade {
    /// A grade that [`Puzzle::grade`] gave earlier, put together again from its parts.
    pub fn from_parts(level: Level, rating: Rating, effort: u32, hardest: Option<Technique>) -> Self {
        Self { level, rating, effort, hardest, solved_by_logic: hardest != Some(Technique::Guess) }
    }
}

impl Puzzle {
    /// Solves the puzzle by logic to find how hard it is. One that is [not proved](Puzzle::is_proved) is beyond logic.
    ///
    /// ```
    /// use ninefold_engine::{Level, Puzzle};
    ///
    /// let puzzle = Puzzle::classic("530070000600195000098000060800060003400803001700020006060000280000419005000080079".parse()?)?;
    /// let grade = puzzle.grade();
    /// assert_eq!((grade.level, grade.rating.value()), (Level::Easy, 1.2));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn grade(&self) -> Grade {
        if !self.is_proved() {
            return Grade::from_parts(Level::Extreme, Rating(BEYOND_REACH), 0, Some(Technique::Guess));
        }
        let (start, mut tenths, mut hardest) = (Position::of(self), 10, None);
        let solved_by_logic = rate(start.clone(), u8::MAX, &mut |step| {
            if hardest.is_none() || step.tenths > tenths {
                (tenths, hardest) = (step.tenths, Some(step.technique));
            }
        });
        if !solved_by_logic {
            (tenths, hardest) = (tenths.max(BEYOND_REACH), Some(Technique::Guess));
        }
        let level = basic_level(&mut { start }, Level::Hard).unwrap_or(match tenths {
            ..=HIGHEST_EXPERT => Level::Expert,
            _ if tenths <= HIGHEST_MASTER => Level::Master,
            _ => Level::Extreme,
        });
        Grade { level, rating: Rating(tenths), effort: effort::seconds(self, Rating(tenths)), hardest, solved_by_logic }
    }

    /// Whether that is the rating of a puzzle that logic solves. It stops at the first step that is harder.
    pub(crate) fn is_rated(&self, Rating(wanted): Rating) -> bool {
        let mut highest = 10;
        rate(Position::of(self), wanted, &mut |step| highest = step.tenths.max(highest)) && highest == wanted
    }
}

/// Whether a puzzle with these clues is of `level` or an easier one. Much cheaper than grading.
pub(crate) fn is_at_most(layout: &Layout, clues: &Grid, level: Level) -> bool {
    let mut start = Position::new(layout, clues);
    let ceiling = match level {
        Level::Expert => HIGHEST_EXPERT,
        Level::Master => HIGHEST_MASTER,
        Level::Extreme => return true,
        _ => return basic_level(&mut start, level).is_some(),
    };
    if !layout.geometry().has_only_peers() {
        fill_medium(&mut start, &mut Settled::default());
        return rate(start, ceiling, &mut |_| {});
    }
    basic_level(&mut start.clone(), level).is_some() || rate(start, ceiling, &mut |_| {})
}

/// For a classic grid.
pub(crate) fn is_easy(clues: &Grid) -> bool {
    let mut position = Position::new(&Layout::CLASSIC, clues);
    singles::fill_hidden(&mut position);
    position.is_solved()
}

/// Of the cells that a level's techniques leave open, up to those of Hard, the ones with the most candidates.
pub(crate) fn widest_left_open(layout: &Layout, clues: &Grid, level: Level) -> CellSet {
    let mut position = Position::new(layout, clues);
    basic_level(&mut position, level);
    let most = position.open().iter().map(|cell| position.options(cell).len()).max();
    position.open().iter().filter(|&cell| Some(position.options(cell).len()) == most).collect()
}

/// Easy, Medium or Hard, up to `highest`, if that level's techniques finish the puzzle.
fn basic_level(position: &mut Position, highest: Level) -> Option<Level> {
    let (mut level, mut settled) = (Level::Easy, Settled::default());
    fill_easy(position);
    if !position.is_solved() && highest >= Level::Medium {
        level = Level::Medium;
        fill_medium(position, &mut settled);
    }
    while !position.is_solved() && highest >= Level::Hard {
        level = Level::Hard;
        ladder::take_step(position, ladder::BASICS.iter())?;
        fill_medium(position, &mut settled);
    }
    position.is_solved().then_some(level)
}
