use super::{json_line, proved};
use crate::{args::Explain, console::Console};
use ninefold_engine::text::{Fields, Scanned};
use ninefold_engine::{Candidate, Puzzle};
use serde::Serialize;

#[derive(Serialize)]
struct Record {
    #[serde(flatten)]
    fields: Fields,
    steps: Vec<StepRecord>,
}

#[derive(Serialize)]
struct StepRecord {
    technique: &'static str,
    placement: Option<CandidateRecord>,
    eliminations: Vec<CandidateRecord>,
    text: String,
}

#[derive(Serialize)]
struct CandidateRecord {
    cell: usize,
    digit: u8,
}

pub fn explain(arguments: &Explain, console: &mut Console) -> anyhow::Result<()> {
    let mut gap = "";
    let work = |found: &Scanned| {
        let puzzle = proved(found)?;
        if arguments.json { json_line(&record(&puzzle)) } else { Ok(steps(&puzzle)) }
    };
    arguments.input.for_each(console, work, |text, console| {
        console.print(std::mem::replace(&mut gap, if arguments.json { "" } else { "\n" }));
        console.print(&text);
        Ok(())
    })
}

fn record(puzzle: &Puzzle) -> Record {
    let candidate =
        |Candidate { cell, digit }| CandidateRecord { cell: puzzle.layout().size().place(cell), digit: digit.get() };
    let steps = puzzle.walkthrough().steps.into_iter().map(|step| StepRecord {
        technique: step.technique().name(),
        placement: step.placement().map(candidate),
        eliminations: step.eliminations().iter().copied().map(candidate).collect(),
        text: step.explanation(),
    });
    Record { fields: Fields::of(&puzzle.setup()), steps: steps.collect() }
}

fn steps(puzzle: &Puzzle) -> String {
    let (layout, size) = (puzzle.layout(), puzzle.layout().size());
    let kind = if layout.is_classic() { String::new() } else { format!("{}, ", layout.variant()) };
    let (grade, walkthrough) = (puzzle.grade(), puzzle.walkthrough());
    let bound = if grade.solved_by_logic { "" } else { " or more" };
    let mut text = format!(
        "{}\n{kind}{}, rated {}{bound}. r4c6 means row 4, column 6.\n",
        size.line(puzzle.clues()),
        grade.level,
        grade.rating
    );
    for (number, step) in (1..).zip(&walkthrough.steps) {
        text += &format!("{number:3}. {}: {}\n", step.technique(), step.explanation());
    }
    text + &match size.cell_count() - walkthrough.end.clue_count() {
        0 => format!("Solved: {}\n", size.line(&walkthrough.end)),
        open => format!(
            "Ninefold's logic stops here with {open} cells open; going on would take a guess: {}\n",
            size.line(&walkthrough.end)
        ),
    }
}
