//! Finding out whether the givens make a puzzle. With regions or cages that can take long, and can be stopped.

use super::drawing::is_blank;
use crate::platform::worker::Worker;
use crate::state::query::Query;
use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use ninefold_engine::{DEFAULT_GUESSES, Setup};
use ninefold_text::{Text, t};
use ninefold_worker::{Diagnose, Diagnosis};

/// An answer that comes sooner needs no word that it is on its way.
const QUIET_WAIT_MS: u32 = 600;

#[derive(Clone, Copy)]
pub struct Examining {
    pub(super) diagnosis: Query<Diagnosis>,
    setup: Memo<Setup>,
    /// What has been searched for a while, and what the user has stopped.
    slow: RwSignal<Option<Setup>>,
    stopped: RwSignal<Option<Setup>>,
    /// What the user has allowed more guesses, and how many.
    longer: RwSignal<Option<(Setup, u64)>>,
}

impl Examining {
    pub(super) fn new(setup: Memo<Setup>) -> Self {
        let (slow, stopped, has_searched) = (RwSignal::new(None), RwSignal::new(None), StoredValue::new(false));
        let longer = RwSignal::new(None);
        let diagnosis = Query::new(move || {
            let (setup, stopped) = (setup.get(), stopped.get());
            let job = Diagnose(setup, guesses_for(setup, longer.get()));
            // Another editor, which has only classic grids, must not end this one's search.
            if std::mem::replace(&mut *has_searched.write_value(), !setup.layout().is_classic()) {
                Worker::SEARCH.stop();
            }
            async move {
                if is_blank(&setup) {
                    Ok(None)
                } else if stopped == Some(setup) {
                    Err(t(Text::SearchStopped).into())
                } else if setup.layout().is_classic() {
                    Ok(Some(Worker::QUICK.run(job).await?))
                } else {
                    slow.set(None);
                    let _word_of_waiting = Timeout::new(QUIET_WAIT_MS, move || slow.set(Some(setup)));
                    Ok(Some(Worker::SEARCH.run(job).await?))
                }
            }
        });
        Self { diagnosis, setup, slow, stopped, longer }
    }

    pub fn search_longer(self) {
        let setup = self.setup.get_untracked();
        self.longer.update(|longer| *longer = Some((setup, guesses_for(setup, *longer).saturating_mul(10))));
    }

    pub fn is_slow(self) -> bool {
        self.diagnosis.is_stale() && self.slow.get() == Some(self.setup.get())
    }

    pub fn stop(self) {
        self.stopped.set(Some(self.setup.get_untracked()));
    }

    pub fn failure(self) -> Option<String> {
        Some(self.diagnosis.failure()?.message())
    }

    pub fn retry(self) {
        self.stopped.set(None);
        self.diagnosis.retry();
    }
}

fn guesses_for(setup: Setup, longer: Option<(Setup, u64)>) -> u64 {
    longer.filter(|&(own, _)| own == setup).map_or(DEFAULT_GUESSES, |(_, guesses)| guesses)
}
