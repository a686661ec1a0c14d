//! Back closes what is on top.
//!
//! Whatever opens first adds a spare entry to the history, for Back to use up. Closing it by hand leaves that entry for
//! the next, since going back takes a while and could undo a navigation made meanwhile. Back then passes over it.

use crate::platform::{dom, history};
use leptos::{ev, prelude::*};

#[derive(Clone, Copy)]
pub struct Back {
    /// What closes each open thing, from the lowest, with a number to tell it by.
    open: StoredValue<Vec<(usize, Callback<()>)>>,
    /// The address, while the current entry is a spare one.
    spare: StoredValue<Option<String>>,
}

impl Back {
    pub(super) fn new() -> Self {
        let back = Self { open: StoredValue::default(), spare: StoredValue::new(spare_address()) };
        dom::listen(ev::popstate, move |_| back.follow_history());
        back
    }

    /// Has Back call `close`, for as long as the current component lives.
    pub fn closes(self, close: Callback<()>) {
        let number = self.open.read_value().last().map_or(0, |(number, _)| number + 1);
        self.open.write_value().push((number, close));
        on_cleanup(move || self.open.write_value().retain(|(other, _)| *other != number));
        self.add_spare();
    }

    pub(super) fn note_new_address(self) {
        self.spare.set_value(None);
    }

    fn add_spare(self) {
        if self.spare.get_value() != Some(history::address()) && !history::is_on_spare() {
            history::push_spare();
            self.spare.set_value(spare_address());
        }
    }

    fn follow_history(self) {
        let left = std::mem::replace(&mut *self.spare.write_value(), spare_address());
        if left != Some(history::address()) || history::is_on_spare() {
            return;
        }
        let open = self.open.get_value();
        let Some((_, close)) = open.last() else { return history::go_back() };
        // The browser would scroll to where the page was when the spare entry was added.
        dom::scroll_soon_to(dom::scroll_top());
        close.run(());
        if open.len() > 1 {
            self.add_spare();
        }
    }
}

fn spare_address() -> Option<String> {
    history::is_on_spare().then(history::address)
}
