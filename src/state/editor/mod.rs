//! A puzzle being copied from paper, by typing or from a picture, and whether its givens are sound.

mod contents;
mod drawing;
mod examining;
mod history;
mod photo;
mod review;
mod tools;
mod typing;

pub use contents::{Layer, Origin, Review, is_blank};
pub use drawing::Drawing;
pub use examining::MENDS_AT_FIRST;
pub use photo::Photo;

use super::board_view::{BoardView, Flag};
use super::{draft::Draft, keys::Command, lasting, notices::Notices};
use crate::platform::keyboard::Keystroke;
use contents::Contents;
use examining::Examining;
use ninefold_engine::{CellSet, Layout, Place, Worksheet};
use ninefold_text::Text;
use review::Reviewing;
use tools::Tools;
use typing::Typing;

#[derive(Clone, Copy)]
pub struct Editor {
    pub contents: &'static Contents,
    pub photo: &'static Photo,
    pub examining: &'static Examining,
    pub tools: &'static Tools,
    pub reviewing: &'static Reviewing,
    pub typing: &'static Typing,
    notices: Notices,
}

impl Editor {
    pub(super) fn new(notices: Notices, sheet_draft: Draft, picture_draft: Draft) -> Self {
        let photo = lasting(Photo::new(picture_draft));
        let contents = lasting(Contents::new(notices, sheet_draft, photo));
        let examining = lasting(Examining::new(notices, contents));
        let tools = lasting(Tools::new(notices, contents));
        let reviewing = lasting(Reviewing::new(notices, contents, photo, tools));
        let typing = lasting(Typing::new(notices, contents, examining, reviewing));
        Self { contents, photo, examining, tools, reviewing, typing, notices }
    }

    pub fn sheet(self) -> Worksheet {
        self.contents.sheet()
    }

    pub fn layout(self) -> Layout {
        self.contents.layout()
    }

    /// Whether what is said of the board is about an earlier one.
    pub fn is_stale(self) -> bool {
        self.examining.is_stale() || self.photo.is_reading()
    }

    /// Puts another sheet on the board, and drops any picture and any drawing.
    pub(super) fn load(self, sheet: Worksheet, origin: Option<Origin>) {
        self.tools.close();
        self.contents.load(sheet, origin);
    }

    pub fn clear(self) {
        if !self.contents.is_empty() {
            self.notices.add_to_undo(Text::GridCleared, self.contents.way_back());
        }
        self.load(Worksheet::default(), None);
    }

    pub fn can_undo(self) -> bool {
        self.notices.can_undo() || self.contents.can_undo()
    }

    /// An Undo that is on offer comes first, since it may bring back a text as well as the board.
    pub fn undo(self) {
        if self.notices.can_undo() { self.notices.undo() } else { self.contents.undo() }
    }

    /// Tells whether the key was one of the grid's.
    pub fn take_key(self, stroke: &Keystroke) -> bool {
        match Command::of(stroke) {
            Some(Command::Undo) => self.undo(),
            Some(Command::Redo) => self.contents.redo(),
            _ if self.tools.drawing().is_some() => return self.tools.take_key(stroke),
            _ => return self.typing.take_key(stroke),
        }
        true
    }

    /// What looks like a slip of the hand in the clues, with a sentence on it. A region that is being drawn is none,
    /// and once the tools are closed, nor is anything in a sound puzzle.
    pub fn slip(self) -> Option<(CellSet, String)> {
        let drawn = self.tools.drawing().filter(|drawing| drawing.rule.place() == Place::Blocks);
        let is_unfinished = |cells| drawn.is_some_and(|drawing| drawing.cell_set() == cells);
        let is_meant = self.tools.drawing().is_none() && self.examining.drawn().is_some();
        self.layout().slip().filter(|&(cells, _)| !is_meant && !is_unfinished(cells))
    }

    pub fn view(self) -> BoardView {
        let (sheet, drawing) = (self.sheet(), self.tools.preview());
        let mut view = BoardView::new(sheet.digits(), &sheet.setup());
        sheet.layout().cells().iter().for_each(|cell| view.cells[cell].marks.centre = sheet.notes(cell));
        view.flag(drawing.as_ref().map_or(self.contents.cursor().into(), |drawing| drawing.cell_set()), Flag::Selected);
        if let Some(layout) = drawing.and_then(|drawing| drawing.layout()) {
            view.layout = layout;
        }
        view.flag(self.slip().map_or(CellSet::EMPTY, |(cells, _)| cells), Flag::Suspect);
        let (conflicts, review) = (self.contents.conflicts(), self.contents.review().unwrap_or_default());
        let suspects = Some(review.doubtful()).filter(|cells| !cells.is_empty());
        view.flag(conflicts, Flag::Conflict);
        view.flag(suspects.unwrap_or_else(|| self.examining.likely_slips() - conflicts), Flag::Suspect);
        view.flag(review.repaired(), Flag::Repaired);
        view
    }
}
