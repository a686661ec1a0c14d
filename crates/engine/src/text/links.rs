//! Other solvers' links that hold more than a row of digits.

use super::{Form, Problem, groups::joined};
use crate::{Cell, CellSet, Clue, Grid, Layout, Rule, Setup, Size};

pub(super) fn read(word: &str) -> Option<Result<Setup, Problem>> {
    if word.contains("sudokuwiki") {
        return sudoku_wiki(word);
    }
    let (_, rest) = word.split_once("/penpa-edit/")?;
    rest.contains(char::is_alphanumeric).then_some(Err(Problem::UnreadLink("Penpa")))
}

fn parameter<'a>(address: &'a str, name: &str) -> Option<&'a str> {
    let value = address.split_once('?')?.1.split('&').find_map(|field| field.strip_prefix(name))?;
    Some(value.trim_end_matches([')', '>', ',']))
}

/// `None` for a plain grid, whose digits are read as in any other link.
fn sudoku_wiki(address: &str) -> Option<Result<Setup, Problem>> {
    const DAMAGED: Problem = Problem::Damaged(Form::SudokuWiki);
    let board = parameter(address, "bd=")?.replace("%2C", ",");
    if let Some((colours, sums)) = board.trim_end_matches('.').split_once(',') {
        return Some(wiki_killer(colours, sums).unwrap_or(Err(DAMAGED)));
    }
    let packed = wiki_givens(board.trim_end_matches('.'));
    let Some(regions) = parameter(address, "jigmap=") else { return packed.map(|clues| Ok(Setup::classic(clues))) };
    let layout = Layout::CLASSIC.with_map(Rule::REGIONS, regions.trim_end_matches('.').as_bytes()).ok();
    Some(layout.zip(packed.or(board.parse().ok())).map(|(layout, clues)| Setup::new(layout, clues)).ok_or(DAMAGED))
}

/// Each cell is two numerals in base 32: a bit that marks a given, and above it one for each candidate.
fn wiki_givens(board: &str) -> Option<Grid> {
    let mut clues = Grid::EMPTY;
    for cell in Size::Nine.cells().iter() {
        let bits =
            u16::from_str_radix(board.get(2 * Size::Nine.place(cell)..2 * Size::Nine.place(cell) + 2)?, 32).ok()?;
        if bits & 1 == 1 {
            clues.set(cell, Some(crate::DigitSet::from_bits(bits >> 1).only()?));
        }
    }
    (board.len() == 2 * 81 && clues != Grid::EMPTY).then_some(clues)
}

/// Neighbours of one colour share a cage, and one of them has its sum, in two digits.
fn wiki_killer(colours: &str, sums: &str) -> Option<Result<Setup, Problem>> {
    if (colours.len(), sums.len()) != (81, 2 * 81) {
        return None;
    }
    let is_alike = |[one, other]: &[Cell; 2]| {
        colours.as_bytes()[Size::Nine.place(*one)] == colours.as_bytes()[Size::Nine.place(*other)]
    };
    let pairs = Size::Nine
        .cells()
        .iter()
        .flat_map(|cell| [cell.left(), cell.above()].into_iter().flatten().map(move |other| [cell, other]));
    let sum_at = |cell: Cell| {
        sums.get(2 * Size::Nine.place(cell)..2 * Size::Nine.place(cell) + 2)?.parse().ok().filter(|&sum| sum > 0)
    };
    let cage = |cells: CellSet| Some(Clue::cage(cells.iter().find_map(sum_at)?, cells));
    let cages: Vec<_> = joined(Size::Nine, pairs.filter(is_alike)).into_iter().map(cage).collect::<Option<_>>()?;
    let layout = Layout::CLASSIC.with_all(cages);
    Some(layout.map(|layout| Setup::new(layout, Grid::EMPTY)).map_err(Problem::from))
}
