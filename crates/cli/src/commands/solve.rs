use super::json_line;
use crate::{args::Input, args::Solve, console::Console, terminal};
use ninefold_engine::text::{Fields, Format, Scanned, Writer};
use ninefold_engine::{Advice, Grid, Layout, NotAPuzzle};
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
    outcome: Result<Grid, NotAPuzzle>,
}

impl Solved {
    /// An undecided grid has no number of solutions, and is a fault in every format.
    fn new(found: &Scanned, input: &Input) -> Result<Self, String> {
        match found.setup().prove_within(input.budget).map(|puzzle| *puzzle.solution()) {
            Err(error @ NotAPuzzle::Undecided) => Err(input.advice(&error, &error)),
            outcome => Ok(Self { found: found.clone(), outcome }),
        }
    }

    /// The only one, or one of several.
    fn solution(&self) -> Option<&Grid> {
        match &self.outcome {
            Ok(solution) => Some(solution),
            Err(NotAPuzzle::SeveralSolutions(two)) => Some(&two[0]),
            Err(_) => None,
        }
    }

    /// Here the number of solutions is the answer, and only an impossible layout or an unknown rule is a fault.
    fn into_json(self) -> Result<String, String> {
        let solutions = match &self.outcome {
            Ok(_) => 1,
            Err(NotAPuzzle::SeveralSolutions(_)) => 2,
            Err(error @ (NotAPuzzle::Layout(_) | NotAPuzzle::UnknownRule(_))) => return Err(error.to_string()),
            Err(_) => 0,
        };
        let solution = self.solution().map(|grid| self.found.layout().size().line(grid));
        json_line(&Record { fields: Fields::of(&self.found.setup()), solutions, solution })
    }
}

fn in_brief(error: &NotAPuzzle) -> String {
    match error {
        NotAPuzzle::NoSolution => "the grid has no solution".to_owned(),
        NotAPuzzle::SeveralSolutions(_) => "the grid has more than one solution".to_owned(),
        _ => error.to_string(),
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
    let (format, is_framed) =
        (arguments.format.unwrap_or_default(), arguments.format.is_none() && terminal::is_watched());
    let mut writer = Writer::new(format);
    let mut faults = 0;
    let work = |found: &Scanned| Solved::new(found, &arguments.input);
    arguments.input.for_each(console, work, |solved, console| {
        let found = &solved.found;
        if let Err(error) = &solved.outcome {
            faults += 1;
            let in_full = || Advice::new(&found.setup(), error.clone()).to_string();
            let message = if faults <= DIAGNOSED_FAULTS { in_full() } else { in_brief(error) };
            console.complain(&arguments.input.at_line(found.line, &message));
        }
        let written = match (solved.solution(), format) {
            (None, _) => return Ok(()),
            (Some(solution), _) if is_framed => Ok(terminal::grid(found.layout(), solution)),
            // Digits alone are no puzzle, so any kind's solution can be written so.
            (Some(solution), Format::Line | Format::Grid) => {
                writer.entry_in(&Layout::new(found.layout().size()), solution, None, None)
            }
            (Some(solution), _) => writer.entry_in(found.layout(), &found.grid, Some(solution), None),
        };
        match written {
            Ok(text) if is_framed => console.print_apart(&text),
            Ok(text) => console.print(&text),
            Err(refusal) => console.complain(&arguments.input.at_line(found.line, &refusal.to_string())),
        }
        Ok(())
    })?;
    console.print(writer.finish());
    Ok(())
}
