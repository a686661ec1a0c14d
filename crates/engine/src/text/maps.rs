//! A second block beside a grid, with a letter or a digit for each cell: a map of its regions or its cages.

use super::Problem;
use crate::{CellSet, Clue, Grid, Layout, Rule, Size};

/// A line with a row of a map may also hold a row of the grid, and no more.
const LONGEST_LINE: usize = 60;
/// In a map, at least so many cells in a hundred have a neighbour with their own label.
const JOINED_PERCENT: usize = 70;

pub(super) struct Map {
    pub size: Size,
    /// The first and the last.
    pub lines: [usize; 2],
    labels: Vec<char>,
}

impl Map {
    fn new(labels: Vec<char>, lines: [usize; 2]) -> Option<Self> {
        let map = Self { size: Size::with_cell_count(labels.len())?, lines, labels };
        let (side, groups) = (map.size.side(), map.groups());
        let joined: usize = groups
            .iter()
            .map(|(_, cells)| {
                (cells.iter().map(|cell| CellSet::of(cell).neighbours()).collect::<CellSet>() & *cells).len()
            })
            .sum();
        // A word on line after line, such as `null`, is no map, and nor are a puzzle's blanks.
        let rows = || map.labels.chunks(side);
        let has_unlike_rows = rows().all(|row| rows().filter(|&other| other == row).count() <= side / 2);
        let has_small_groups = groups.len() >= side && groups.iter().all(|(_, cells)| cells.len() <= 2 * side);
        (has_small_groups && has_unlike_rows && joined * 100 >= map.labels.len() * JOINED_PERCENT).then_some(map)
    }

    /// The map of regions that a run of labels is.
    pub fn of_regions(labels: impl Iterator<Item = char>, line: usize) -> Option<Self> {
        Self::new(labels.collect(), [line; 2]).filter(|map| !map.is_of_cages())
    }

    /// The map of regions that was read as a grid, in which the label 0 has become a blank.
    pub fn of_grid(grid: &Grid, size: Size, line: usize) -> Option<Self> {
        let is_nearly_full = grid.clue_count() + size.side() + 1 >= size.cell_count();
        is_nearly_full.then(|| Self::of_regions(size.line(grid).chars(), line))?
    }

    fn groups(&self) -> Vec<(char, CellSet)> {
        let mut groups: Vec<(char, CellSet)> = Vec::new();
        for (cell, &label) in self.size.cells().iter().zip(&self.labels) {
            match groups.iter_mut().find(|(known, _)| *known == label) {
                Some((_, cells)) => *cells |= cell,
                None => groups.push((label, cell.into())),
            }
        }
        groups
    }

    /// One label more than there are regions is a slip.
    pub fn is_of_cages(&self) -> bool {
        self.groups().len() > self.size.side() + 1
    }

    pub fn apply(&self, layout: Layout, sums: &[(char, usize)]) -> Result<Layout, Problem> {
        if !self.is_of_cages() {
            return Ok(layout.with_map(Rule::REGIONS, &self.labels)?);
        }
        self.groups().into_iter().try_fold(layout, |layout, (label, cells)| {
            let &(_, sum) = sums.iter().find(|(own, _)| *own == label).ok_or(Problem::SumMissing(label))?;
            Ok(layout.with(Clue::cage(sum, cells))?)
        })
    }

    pub fn rule(&self) -> Rule {
        if self.is_of_cages() { Rule::CAGES } else { Rule::REGIONS }
    }
}

fn words(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split(|character: char| !character.is_alphanumeric()).filter(|word| !word.is_empty())
}

fn is_letters(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_alphabetic())
}

/// The sums on a line such as `a=12 b=7`.
pub(super) fn sums(text: &str) -> Option<Vec<(char, usize)>> {
    let words: Vec<_> = words(text).skip_while(|word| word.len() > 1 && is_letters(word)).collect();
    let sum = |pair: &[&str]| match pair {
        [label, sum] if is_letters(label) => Some((label.parse().ok()?, sum.parse().ok()?)),
        _ => None,
    };
    words.chunks(2).map(sum).collect::<Option<Vec<_>>>().filter(|sums| !sums.is_empty())
}

/// Gathers the rows of a map in letters.
#[derive(Default)]
pub(super) struct LetterRows {
    rows: Vec<String>,
    first_line: usize,
}

impl LetterRows {
    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    /// Takes a line, and gives the map that it holds or completes.
    pub fn push(&mut self, text: &str, line: usize) -> Option<Map> {
        if !text.bytes().any(|byte| byte.is_ascii_alphabetic()) {
            // A frame or a blank line may stand between two rows.
            if words(text).next().is_some() {
                self.rows.clear();
            }
            return None;
        }
        let Some(row) = Self::row(text) else {
            self.rows.clear();
            // A large grid's map is read as that grid is.
            let fits = |word: &&str| Size::with_cell_count(word.len()).is_some_and(|size| !size.is_large());
            let mut whole = words(text).filter(|word| fits(word) && is_letters(word));
            return whole.find_map(|word| Map::of_regions(word.chars(), line));
        };
        if self.rows.first().is_none_or(|first| first.len() != row.len()) {
            (self.rows, self.first_line) = (Vec::new(), line);
        }
        self.rows.push(row);
        if self.rows.len() < self.rows[0].len() {
            return None;
        }
        let map = Map::new(self.rows.concat().chars().collect(), [self.first_line, line]);
        if map.is_some() {
            self.rows.clear();
        } else {
            // The first may have been a title.
            self.rows.remove(0);
            self.first_line += 1;
        }
        map
    }

    /// The letters that end a line: one word, or several if no digit comes after the first.
    fn row(text: &str) -> Option<String> {
        let is_row = |row: &String| Size::ALL.iter().any(|size| size.side() == row.len() && !size.is_large());
        let letters: Vec<_> =
            words(text).rev().take_while(|word| is_letters(word) && text.len() <= LONGEST_LINE).collect();
        let last = letters.first().map(|word| word.to_string());
        last.filter(is_row).or_else(|| Some(letters.into_iter().rev().collect()).filter(is_row))
    }
}
