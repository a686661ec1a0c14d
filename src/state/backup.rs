//! Everything stored, as one file and back; and the stored things that cannot be opened.

use super::print::{Batch, Form};
use super::settings::{self, Settings};
use super::{State, library, stored::Stored};
use crate::platform::storage::Storage;
use ninefold_game::versioned::{self, LoadError, Versioned};
use serde::{Deserialize, Serialize};

/// Keys with their text as it is stored, so that even what this release cannot read is carried.
#[derive(Serialize, Deserialize)]
struct Backup {
    ninefold: Vec<(String, String)>,
}

impl Versioned for Backup {
    const VERSION: u32 = 1;
}

pub fn export(state: State) {
    let entry = |key: String| Some((key.clone(), Storage::Lasting.get(&key)?));
    let mut entries: Vec<_> = Storage::Lasting.keys().into_iter().filter_map(entry).collect();
    // The game on the board may be newer than its key, if storage is full or blocked.
    let (key, text) = state.play.session.as_entry();
    entries.retain(|(other, _)| *other != key);
    entries.push((key, text));
    let file = versioned::encode(&Backup { ninefold: entries });
    state.notices.download("ninefold-backup.json", "application/json", file.as_bytes());
}

/// Adds a backup to what is here, and says what was done. No game or batch is replaced.
pub fn import(state: State, file: &str) -> Result<String, String> {
    let backup: Backup = versioned::decode(file).map_err(|error| match error {
        LoadError::Damaged => "This file is not a Ninefold backup, or it is damaged. Nothing was changed.".to_owned(),
        LoadError::Newer => format!("This backup cannot be imported: {error}. Nothing was changed."),
    })?;
    let (mut games, mut kept_batch) = (0, false);
    for (key, text) in &backup.ninefold {
        let present = Storage::Lasting.get(key);
        let destination = match key.strip_prefix(library::GAME) {
            Some(id) if has_copy(id, text) => continue,
            Some(id) => {
                games += 1;
                library::key(&library::unused_id(id))
            }
            None if present.is_none() || (key == Settings::KEY && matches!(Settings::peek(), Some(Ok(_)))) => {
                key.clone()
            }
            None => {
                kept_batch |= key == Batch::KEY && present.as_ref() != Some(text);
                continue;
            }
        };
        if !state.notices.store(&destination, text) {
            return Err("Storage is full or blocked, so not all of the backup was imported. Keep the file.".to_owned());
        }
    }
    settings::reload(state.settings);
    state.studio.reload();
    let batch = if kept_batch { " The print batch on this device was kept in place of the backup's." } else { "" };
    Ok(format!("Imported {games} game{}.{batch}", if games == 1 { "" } else { "s" }))
}

/// Whether a game with the same moves is here already.
fn has_copy(id: &str, text: &str) -> bool {
    let moves = |text: &str| {
        let without_details = |mut game: ninefold_game::Game| {
            game.details = ninefold_game::Details::default();
            game
        };
        ninefold_game::Game::load(text).map(without_details).map_err(|_| text.to_owned())
    };
    library::ids_from(id)
        .map_while(|id| Storage::Lasting.get(&library::key(&id)))
        .any(|present| moves(&present) == moves(text))
}

#[derive(Clone, PartialEq)]
pub struct Unreadable {
    key: String,
    pub description: String,
}

impl Unreadable {
    pub fn all() -> Vec<Self> {
        let check = |key: String| {
            let (name, error) = match key.as_str() {
                Settings::KEY => (Settings::NAME, Settings::peek()?.err()?),
                Form::KEY => (Form::NAME, Form::peek()?.err()?),
                Batch::KEY => (Batch::NAME, Batch::peek()?.err()?),
                other => ("a saved game", library::load(other.strip_prefix(library::GAME)?)?.err()?),
            };
            Some(Self { key, description: format!("Cannot open {name}: {error}.") })
        };
        Storage::Lasting.keys().into_iter().filter_map(check).collect()
    }

    pub fn delete(&self) {
        Storage::Lasting.remove(&self.key);
    }
}
