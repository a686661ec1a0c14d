//! Plain backtracking on a 4×4 grid, with every step kept so that it can be shown.

use crate::state::board_view::{BoardView, Flag};
use ninefold_engine::Digit;
use ninefold_text::{Text, t};

const SIZE: usize = 4;
const BOX: usize = 2;
/// It has one solution, and an early dead end that sends the search two cells back.
const GIVENS: &str = "....2.4.3..4413.";

#[derive(Clone)]
pub struct Frame {
    pub view: BoardView,
    pub words: String,
}

pub fn frames() -> Vec<Frame> {
    let mut board = BoardView::of_givens(GIVENS);
    let mut frames = vec![Frame { view: board.clone(), words: t(Text::HelpTryStart) }];
    if search(&mut board, &mut frames) {
        frames.push(Frame { view: board, words: t(Text::HelpTrySolved) });
    }
    frames
}

fn search(board: &mut BoardView, frames: &mut Vec<Frame>) -> bool {
    let Some(cell) = board.cells.iter().position(|cell| cell.marks.digit.is_none()) else { return true };
    let (row, column) = (&(cell / SIZE + 1), &(cell % SIZE + 1));
    let frame = |board: &BoardView, flag, text| {
        let mut view = board.clone();
        view.cells[cell].flags |= flag;
        Frame { view, words: t(text) }
    };
    let fitting: Vec<_> = Digit::all().take(SIZE).filter(|&digit| fits(board, cell, digit)).collect();
    for (attempt, digit) in fitting.iter().enumerate() {
        board.cells[cell].marks.digit = Some(*digit);
        let text = if attempt == 0 {
            Text::HelpTryWrite { row, column, digit }
        } else {
            Text::HelpTryAgain { row, column, digit }
        };
        frames.push(frame(board, Flag::Selected, text));
        if search(board, frames) {
            return true;
        }
    }
    board.cells[cell].marks.digit = None;
    let text =
        if fitting.is_empty() { Text::HelpTryDeadEnd { row, column } } else { Text::HelpTryExhausted { row, column } };
    frames.push(frame(board, Flag::Suspect, text));
    false
}

fn fits(board: &BoardView, cell: usize, digit: Digit) -> bool {
    let houses = |cell: usize| [cell / SIZE, cell % SIZE, cell / SIZE / BOX * BOX + cell % SIZE / BOX];
    let sees = |other: usize| houses(cell).into_iter().zip(houses(other)).any(|(own, its)| own == its);
    !board.cells.iter().enumerate().any(|(other, shown)| shown.marks.digit == Some(digit) && sees(other))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_demonstration_meets_a_dead_end_goes_back_and_solves_the_grid() {
        let frames = frames();
        for words in ["no digit fits", "go further back", "the next digit that fits"] {
            assert!(frames.iter().any(|frame| frame.words.contains(words)), "{words}");
        }
        let end = frames.last().unwrap().view.cells.iter().map(|cell| cell.marks.digit.unwrap().to_string());
        assert_eq!(end.collect::<String>(), "1423234132144132");
    }
}
