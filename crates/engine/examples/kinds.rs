//! Checks the engine against the puzzles of other kinds in a folder, and prints the figures of `docs/reference/ratings.md`.
//! With `--all` it explains every one of the forums' Killers, which takes minutes, and not only the first. It exits
//! non-zero if a solution is wrong, a step is unsound, or logic finishes too few of Solo's puzzles.

mod common;

use ninefold_engine::{Puzzle, Setup, text};
use serde_json::Value;
use std::{error::Error, path::Path};

const FROM_SOLO: [&str; 7] = ["size-4", "size-6", "size-12", "size-16", "diagonal", "jigsaw", "killer"];
const FROM_FORUMS: [&str; 2] = ["killer-tarek", "killer-mathimagics"];
const LEAST_FINISHED_PERCENT: usize = 95;

fn main() -> Result<(), Box<dyn Error>> {
    let folder = std::env::args().nth(1).ok_or("usage: kinds FOLDER [--all]")?;
    let explains_all = std::env::args().any(|flag| flag == "--all");
    for name in FROM_SOLO.into_iter().chain(FROM_FORUMS) {
        let file = std::fs::read_to_string(Path::new(&folder).join(format!("{name}.jsonl")))?;
        let wanted = if explains_all || FROM_SOLO.contains(&name) { usize::MAX } else { 1 };
        let named = |error| format!("{name}: {error}");
        let puzzles: Vec<_> = file.lines().map(solved).collect::<Result<_, _>>().map_err(named)?;
        let finished: Vec<_> =
            puzzles.iter().take(wanted).map(is_explained).collect::<Result<_, _>>().map_err(named)?;
        let (count, by_logic) = (finished.len(), finished.iter().filter(|&&is_finished| is_finished).count());
        println!("{name}: {} solved; {by_logic} of {count} explained", puzzles.len());
        if count == 0 || FROM_SOLO.contains(&name) && by_logic * 100 < count * LEAST_FINISHED_PERCENT {
            return Err(format!("logic finishes too few of {name}").into());
        }
    }
    Ok(())
}

fn read(text: &str) -> Result<Setup, Box<dyn Error>> {
    Ok(text::scan(text).remove(0)?.setup())
}

fn solved(line: &str) -> Result<Puzzle, Box<dyn Error>> {
    let (record, setup): (Value, _) = (serde_json::from_str(line)?, read(line)?);
    let source = record["solo_id"].as_str().or(record["forum_text"].as_str()).ok_or("a puzzle has no source")?;
    let puzzle = setup.prove()?;
    if read(source)? != setup || setup.layout().size().line(puzzle.solution()) != record["solution"] {
        return Err(format!("{source} is misread, or solved wrongly").into());
    }
    Ok(puzzle)
}

fn is_explained(puzzle: &Puzzle) -> Result<bool, Box<dyn Error>> {
    Ok(&common::checked_walkthrough(puzzle)?.end == puzzle.solution())
}
