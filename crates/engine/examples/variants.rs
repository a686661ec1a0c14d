//! Checks the engine against setters' puzzles in a folder's `puzzles.jsonl`, and prints the figures of
//! `docs/reference/ratings.md`. It exits non-zero if a link is misread, a solution or a step is wrong, or too few are explained.

mod common;

use ninefold_engine::{NotAPuzzle, Puzzle, Setup, Technique, text};
use serde_json::Value;
use std::{error::Error, path::Path};

const PEER: &str = "https://sigh.github.io/Interactive-Sudoku-Solver/?q=";
const LEAST_EXPLAINED_PERCENT: usize = 85;
const NETS: [Technique; 3] = [Technique::ForcingNet, Technique::PatternNet, Technique::NestedNet];

fn main() -> Result<(), Box<dyn Error>> {
    let folder = std::env::args().nth(1).ok_or("usage: variants FOLDER")?;
    let (mut solved, mut explained, mut without_net, mut undecided) = (0, 0, 0, Vec::new());
    for line in std::fs::read_to_string(Path::new(&folder).join("puzzles.jsonl"))?.lines() {
        let record: Value = serde_json::from_str(line)?;
        let Some(puzzle) = check(&record).map_err(|error| format!("{}: {error}", record["title"]))? else {
            undecided.push(record["title"].to_string());
            continue;
        };
        let walkthrough = common::checked_walkthrough(&puzzle)?;
        let is_finished = &walkthrough.end == puzzle.solution();
        solved += 1;
        explained += usize::from(is_finished);
        without_net +=
            usize::from(is_finished && walkthrough.steps.iter().all(|step| !NETS.contains(&step.technique())));
    }
    println!(
        "variants: {solved} solved, {explained} explained, {without_net} with no net; undecided: [{}]",
        undecided.join(", ")
    );
    let is_enough = explained * 100 > (solved + undecided.len()) * LEAST_EXPLAINED_PERCENT && undecided.len() <= 1;
    if is_enough { Ok(()) } else { Err("too few are solved or explained".into()) }
}

fn read(text: &str) -> Result<Setup, Box<dyn Error>> {
    Ok(text::scan(text).remove(0)?.setup())
}

/// The puzzle, if it is proved within the usual guesses: from its link, from the link that Ninefold writes for
/// it, and from the peer's.
fn check(record: &Value) -> Result<Option<Puzzle>, Box<dyn Error>> {
    let setup = read(record["link"].as_str().ok_or("it has no link")?)?;
    let written = read(&text::fpuzzles_link(&setup, None))?;
    if (written.layout().clues(), written.givens()) != (setup.layout().clues(), setup.givens()) {
        return Err("its link is not written as it is read".into());
    }
    let of_peer = record["iss"].as_str().map(|query| read(&format!("{PEER}{query}"))).transpose()?;
    let mut proved = None;
    for setup in of_peer.into_iter().chain([setup]) {
        match setup.prove() {
            Err(NotAPuzzle::Undecided) => return Ok(None),
            Ok(puzzle) if setup.layout().size().line(puzzle.solution()) == record["solution"] => proved = Some(puzzle),
            Ok(_) => return Err("it is solved wrongly".into()),
            Err(error) => return Err(error.into()),
        }
    }
    Ok(proved)
}
