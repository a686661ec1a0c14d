//! Finding out whether the givens make a puzzle. With further rules that can take long, and can be stopped.

use super::contents::{Contents, is_blank};
use crate::platform::worker::Worker;
use crate::state::{notices::Notices, query::Query};
use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use ninefold_engine::{Cell, CellSet, DEFAULT_GUESSES, Mend, Puzzle, Setup};
use ninefold_text::{Text, t};
use ninefold_worker::{Diagnose, Diagnosis};
use std::sync::Arc;

pub const MENDS_AT_FIRST: usize = 3;
/// An answer that comes sooner needs no word that it is on its way.
const QUIET_WAIT_MS: u32 = 600;

pub struct Examining {
    diagnosis: Query<Diagnosis>,
    setup: Memo<Setup>,
    /// What has been searched for a while, and what the user has stopped.
    slow: RwSignal<Option<Setup>>,
    stopped: RwSignal<Option<Setup>>,
    /// What the user has allowed more guesses, and how many.
    longer: RwSignal<Option<(Setup, u64)>>,
    contents: &'static Contents,
    notices: Notices,
}

impl Examining {
    pub(super) fn new(notices: Notices, contents: &'static Contents) -> Self {
        let setup = Memo::new(move |_| contents.sheet().setup());
        let (slow, stopped, has_searched) = (RwSignal::new(None), RwSignal::new(None), StoredValue::new(false));
        let (longer, has_unknown_marks) = (RwSignal::new(None), Memo::new(move |_| contents.has_unknown_marks()));
        let diagnosis = Query::new(move || {
            let (setup, stopped, has_unknown_marks) = (setup.get(), stopped.get(), has_unknown_marks.get());
            let job = Diagnose(setup.clone(), guesses_for(&setup, longer.get()));
            let is_quick = setup.layout().is_classic();
            // Another editor, which has only classic grids, must not end this one's search.
            if std::mem::replace(&mut *has_searched.write_value(), !is_quick) {
                Worker::SEARCH.stop();
            }
            async move {
                if is_blank(&setup) || has_unknown_marks {
                    Ok(None)
                } else if stopped.as_ref() == Some(&setup) {
                    Err(t(Text::SearchStopped).into())
                } else if is_quick {
                    Ok(Some(Worker::QUICK.run(job).await?))
                } else {
                    slow.set(None);
                    let _word_of_waiting = Timeout::new(QUIET_WAIT_MS, move || slow.set(Some(setup)));
                    Ok(Some(Worker::SEARCH.run(job).await?))
                }
            }
        });
        Self { diagnosis, setup, slow, stopped, longer, contents, notices }
    }

    /// What the givens amount to, or what the last ones did while these are examined.
    pub fn diagnosis(&self) -> Option<Arc<Diagnosis>> {
        self.diagnosis.latest().filter(|_| !self.is_slow())
    }

    pub(super) fn is_stale(&self) -> bool {
        self.diagnosis.is_stale()
    }

    /// The puzzle that the givens are now.
    pub fn puzzle(&self) -> Option<Puzzle> {
        self.diagnosis.current()?.as_ref().as_ref().ok().cloned()
    }

    /// That puzzle or, where its setter has a rule that Ninefold has not, the puzzle as it is drawn.
    pub fn drawn(&self) -> Option<Puzzle> {
        self.diagnosis.current()?.as_ref().clone().or_else(|advice| advice.error.as_drawn()).ok()
    }

    /// The cells that the first mends would change.
    pub(super) fn likely_slips(&self) -> CellSet {
        let (givens, diagnosis) = (*self.setup.read().givens(), self.diagnosis.current());
        let Some(Err(advice)) = diagnosis.as_deref() else { return CellSet::EMPTY };
        advice.mends.iter().take(MENDS_AT_FIRST).map(|mend| mend.applied_to(&givens).differences(&givens)).collect()
    }

    pub fn mend(&self, mend: Mend) {
        self.notices.offer_undo(Text::Mended, self.contents.way_back());
        let before = *self.contents.sheet().givens();
        let after = mend.applied_to(&before);
        self.contents.set_givens(&after);
        self.contents.move_to(before.differences(&after).first().unwrap_or(Cell::FIRST));
    }

    pub fn make_all_givens(&self) {
        self.notices.offer_undo(Text::AllAreGivensNow, self.contents.way_back());
        self.contents.set_givens(self.contents.sheet().digits());
    }

    pub fn search_longer(&self) {
        let setup = self.setup.get_untracked();
        let guesses = guesses_for(&setup, self.longer.get_untracked()).saturating_mul(10);
        self.longer.set(Some((setup, guesses)));
    }

    pub fn is_slow(&self) -> bool {
        self.diagnosis.is_stale() && self.slow.get() == Some(self.setup.get())
    }

    pub fn stop(&self) {
        self.stopped.set(Some(self.setup.get_untracked()));
    }

    pub fn failure(&self) -> Option<String> {
        Some(self.diagnosis.failure()?.message())
    }

    pub fn retry(&self) {
        self.stopped.set(None);
        self.diagnosis.retry();
    }
}

fn guesses_for(setup: &Setup, longer: Option<(Setup, u64)>) -> u64 {
    longer.filter(|(own, _)| own == setup).map_or(DEFAULT_GUESSES, |(_, guesses)| guesses)
}
