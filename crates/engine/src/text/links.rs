//! Other solvers' links that hold more than a row of digits.

use super::{Form, Problem, groups::joined, signs};
use crate::{Cell, CellSet, Clue, Grid, Layout, Place, Rule, Setup, Size};

/// A part of each one's address, and its name.
const UNREAD_SITES: [(&str, &str); 5] = [
    ("f-puzzles.com/", "f-puzzles"),
    ("sudokupad.app/", "SudokuPad"),
    ("crackingthecryptic.com/sudoku/", "SudokuPad"),
    ("sudokumaker.app/", "SudokuMaker"),
    ("/penpa-edit/", "Penpa"),
];

pub(super) fn read(word: &str) -> Option<Result<Setup, Problem>> {
    if word.contains("sudokuwiki") {
        return sudoku_wiki(word);
    }
    if let Some(query) = parameter(word, "q=").filter(|_| word.contains("Interactive-Sudoku-Solver")) {
        return Some(interactive_solver(&query.replace("%7E", "~")));
    }
    let has_puzzle = |address| word.split_once(address).is_some_and(|(_, rest)| rest.contains(char::is_alphanumeric));
    UNREAD_SITES.iter().find(|(address, _)| has_puzzle(*address)).map(|(_, site)| Err(Problem::UnreadLink(site)))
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

/// `R1C3`.
pub(super) fn named_cell(name: &str, size: Size) -> Option<Cell> {
    let (row, column) = name.strip_prefix(['R', 'r'])?.split_once(['C', 'c'])?;
    let from_zero = |number: &str| number.parse::<usize>().ok()?.checked_sub(1);
    size.cell_at(from_zero(row)?, from_zero(column)?)
}

/// Each constraint is a dot, its name, and its arguments after tildes. A given has no name.
fn interactive_solver(query: &str) -> Result<Setup, Problem> {
    const DAMAGED: Problem = Problem::Damaged(Form::InteractiveSolver);
    let constraints: Vec<Vec<&str>> = query.split('.').map(|constraint| constraint.split('~').collect()).collect();
    let count = |name| constraints.iter().filter(|constraint| constraint[0] == name).count();
    let shape = constraints.iter().find(|constraint| constraint[0] == "Shape").and_then(|shape| shape.get(1));
    let side: u8 = shape.map_or(Some(9), |shape| shape.split('x').next()?.parse().ok()).ok_or(DAMAGED)?;
    let size = Size::with_cell_count(usize::from(side).pow(2)).ok_or(Problem::Size(side.into()))?;
    let (mut layout, mut clues, mut others) = (Layout::new(size), Grid::EMPTY, Vec::new());
    for constraint in &constraints {
        match constraint[..] {
            [""] => {}
            ["Shape", shape] if shape == format!("{side}x{side}") => {}
            ["NoBoxes"] if count("Jigsaw") == 1 => {}
            ["Jigsaw", .., regions] if count("NoBoxes") == 1 => {
                layout = layout.with_map(Rule::REGIONS, regions.as_bytes())?
            }
            ["Diagonal", _] if count("Diagonal") == 2 => layout = layout.switched(Rule::DIAGONALS, true),
            ["Cage", sum, ref cells @ ..] if sum != "0" => {
                let cells = cells.iter().map(|name| named_cell(name, size)).collect::<Option<_>>().ok_or(DAMAGED)?;
                layout = layout.with(Clue::cage(sum.parse().map_err(|_| DAMAGED)?, cells))?;
            }
            ["" | "Given", ref givens @ ..] if givens.iter().all(|given| given.matches('_').count() <= 1) => {
                for given in givens {
                    let (cell, digit) = given.split_once('_').ok_or(DAMAGED)?;
                    let digit = digit.parse::<u8>().ok().and_then(|value| size.digit(value));
                    clues.set(named_cell(cell, size).ok_or(DAMAGED)?, Some(digit.ok_or(DAMAGED)?));
                }
            }
            // Of a rule that we have in another form, it is this form that is lacking.
            ["" | "Given" | "Shape" | "Diagonal" | "Cage", first, ..] => {
                others.push(format!("{}~{first}", constraint[0]));
            }
            _ => match signs::rule_called(constraint[0]).map(|rule| (rule, rule.place())) {
                Some((rule, Place::Grid)) if constraint.len() == 1 => layout = layout.switched(rule, true),
                Some((rule, Place::Lines)) => {
                    let cells: Option<Vec<_>> = constraint[1..].iter().map(|name| named_cell(name, size)).collect();
                    layout = layout.with(Clue::new(rule, cells.ok_or(DAMAGED)?, None))?;
                }
                _ => others.push(constraint[0].to_owned()),
            },
        }
    }
    others.sort();
    others.dedup();
    if others.is_empty() { Ok(Setup::new(layout, clues)) } else { Err(Problem::OtherRules(others)) }
}
