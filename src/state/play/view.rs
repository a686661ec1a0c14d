//! The game as the board component is to draw it.

use super::{Advice, Play, Stage};
use crate::state::board_view::{BoardView, Flag};
use leptos::prelude::*;
use ninefold_engine::{Candidate, Cell, CellSet, Digit, Grid, Role, Setup};

impl Play {
    pub fn board_view(self) -> BoardView {
        self.view_in_digits().with_symbols(self.symbols())
    }

    fn view_in_digits(self) -> BoardView {
        if self.session.is_paused() {
            // Cages are clues too.
            let layout = self.session.layout().without_cages(CellSet::ALL);
            return BoardView::of_setup(&Setup::new(layout, Grid::EMPTY));
        }
        let (advice, puzzle) = (self.advice(), *self.session.read().puzzle());
        let mut view = match &advice {
            Some(Advice::Hint(Stage::Explanation, step)) => {
                return BoardView::of_step(&step.in_scene(self.scene.get()), &puzzle.setup());
            }
            Some(Advice::Solution) => {
                let mut view = BoardView::new(puzzle.solution(), &puzzle.setup());
                view.flag(self.session.board().digits().differences(puzzle.solution()), Flag::Revealed);
                view
            }
            Some(Advice::Mistakes(checked)) => self.position(*checked),
            _ => self.position(CellSet::EMPTY),
        };
        view.flag(self.glow.cells(), Flag::Glow);
        if self.session.is_finished() {
            return view;
        }
        view.flag(self.selection(), Flag::Selected);
        view.is_labelled =
            matches!(advice, Some(Advice::Mistakes(_) | Advice::LostNotes(_) | Advice::Hint(..) | Advice::Applied(_)));
        match advice {
            Some(Advice::Hint(_, step)) => view.flag(step.focus, Flag::Area),
            Some(Advice::Applied(step)) => cross_out(&mut view, &step.eliminations),
            Some(Advice::LostNotes(cells)) => view.flag(cells, Flag::Suspect),
            _ => {
                self.highlight(&mut view);
                self.draw_marks(&mut view);
            }
        }
        view
    }

    /// `checked` holds the wrong entries that the player has asked to see.
    fn position(self, checked: CellSet) -> BoardView {
        let game = self.session.read();
        let mut view = BoardView::new(&game.board().digits(), &game.puzzle().setup());
        let board = self.shown_board();
        for (cell, shown) in Cell::all().zip(&mut view.cells) {
            let square = board[cell];
            (shown.marks.corner, shown.marks.centre, shown.colour) = (square.corner, square.centre, square.colour);
        }
        view.flag(self.conflicts.get(), Flag::Conflict);
        view.flag(if self.settings.read().mark_mistakes { game.mistakes() } else { checked }, Flag::Wrong);
        view
    }

    fn highlight(self, view: &mut BoardView) {
        let (settings, only) = (*self.settings.read(), self.selection().only());
        if settings.highlight_houses {
            view.flag(only.map_or(CellSet::EMPTY, |cell| view.layout.peers(cell)), Flag::Peer);
        }
        if let Some(digit) = self.armed_digit().or_else(|| view.cells[only?.index()].marks.digit)
            && settings.highlight_digit
        {
            view.accent = Some(digit);
            for cell in view.cells.iter_mut().filter(|cell| cell.marks.digit == Some(digit)) {
                cell.flags |= Flag::SameDigit;
            }
        }
    }

    /// How many of a digit are still to be placed.
    pub fn left(self, digit: Digit) -> usize {
        let board = self.session.board();
        self.session
            .layout()
            .size()
            .side()
            .saturating_sub(Cell::all().filter(|&cell| board[cell].digit == Some(digit)).count())
    }
}

/// Draws removed candidates among the notes that are left.
fn cross_out(view: &mut BoardView, removed: &[Candidate]) {
    for &Candidate { cell, digit } in removed {
        let marks = &mut view.cells[cell.index()].marks;
        marks.candidates |= marks.centre | digit;
        marks.roles[digit.index()] = Some(Role::Removed);
        view.flag(cell.into(), Flag::Pattern);
    }
}
