//! Checks the engine against setters' puzzles in a folder's `puzzles.jsonl`, and prints the figures of
//! `docs/variants.md`. It exits non-zero if a link is misread or a solution is wrong.

use ninefold_engine::{NotAPuzzle, Setup, text};
use serde_json::Value;
use std::{error::Error, path::Path};

const PEER: &str = "https://sigh.github.io/Interactive-Sudoku-Solver/?q=";

fn main() -> Result<(), Box<dyn Error>> {
    let folder = std::env::args().nth(1).ok_or("usage: variants FOLDER")?;
    let (mut solved, mut undecided) = (0, Vec::new());
    for line in std::fs::read_to_string(Path::new(&folder).join("puzzles.jsonl"))?.lines() {
        let record: Value = serde_json::from_str(line)?;
        match check(&record).map_err(|error| format!("{}: {error}", record["title"]))? {
            true => solved += 1,
            false => undecided.push(record["title"].to_string()),
        }
    }
    println!("variants: {solved} solved; undecided: [{}]", undecided.join(", "));
    if solved == 0 || undecided.len() > 1 { Err("too few are solved".into()) } else { Ok(()) }
}

fn read(text: &str) -> Result<Setup, Box<dyn Error>> {
    Ok(text::scan(text).remove(0)?.setup())
}

/// Tells whether the puzzle is proved within the usual guesses: from its link, from the link that Ninefold writes for
/// it, and from the peer's.
fn check(record: &Value) -> Result<bool, Box<dyn Error>> {
    let setup = read(record["link"].as_str().ok_or("it has no link")?)?;
    let written = read(&text::fpuzzles_link(&setup, None))?;
    if (written.layout().clues(), written.givens()) != (setup.layout().clues(), setup.givens()) {
        return Err("its link is not written as it is read".into());
    }
    let of_peer = record["iss"].as_str().map(|query| read(&format!("{PEER}{query}"))).transpose()?;
    for setup in [setup].into_iter().chain(of_peer) {
        match setup.prove() {
            Err(NotAPuzzle::Undecided) => return Ok(false),
            Ok(puzzle) if setup.layout().size().line(puzzle.solution()) == record["solution"] => {}
            Ok(_) => return Err("it is solved wrongly".into()),
            Err(error) => return Err(error.into()),
        }
    }
    Ok(true)
}
