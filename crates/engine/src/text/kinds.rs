//! One-word forms of the kinds other than classic. None of them may be taken for a classic grid.

use super::{Form, Problem, groups::joined, links, solo};
use crate::{Cell, CellSet, Clue, Grid, Layout, Rule, Setup, Size};

/// In the forums' short Killer, the sums 0 to 45.
const SUM_NUMERALS: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij";
/// Each joins its cell to the one so many rows and columns away.
const ARROWS: [(char, isize, isize); 8] =
    [('<', 0, -1), ('>', 0, 1), ('^', -1, 0), ('v', 1, 0), ('`', -1, -1), ('\'', -1, 1), (',', 1, -1), ('.', 1, 1)];
/// A word this long, with an arrow up and many others, is meant as a short Killer.
const SHORTEST_FORUM_TEXT: usize = 30;

/// The puzzles of other kinds in a line.
pub(super) fn read(text: &str) -> Vec<Result<Setup, Problem>> {
    if !text.contains([':', '^', '=', '%', '/']) {
        return Vec::new();
    }
    if text.contains(":k:") {
        return text.split("3x3:").skip(1).filter_map(sumo_cue).collect();
    }
    let words = text.split(|character: char| character.is_whitespace() || "\"“”[]\u{feff}\u{200b}".contains(character));
    let readers = [link, links::read, solo::read, sumo_cue_cells, short_killer];
    words.filter_map(|word| readers.iter().find_map(|read| read(word))).collect()
}

fn link(word: &str) -> Option<Result<Setup, Problem>> {
    let (_, fragment) = word.split_once("#k=")?;
    let code =
        fragment.split(|character: char| !character.is_ascii_alphanumeric() && !"-_".contains(character)).next()?;
    Some(code.parse().map_err(|_| Problem::Damaged(Form::Link)))
}

/// The sum 0 marks cells that are in no cage.
fn killer(layout: Layout, cages: impl Iterator<Item = Clue>) -> Result<Setup, Problem> {
    Ok(Setup::new(layout.with_all(cages.filter(|cage| cage.number() > 0))?, Grid::EMPTY))
}

/// After `3x3:`. Each cell's number is 256 times its cage's sum, and the cage's id.
fn sumo_cue(text: &str) -> Option<Result<Setup, Problem>> {
    let (flag, numbers) = text.split_once(":k:").filter(|(flag, _)| matches!(*flag, "" | "d"))?;
    let fields = numbers.split(':').map(|field| field.trim_start().split(|next: char| !next.is_ascii_digit()).next());
    let numbers: Vec<usize> = fields.map_while(|field| field?.parse().ok()).collect();
    if numbers.len() != 81 {
        return Some(Err(Problem::Damaged(Form::SumoCue)));
    }
    let cage = |first: Cell| {
        let cells: CellSet = Size::Nine
            .cells()
            .iter()
            .filter(|&cell| numbers[Size::Nine.place(cell)] == numbers[Size::Nine.place(first)])
            .collect();
        (cells.first() == Some(first)).then(|| Clue::cage(numbers[Size::Nine.place(first)] / 256, cells))
    };
    Some(killer(Layout::CLASSIC.switched(Rule::DIAGONALS, flag == "d"), Size::Nine.cells().iter().filter_map(cage)))
}

/// After `SumoCueV1`, each cell is `=` and the sum of a cage that it starts, or `+` and the cell whose cage it joins.
/// Then come `J` and its region. A cage of one cell is a given.
fn sumo_cue_cells(word: &str) -> Option<Result<Setup, Problem>> {
    let text = word.split_once("SumoCueV1")?.1.trim_end_matches(|character: char| !character.is_ascii_digit());
    let starts: Vec<_> = text.match_indices(['=', '+']).map(|(start, _)| start).chain([text.len()]).collect();
    let field = |ends: &[usize]| {
        let (number, region) = text[ends[0] + 1..ends[1]].split_once('J')?;
        Some((text[ends[0]..].starts_with('+'), number.parse::<usize>().ok()?, region.parse::<u8>().ok()?))
    };
    let read = || {
        let fields =
            starts.windows(2).map(field).collect::<Option<Vec<_>>>().filter(|all| all.len() == 81 && starts[0] == 0)?;
        let joins = Size::Nine.cells().iter().zip(&fields).filter(|(_, (is_joining, ..))| *is_joining);
        let pairs: Vec<_> =
            joins.map(|(cell, &(_, other, _))| Some([cell, Size::Nine.cell(other)?])).collect::<Option<_>>()?;
        let (mut cages, mut clues) = (Vec::new(), Grid::EMPTY);
        for cells in joined(Size::Nine, pairs.into_iter()) {
            let &(_, sum, _) =
                cells.iter().map(|cell| &fields[Size::Nine.place(cell)]).find(|(is_joining, ..)| !is_joining)?;
            match cells.only() {
                Some(cell) if sum > 0 => clues.set(cell, Some(Size::Nine.digit(sum)?)),
                _ => cages.push(Clue::cage(sum, cells)),
            }
        }
        let layout =
            Layout::CLASSIC.with_map(Rule::REGIONS, &fields.iter().map(|field| field.2).collect::<Vec<_>>()).ok()?;
        Some(killer(layout, cages.into_iter()).map(|setup| Setup::new(setup.layout().clone(), clues)))
    };
    Some(read().unwrap_or(Err(Problem::Damaged(Form::SumoCue))))
}

fn short_killer(word: &str) -> Option<Result<Setup, Problem>> {
    // No arrow can point down from the last cell, or up from the first, so these are punctuation there.
    let word = word.replace("&lt;", "<").replace("&gt;", ">").replace('’', "'");
    let mut word = word.trim_start_matches(['`', '\'', '(']).trim_end_matches(['.', ',', ')']);
    while word.len() > 81
        && let Some(unquoted) = word.strip_suffix(['`', '\''])
    {
        word = unquoted;
    }
    let arrow = |character| ARROWS.iter().find(|(arrow, ..)| *arrow == character);
    // Full stops and commas do not count, since a classic grid has many.
    let arrows = word.matches(['<', '>', '^', 'v', '`', '\'']).count();
    let is_one = word.len() >= SHORTEST_FORUM_TEXT
        && arrows * 4 > word.len()
        && word.contains('^')
        && word.contains(|character| SUM_NUMERALS.contains(character))
        && word.chars().all(|character| SUM_NUMERALS.contains(character) || arrow(character).is_some());
    if !is_one {
        return None;
    }
    let cages = || {
        let (mut pairs, mut sums) = (Vec::new(), Vec::new());
        for (cell, character) in Size::Nine.cells().iter().zip(word.chars()) {
            match arrow(character) {
                Some(&(_, down, across)) => {
                    let (row, column) =
                        (cell.row().checked_add_signed(down)?, cell.column().checked_add_signed(across)?);
                    pairs.push([cell, Size::Nine.cell_at(row, column)?]);
                }
                None => sums.push((cell, SUM_NUMERALS.find(character)?)),
            }
        }
        let cage = |cells: CellSet| Some(Clue::cage(sums.iter().find(|(cell, _)| cells.contains(*cell))?.1, cells));
        joined(Size::Nine, pairs.into_iter()).into_iter().map(cage).collect::<Option<Vec<_>>>()
    };
    let cages = cages().filter(|_| word.len() == 81).ok_or(Problem::Damaged(Form::ShortKiller));
    Some(cages.and_then(|cages| killer(Layout::CLASSIC, cages.into_iter())))
}
