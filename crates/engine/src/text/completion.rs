//! Holds each puzzle back until the next, and gives it the rules that the text has around it.

use super::maps::{self, Map};
use super::signs;
use super::titles::Titles;
use super::{Problem, ReadError, Scanned};
use crate::Rule;
use crate::{Grid, Layout, Setup};

struct Held {
    scanned: Scanned,
    last_line: usize,
    maps: Vec<Map>,
    sums: Vec<(char, usize)>,
}

#[derive(Default)]
pub(super) struct Completion {
    pub titles: Titles,
    held: Option<Held>,
    /// A map of regions that came before its grid.
    early_map: Option<Map>,
    /// Whether a map that came now would belong to what has been passed on already.
    has_passed_on_unmapped: bool,
    has_passed_on_any: bool,
    ready: Vec<Result<Scanned, ReadError>>,
}

impl Completion {
    pub fn push(&mut self, result: Result<Scanned, ReadError>) {
        self.release();
        match result {
            Ok(scanned) => {
                let maps = Vec::from_iter(self.early_map.take());
                self.held = Some(Held { last_line: scanned.line, scanned, maps, sums: Vec::new() });
            }
            Err(mut error) => {
                let last_line = if error.problem == Problem::NoPuzzle { usize::MAX } else { error.line };
                let signs = self.titles.signs_for(error.line..=last_line);
                // A count of cells says nothing of a form that is not understood.
                if matches!(error.problem, Problem::CellCount(_) | Problem::NoPuzzle)
                    && let Some(problem) = signs::problem(signs.iter().filter(|sign| sign.is_sure))
                {
                    error.problem = problem;
                }
                (self.early_map, self.has_passed_on_unmapped, self.has_passed_on_any) = (None, true, true);
                self.ready.push(Err(error));
            }
        }
    }

    pub fn push_map(&mut self, map: Map) {
        let is_its = |held: &&mut Held| {
            held.scanned.layout().size() == map.size && held.maps.iter().all(|other| other.rule() != map.rule())
        };
        if let Some(held) = self.held.as_mut().filter(is_its) {
            held.last_line = map.lines[1];
            return held.maps.push(map);
        }
        self.release();
        if self.has_passed_on_unmapped || self.early_map.is_some() {
            self.ready.push(Err(ReadError::on_line(map.lines[0], Problem::LoneMap)));
        } else if map.is_of_cages() {
            self.push(Ok(Scanned::new(Grid::EMPTY, map.lines[0], &Layout::new(map.size))));
            self.push_map(map);
        } else {
            self.early_map = Some(map);
        }
    }

    /// Takes a line that lists the sums of a map of cages, and tells whether it is one.
    pub fn take_sums(&mut self, text: &str, line: usize) -> bool {
        let held = self.held.as_mut().filter(|held| held.maps.iter().any(Map::is_of_cages));
        let Some((sums, held)) = held.and_then(|held| Some((maps::sums(text)?, held))) else { return false };
        held.sums.extend(sums);
        held.last_line = line;
        true
    }

    /// Passes the puzzle on, unless the text has shown that there is more to it.
    pub fn hurry(&mut self) {
        let is_whole =
            |held: &Held| self.titles.sign_below(held.last_line).is_none() && !held.maps.iter().any(Map::is_of_cages);
        if self.held.as_ref().is_some_and(is_whole) {
            self.release();
        }
    }

    pub fn drain(&mut self) -> impl Iterator<Item = Result<Scanned, ReadError>> + '_ {
        self.ready.drain(..)
    }

    pub fn finish(&mut self) -> Vec<Result<Scanned, ReadError>> {
        // All that a text says is about its only puzzle.
        if let Some(held) = self.held.as_mut().filter(|_| !self.has_passed_on_any) {
            held.last_line = usize::MAX;
        }
        self.release();
        let lone_map = self.early_map.take().map(|map| ReadError::on_line(map.lines[0], Problem::LoneMap));
        let late_rule = self
            .titles
            .sign_below(0)
            .map(|(line, sign)| ReadError::on_line(line, Problem::LateRule(sign.words.clone())));
        self.ready.extend(lone_map.or(late_rule).map(Err));
        std::mem::take(&mut self.ready)
    }

    fn release(&mut self) {
        let Some(Held { scanned, last_line, maps, sums }) = self.held.take() else { return };
        let (line, mut signs) = (scanned.line, self.titles.signs_for(scanned.line..=last_line));
        (self.has_passed_on_unmapped, self.has_passed_on_any) = (maps.is_empty() && scanned.layout().is_plain(), true);
        if (signs.is_empty() || scanned.is_complete) && maps.is_empty() {
            return self.ready.push(Ok(scanned));
        }
        // The regions of a map may be the boxes.
        signs.retain(|sign| sign.rule != Some(Rule::REGIONS) || maps.iter().all(Map::is_of_cages));
        let layout = maps.iter().try_fold(scanned.layout().clone(), |layout, map| map.apply(layout, &sums));
        self.ready.push(match layout.and_then(|layout| signs::apply(&signs, Setup::new(layout, scanned.grid))) {
            Ok(setup) => Ok(Scanned::new(scanned.grid, line, setup.layout())),
            Err(problem) => Err(ReadError::on_line(self.titles.line_of(&problem).unwrap_or(line), problem)),
        });
    }
}
