//! What is open over the board or beside it: a dialog, advice, a cage's sums or the tools for analysis.

use super::{Advice, Aids, Session};
use crate::state::{State, binding::Binding, notices::Notices, task::Task};
use leptos::prelude::*;
use ninefold_engine::Candidate;
use ninefold_game::link::LinkError;
use ninefold_text::Text;

/// The dialogs that open over the board.
#[derive(Clone, PartialEq, Eq)]
pub enum Overlay {
    NewGame,
    Daily,
    More,
    Rules,
    Import,
    Share,
    Picture,
    Games,
    Settings,
    Shortcuts,
    AllSteps,
    Review,
    ResultCard,
    BadLink(LinkError),
}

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

/// What stays beside the board, and comes back when advice has gone.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Side {
    Sums,
    Analysis(Analysis),
}

#[derive(Clone, Copy)]
pub struct Panels {
    overlay: RwSignal<Option<Overlay>>,
    advice: RwSignal<Option<Advice>>,
    /// The search for the next advice, which ends when advice is dismissed.
    pub(super) hinting: Task,
    /// The part of a long hint that is shown.
    scene: RwSignal<usize>,
    /// Whether the player has turned from the advice, or the rules, to the board.
    is_folded: RwSignal<bool>,
    /// The moment of the review that is open.
    moment: RwSignal<Option<usize>>,
    shows_solution: RwSignal<bool>,
    side: RwSignal<Option<Side>>,
    session: &'static Session,
    aids: &'static Aids,
    notices: Notices,
}

impl Panels {
    pub(super) fn new(State { notices, .. }: State, session: &'static Session, aids: &'static Aids) -> Self {
        Self {
            overlay: RwSignal::default(),
            advice: RwSignal::default(),
            hinting: Task::new(),
            scene: RwSignal::default(),
            is_folded: RwSignal::default(),
            moment: RwSignal::default(),
            shows_solution: RwSignal::default(),
            side: RwSignal::default(),
            session,
            aids,
            notices,
        }
    }

    pub fn overlay(self) -> Option<Overlay> {
        self.overlay.get()
    }

    pub fn open_overlay(self, overlay: Overlay) {
        self.notices.clear_toast();
        self.moment.set(None);
        self.overlay.set(Some(overlay));
    }

    /// A review stays open behind the lessons that it leads to.
    pub fn close_unless_reviewing(self) {
        if self.overlay.get_untracked() != Some(Overlay::Review) {
            self.close_overlay();
        }
    }

    pub fn moment(self) -> Binding<Option<usize>> {
        Binding::new(move || self.moment.get(), move |moment| self.moment.set(moment))
    }

    pub fn is_folded(self) -> bool {
        self.is_folded.get()
    }

    pub(super) fn fold(self) {
        if !self.is_folded.get_untracked() && !self.shows_solution.get_untracked() {
            self.is_folded.set(true);
        }
    }

    pub fn unfold(self) {
        self.is_folded.set(false);
    }

    pub fn close_overlay(self) {
        if self.overlay.read_untracked().is_some() {
            self.overlay.set(None);
        }
    }

    pub fn advice(self) -> Option<Advice> {
        if self.session.is_paused() {
            None
        } else if self.shows_solution() {
            Some(Advice::Solution)
        } else {
            self.advice.get()
        }
    }

    /// The advice, even where a pause or the solution hides it.
    pub(super) fn last_advice(self) -> Option<Advice> {
        self.advice.get_untracked()
    }

    pub(super) fn advise(self, advice: Option<Advice>) {
        self.unfold();
        self.advice.set(advice);
    }

    pub fn dismiss_advice(self) {
        self.hinting.cancel();
        if self.advice.read_untracked().is_some() {
            self.advice.set(None);
        }
    }

    /// Puts away all that would hide what the player has just asked for: advice, and the solution.
    pub(super) fn make_way(self) {
        self.set_shows_solution(false);
        self.dismiss_advice();
    }

    pub fn scene(self) -> Binding<usize> {
        Binding::new(move || self.scene.get(), move |scene| self.scene.set(scene))
    }

    /// A finished board gives way to the offer. One that can be played has the offer beside it.
    pub fn offer_covers_board(self) -> bool {
        self.session.is_finished() && self.advice() == Some(Advice::DailyOffer)
    }

    pub fn shows_solution(self) -> bool {
        self.shows_solution.get()
    }

    pub(super) fn set_shows_solution(self, is_shown: bool) {
        self.unfold();
        self.shows_solution.set(is_shown);
    }

    pub fn wants_sums(self) -> bool {
        self.side.get() == Some(Side::Sums) && self.session.layout().has_sums()
    }

    pub fn shows_sums(self) -> bool {
        self.wants_sums() && self.session.takes_moves() && self.advice().is_none()
    }

    /// Advice stands in their place, so asking for them puts that away.
    pub(super) fn toggle_sums(self) {
        if self.shows_sums() {
            self.put_side_away();
        } else if self.session.layout().has_sums() {
            self.side.set(Some(Side::Sums));
            self.make_way();
        }
    }

    pub fn put_side_away(self) {
        self.side.set(None);
    }

    /// Advice stands in the tools' place.
    pub fn analysis(self) -> Option<Analysis> {
        let Side::Analysis(analysis) = self.side.get()? else { return None };
        (self.aids.has_expert_tools() && self.session.takes_moves() && self.advice().is_none()).then_some(analysis)
    }

    /// Whether the tools are out, if only behind advice.
    pub fn is_analysing(self) -> bool {
        self.aids.has_expert_tools() && matches!(self.side.get(), Some(Side::Analysis(_)))
    }

    pub fn toggle_analysis(self) {
        if !self.aids.has_expert_tools() {
            return self.notices.tell(Text::NeedsExpertTools);
        }
        let is_hidden = self.analysis().is_none();
        self.make_way();
        self.side.set(is_hidden.then_some(Side::Analysis(Analysis { tool: None, tint: 1, link_start: None })));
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

    pub(super) fn adjust(self, change: impl FnOnce(&mut Analysis)) {
        if let Some(Side::Analysis(analysis)) = &mut *self.side.write() {
            change(analysis);
        }
    }
}
