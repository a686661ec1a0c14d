use super::json_line;
use crate::{args::Explain, console::Console, terminal};
use ninefold_engine::text::{Fields, Scanned};
use ninefold_engine::{Candidate, Puzzle, Symbols, Walkthrough};
use ninefold_text::{StepText, Text, t};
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
    let work = |found: &Scanned| {
        let puzzle = arguments.input.proved(&found.setup())?;
        let (mut walkthrough, symbols) =
            (puzzle.walkthrough(), if arguments.letters { Symbols::Letters } else { Symbols::Digits });
        walkthrough.steps = walkthrough.steps.into_iter().map(|step| step.told_with(symbols)).collect();
        arguments.language.speak(|| match arguments.json {
            true => json_line(&record(&puzzle, &walkthrough)),
            false => Ok(steps(&puzzle, &walkthrough)),
        })
    };
    arguments.input.for_each(console, work, |text, console| {
        match arguments.json {
            true => console.print(&text),
            false => console.print_apart(&text),
        }
        Ok(())
    })
}

fn record(puzzle: &Puzzle, walkthrough: &Walkthrough) -> Record {
    let candidate =
        |Candidate { cell, digit }| CandidateRecord { cell: puzzle.layout().size().place(cell), digit: digit.get() };
    let steps = walkthrough.steps.iter().map(|step| StepRecord {
        technique: step.technique().name(),
        placement: step.placement().map(candidate),
        eliminations: step.eliminations().iter().copied().map(candidate).collect(),
        text: step.explanation(),
    });
    Record { fields: Fields::of(&puzzle.setup()), steps: steps.collect() }
}

fn steps(puzzle: &Puzzle, walkthrough: &Walkthrough) -> String {
    let (layout, size, is_watched) = (puzzle.layout(), puzzle.layout().size(), terminal::is_watched());
    let shown = |grid| if is_watched { terminal::grid(layout, grid).trim_end().to_owned() } else { size.line(grid) };
    let grade = puzzle.grade();
    let with_kind = |kind: String| t(Text::ListComma { start: &kind, last: &grade.level });
    let (level, rating) =
        (&layout.variant().mention().map_or_else(|| grade.level.to_string(), with_kind), &grade.rating);
    let heading = if grade.solved_by_logic {
        StepText::Heading { level, rating }
    } else {
        StepText::HeadingUnrated { level, rating }
    };
    let mut text = format!("{}\n{heading}\n", shown(puzzle.givens()));
    for (number, step) in (1..).zip(&walkthrough.steps) {
        let line = StepText::Line { technique: &step.technique(), explanation: &step.explanation() };
        text += &format!("{number:3}. {line}\n");
    }
    let grid = &format!("{}{}", if is_watched { "\n" } else { "" }, shown(&walkthrough.end));
    let ending = match size.cell_count() - walkthrough.end.clue_count() {
        0 => t(StepText::Solved { grid }),
        open => t(StepText::Stopped { count: &open, grid }),
    };
    format!("{text}{ending}\n")
}
