//! Reading text, and saying what is wrong with it.

use crate::Job;
use ninefold_engine::text::{self, Problem, ReadError};
use ninefold_engine::{CellSet, Fault, Grid, Puzzle, diagnose};
use serde::{Deserialize, Serialize};

const MOST_ERRORS_SHOWN: usize = 20;
/// Characters shown on each side of the one to blame.
const EXCERPT_REACH: usize = 90;

#[derive(Serialize, Deserialize)]
pub struct Read(pub String);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Reading {
    /// Each with its line.
    pub grids: Vec<(Grid, usize)>,
    /// The first of the errors.
    pub errors: Vec<Unreadable>,
    pub error_count: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Unreadable {
    pub message: String,
    /// The line at fault: what is before the spot, the spot, and what is after it.
    pub excerpt: Option<[String; 3]>,
}

impl Job for Read {
    type Output = Reading;

    fn run(self) -> Reading {
        let mut reading = Reading::default();
        for result in text::read(&self.0) {
            match result {
                Ok(found) => reading.grids.push((found.grid, found.line)),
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

#[derive(Serialize, Deserialize)]
pub struct Diagnose(pub Grid);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Diagnosis {
    Puzzle(Puzzle),
    Fault { kind: FaultKind, message: String, cells: CellSet },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum FaultKind {
    Duplicate,
    NoSolution,
    SeveralSolutions([Grid; 2]),
}

impl Job for Diagnose {
    type Output = Diagnosis;

    fn run(self) -> Diagnosis {
        diagnose(&self.0).map_or_else(
            |fault| {
                let kind = match &fault {
                    Fault::Duplicate(_) => FaultKind::Duplicate,
                    Fault::NoSolution { .. } => FaultKind::NoSolution,
                    Fault::SeveralSolutions { solutions, .. } => FaultKind::SeveralSolutions(**solutions),
                };
                Diagnosis::Fault { kind, message: fault.to_string(), cells: fault.cells() }
            },
            Diagnosis::Puzzle,
        )
    }
}
