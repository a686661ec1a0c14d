//! Plain backtracking on a 4×4 grid, with every step kept so that it can be shown.

use crate::state::board_view::{BoardView, Flag};
use ninefold_engine::{Grid, Size};
use ninefold_text::{HelpText, t};

/// It has one solution, and an early dead end that sends the search two cells back.
const GIVENS: &str = "....2.4.3..4413.";

#[derive(Clone)]
pub struct Frame {
    pub view: BoardView,
    pub words: String,
}

pub fn frames() -> Vec<Frame> {
    let mut board = BoardView::of_givens(GIVENS);
    let mut frames = vec![Frame { view: board.clone(), words: t(HelpText::TryStart) }];
    if search(&mut board, &mut frames) {
        frames.push(Frame { view: board, words: t(HelpText::TrySolved) });
    }
    frames
}

fn search(board: &mut BoardView, frames: &mut Vec<Frame>) -> bool {
    let digits = digits_of(board);
    let Some(cell) = (board.layout.cells() - digits.filled()).first() else { return true };
    let (row, column) = (&(cell.row() + 1), &(cell.column() + 1));
    let frame = |board: &BoardView, flag, text| {
        let mut view = board.clone();
        view.cells[cell].flags |= flag;
        Frame { view, words: t(text) }
    };
    let fitting: Vec<_> = board.layout.candidates(&digits, cell).iter().collect();
    for (attempt, digit) in fitting.iter().enumerate() {
        board.cells[cell].marks.digit = Some(*digit);
        let text = if attempt == 0 {
            HelpText::TryWrite { row, column, digit }
        } else {
            HelpText::TryAgain { row, column, digit }
        };
        frames.push(frame(board, Flag::Selected, text));
        if search(board, frames) {
            return true;
        }
    }
    board.cells[cell].marks.digit = None;
    let text =
        if fitting.is_empty() { HelpText::TryDeadEnd { row, column } } else { HelpText::TryExhausted { row, column } };
    frames.push(frame(board, Flag::Suspect, text));
    false
}

fn digits_of(board: &BoardView) -> Grid {
    let mut digits = Grid::EMPTY;
    Size::Nine.cells().iter().for_each(|cell| digits.set(cell, board.cells[cell].marks.digit));
    digits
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
        let end = &frames.last().unwrap().view;
        assert_eq!(end.layout.size().line(&digits_of(end)), "1423234132144132");
    }
}
