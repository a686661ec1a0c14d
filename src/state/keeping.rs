//! Offering, once, the way to keep what the browser may clear: installing the app, with the data carried over.

use super::{library::Library, notices::Notices, task::Task};
use crate::platform::{install, site, storage, storage::Storage};
use gloo_timers::future::sleep;
use leptos::prelude::*;
use ninefold_store::{Backend, OFFERED_TO_KEEP, Store};
use ninefold_text::Text;
use std::time::Duration;

/// What has just happened is seen first, and the browser answers whether it will keep the storage.
const PAUSE: Duration = Duration::from_millis(1500);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Offer {
    Keep,
    /// An installed app that starts empty asks for the browser's games.
    Bring,
}

#[derive(Clone, Copy)]
pub struct Keeping {
    offer: RwSignal<Option<Offer>>,
    is_open: RwSignal<bool>,
    considering: Task,
    library: Library,
    notices: Notices,
}

impl Keeping {
    pub(super) fn new(library: Library, notices: Notices) -> Self {
        let keeping = Self {
            offer: RwSignal::new(None),
            is_open: RwSignal::new(false),
            considering: Task::new(),
            library,
            notices,
        };
        // At the start, and whenever a game has ended.
        Effect::new(move || library.read_finished(|_| keeping.consider()));
        keeping
    }

    /// For a moment at which nobody is in the middle of something.
    pub(super) fn consider(self) {
        self.considering.start(async move {
            sleep(PAUSE).await;
            let offer = match (install::is_installed(), self.library.peek(Store::is_worth_keeping)) {
                _ if site::is_embedded() => return,
                (false, true) if !storage::is_persistent().await => Offer::Keep,
                (true, false) if install::starts_empty() => Offer::Bring,
                _ => return,
            };
            if Storage::Lasting.get(OFFERED_TO_KEEP).is_none() && Storage::Lasting.set(OFFERED_TO_KEEP, "yes") {
                self.offer.set(Some(offer));
            }
        });
    }

    pub fn offer(self) -> Option<Offer> {
        // What is not being saved is the more urgent news.
        self.offer.get().filter(|_| self.library.is_saved())
    }

    pub fn dismiss(self) {
        self.offer.set(None);
    }

    pub fn is_open(self) -> bool {
        self.is_open.get()
    }

    pub fn set_open(self, is_open: bool) {
        self.dismiss();
        self.is_open.set(is_open);
    }

    pub fn export(self) {
        self.notices.download("ninefold-backup.json", "application/json", self.library.export().as_bytes());
    }

    pub fn copy(self) {
        self.notices.copy(self.library.export(), Text::CopiedGames);
    }
}
