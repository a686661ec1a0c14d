//! The game as the board component is to draw it.

use super::{Play, Stage};
use crate::state::cell_view::{BoardView, Flag};
use leptos::prelude::*;
use ninefold_engine::{Cell, CellSet, Digit, Grid, Link};

impl Play {
    pub fn board_view(self) -> BoardView {
        if self.session.is_paused.get() {
            return BoardView::new(&Grid::EMPTY, &Grid::EMPTY);
        }
        let (game, advice, settings) = (self.session.game().read(), self.advice.read(), self.settings.get());
        let (clues, digits) = (game.puzzle().clues(), game.board().digits());
        let hint = advice.as_ref().and_then(|advice| advice.hint.as_ref());
        let mut view = match hint {
            _ if self.shows_solution.get() => {
                let mut view = BoardView::new(game.puzzle().solution(), clues);
                view.flag(digits.differences(game.puzzle().solution()), Flag::Revealed);
                view
            }
            Some((Stage::Explanation, step)) => return BoardView::of_step(step, clues),
            _ => {
                let mut view = BoardView::new(&digits, clues);
                for (cell, shown) in Cell::all().zip(view.iter_mut()) {
                    let square = game.board()[cell];
                    (shown.corner, shown.centre, shown.colour) = (square.corner, square.centre, square.colour);
                }
                view.flag(self.conflicts.get(), Flag::Conflict);
                let checked = advice.as_ref().map_or(CellSet::EMPTY, |advice| advice.mistakes);
                view.flag(if settings.mark_mistakes { game.mistakes() } else { checked }, Flag::Wrong);
                view
            }
        };
        view.flag(self.selection.get(), Flag::Selected);
        match hint {
            Some((_, step)) => view.flag(step.focus, Flag::Area),
            None => self.highlight(&mut view),
        }
        view
    }

    fn highlight(self, view: &mut BoardView) {
        let (settings, only) = (self.settings.get(), self.selection.get().only());
        if let Some(cell) = only.filter(|_| settings.highlight_houses) {
            view.flag(cell.peers(), Flag::Peer);
        }
        let armed = self.armed.get().filter(|_| settings.digit_first);
        if let Some(digit) = armed.or_else(|| view[only?.index()].digit).filter(|_| settings.highlight_digit) {
            view.flag(Cell::all().filter(|cell| view[cell.index()].digit == Some(digit)).collect(), Flag::SameDigit);
            view.iter_mut()
                .filter(|cell| (cell.corner | cell.centre).contains(digit))
                .for_each(|cell| cell.accent = Some(digit));
        }
    }

    pub fn links(self) -> Vec<Link> {
        match self.advice.read().as_ref().and_then(|advice| advice.hint.as_ref()) {
            Some((Stage::Explanation, step)) if !self.session.is_paused.get() => step.diagram.links.clone(),
            _ => Vec::new(),
        }
    }

    /// How many of a digit are still to be placed.
    pub fn left(self, digit: Digit) -> usize {
        let board = self.session.board.read();
        9_usize.saturating_sub(Cell::all().filter(|&cell| board[cell].digit == Some(digit)).count())
    }
}
