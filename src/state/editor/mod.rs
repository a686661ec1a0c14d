//! A puzzle being copied from paper, by typing or from a picture, and whether its givens are sound.

mod drawing;
mod examining;
mod history;
mod photo;
mod review;
mod typing;

pub use drawing::{Tool, is_blank};
pub use photo::Photo;
pub use review::Review;

use super::board_view::{BoardView, Flag};
use super::{draft::Draft, notices::Notices};
use drawing::Drawing;
use examining::Examining;
use history::History;
use leptos::prelude::*;
use ninefold_engine::{Cell, CellSet, Grid, Mend, Puzzle, Setup, Worksheet};
use ninefold_game::versioned::Versioned;
use ninefold_text::Text;
use ninefold_worker::Diagnosis;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

pub const MENDS_AT_FIRST: usize = 3;

/// What a digit key writes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Layer {
    #[default]
    Givens,
    Entries,
    Notes,
}

/// Which of a text's puzzles a sheet began as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Origin {
    pub index: usize,
    pub givens: Setup,
}

/// All that is stored of the board, apart from its picture.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
struct Paper {
    sheet: Worksheet,
    layer: Layer,
    origin: Option<Origin>,
    review: Option<Review>,
}

impl Versioned for Paper {
    const VERSION: u32 = 1;
}

#[derive(Clone, Copy)]
pub struct Editor {
    pub photo: Photo,
    pub examining: Examining,
    drawing: RwSignal<Option<Drawing>>,
    paper: RwSignal<Paper>,
    history: RwSignal<History, LocalStorage>,
    /// Where the cursor was when the layer was last chosen. Until then, a picture's cells choose it.
    layer_chosen_at: RwSignal<Option<Cell>>,
    sheet: Memo<Worksheet>,
    conflicts: Memo<CellSet>,
    cursor: RwSignal<Cell>,
    /// Where the cursor has moved on to by itself.
    typed_up_to: StoredValue<Option<Cell>>,
    notices: Notices,
}

impl Editor {
    pub(super) fn new(notices: Notices, sheet_draft: Draft, picture_draft: Draft) -> Self {
        let paper = RwSignal::new(sheet_draft.load::<Paper>().unwrap_or_default());
        sheet_draft.follow_value(paper);
        let sheet = Memo::new(move |_| paper.read().sheet);
        let editor = Self {
            photo: Photo::new(picture_draft),
            examining: Examining::new(Memo::new(move |_| sheet.read().setup())),
            drawing: RwSignal::default(),
            paper,
            history: RwSignal::new_local(History::default()),
            layer_chosen_at: RwSignal::new((paper.read_untracked().layer != Layer::Givens).then_some(Cell::FIRST)),
            sheet,
            conflicts: Memo::new(move |_| sheet.with(|sheet| sheet.layout().conflicts(sheet.digits()))),
            cursor: RwSignal::new(Cell::FIRST),
            typed_up_to: StoredValue::default(),
            notices,
        };
        editor.keep_history_across_reloads(format!("{}-history", sheet_draft.0));
        editor.go_to_doubt();
        editor
    }

    pub fn sheet(self) -> Worksheet {
        self.sheet.get()
    }

    pub fn is_empty(self) -> bool {
        self.sheet() == Worksheet::default() && self.review().is_none()
    }

    /// Whether there is nothing to examine.
    pub fn is_blank(self) -> bool {
        is_blank(&self.sheet().setup())
    }

    pub(super) fn origin(self) -> Option<Origin> {
        self.paper.read().origin
    }

    pub(super) fn set_origin(self, origin: Origin) {
        self.paper.write().origin = Some(origin);
    }

    /// Puts another sheet on the board, and drops any picture.
    pub(super) fn load(self, sheet: Worksheet, origin: Option<Origin>) {
        self.drawing.set(None);
        let layer = if *sheet.givens() == Grid::EMPTY { Layer::Givens } else { self.paper.read_untracked().layer };
        self.change(|| {
            self.photo.forget();
            self.paper.set(Paper { sheet, layer, origin, review: None });
        });
        self.move_to(Cell::FIRST);
    }

    pub fn clear(self) {
        if !self.is_empty() {
            self.notices.add_to_undo(Text::GridCleared, self.way_back());
        }
        self.load(Worksheet::default(), None);
    }

    pub(super) fn edit(self, change: impl FnOnce(&mut Worksheet)) {
        self.change(|| change(&mut self.paper.write().sheet));
    }

    /// Changes the givens, and leaves the other cells as they are.
    pub(super) fn set_givens(self, givens: &Grid) {
        self.edit(|sheet| {
            sheet.givens().differences(givens).iter().for_each(|cell| sheet.give(cell, givens.get(cell)))
        });
    }

    pub fn mend(self, mend: Mend) {
        self.notices.offer_undo(Text::Mended, self.way_back());
        let (before, after) = (*self.sheet().givens(), mend.applied_to(self.sheet().givens()));
        self.set_givens(&after);
        self.move_to(before.differences(&after).first().unwrap_or(Cell::FIRST));
    }

    pub fn make_all_givens(self) {
        self.notices.offer_undo(Text::AllAreGivensNow, self.way_back());
        self.set_givens(self.sheet().digits());
    }

    /// What the givens amount to, or what the last ones did while these are examined.
    pub fn diagnosis(self) -> Option<Arc<Diagnosis>> {
        self.examining.diagnosis.latest().filter(|_| !self.examining.is_slow())
    }

    pub fn is_stale(self) -> bool {
        self.examining.diagnosis.is_stale() || self.photo.is_reading()
    }

    /// The puzzle that the givens are now.
    pub fn puzzle(self) -> Option<Puzzle> {
        self.examining.diagnosis.current()?.as_ref().as_ref().ok().copied()
    }

    /// The cells that the first mends would change.
    fn likely_slips(self) -> CellSet {
        let givens = *self.sheet().givens();
        match self.examining.diagnosis.current().as_deref() {
            Some(Err(fault)) => {
                fault
                    .mends
                    .iter()
                    .take(MENDS_AT_FIRST)
                    .map(|mend| mend.applied_to(&givens).differences(&givens))
                    .collect::<CellSet>()
                    - self.conflicts.get()
            }
            _ => CellSet::EMPTY,
        }
    }

    pub fn view(self) -> BoardView {
        let sheet = self.sheet();
        let mut view = BoardView::new(sheet.digits(), &sheet.setup());
        Cell::all().for_each(|cell| view.cells[cell.index()].marks.centre = sheet.notes(cell));
        view.flag(self.drawing().map_or(self.cursor().into(), |drawing| drawing.cells), Flag::Selected);
        view.flag(self.conflicts.get(), Flag::Conflict);
        let review = self.review().unwrap_or_default();
        view.flag(if review.doubtful().is_empty() { self.likely_slips() } else { review.doubtful() }, Flag::Suspect);
        view.flag(review.repaired(), Flag::Repaired);
        view
    }
}
