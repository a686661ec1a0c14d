//! Everything as one file, and the merge of such a file with what is here.

use crate::keys::sorted;
use crate::library::{self, CURRENT, clock_of};
use crate::seen::SeenSolutions;
use crate::{
    Batch, DRAFT, EarlierBatch, Form, History, LANGUAGE, OFFERED_TO_KEEP, Progress, Settings, Store, Subject,
    Unreadable, Value,
};
use ninefold_engine::Language;
use ninefold_game::versioned::{self, LoadError, Versioned};
use serde::{Deserialize, Serialize};
use std::collections::HashMap;

/// Keys with their texts, each of which has a version of its own. Version 1 has the same shape,
/// and version 2 tells an earlier release that it cannot read the games.
#[derive(Serialize, Deserialize)]
struct Backup {
    ninefold: Vec<(String, String)>,
}

impl Versioned for Backup {
    const VERSION: u32 = 2;
}

/// What an import did.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    /// Games that were not here, or that had got further in the backup.
    pub new_games: usize,
    /// Games to which the backup added nothing.
    pub known_games: usize,
    pub changed_settings: bool,
    /// The language that was chosen where the backup was made, and is now chosen here.
    pub language: Option<Language>,
    /// Batches that were not here, and have joined the earlier ones.
    pub added_batches: usize,
    /// What did not open, and was left out.
    pub unreadable: Vec<Unreadable>,
}

/// A game's time is backed up within the game, and the rest is about one browser and its tabs.
fn is_backed_up(key: &str) -> bool {
    !library::is_clock(key) && ![CURRENT, OFFERED_TO_KEEP].contains(&key) && !key.starts_with(DRAFT)
}

impl Store {
    /// The backup file. It also has what is only in memory, and what this release cannot read.
    pub fn export(&mut self) -> String {
        self.follow_all();
        self.follow_clocks();
        let mut entries: HashMap<_, _> = self.library.entries().collect();
        let is_other = |key: &String| library::subject_of(key).is_none() && is_backed_up(key);
        let others = self.keys.all().into_iter().chain(self.keys.unsaved().map(str::to_owned)).filter(is_other);
        let others: Vec<_> = others.chain(self.library.unreadable().map(|unreadable| unreadable.key)).collect();
        for mut key in others {
            let Some(text) = self.keys.get(&key) else { continue };
            while entries.get(&key).is_some_and(|other| other != text) {
                key.push(library::BESIDE);
            }
            entries.insert(key, text.to_owned());
        }
        let keys = sorted(entries.keys().cloned().collect());
        versioned::encode(&Backup { ninefold: keys.iter().filter_map(|key| entries.remove_entry(key)).collect() })
    }

    /// Merges a backup's games, batches and progress with those here, takes its settings and its language, and
    /// takes its form where there is none.
    pub fn import(&mut self, file: &str) -> Result<Imported, LoadError> {
        let Backup { ninefold: entries } = versioned::decode(file)?;
        self.follow_all();
        let has_own_form = self.keys.get(Form::KEY).is_some();
        self.follow_clocks();
        let texts: HashMap<_, _> = entries.iter().map(|(key, text)| (key.as_str(), text.as_str())).collect();
        let (mut imported, mut games) = (Imported::default(), HashMap::new());
        for (key, text) in entries.iter().filter(|(key, _)| is_backed_up(key)) {
            let (subject, outcome) = match (key.as_str(), library::subject_of(key)) {
                (Settings::KEY, _) => {
                    (Subject::Settings, self.import_settings(text).map(|changed| imported.changed_settings = changed))
                }
                (Form::KEY, _) => (Subject::Form, Form::decode(text).map(|form| self.set_where_none(&form))),
                (Batch::KEY, _) => {
                    let outcome = self.import_open_batch(text, texts.get(Form::KEY).copied(), has_own_form);
                    (Subject::Batch, outcome.map(|count| imported.added_batches += count))
                }
                (History::KEY, _) => {
                    let outcome = History::decode(text).map(|history| self.import_earlier(history.batches));
                    (Subject::Batch, outcome.map(|count| imported.added_batches += count))
                }
                (SeenSolutions::KEY, _) => {
                    (Subject::Records, SeenSolutions::decode(text).map(|seen| self.add_seen(seen.0)))
                }
                (LANGUAGE, _) => {
                    // A later release may have more languages.
                    imported.language = text.parse().ok().inspect(|_| self.keys.put(LANGUAGE, text.clone(), []));
                    (Subject::Settings, Ok(()))
                }
                (Progress::KEY, _) => (Subject::Progress, self.import_progress(text)),
                (_, Some(subject)) => {
                    let added = self.library.add(key, text, texts.get(clock_of(key).as_str()).copied());
                    for &(id, is_new) in added.iter().flatten() {
                        *games.entry(id).or_default() |= is_new;
                    }
                    (subject, added.map(drop))
                }
                (_, None) => (Subject::Other, Err(LoadError::Newer)),
            };
            imported.unreadable.extend(outcome.err().map(|error| Unreadable { key: key.clone(), subject, error }));
        }
        self.commit();
        imported.new_games = games.values().filter(|&&is_new: &&bool| is_new).count();
        imported.known_games = games.len() - imported.new_games;
        Ok(imported)
    }

    /// Tells whether the settings changed.
    fn import_settings(&mut self, text: &str) -> Result<bool, LoadError> {
        let before: Settings = self.value().unwrap_or_default();
        self.set_value(&Settings::decode(text)?);
        Ok(before != self.value().unwrap_or_default())
    }

    fn import_progress(&mut self, text: &str) -> Result<(), LoadError> {
        let mut progress: Progress = self.value().unwrap_or_default();
        progress.merge(&Progress::decode(text)?);
        self.set_value(&progress);
        Ok(())
    }

    /// The batch goes with the backup's form, so it is opened only where that is taken too. Tells how many joined the
    /// earlier batches.
    fn import_open_batch(&mut self, text: &str, form: Option<&str>, has_own_form: bool) -> Result<usize, LoadError> {
        let batch = Batch::decode(text)?;
        if self.keys.get(Batch::KEY).is_none() && !has_own_form {
            self.set_value(&batch);
            return Ok(0);
        }
        let printing = batch.origin.is_printed.then(|| batch.clone());
        let form = form.and_then(|form| Form::decode(form).ok());
        let as_shown = form.map_or_else(|| batch.clone(), |form| batch.clone().with_pages_of(&form));
        Ok(self.import_earlier(printing.iter().chain([&as_shown]).filter_map(EarlierBatch::of).collect()))
    }

    /// Tells how many were new.
    fn import_earlier(&mut self, batches: Vec<EarlierBatch>) -> usize {
        let (open, mut added) = (EarlierBatch::of(&self.open_batch()), 0);
        let is_open =
            |other: &EarlierBatch| !other.origin.is_printed && open.as_ref().is_some_and(|open| open.looks_like(other));
        self.edit_history(|history| {
            added =
                batches.into_iter().filter(|batch| !is_open(batch)).map(|batch| usize::from(history.add(batch))).sum();
        });
        added
    }

    fn set_where_none<T: Value>(&mut self, value: &T) {
        if self.keys.get(T::KEY).is_none() {
            self.set_value(value);
        }
    }
}
