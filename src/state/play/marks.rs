//! The expert's marks: one digit's candidates, cells with two, colours on candidates, and links.

use super::{Aids, Analysis, Moves, Panels, Session, Tool};
use crate::state::{State, notices::Notices};
use ninefold_engine::{Candidate, CellSet};
use ninefold_game::{Action, Mark};
use ninefold_text::Text;

#[derive(Clone, Copy)]
pub struct Marks {
    session: &'static Session,
    aids: &'static Aids,
    panels: &'static Panels,
    moves: &'static Moves,
    notices: Notices,
}

impl Marks {
    pub(super) fn new(
        State { notices, .. }: State,
        session: &'static Session,
        aids: &'static Aids,
        panels: &'static Panels,
        moves: &'static Moves,
    ) -> Self {
        Self { session, aids, panels, moves, notices }
    }

    pub fn has_mark(self, is_it: fn(&Mark) -> bool) -> bool {
        self.session.read().marks().iter().any(is_it)
    }

    pub fn has_notes(self) -> bool {
        let board = self.aids.shown_board();
        CellSet::ALL.iter().any(|cell| board[cell].digit.is_none() && !board[cell].centre.is_empty())
    }

    pub fn toggle_mark(self, mark: Mark) {
        self.moves.act(&Action::Mark(mark));
    }

    pub fn clear_marks(self) {
        self.moves.act(&Action::ClearMarks);
    }

    /// Uses the tool in hand on a key's digit, in the cell under the cursor.
    pub(super) fn use_tool_with_key(self, note: Candidate) {
        match self.panels.tool() {
            Some(Tool::Digit) => self.toggle_mark(Mark::Digit(note.digit)),
            _ => self.use_tool_on(note),
        }
    }

    pub fn use_tool_on(self, note: Candidate) {
        let Some(Analysis { tool: Some(tool), tint, link_start }) = self.panels.analysis() else { return };
        let board = self.session.board();
        match (tool, link_start) {
            (Tool::Digit, _) => {}
            _ if board[note.cell].digit.is_some()
                || !self.aids.shown_board()[note.cell].centre.contains(note.digit) =>
            {
                self.notices.tell(Text::NoSuchNote);
            }
            (Tool::Tint, _) => self.toggle_mark(Mark::Tint(note, tint)),
            (_, None) => self.panels.adjust(|analysis| analysis.link_start = Some(note)),
            (_, Some(start)) => {
                self.panels.adjust(|analysis| analysis.link_start = None);
                let link = if tool == Tool::StrongLink { Mark::StrongLink } else { Mark::WeakLink };
                self.toggle_mark(link([start, note]));
            }
        }
    }
}
