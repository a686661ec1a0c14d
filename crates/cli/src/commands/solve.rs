use super::json_line;
use crate::{args::Solve, console::Console, input::at_line};
use ninefold_engine::text::{Format, Found, Writer};
use ninefold_engine::{Grid, NotAPuzzle, Solutions, diagnose};
use serde::Serialize;

/// Finding a slip costs far more than solving, so a long run of faults gets short messages.
const DIAGNOSED_FAULTS: usize = 100;

#[derive(Serialize)]
struct Record {
    puzzle: Grid,
    solutions: u8,
    solution: Option<Grid>,
}

impl Record {
    fn new(puzzle: Grid) -> Self {
        let (solutions, solution) = match puzzle.solve() {
            Solutions::None => (0, None),
            Solutions::One(solution) => (1, Some(solution)),
            Solutions::Several(first, _) => (2, Some(first)),
        };
        Self { puzzle, solutions, solution }
    }
}

pub fn solve(arguments: &Solve, console: &mut Console) -> anyhow::Result<()> {
    if arguments.json {
        // Here the number of solutions is the answer, not a fault.
        return arguments.input.for_each(
            console,
            |found| json_line(&Record::new(found.grid)),
            |line, console| {
                console.print(&line);
                Ok(())
            },
        );
    }
    let mut writer = Writer::new(arguments.format);
    let mut faults = 0;
    let work = |found: &Found| Ok((found.line, Record::new(found.grid)));
    arguments.input.for_each(console, work, |(line, record), console| {
        if record.solutions != 1 {
            faults += 1;
            console.complain(&at_line(line, &describe(&record, faults <= DIAGNOSED_FAULTS)));
        }
        if let Some(solution) = &record.solution {
            console.print(&match arguments.format {
                Format::Line | Format::Grid => writer.entry(solution, None, None),
                _ => writer.entry(&record.puzzle, Some(solution), None),
            });
        }
        Ok(())
    })?;
    console.print(writer.finish());
    Ok(())
}

fn describe(record: &Record, in_full: bool) -> String {
    let brief = if record.solutions == 0 { NotAPuzzle::NoSolution } else { NotAPuzzle::SeveralSolutions };
    let fault = in_full.then(|| diagnose(&record.puzzle).err()).flatten();
    fault.map_or_else(|| brief.to_string(), |fault| fault.to_string())
}
