//! The lists of games, deleting from them with a way back, and the backup.

use crate::platform::files::{self, Blob};
use crate::state::{kept::Kept, library::Library, notices::Notices, task::Task};
use crate::words;
use leptos::prelude::*;
use ninefold_engine::Variant;
use ninefold_game::{Details, GameId, versioned::LoadError};
use ninefold_store::{Deleted, Imported, Settings, Store, Unreadable};
use ninefold_text::{Text, t};
use std::cmp::Reverse;

/// A game as its row shows it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Listed {
    pub id: GameId,
    pub variant: Variant,
    pub details: Details,
    /// `None` once it is finished.
    pub cells_left: Option<usize>,
}

/// What a Delete button is for.
#[derive(Clone, PartialEq, Eq)]
pub enum Target {
    Game(Listed),
    AllFinished,
    Unreadable(Unreadable),
}

/// What is deleted keeps its row, to offer Undo.
#[derive(Clone, Copy)]
pub struct Archive {
    deleted: RwSignal<Vec<(Target, Deleted)>>,
    import_news: RwSignal<Option<String>>,
    import_problem: RwSignal<Option<String>>,
    importing: Task,
    library: Library,
    settings: Kept<Settings>,
    notices: Notices,
}

impl Archive {
    pub(super) fn new(library: Library, settings: Kept<Settings>, notices: Notices) -> Self {
        Self {
            deleted: RwSignal::default(),
            import_news: RwSignal::default(),
            import_problem: RwSignal::default(),
            importing: Task::new(),
            library,
            settings,
            notices,
        }
    }

    /// Clears away what an earlier visit left, apart from the way back from deleting all finished games.
    pub(super) fn start_afresh(self) {
        self.deleted.write().retain(|(target, _)| *target == Target::AllFinished);
        self.import_news.set(None);
        self.import_problem.set(None);
    }

    /// The last played first.
    pub fn games(self, are_finished: bool) -> Vec<Listed> {
        let mut games: Vec<_> = self.library.read(|store| {
            if are_finished {
                store
                    .finished()
                    .map(|record| Listed {
                        id: record.id,
                        variant: record.variant,
                        details: record.details,
                        cells_left: None,
                    })
                    .collect()
            } else {
                store
                    .unfinished()
                    .map(|game| Listed {
                        id: game.id(),
                        variant: game.puzzle().layout().variant(),
                        details: game.details,
                        cells_left: Some(game.cells_left()),
                    })
                    .collect()
            }
        });
        for (target, _) in self.deleted.read().iter() {
            if let Target::Game(game) = target
                && game.cells_left.is_none() == are_finished
                && games.iter().all(|other| other.id != game.id)
            {
                games.push(*game);
            }
        }
        games.sort_unstable_by_key(|game| Reverse((game.details.updated_ms, game.id)));
        games
    }

    /// Also while their deletion can be undone.
    pub fn has_finished_games(self) -> bool {
        self.library.read(|store| store.finished().next().is_some()) || self.is_deleted(&Target::AllFinished)
    }

    pub fn unreadable(self) -> Vec<Unreadable> {
        let mut all = self.library.read(Store::unreadable);
        for (target, _) in self.deleted.read().iter() {
            if let Target::Unreadable(item) = target {
                all.insert(all.partition_point(|other| other.key < item.key), item.clone());
            }
        }
        all
    }

    pub fn is_deleted(self, target: &Target) -> bool {
        self.deleted.read().iter().any(|(other, _)| other == target)
    }

    pub fn delete(self, target: Target) {
        let deleted = self.library.edit(|store| match &target {
            Target::Game(game) => store.delete(&[game.id]),
            Target::AllFinished => store.delete(&store.finished().map(|record| record.id).collect::<Vec<_>>()),
            Target::Unreadable(item) => store.discard(item),
        });
        self.deleted.write().push((target, deleted));
    }

    pub fn restore(self, target: &Target) {
        let place = self.deleted.read_untracked().iter().position(|(other, _)| other == target);
        if let Some(place) = place {
            let (_, deleted) = self.deleted.write().remove(place);
            self.library.edit(|store| store.restore(deleted));
        }
    }

    pub fn import_news(self) -> Option<String> {
        if self.importing.is_running() { Some(t(Text::Importing)) } else { self.import_news.get() }
    }

    pub fn import_problem(self) -> Option<String> {
        self.import_problem.get()
    }

    /// `then` is told what was imported, if anything was.
    pub(super) fn import(self, file: Blob, then: impl FnOnce(Option<&Imported>) + 'static) {
        self.import_news.set(None);
        self.import_problem.set(None);
        let Self { library, settings, notices, .. } = self;
        self.importing.start(async move {
            let settings_before = *settings.peek();
            let imported = files::read(file).await.map(|text| library.import(&text));
            let problem = match &imported {
                Ok(Ok(imported)) => {
                    if imported.changed_settings {
                        notices.offer_undo(Text::ImportedSettings, move || settings.edit(|now| *now = settings_before));
                    }
                    self.import_news.set(Some(summary(imported)));
                    faults(imported, library.peek(Store::is_saved))
                }
                Ok(Err(LoadError::Damaged)) => Some(t(Text::NotABackup)),
                Ok(Err(LoadError::Newer)) => Some(t(Text::NewerBackup)),
                Err(refusal) => Some(refusal.message()),
            };
            self.import_problem.set(problem);
            untrack(|| then(imported.iter().flatten().next()));
        });
    }
}

fn summary(imported: &Imported) -> String {
    let mut sentences = vec![t(Text::ImportedGames { count: imported.new_games })];
    if imported.known_games > 0 {
        sentences.push(t(Text::ImportedKnown { count: imported.known_games }));
    }
    if imported.added_batches > 0 {
        sentences.push(t(Text::ImportedBatches { count: imported.added_batches }));
    }
    sentences.join(" ")
}

fn faults(imported: &Imported, is_saved: bool) -> Option<String> {
    let mut sentences = Vec::new();
    for sentence in imported.unreadable.iter().map(words::unreadable) {
        if !sentences.contains(&sentence) {
            sentences.push(sentence);
        }
    }
    if !sentences.is_empty() {
        sentences.push(t(Text::ImportedLeftOut { count: imported.unreadable.len() }));
    }
    if !is_saved {
        sentences.push(t(Text::ImportedUnsaved));
    }
    (!sentences.is_empty()).then(|| sentences.join(" "))
}
