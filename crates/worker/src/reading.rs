//! Reading text, and saying what is wrong with it.

use crate::{Job, serve::report_progress};
use ninefold_engine::text::{self, Problem, ReadError};
use ninefold_engine::{Setup, Worksheet};
use ninefold_game::link;
use serde::{Deserialize, Serialize};

const GRIDS_PER_REPORT: usize = 2_000;
const MOST_ERRORS_SHOWN: usize = 20;
/// Characters shown on each side of the one to blame.
const EXCERPT_REACH: usize = 90;

#[derive(Serialize, Deserialize)]
pub struct Read(pub String);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Reading {
    pub grids: Grids,
    /// The grids that came with entries or notes, each with its index in `grids`.
    pub begun: Vec<(usize, Worksheet)>,
    /// The first of the errors.
    pub errors: Vec<Unreadable>,
    pub error_count: usize,
}

/// Grids with their lines. Each is kept as its word, which is a fraction of a `Setup`'s size and needs no decoding
/// until it is shown.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Grids(Vec<(Box<str>, usize)>);

impl Grids {
    pub fn push(&mut self, setup: &Setup, line: usize) {
        self.0.push((setup.to_string().into(), line));
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn get(&self, index: usize) -> Option<(Setup, usize)> {
        let (word, line) = self.0.get(index)?;
        Some((word.parse().ok()?, *line))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Unreadable {
    pub message: String,
    /// The line at fault: what is before the fault, the fault, and what is after it.
    pub excerpt: Option<[String; 3]>,
}

impl Job for Read {
    type Output = Reading;

    fn run(self) -> Reading {
        let mut reading = Reading::default();
        let mut linked = self.0.split_whitespace().filter_map(linked_position).peekable();
        let lines = self.0.lines().count();
        for result in text::scan_worksheets(&self.0) {
            match result {
                Ok((line, sheet)) => {
                    let sheet = linked.next_if(|linked| linked.setup() == sheet.setup()).unwrap_or(sheet);
                    let place = reading.grids.count();
                    reading.grids.push(&sheet.setup(), line);
                    reading.begun.extend(sheet.is_begun().then_some((place, sheet)));
                    if reading.grids.count().is_multiple_of(GRIDS_PER_REPORT) {
                        report_progress(line as f64 / lines as f64);
                    }
                }
                Err(error) => {
                    reading.error_count += 1;
                    if reading.error_count <= MOST_ERRORS_SHOWN {
                        reading
                            .errors
                            .push(Unreadable { message: error.to_string(), excerpt: excerpt(&self.0, &error) });
                    }
                }
            }
        }
        reading
    }
}

/// The position in one of Ninefold's own links.
fn linked_position(word: &str) -> Option<Worksheet> {
    let (_, fragment) = word.split_once('#').filter(|(_, fragment)| fragment.contains("&s="))?;
    let link = link::read(fragment)?.ok()?;
    let (mut sheet, board) = (Worksheet::from(link.setup.clone()), link.board().ok()??);
    for cell in link.setup.layout().cells() - link.setup.givens().filled() {
        let square = board[cell];
        if square.digit.is_some() {
            sheet.enter(cell, square.digit)
        } else {
            sheet.note(cell, square.centre | square.corner)
        }
    }
    Some(sheet)
}

fn excerpt(text: &str, error: &ReadError) -> Option<[String; 3]> {
    if matches!(error.problem, Problem::Empty | Problem::NoPuzzle) {
        return None;
    }
    let line = text.lines().nth(error.line - 1)?;
    let part = |start: usize, length: usize| line.chars().skip(start).take(length).collect();
    Some(match error.column {
        Some(column) => {
            let start = column.saturating_sub(EXCERPT_REACH + 1);
            [part(start, column - 1 - start), part(column - 1, 1), part(column, EXCERPT_REACH)]
        }
        None => [String::new(), part(0, 2 * EXCERPT_REACH), String::new()],
    })
}
