//! What the app has to tell the user, on any page.

use super::{failure::Failure, task::Task};
use crate::platform::{clipboard, files, share::share};
use gloo_timers::future::sleep;
use leptos::{prelude::*, task::spawn_local};
use ninefold_text::{Message, Text, t};
use std::{sync::Arc, time::Duration};

const TOAST_LIFE: Duration = Duration::from_millis(4000);
const TYPING_PAUSE: Duration = Duration::from_millis(150);
const UNDO_LIFE: Duration = Duration::from_secs(12);

type Undo = Arc<dyn Fn() + Send + Sync>;

#[derive(Clone, Copy)]
pub struct Notices {
    toast: RwSignal<Option<String>>,
    undo: RwSignal<Option<Undo>>,
    toast_timer: Task,
    problem: RwSignal<Option<String>>,
    /// Whether the problem is one that a later success disproves.
    is_failure: StoredValue<bool>,
    spoken: RwSignal<String>,
    speech_timer: Task,
    to_copy_by_hand: RwSignal<Option<String>>,
    open_dialogs: RwSignal<usize>,
}

impl Notices {
    pub(super) fn new() -> Self {
        Self {
            toast: RwSignal::default(),
            undo: RwSignal::default(),
            toast_timer: Task::new(),
            problem: RwSignal::default(),
            is_failure: StoredValue::default(),
            spoken: RwSignal::default(),
            speech_timer: Task::new(),
            to_copy_by_hand: RwSignal::default(),
            open_dialogs: RwSignal::default(),
        }
    }

    /// Good news, which goes away by itself.
    pub fn toast(self) -> Option<String> {
        self.toast.get()
    }

    pub fn tell(self, news: impl Message) {
        self.show_toast(t(news), None);
    }

    /// Tells that something was replaced, and offers the way back.
    pub fn offer_undo(self, news: impl Message, undo: impl Fn() + Send + Sync + 'static) {
        self.show_toast(t(news), Some(Arc::new(undo)));
    }

    /// Offers the way back from the second part of one change, which then undoes both parts.
    pub fn add_to_undo(self, news: Text, undo: impl Fn() + Send + Sync + 'static) {
        let first = self.undo.get_untracked();
        self.offer_undo(news, move || {
            first.iter().for_each(|first| first());
            undo();
        });
    }

    fn show_toast(self, news: String, undo: Option<Undo>) {
        let life = if undo.is_some() { UNDO_LIFE } else { TOAST_LIFE };
        self.toast.set(Some(news));
        self.undo.set(undo);
        self.toast_timer.start(async move {
            sleep(life).await;
            self.clear_toast();
        });
    }

    pub fn clear_toast(self) {
        self.toast.set(None);
        self.undo.set(None);
    }

    /// An offer to undo speaks of what is shown, and so ends with its page or dialog.
    pub fn withdraw_undo(self) {
        if self.undo.read_untracked().is_some() {
            self.clear_toast();
        }
    }

    pub fn can_undo(self) -> bool {
        self.undo.read().is_some()
    }

    pub fn undo(self) {
        if let Some(undo) = self.undo.get_untracked() {
            undo();
            self.clear_toast();
        }
    }

    /// Bad news, which stays until it is dismissed or no longer true.
    pub fn problem(self) -> Option<String> {
        self.problem.get()
    }

    pub fn warn(self, problem: String) {
        self.problem.set(Some(problem));
        self.is_failure.set_value(false);
    }

    pub fn dismiss_problem(self) {
        self.problem.set(None);
    }

    /// Reports a failure of work that the user waited for. A success takes an earlier report away.
    pub(super) fn settle<T>(self, outcome: Result<T, Failure>) -> Option<T> {
        self.note_failure(outcome.as_ref().err());
        outcome.ok()
    }

    fn note_failure(self, failure: Option<&Failure>) {
        if failure.is_some() || self.is_failure.get_value() {
            self.problem.set(failure.map(Failure::message));
            self.is_failure.set_value(failure.is_some());
        }
    }

    /// For screen readers alone.
    pub fn spoken(self) -> String {
        self.spoken.get()
    }

    /// For what typing brings about. Of keys in quick succession, only the last is spoken of.
    pub fn say_after_pause(self, words: String) {
        self.speech_timer.start(async move {
            sleep(TYPING_PAUSE).await;
            self.say(words);
        });
    }

    pub fn say(self, mut words: String) {
        self.speech_timer.cancel();
        // A live region is silent unless its text changes.
        if words == *self.spoken.read_untracked() {
            words.push('\u{a0}');
        }
        self.spoken.set(words);
    }

    pub fn copy(self, text: String, confirmation: impl Message + 'static) {
        self.copy_then(text, confirmation, || {});
    }

    pub(super) fn copy_then(
        self,
        text: String,
        confirmation: impl Message + 'static,
        on_success: impl FnOnce() + 'static,
    ) {
        let copying = clipboard::copy(&text);
        spawn_local(async move {
            if !copying.await {
                return self.to_copy_by_hand.set(Some(text));
            }
            on_success();
            self.tell(confirmation);
        });
    }

    /// Hands a text and a link to the device's share sheet or, failing that, the clipboard.
    pub fn share(self, text: &str, address: &str, png: Option<&[u8]>, copied: Text<'static>) {
        let both = format!("{text}\n{address}");
        match share(text, address, png) {
            Some(sharing) => spawn_local(async move {
                if !sharing.await {
                    self.copy(both, copied);
                }
            }),
            None => self.copy(both, copied),
        }
    }

    /// Text that the clipboard would not take.
    pub fn to_copy_by_hand(self) -> Option<String> {
        self.to_copy_by_hand.get()
    }

    pub fn finish_copying_by_hand(self) {
        self.to_copy_by_hand.set(None);
    }

    /// Tells whether the browser took the file.
    pub fn download(self, name: &str, media_type: &str, bytes: &[u8]) -> bool {
        files::download(name, media_type, bytes).inspect_err(|_| self.warn(t(Text::DownloadRefused))).is_ok()
    }

    pub fn open_dialogs(self) -> usize {
        self.open_dialogs.get()
    }

    /// Counts a dialog as open while the current component lives, and gives its depth.
    pub fn count_dialog(self) -> usize {
        self.open_dialogs.update(|count| *count += 1);
        on_cleanup(move || self.open_dialogs.update(|count| *count -= 1));
        self.open_dialogs.get_untracked()
    }
}
