//! The game as the board component is to draw it, and as a screen reader is to say it.

use super::{Advice, Aids, Panels, Selection, Session, Stage, cage_tints, glow::Glow};
use crate::state::board_view::{Arrow, BoardView, Flag, PICKED};
use crate::state::{State, kept::Kept, notices::Notices};
use crate::words;
use leptos::prelude::*;
use ninefold_engine::{About, Candidate, Cell, CellSet, DigitSet, Grid, HouseKind, Place, Role, Setup};
use ninefold_game::Mark;
use ninefold_store::Settings;
use ninefold_text::{Text, each_of, t};

#[derive(Clone, Copy)]
pub struct View {
    conflicts: Memo<CellSet>,
    cage_tints: Memo<Vec<(CellSet, u8)>>,
    pub(super) glow: Glow,
    session: &'static Session,
    aids: &'static Aids,
    panels: &'static Panels,
    selection: &'static Selection,
    settings: Kept<Settings>,
    notices: Notices,
}

impl View {
    pub(super) fn new(
        State { settings, notices, .. }: State,
        session: &'static Session,
        aids: &'static Aids,
        panels: &'static Panels,
        selection: &'static Selection,
    ) -> Self {
        let tints_cages = Memo::new(move |_| settings.read().tint_cages);
        Self {
            cage_tints: Memo::new(
                move |_| if tints_cages.get() { cage_tints::of(&session.layout()) } else { Vec::new() },
            ),
            conflicts: Memo::new(move |_| session.layout().conflicts(&session.board().digits())),
            glow: Glow::new(),
            session,
            aids,
            panels,
            selection,
            settings,
            notices,
        }
    }

    pub fn board_view(self) -> BoardView {
        self.view_in_digits().with_symbols(self.aids.symbols())
    }

    /// The selected cell's notes, in a grid so large that the keys repeat them.
    pub fn small_notes_at_cursor(self) -> DigitSet {
        if !self.session.layout().size().is_large() || self.session.is_paused() {
            return DigitSet::EMPTY;
        }
        let square = self.aids.shown_board()[self.selection.cursor()];
        if square.digit.is_some() { DigitSet::EMPTY } else { square.centre | square.corner }
    }

    pub fn is_celebrating(self) -> bool {
        self.glow.cells() == CellSet::ALL
    }

    pub(super) fn has_conflicts(self) -> bool {
        !self.conflicts.get().is_empty()
    }

    fn view_in_digits(self) -> BoardView {
        if self.session.is_paused() {
            // Clues would give the puzzle away as its givens do.
            let layout =
                self.session.layout().without(|clue| !matches!(clue.rule.place(), Place::Grid | Place::Blocks));
            let layout = layout.with_about(About::default()).unwrap_or_default();
            return BoardView::of_setup(&Setup::new(layout, Grid::EMPTY));
        }
        let (advice, puzzle) = (self.panels.advice(), self.session.read().puzzle().clone());
        let mut view = match &advice {
            Some(Advice::Hint(Stage::Explanation, step)) => {
                let mut view = BoardView::of_step(&step.in_scene(self.panels.scene().get()), &puzzle.setup());
                view.flag(
                    if self.panels.is_folded() { self.selection.cells() } else { CellSet::EMPTY },
                    Flag::Selected,
                );
                return view;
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
        view.flag(self.session.read().entries_since_checkpoint(), Flag::Trial);
        view.flag(self.selection.cells(), Flag::Selected);
        view.is_labelled =
            matches!(advice, Some(Advice::Mistakes(_) | Advice::LostNotes(_) | Advice::Hint(..) | Advice::Applied(_)));
        match advice {
            Some(Advice::Hint(_, step)) => view.flag(step.focus, Flag::Area),
            Some(Advice::Applied(step)) => {
                self.draw_marks(&mut view);
                cross_out(&mut view, &step.eliminations);
            }
            Some(Advice::LostNotes(cells)) => view.flag(cells, Flag::Suspect),
            _ => {
                for &(cage, tint) in self.cage_tints.read().iter() {
                    cage.iter().for_each(|cell| view.cells[cell].cage_tint = tint);
                }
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
        let board = self.aids.shown_board();
        view.change_all(|cell, shown| {
            let square = board[cell];
            (shown.marks.corner, shown.marks.centre, shown.colour) = (square.corner, square.centre, square.colour);
        });
        view.flag(self.conflicts.get(), Flag::Conflict);
        view.flag(if self.settings.read().mark_mistakes { game.mistakes() } else { checked }, Flag::Wrong);
        view
    }

    fn highlight(self, view: &mut BoardView) {
        let (settings, only) = (*self.settings.read(), self.selection.cells().only());
        if settings.highlight_houses {
            view.flag(only.map_or(CellSet::EMPTY, |cell| view.layout.peers(cell)), Flag::Peer);
        }
        if let Some(digit) = self.selection.armed_digit().or_else(|| view.cells[only?].marks.digit)
            && settings.highlight_digit
        {
            view.accent = Some(digit);
            let same = view.layout.cells().iter().filter(|&cell| view.cells[cell].marks.digit == Some(digit)).collect();
            view.flag(same, Flag::SameDigit);
        }
    }

    /// A mark is hidden while one of its notes is gone. A cell without notes counts with its candidates.
    fn draw_marks(self, view: &mut BoardView) {
        let game = self.session.read();
        let (board, layout) = (self.aids.shown_board(), view.layout.clone());
        let (digits, notes) = (board.digits(), |cell: Cell| board[cell].centre);
        let wrongly_struck = game.wrongly_struck();
        let cells_where = |test: &dyn Fn(DigitSet) -> bool| {
            let candidates = |cell| match notes(cell) {
                none if none.is_empty() && wrongly_struck.contains(cell) => layout.candidates(&digits, cell),
                none if none.is_empty() => layout.candidates(&digits, cell) - board[cell].ruled_out,
                noted => noted,
            };
            (layout.cells() - digits.filled()).iter().filter(|&cell| test(candidates(cell))).collect()
        };
        let is_noted = |note: &Candidate| board[note.cell].digit.is_none() && notes(note.cell).contains(note.digit);
        let picked =
            self.panels.analysis().and_then(|analysis| analysis.link_start).map(|start| Mark::Tint(start, PICKED));
        for &mark in game.marks().iter().chain(&picked).filter(|mark| mark.candidates().iter().all(is_noted)) {
            match mark {
                Mark::Digit(digit) => {
                    view.accent = Some(digit);
                    view.flag(cells_where(&|candidates| candidates.contains(digit)), Flag::Spotlit);
                }
                Mark::Pairs => view.flag(cells_where(&|candidates| candidates.len() == 2), Flag::Pair),
                Mark::Tint(note, tint) => view.cells[note.cell].marks.tints[note.digit.index()] = tint,
                Mark::StrongLink(ends) => view.arrows.push(Arrow { ends, is_strong: true }),
                Mark::WeakLink(ends) => view.arrows.push(Arrow { ends, is_strong: false }),
            }
        }
    }

    pub(super) fn describe_cursor(self) -> String {
        self.board_view().cells[self.selection.cursor()].description(&self.session.layout(), self.selection.cursor())
    }

    pub(super) fn read_out(self, kind: HouseKind) {
        let (view, cursor) = (self.board_view(), self.selection.cursor());
        let spoken = |cell: Cell| {
            view.cells[cell]
                .marks
                .digit
                .map_or_else(|| t(Text::CellBlank), |digit| words::symbol(digit, self.aids.symbols()))
        };
        let layout = self.session.layout();
        for house in layout.houses().iter().filter(|house| house.kind() == kind && house.cells().contains(cursor)) {
            self.notices
                .say(t(Text::HouseReadOut { house: &house, digits: &each_of(house.cells().iter().map(spoken)) }));
        }
    }
}

/// Draws removed candidates among the notes that are left.
fn cross_out(view: &mut BoardView, removed: &[Candidate]) {
    for &Candidate { cell, digit } in removed {
        let marks = &mut view.cells[cell].marks;
        marks.candidates |= marks.centre | digit;
        marks.roles[digit.index()] = Some(Role::Removed);
        view.flag(cell.into(), Flag::Pattern);
    }
}
