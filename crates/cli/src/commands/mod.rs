mod completions;
mod convert;
mod draw;
mod explain;
mod generate;
mod grade;
mod print;
mod solve;

pub use completions::completions;
pub use convert::convert;
pub use draw::draw;
pub use explain::explain;
pub use generate::generate;
pub use grade::grade;
pub use print::print;
pub use solve::solve;

use crate::{args::Input, output};
use anyhow::{Context, ensure};
use ninefold_engine::{Advice, NotAPuzzle, Puzzle, Setup};
use std::{fmt::Display, path::Path};

impl Input {
    fn proved(&self, setup: &Setup) -> Result<Puzzle, String> {
        setup.diagnose(self.budget).map_err(|advice| self.advice(&advice.error, &advice))
    }

    /// The puzzle as it is drawn, even if it has a rule that Ninefold has not.
    fn drawn(&self, setup: &Setup) -> Result<Puzzle, String> {
        let puzzle = setup.prove_within(self.budget).or_else(NotAPuzzle::as_drawn);
        puzzle.map_err(|error| self.advice(&error, &Advice::new(setup, error.clone())))
    }

    /// The words for a flaw, with the way to decide a grid that is undecided.
    fn advice(&self, flaw: &NotAPuzzle, words: &impl Display) -> String {
        match flaw {
            NotAPuzzle::Undecided => format!("{words} To search longer, give --budget more than {}.", self.budget),
            _ => words.to_string(),
        }
    }
}

fn json_line(record: &impl serde::Serialize) -> Result<String, String> {
    serde_json::to_string(record).map(|json| json + "\n").map_err(|error| error.to_string())
}

fn ensure_apart(input: &Input, out: &Path) -> anyhow::Result<()> {
    ensure!(!input.is_file(out), "{} is the input, and would be lost; give the output another name", out.display());
    Ok(())
}

fn write(out: &Path, bytes: &[u8]) -> anyhow::Result<()> {
    output::replace(out, bytes).with_context(|| format!("cannot write {}", out.display()))
}
