use super::{ensure_apart, write};
use crate::args::{Draw, PictureFormat};
use crate::console::Console;
use anyhow::{Context, anyhow, ensure};
use ninefold_sheet::{Drawing, Fonts};
use ninefold_text::Text;

pub fn draw(arguments: &Draw, console: &mut Console) -> anyhow::Result<()> {
    let (path, format) = &arguments.out;
    let not_written = format!("so {} was not written", path.display());
    ensure_apart(&arguments.input, path)?;

    let (wanted, mut count, mut chosen) = (arguments.puzzle.unwrap_or(1), 0, None);
    arguments.input.for_each(
        console,
        |found| Ok(found.setup()),
        |setup, _| {
            count += 1;
            if count == wanted {
                chosen = Some(setup);
            }
            Ok(())
        },
    )?;
    // After a line that cannot be read, the count may not be the user's.
    ensure!(!console.has_complained(), "the input has a fault, {not_written}");
    let puzzles = Text::Puzzles { count };
    ensure!(count == 1 || arguments.puzzle.is_some(), "the input has {puzzles}; choose one with --puzzle");
    let setup = chosen.with_context(|| format!("the input has only {puzzles}, {not_written}"))?;
    let puzzle = arguments.input.drawn(&setup).map_err(|fault| anyhow!(fault))?;
    ensure!(puzzle.has_solution() || !arguments.solution, puzzle.why_unproved());
    if !puzzle.is_proved() {
        console.remark(&puzzle.why_unproved());
    }

    let draw = if arguments.solution { Drawing::solution } else { Drawing::puzzle };
    let drawing = draw(&puzzle, arguments.symbols.chosen(), &Fonts::bundled()?);
    match format {
        PictureFormat::Png => write(path, &drawing.png()),
        PictureFormat::Svg => write(path, drawing.svg().as_bytes()),
    }
}
