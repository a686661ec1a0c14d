//! Keys and their texts. What the backend refuses stays in memory, and is tried again.

use std::collections::{HashMap, HashSet};

/// Where text is kept: the browser's storage, or a map in a test.
pub trait Backend: Send + Sync {
    fn get(&self, key: &str) -> Option<String>;
    /// Tells whether the text was stored.
    fn set(&self, key: &str, text: &str) -> bool;
    fn remove(&self, key: &str);
    fn keys(&self) -> Vec<String>;
}

pub(crate) struct Keys {
    backend: Box<dyn Backend>,
    /// What the backend held when it was last read or written. Anything else is another tab's doing.
    seen: HashMap<String, String>,
    unsaved: HashMap<String, Write>,
}

struct Write {
    text: String,
    /// Keys whose content the text has taken over. They go only once it is stored.
    replaces: HashSet<String>,
}

/// Another tab changed a key.
pub(crate) struct Changed {
    /// What this tab had for the key, and could not store.
    pub unsaved: Option<String>,
}

/// The keys in order, each once.
pub(crate) fn sorted(mut keys: Vec<String>) -> Vec<String> {
    keys.sort_unstable();
    keys.dedup();
    keys
}

impl Keys {
    pub fn read(backend: Box<dyn Backend>) -> Self {
        let entry = |key: String| backend.get(&key).map(|text| (key, text));
        Self { seen: backend.keys().into_iter().filter_map(entry).collect(), unsaved: HashMap::new(), backend }
    }

    /// For small things that change often, and that are no loss if they are not stored.
    pub fn backend(&self) -> &dyn Backend {
        &*self.backend
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        self.unsaved.get(key).map(|write| &write.text).or(self.seen.get(key)).map(String::as_str)
    }

    /// In the order of the keys.
    pub fn stored(&self) -> impl Iterator<Item = (&str, &str)> {
        sorted(self.seen.keys().cloned().collect()).into_iter().filter_map(|key| {
            let (key, text) = self.seen.get_key_value(&key)?;
            Some((key.as_str(), text.as_str()))
        })
    }

    pub fn unsaved(&self) -> impl Iterator<Item = &str> {
        self.unsaved.keys().map(String::as_str)
    }

    /// The keys that the backend has now, or had.
    pub fn all(&self) -> Vec<String> {
        sorted(self.backend.keys().into_iter().chain(self.seen.keys().cloned()).collect())
    }

    pub fn poll(&mut self, key: &str) -> Option<Changed> {
        let text = self.backend.get(key);
        if text.as_ref() == self.seen.get(key) {
            return None;
        }
        match text {
            Some(text) => self.seen.insert(key.to_owned(), text),
            None => self.seen.remove(key),
        };
        Some(Changed { unsaved: self.unsaved.remove(key).map(|write| write.text) })
    }

    /// Takes a text to be stored by the next [`Keys::flush`].
    pub fn put(&mut self, key: &str, text: String, replaces: impl IntoIterator<Item = String>) {
        let mut replaces: HashSet<_> = replaces.into_iter().chain([key.to_owned()]).collect();
        let outdated: Vec<_> = replaces.iter().filter_map(|key| self.unsaved.remove(key)).collect();
        replaces.extend(outdated.into_iter().flat_map(|write| write.replaces));
        replaces.remove(key);
        // The key has new content, which no earlier write has taken over.
        self.unsaved.values_mut().for_each(|write| _ = write.replaces.remove(key));
        self.unsaved.insert(key.to_owned(), Write { text, replaces });
    }

    pub fn remove(&mut self, key: &str) {
        let replaced = self.unsaved.remove(key).into_iter().flat_map(|write| write.replaces);
        replaced.chain([key.to_owned()]).for_each(|key| self.drop_stored(&key));
        self.flush();
    }

    /// Stores all that there is room for. One write may make room for another.
    pub fn flush(&mut self) {
        loop {
            let waiting = std::mem::take(&mut self.unsaved);
            let count = waiting.len();
            for (key, write) in waiting {
                if self.store(&key, &write) {
                    write.replaces.iter().for_each(|key| self.drop_stored(key));
                    self.seen.insert(key, write.text);
                } else {
                    self.unsaved.insert(key, write);
                }
            }
            if self.unsaved.len() == count {
                return;
            }
        }
    }

    fn store(&self, key: &str, write: &Write) -> bool {
        if self.backend.set(key, &write.text) {
            return true;
        }
        // Full storage has room for a text only in place of those that it replaces.
        let held = write.replaces.iter().filter_map(|key| Some((key, self.backend.get(key)?)));
        let held: Vec<_> = held.collect();
        held.iter().for_each(|(key, _)| self.backend.remove(key));
        let is_stored = !held.is_empty() && self.backend.set(key, &write.text);
        if !is_stored {
            held.iter().for_each(|(key, text)| _ = self.backend.set(key, text));
        }
        is_stored
    }

    fn drop_stored(&mut self, key: &str) {
        self.backend.remove(key);
        self.seen.remove(key);
    }
}
