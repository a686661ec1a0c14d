use super::{ensure_apart, write};
use crate::args::{Draw, PictureFormat};
use crate::console::Console;
use anyhow::{anyhow, ensure};
use ninefold_engine::{Puzzle, Setup};
use ninefold_sheet::{Document, Drawing, Fonts, MOST_PUZZLES};
use ninefold_text::Text;
use rayon::prelude::*;
use std::path::{Path, PathBuf};

pub fn draw(arguments: &Draw, console: &mut Console) -> anyhow::Result<()> {
    let (path, format) = &arguments.out;
    let (column, not_written) = (arguments.column_options(), format!("so {} was not written", path.display()));
    ensure_apart(&arguments.input, path)?;

    // A column has the answer to the puzzle before its own.
    let first = arguments.puzzle.map_or(1, |number| (number - usize::from(column.is_some())).max(1));
    let (wanted, mut count, mut setups) = (first..=arguments.puzzle.unwrap_or(usize::MAX), 0, Vec::new());
    arguments.input.for_each(
        console,
        |found| Ok((found.line, found.setup())),
        |setup, _| {
            count += 1;
            setups.extend(wanted.contains(&count).then_some(setup));
            ensure!(setups.len() <= MOST_PUZZLES, "at most {MOST_PUZZLES} are drawn at once; choose one with --puzzle");
            Ok(())
        },
    )?;
    // After a line that cannot be read, the count may not be the user's.
    ensure!(!console.has_complained(), "the input has a fault, {not_written}");
    ensure!(count >= arguments.puzzle.unwrap_or(1), "the input has only {}, {not_written}", Text::Puzzles { count });
    let puzzles = drawable(arguments, &setups, console)?;

    let is_batch = arguments.puzzle.is_none() && count > 1;
    let places = if is_batch { 0..count } else { puzzles.len() - 1..puzzles.len() };
    let paths: Vec<_> =
        places.map(|place| (place, if is_batch { numbered(path, place + 1, count) } else { path.clone() })).collect();
    paths.iter().try_for_each(|(_, path)| ensure_apart(&arguments.input, path))?;
    let fonts = Fonts::bundled()?;
    let columns = column.map(|mut options| {
        options.first_puzzle = first;
        let levelled: Vec<_> = puzzles.par_iter().map(|puzzle| (puzzle.clone(), puzzle.grade().level)).collect();
        Document::new(&levelled, &options, &fonts)
    });
    let (columns, grid) = (columns.transpose()?, if arguments.solution { Drawing::solution } else { Drawing::puzzle });
    paths.par_iter().try_for_each(|(place, path)| {
        let column = columns.as_ref().and_then(|columns| columns.column_picture(*place));
        let drawing = column.unwrap_or_else(|| grid(&puzzles[*place], arguments.symbols.chosen(), &fonts));
        match format {
            PictureFormat::Png => write(path, &drawing.png()),
            PictureFormat::Svg => write(path, drawing.svg().as_bytes()),
        }
    })?;
    if let [(_, first), .., (_, last)] = &paths[..] {
        console.remark(&format!("wrote {} to {}", first.display(), last.display()));
    }
    Ok(())
}

fn drawable(arguments: &Draw, setups: &[(usize, Setup)], console: &mut Console) -> anyhow::Result<Vec<Puzzle>> {
    let mut puzzles = Vec::new();
    for (line, setup) in setups {
        let told = |fault: String| if setups.len() > 1 { arguments.input.at_line(*line, &fault) } else { fault };
        let puzzle = arguments.input.drawn(setup).map_err(|fault| anyhow!(told(fault)))?;
        ensure!(puzzle.has_solution() || !arguments.solution, told(puzzle.why_unproved()));
        if !puzzle.is_proved() {
            console.remark(&told(puzzle.why_unproved()));
        }
        puzzles.push(puzzle);
    }
    Ok(puzzles)
}

/// `week.png` becomes `week-07.png`, with as many figures as the last number has, so that the files sort.
fn numbered(path: &Path, number: usize, last: usize) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{number:0width$}.", width = last.to_string().len()));
    name.push(path.extension().unwrap_or_default());
    path.with_file_name(name)
}
