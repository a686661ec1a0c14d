//! Checks the engine against the puzzles of other kinds in a folder, and prints the figures of `docs/kinds.md`.
//! It exits non-zero if a solution is wrong, a step is unsound, or logic finishes too few of Solo's puzzles.

use ninefold_engine::{Candidate, Setup, text};
use serde_json::Value;
use std::{error::Error, path::Path};

const FROM_SOLO: [&str; 5] = ["size-4", "size-6", "diagonal", "jigsaw", "killer"];
const FROM_FORUMS: [&str; 2] = ["killer-tarek", "killer-mathimagics"];
const LEAST_FINISHED_PERCENT: usize = 95;

fn main() -> Result<(), Box<dyn Error>> {
    let folder = std::env::args().nth(1).ok_or("usage: kinds FOLDER")?;
    for name in FROM_SOLO.into_iter().chain(FROM_FORUMS) {
        let file = std::fs::read_to_string(Path::new(&folder).join(format!("{name}.jsonl")))?;
        let finished =
            file.lines().map(check).collect::<Result<Vec<_>, _>>().map_err(|error| format!("{name}: {error}"))?;
        let (count, by_logic) = (finished.len(), finished.iter().filter(|&&is_finished| is_finished).count());
        println!("{name}: {count} solved, {by_logic} of them by logic");
        if count == 0 || FROM_SOLO.contains(&name) && by_logic * 100 < count * LEAST_FINISHED_PERCENT {
            return Err(format!("logic finishes too few of {name}").into());
        }
    }
    Ok(())
}

fn read(text: &str) -> Result<Setup, Box<dyn Error>> {
    Ok(text::scan(text).remove(0)?.setup())
}

/// Tells whether logic finishes the puzzle.
fn check(line: &str) -> Result<bool, Box<dyn Error>> {
    let (record, setup): (Value, _) = (serde_json::from_str(line)?, read(line)?);
    let source = record["solo_id"].as_str().or(record["forum_text"].as_str()).ok_or("a puzzle has no source")?;
    let puzzle = setup.prove()?;
    if read(source)? != setup || setup.layout().size().line(puzzle.solution()) != record["solution"] {
        return Err(format!("{source} is misread, or solved wrongly").into());
    }
    let walkthrough = puzzle.walkthrough();
    let is_true = |candidate: &Candidate| puzzle.solution().get(candidate.cell) == Some(candidate.digit);
    match walkthrough
        .steps
        .iter()
        .find(|step| !step.placement().iter().all(is_true) || step.eliminations().iter().any(is_true))
    {
        Some(step) => Err(format!("unsound in {source}: {}", step.explanation()).into()),
        None => Ok(&walkthrough.end == puzzle.solution()),
    }
}
