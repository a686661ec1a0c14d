//! The game ids of Simon Tatham's Solo, for its kinds other than classic 9×9: `parameters:cells[,regions][,cages,sums]`.

use super::{Form, Problem, groups::joined};
use crate::{Cell, CellSet, Clue, Grid, Layout, Rule, Setup, Size};

const DAMAGED: Problem = Problem::Damaged(Form::Solo);

struct Parameters {
    side: usize,
    /// `None` for a jigsaw.
    box_height: Option<usize>,
    has_diagonals: bool,
    has_cages: bool,
}

impl Parameters {
    fn parse(text: &str) -> Option<Self> {
        let shape = text.trim_end_matches(['x', 'k']);
        let (side, box_height) = match shape.strip_suffix('j') {
            Some(side) => (side.parse::<u8>().ok()?.into(), None),
            None => {
                let (height, width) = shape.split_once('x')?;
                let [height, width] = [height.parse::<u8>().ok()?, width.parse().ok()?].map(usize::from);
                (height * width, Some(height))
            }
        };
        let flags = &text[shape.len()..];
        Some(Self { side, box_height, has_diagonals: flags.contains('x'), has_cages: flags.contains('k') })
    }
}

pub(super) fn read(word: &str) -> Option<Result<Setup, Problem>> {
    let id = word.rsplit('#').next()?.replace("%3A", ":").replace("%2C", ",");
    let (name, body) = id.trim_matches(['.', ',', '(', ')', '`', '\'', '<', '>']).split_once(':')?;
    let parameters = Parameters::parse(name).filter(|_| name != "3x3")?;
    // Else it is a label before a plain grid.
    let is_id = body.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_' | b','))
        && body.contains(|character: char| character.is_ascii_lowercase() || character == '_');
    is_id.then(|| setup_of(&parameters, body))
}

fn setup_of(parameters: &Parameters, body: &str) -> Result<Setup, Problem> {
    let size = Size::with_cell_count(parameters.side.saturating_pow(2)).ok_or(Problem::Size(parameters.side))?;
    let mut parts = body.split(',');
    let mut next = || parts.next().ok_or(DAMAGED);
    let (mut layout, mut clues) = (Layout::new(size).switched(Rule::DIAGONALS, parameters.has_diagonals), Grid::EMPTY);
    for (cell, value) in numbers(next()?, size)? {
        clues.set(cell, Some(size.digit(value).ok_or(DAMAGED)?));
    }
    match parameters.box_height {
        None => {
            let regions = groups(next()?, size)?.into_iter().map(|cells| Clue::new(Rule::REGIONS, cells, None));
            layout = layout.with_all(regions)?;
        }
        Some(height) => {
            let label = |cell: Cell| (cell.row() / height, cell.column() / (size.side() / height));
            layout = layout.with_map(Rule::REGIONS, &size.cells().iter().map(label).collect::<Vec<_>>())?;
        }
    }
    if parameters.has_cages {
        let (cages, sums) = (groups(next()?, size)?, numbers(next()?, size)?);
        if cages.len() != sums.len() {
            return Err(DAMAGED);
        }
        for (cell, sum) in sums {
            layout = layout.with(Clue::cage(sum, *cages.iter().find(|cage| cage.contains(cell)).ok_or(DAMAGED)?))?;
        }
    }
    if next().is_ok() { Err(DAMAGED) } else { Ok(Setup::new(layout, clues)) }
}

/// The cells that have a number. A letter skips so many cells, and `_` only parts two numbers.
fn numbers(text: &str, size: Size) -> Result<Vec<(Cell, usize)>, Problem> {
    let (mut found, mut place) = (Vec::new(), 0);
    for token in text.as_bytes().chunk_by(|one, next| one.is_ascii_digit() && next.is_ascii_digit()) {
        match token[0] {
            b'_' => {}
            letter @ b'a'..=b'z' => place += usize::from(letter - b'a') + 1,
            _ => {
                let number = str::from_utf8(token).ok().and_then(|number| number.parse().ok());
                found.push(size.cell(place).zip(number).ok_or(DAMAGED)?);
                place += 1;
            }
        }
    }
    if place == size.cell_count() { Ok(found) } else { Err(DAMAGED) }
}

/// The groups that the walls leave. The edges run along the rows, then down the columns, and end with one more wall.
fn groups(text: &str, size: Size) -> Result<Vec<CellSet>, Problem> {
    let mut is_open = Vec::new();
    for byte in text.bytes().take(2 * size.cell_count()) {
        let run = match byte {
            b'_' => 0,
            b'a'..=b'z' => usize::from(byte.min(b'y') - b'a') + 1,
            _ => return Err(DAMAGED),
        };
        is_open.extend(std::iter::repeat_n(true, run).chain((byte != b'z').then_some(false)));
    }
    let side = size.side();
    let along = (0..side).flat_map(|line| (1..side).map(move |step| (line, step)));
    let across = along.clone().map(|(row, column)| [row * side + column - 1, row * side + column]);
    let edges: Vec<_> =
        across.chain(along.map(|(column, row)| [(row - 1) * side + column, row * side + column])).collect();
    if is_open.len() != edges.len() + 1 {
        return Err(DAMAGED);
    }
    Ok(joined(
        size,
        edges
            .into_iter()
            .zip(is_open)
            .filter(|(_, is_open)| *is_open)
            .filter_map(|([one, other], _)| Some([size.cell(one)?, size.cell(other)?])),
    ))
}
