//! A change of language reloads the page. What the player was doing goes on after it, in the new words.

use super::{Advice, Play, Stage};
use crate::platform::{dom, storage::Storage, worker::Worker};
use crate::state::keys::Mode;
use leptos::{ev, prelude::*};
use ninefold_engine::{Cell, CellSet, Digit, StepKey, Technique};
use ninefold_game::versioned::{self, Versioned};
use ninefold_store::Backend;
use ninefold_worker::FindStep;
use serde::{Deserialize, Serialize};

const KEY: &str = "before-reload";

/// It lasts only from one page to the next, in one tab.
#[derive(Serialize, Deserialize)]
struct Doing {
    language: String,
    game: String,
    cursor: Cell,
    selection: Vec<Cell>,
    mode: Mode,
    armed: Option<Digit>,
    shows_solution: bool,
    shows_slips: bool,
    hint: Option<(Stage, Technique, StepKey)>,
    scene: usize,
}

impl Versioned for Doing {
    const VERSION: u32 = 1;
}

impl Play {
    pub(super) fn outlast_language_change(self) {
        dom::listen(ev::pagehide, move |_| _ = Storage::Tab.set(KEY, &versioned::encode(&untrack(|| self.doing()))));
        let before = Storage::Tab.get(KEY).and_then(|text| versioned::decode::<Doing>(&text).ok());
        Storage::Tab.remove(KEY);
        let is_after_change = |before: &Doing| {
            before.language != ninefold_text::language().tag() && before.game == self.session.id().to_string()
        };
        if let Some(before) = before.filter(is_after_change) {
            self.go_on_with(before);
        }
    }

    fn doing(self) -> Doing {
        Doing {
            language: ninefold_text::language().tag().to_owned(),
            game: self.session.id().to_string(),
            cursor: self.cursor(),
            selection: self.selection().iter().collect(),
            mode: self.mode(),
            armed: self.armed.get(),
            shows_solution: self.shows_solution(),
            shows_slips: matches!(self.advice.get(), Some(Advice::Mistakes(_) | Advice::LostNotes(_))),
            hint: match self.advice.get() {
                Some(Advice::Hint(stage, step)) => Some((stage, step.technique, step.key.clone())),
                _ => None,
            },
            scene: self.scene.get(),
        }
    }

    fn go_on_with(self, before: Doing) {
        self.cursor.set(before.cursor);
        self.selection.set(before.selection.into_iter().collect::<CellSet>());
        self.mode.set(before.mode);
        self.armed.set(before.armed);
        self.shows_solution.set(before.shows_solution);
        if before.shows_slips {
            self.report_slips();
        }
        let Some((stage, technique, key)) = before.hint else { return };
        let job = FindStep(*self.session.peek().puzzle(), technique, key, self.symbols());
        self.hinting.start(async move {
            if let Ok(Some(step)) = Worker::QUICK.run(job).await {
                self.scene.set(before.scene);
                self.advice.set(Some(Advice::Hint(stage, step.into())));
            }
        });
    }
}
