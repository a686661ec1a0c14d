//! What the app has to tell the user, on any page.

use super::{Latest, spawn};
use crate::platform::{clipboard, clock, files, worker::Failure};
use leptos::prelude::*;

const TOAST_MS: i32 = 3500;

#[derive(Clone, Copy)]
pub struct Notices {
    /// Good news, which goes away by itself.
    pub toast: RwSignal<String>,
    /// Bad news, which stays until it is dismissed.
    pub problem: RwSignal<String>,
    /// For screen readers alone.
    pub spoken: RwSignal<String>,
    /// Text that the clipboard would not take.
    pub to_copy_by_hand: RwSignal<Option<String>>,
    latest_toast: Latest,
}

impl Notices {
    pub(super) fn new() -> Self {
        Self {
            toast: RwSignal::default(),
            problem: RwSignal::default(),
            spoken: RwSignal::default(),
            to_copy_by_hand: RwSignal::default(),
            latest_toast: Latest::new(),
        }
    }

    pub fn tell(self, news: &str) {
        self.toast.set(news.to_owned());
        let is_latest = self.latest_toast.begin();
        spawn(async move {
            clock::sleep(TOAST_MS).await;
            if is_latest() {
                self.toast.set(String::new());
            }
        });
    }

    pub fn say(self, mut words: String) {
        // A live region is silent unless its text changes.
        if words == self.spoken.get_untracked() {
            words.push('\u{a0}');
        }
        self.spoken.set(words);
    }

    pub fn report(self, failure: Failure) {
        if let Failure::Message(message) = failure {
            self.problem.set(message);
        }
    }

    pub fn copy(self, text: String, confirmation: &'static str) {
        let copying = clipboard::copy(&text);
        spawn(
            async move { if copying.await { self.tell(confirmation) } else { self.to_copy_by_hand.set(Some(text)) } },
        );
    }

    pub fn download(self, name: &str, media_type: &str, bytes: &[u8]) {
        if files::download(name, media_type, bytes).is_err() {
            self.problem.set("The browser refused the download.".to_owned());
        }
    }
}
