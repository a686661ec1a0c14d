use crate::platform::storage::Storage;
use ninefold_store::{Backend, DRAFT};

/// Typed text that outlasts a reload. Each tab has its own, and a new tab starts with the last.
#[derive(Clone, Copy)]
pub struct Draft(pub &'static str);

impl Draft {
    pub fn read(self) -> String {
        Storage::Tab.get(self.0).or_else(|| Storage::Lasting.get(&[DRAFT, self.0].concat())).unwrap_or_default()
    }

    pub fn write(self, text: &str) {
        Storage::Tab.set(self.0, text);
        Storage::Lasting.set(&[DRAFT, self.0].concat(), text);
    }
}
