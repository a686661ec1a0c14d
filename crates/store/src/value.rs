//! Things of which there is one, each under its own key.

use crate::{Store, Subject, Unreadable};
use ninefold_game::versioned::LoadError;

pub trait Value: Sized {
    const KEY: &str;
    const SUBJECT: Subject;

    fn encode(&self) -> String;
    fn decode(text: &str) -> Result<Self, LoadError>;
}

impl Store {
    /// The value, if there is one that opens.
    pub fn value<T: Value>(&self) -> Option<T> {
        T::decode(self.keys.get(T::KEY)?).ok()
    }

    /// Stores the value, unless that would write over one that does not open.
    pub fn set_value<T: Value>(&mut self, value: &T) {
        self.follow(T::KEY);
        if self.fault::<T>().is_none() {
            self.keys.put(T::KEY, value.encode(), []);
            self.keys.flush();
        }
    }

    /// Why the stored value does not open.
    pub fn fault<T: Value>(&self) -> Option<Unreadable> {
        let error = T::decode(self.keys.get(T::KEY)?).err()?;
        Some(Unreadable { key: T::KEY.to_owned(), subject: T::SUBJECT, error })
    }
}
