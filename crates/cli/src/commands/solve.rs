use super::json_line;
use crate::{args::Input, args::Solve, console::Console, input::at_line};
use ninefold_engine::text::{Fields, Format, Scanned, Writer};
use ninefold_engine::{Fault, Flaw, Grid, Layout, NotAPuzzle, Solutions};
use serde::Serialize;

/// Finding a slip costs far more than solving, so a long run of faults gets short messages.
const DIAGNOSED_FAULTS: usize = 100;

#[derive(Serialize)]
struct Record {
    #[serde(flatten)]
    fields: Fields,
    solutions: u8,
    solution: Option<String>,
}

struct Solved {
    found: Scanned,
    solutions: u8,
    solution: Option<Grid>,
    /// Why a grid that is not classic is no puzzle, which is kept since a second search could be long.
    flaw: Option<Box<Flaw>>,
}

impl Solved {
    /// An undecided grid has no number of solutions, and is a fault in every format.
    fn new(found: &Scanned, input: &Input) -> Result<Self, String> {
        let (solutions, flaw) = if found.layout().is_classic() {
            (found.grid.solve(), None)
        } else {
            match found.setup().prove_within(input.budget) {
                Ok(puzzle) => (Solutions::One(*puzzle.solution()), None),
                Err(Flaw::SeveralSolutions(two)) => {
                    (Solutions::Several(two[0], two[1]), Some(Flaw::SeveralSolutions(two)))
                }
                Err(flaw @ Flaw::Undecided) => return Err(input.advice(&flaw, &flaw)),
                Err(flaw) => (Solutions::None, Some(flaw)),
            }
        };
        let (solutions, solution) = match solutions {
            Solutions::None => (0, None),
            Solutions::One(solution) => (1, Some(solution)),
            Solutions::Several(first, _) => (2, Some(first)),
        };
        Ok(Self { found: found.clone(), solutions, solution, flaw: flaw.map(Box::new) })
    }

    /// Here the number of solutions is the answer, and only an impossible layout is a fault.
    fn into_json(self) -> Result<String, String> {
        if let Some(Flaw::Layout(fault)) = self.flaw.as_deref() {
            return Err(fault.to_string());
        }
        let solution = self.solution.map(|grid| self.found.layout().size().line(&grid));
        json_line(&Record { fields: Fields::of(&self.found.setup()), solutions: self.solutions, solution })
    }

    fn describe_fault(&self, in_full: bool, input: &Input) -> String {
        let brief = if self.solutions == 0 { NotAPuzzle::NoSolution } else { NotAPuzzle::SeveralSolutions };
        match self.flaw.as_deref() {
            Some(flaw) => Fault::new(&self.found.setup(), flaw.clone()).to_string(),
            None if in_full => input.proved(&self.found.setup()).err().unwrap_or_default(),
            None => brief.to_string(),
        }
    }
}

pub fn solve(arguments: &Solve, console: &mut Console) -> anyhow::Result<()> {
    if arguments.json {
        return arguments.input.for_each(
            console,
            |found| Solved::new(found, &arguments.input)?.into_json(),
            |line, console| {
                console.print(&line);
                Ok(())
            },
        );
    }
    let mut writer = Writer::new(arguments.format);
    let mut faults = 0;
    let work = |found: &Scanned| Solved::new(found, &arguments.input);
    arguments.input.for_each(console, work, |solved, console| {
        let Solved { found, solution, .. } = &solved;
        if solved.solutions != 1 {
            faults += 1;
            console
                .complain(&at_line(found.line, &solved.describe_fault(faults <= DIAGNOSED_FAULTS, &arguments.input)));
        }
        let written = match (solution, arguments.format) {
            (None, _) => return Ok(()),
            // Digits alone are no puzzle, so any kind's solution can be written so.
            (Some(solution), Format::Line | Format::Grid) => {
                writer.entry_in(&Layout::new(found.layout().size()), solution, None, None)
            }
            (Some(solution), _) => writer.entry_in(found.layout(), &found.grid, Some(solution), None),
        };
        match written {
            Ok(text) => console.print(&text),
            Err(refusal) => console.complain(&at_line(found.line, &refusal.to_string())),
        }
        Ok(())
    })?;
    console.print(writer.finish());
    Ok(())
}
