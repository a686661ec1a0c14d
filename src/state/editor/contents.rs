//! What is on the editor's board, and every change to it as a step that can be undone.

use super::history::{History, Snapshot};
use super::photo::Photo;
use crate::platform::{dom, storage::Storage};
use crate::state::pen::{Pen, Surface};
use crate::state::{draft::Draft, notices::Notices};
use leptos::{ev, prelude::*};
use ninefold_engine::{About, Cell, CellSet, Digit, Grid, Layout, Place, Setup, Size, Worksheet};
use ninefold_game::versioned::Versioned;
use ninefold_store::Backend;
use serde::{Deserialize, Serialize};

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
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Origin {
    pub index: usize,
    pub givens: Setup,
}

/// The cells that nobody has yet compared with the picture.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Review {
    pub(super) doubts: Vec<Cell>,
    /// Each with what it looked like.
    pub(super) repairs: Vec<(Cell, Option<Digit>)>,
    /// The first cells of doubtful cages, each with what its sum looked like.
    #[serde(default)]
    pub(super) cages: Vec<(Cell, usize)>,
    /// Whether the picture has marks that were not read, and that nobody has yet drawn or dismissed.
    #[serde(default)]
    pub has_unknown_marks: bool,
}

impl Review {
    pub fn doubtful(&self) -> CellSet {
        self.doubts.iter().copied().chain(self.cages.iter().map(|&(cell, _)| cell)).collect::<CellSet>()
            | self.repaired()
    }

    pub fn repaired(&self) -> CellSet {
        self.repairs.iter().map(|&(cell, _)| cell).collect()
    }

    /// What the sum of a doubtful cage looked like, once the digit of its first cell is settled.
    pub fn sum_as_seen(&self, cell: Cell) -> Option<usize> {
        let is_settled = !self.doubts.contains(&cell) && !self.repaired().contains(cell);
        self.cages.iter().find(|cage| cage.0 == cell && is_settled).map(|cage| cage.1)
    }

    /// What a repaired cell looked like.
    pub fn before_repair(&self, cell: Cell) -> Option<Option<Digit>> {
        self.repairs.iter().find(|repair| repair.0 == cell).map(|repair| repair.1)
    }
}

/// All that is stored of the board, apart from its picture.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Paper {
    pub sheet: Worksheet,
    pub layer: Layer,
    pub origin: Option<Origin>,
    pub review: Option<Review>,
}

impl Versioned for Paper {
    const VERSION: u32 = 1;
}

/// Whether nothing has been copied: a size and the rules of the whole grid are choices, and no work.
pub fn is_blank(setup: &Setup) -> bool {
    let (layout, has_givens) = (setup.layout(), setup.givens().clue_count() > 0);
    !has_givens && layout.about().is_none() && layout.rules().iter().all(|rule| rule.place() == Place::Grid)
}

pub struct Contents {
    paper: RwSignal<Paper>,
    sheet: Memo<Worksheet>,
    conflicts: Memo<CellSet>,
    cursor: RwSignal<Cell>,
    history: RwSignal<History, LocalStorage>,
    /// Counts the times that an earlier board has come back, after which what was half done no longer applies.
    returns: RwSignal<u32>,
    photo: &'static Photo,
    notices: Notices,
}

impl Contents {
    pub(super) fn new(notices: Notices, draft: Draft, photo: &'static Photo) -> Self {
        let paper = RwSignal::new(draft.load::<Paper>().unwrap_or_default());
        draft.follow_value(paper);
        let sheet = Memo::new(move |_| paper.read().sheet.clone());
        let key = format!("{}-history", draft.0);
        let history =
            RwSignal::new_local(Storage::Tab.get(&key).and_then(|text| History::open(&text)).unwrap_or_default());
        Storage::Tab.remove(&key);
        dom::listen(ev::pagehide, move |_| _ = Storage::Tab.set(&key, &history.read_untracked().save()));
        let conflicts = Memo::new(move |_| sheet.with(|sheet| sheet.layout().conflicts(sheet.digits())));
        let (cursor, returns) = (RwSignal::new(Cell::FIRST), RwSignal::new(0));
        Self { paper, sheet, conflicts, cursor, history, returns, photo, notices }
    }

    pub fn sheet(&self) -> Worksheet {
        self.sheet.get()
    }

    pub fn layout(&self) -> Layout {
        self.sheet.read().layout().clone()
    }

    pub(super) fn conflicts(&self) -> CellSet {
        self.conflicts.get()
    }

    /// `None` unless the sheet came from a picture.
    pub fn review(&self) -> Option<Review> {
        self.paper.read().review.clone()
    }

    pub fn is_empty(&self) -> bool {
        self.sheet() == Worksheet::default() && self.review().is_none()
    }

    /// Until it is known what a picture's marks mean, nothing can be said of its puzzle.
    pub fn has_unknown_marks(&self) -> bool {
        self.paper.read().review.as_ref().is_some_and(|review| review.has_unknown_marks)
    }

    pub fn dismiss_unknown_marks(&self) {
        self.edit_paper(|paper| paper.review.iter_mut().for_each(|review| review.has_unknown_marks = false));
    }

    /// Whether there is nothing to examine.
    pub fn is_blank(&self) -> bool {
        is_blank(&self.sheet().setup())
    }

    pub fn cursor(&self) -> Cell {
        Pen::at(self.cursor.get()).on(&Surface::plain(self.layout().size())).cursor
    }

    pub fn move_to(&self, cell: Cell) {
        self.cursor.set(cell);
    }

    pub(in crate::state) fn origin(&self) -> Option<Origin> {
        self.paper.read().origin.clone()
    }

    pub(in crate::state) fn set_origin(&self, origin: Origin) {
        self.paper.write().origin = Some(origin);
    }

    pub(super) fn chosen_layer(&self) -> Layer {
        self.paper.read().layer
    }

    pub(super) fn choose_layer(&self, layer: Layer) {
        self.paper.write().layer = layer;
    }

    pub(super) fn load(&self, sheet: Worksheet, origin: Option<Origin>) {
        let layer = if *sheet.givens() == Grid::EMPTY { Layer::Givens } else { self.paper.read_untracked().layer };
        self.change(|| {
            self.photo.forget();
            self.paper.set(Paper { sheet, layer, origin, review: None });
        });
        self.move_to(Cell::FIRST);
    }

    pub(super) fn edit_paper(&self, change: impl FnOnce(&mut Paper)) {
        self.change(|| change(&mut self.paper.write()));
    }

    pub(in crate::state) fn edit(&self, change: impl FnOnce(&mut Worksheet)) {
        self.edit_paper(|paper| change(&mut paper.sheet));
    }

    /// Changes the layout as a part of the last step.
    pub(super) fn amend(&self, layout: Layout) {
        self.paper.write().sheet.set_layout(layout);
    }

    /// Changes the givens, and leaves the other cells as they are.
    pub(in crate::state) fn set_givens(&self, givens: &Grid) {
        self.edit(|sheet| {
            sheet.givens().differences(givens).iter().for_each(|cell| sheet.give(cell, givens.get(cell)))
        });
    }

    /// Changes the size, starting from the board before any such changes in a row, so that going back loses nothing.
    /// Clues on cells and a picture fit only the size that they were made for.
    pub(super) fn resize(&self, size: Size) {
        let start = self.history.read_untracked().before_resizing.clone().unwrap_or_else(|| self.snapshot());
        self.change(|| {
            self.restore(start.clone());
            let before = start.paper.sheet.layout();
            if size != before.size() {
                let layout = before.rules().iter().fold(Layout::new(size), |layout, rule| layout.switched(rule, true));
                let About { title, author, prose, .. } = before.about().cloned().unwrap_or_default();
                let layout = layout.with_about(About { title, author, prose, ..About::default() }).unwrap_or_default();
                self.photo.forget();
                let mut paper = self.paper.write();
                paper.sheet.set_layout(layout);
                paper.review = None;
            }
        });
        self.history.write().before_resizing = Some(start);
        self.move_to(Cell::FIRST);
    }

    /// Makes one step of the history out of all that `change` does, if it changes the board.
    pub(super) fn change(&self, change: impl FnOnce()) {
        let (before, depth) = (self.snapshot(), self.history.read_untracked().depth());
        change();
        if before.differs_from(&self.snapshot()) {
            self.history.write().record(depth, before);
        }
    }

    pub fn can_undo(&self) -> bool {
        self.history.read().depth() > 0
    }

    pub fn can_redo(&self) -> bool {
        self.history.read().can_redo()
    }

    pub fn undo(&self) {
        self.travel(History::undo);
    }

    pub fn redo(&self) {
        self.travel(History::redo);
    }

    /// Undoes all that is changed from now on.
    pub(in crate::state) fn way_back(&'static self) -> impl Fn() + Send + Sync + use<> {
        let depth = self.history.read_untracked().depth();
        move || {
            while self.history.read_untracked().depth() > depth {
                self.undo();
            }
        }
    }

    pub(super) fn returns(&self) -> u32 {
        self.returns.get()
    }

    fn travel(&self, step: fn(&mut History, Snapshot) -> Option<Snapshot>) {
        let now = self.snapshot();
        let Some(other) = step(&mut self.history.write(), now) else { return };
        self.notices.withdraw_undo();
        self.restore(other);
    }

    fn snapshot(&self) -> Snapshot {
        Snapshot {
            paper: self.paper.get_untracked(),
            picture: self.photo.picture(),
            cursor: self.cursor.get_untracked(),
        }
    }

    fn restore(&self, Snapshot { paper, picture, cursor }: Snapshot) {
        self.paper.set(paper);
        self.photo.show(picture);
        self.cursor.set(cursor);
        *self.returns.write() += 1;
    }
}
