//! The expert's marks: one digit's candidates, cells with two, colours on candidates, and links.

use super::Play;
use crate::state::board_view::{Arrow, BoardView, Flag, PICKED};
use leptos::prelude::*;
use ninefold_engine::{Candidate, Cell, Digit, DigitSet};
use ninefold_game::{Action, Mark};
use ninefold_text::Text;

/// What a digit key, or a tap on a note, does in place of writing.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tool {
    Digit,
    Tint,
    StrongLink,
    WeakLink,
}

/// The state of the tools, while they are out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Analysis {
    pub tool: Option<Tool>,
    pub tint: u8,
    pub link_start: Option<Candidate>,
}

impl Play {
    /// Advice stands in the tools' place.
    pub fn analysis(self) -> Option<Analysis> {
        self.analysis.get().filter(|_| self.has_expert_tools() && self.takes_moves() && self.advice().is_none())
    }

    /// Whether the tools are out, if only behind advice.
    pub fn is_analysing(self) -> bool {
        self.has_expert_tools() && self.analysis.read().is_some()
    }

    pub fn toggle_analysis(self) {
        if !self.has_expert_tools() {
            return self.notices.tell(Text::NeedsExpertTools);
        }
        let is_hidden = self.analysis().is_none();
        self.dismiss_advice();
        self.wants_sums.set(false);
        self.analysis.set(is_hidden.then_some(Analysis { tool: None, tint: 1, link_start: None }));
    }

    pub(super) fn tool(self) -> Option<Tool> {
        self.analysis()?.tool
    }

    pub fn toggle_tool(self, tool: Tool) {
        self.take_tool((self.tool() != Some(tool)).then_some(tool));
    }

    pub(super) fn take_tool(self, tool: Option<Tool>) {
        self.adjust(|analysis| (analysis.tool, analysis.link_start) = (tool, None));
    }

    pub fn choose_tint(self, tint: u8) {
        self.adjust(|analysis| analysis.tint = tint);
    }

    fn adjust(self, change: impl FnOnce(&mut Analysis)) {
        self.analysis.update(|analysis| _ = analysis.as_mut().map(change));
    }

    pub fn has_mark(self, is_it: fn(&Mark) -> bool) -> bool {
        self.session.read().marks().iter().any(is_it)
    }

    pub fn has_notes(self) -> bool {
        let board = self.shown_board();
        Cell::all().any(|cell| board[cell].digit.is_none() && !board[cell].centre.is_empty())
    }

    pub fn toggle_mark(self, mark: Mark) {
        self.act(&Action::Mark(mark));
    }

    pub fn clear_marks(self) {
        self.act(&Action::ClearMarks);
    }

    pub(super) fn use_tool_with_key(self, digit: Digit) {
        match self.tool() {
            Some(Tool::Digit) => self.toggle_mark(Mark::Digit(digit)),
            _ => self.use_tool_on(Candidate { cell: self.cursor(), digit }),
        }
    }

    pub fn use_tool_on(self, note: Candidate) {
        let Some(Analysis { tool: Some(tool), tint, link_start }) = self.analysis() else { return };
        let board = self.session.board();
        match (tool, link_start) {
            (Tool::Digit, _) => {}
            _ if board[note.cell].digit.is_some() || !self.shown_board()[note.cell].centre.contains(note.digit) => {
                self.notices.tell(Text::NoSuchNote);
            }
            (Tool::Tint, _) => self.toggle_mark(Mark::Tint(note, tint)),
            (_, None) => self.adjust(|analysis| analysis.link_start = Some(note)),
            (_, Some(start)) => {
                self.adjust(|analysis| analysis.link_start = None);
                let link = if tool == Tool::StrongLink { Mark::StrongLink } else { Mark::WeakLink };
                self.toggle_mark(link([start, note]));
            }
        }
    }

    /// A mark is hidden while one of its notes is gone. A cell without notes counts with its candidates.
    pub(super) fn draw_marks(self, view: &mut BoardView) {
        let game = self.session.read();
        let (board, layout) = (self.shown_board(), view.layout);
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
        let picked = self.analysis().and_then(|analysis| analysis.link_start).map(|start| Mark::Tint(start, PICKED));
        for &mark in game.marks().iter().chain(&picked).filter(|mark| mark.candidates().iter().all(is_noted)) {
            match mark {
                Mark::Digit(digit) => {
                    view.accent = Some(digit);
                    view.flag(cells_where(&|candidates| candidates.contains(digit)), Flag::Spotlit);
                }
                Mark::Pairs => view.flag(cells_where(&|candidates| candidates.len() == 2), Flag::Pair),
                Mark::Tint(note, tint) => view.cells[note.cell.index()].marks.tints[note.digit.index()] = tint,
                Mark::StrongLink(ends) => view.arrows.push(Arrow { ends, is_strong: true }),
                Mark::WeakLink(ends) => view.arrows.push(Arrow { ends, is_strong: false }),
            }
        }
    }
}
