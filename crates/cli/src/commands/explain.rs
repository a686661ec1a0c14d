use super::proved;
use crate::{args::Input, console::Console};
use ninefold_engine::Puzzle;

pub fn explain(input: &Input, console: &mut Console) -> anyhow::Result<()> {
    let mut gap = "";
    input.for_each(
        console,
        |found| Ok(steps(&proved(found)?)),
        |text, console| {
            console.print(std::mem::replace(&mut gap, "\n"));
            console.print(&text);
            Ok(())
        },
    )
}

fn steps(puzzle: &Puzzle) -> String {
    let (grade, walkthrough) = (puzzle.grade(), puzzle.walkthrough());
    let bound = if grade.solved_by_logic { "" } else { " or more" };
    let mut text =
        format!("{}\n{}, rated {}{bound}. r4c6 means row 4, column 6.\n", puzzle.clues(), grade.level, grade.rating);
    for (number, step) in (1..).zip(&walkthrough.steps) {
        text += &format!("{number:3}. {}: {}\n", step.technique(), step.explanation());
    }
    text + &match 81 - walkthrough.end.clue_count() {
        0 => format!("Solved: {}\n", walkthrough.end),
        open => format!(
            "Ninefold's logic stops here with {open} cells open; going on would take a guess: {}\n",
            walkthrough.end
        ),
    }
}
