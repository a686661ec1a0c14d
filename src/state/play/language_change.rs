//! A change of language reloads the page. What the player was doing goes on after it, in the new words.

use super::{Advice, Play, Stage};
use crate::platform::{dom, storage::Storage, worker::Worker};
use crate::state::{keys::Mode, pen::Pen};
use leptos::{ev, prelude::*};
use ninefold_engine::{Cell, Digit, StepKey, Technique};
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
        let Pen { cursor, selection, mode, armed } = self.selection.pen();
        Doing {
            language: ninefold_text::language().tag().to_owned(),
            game: self.session.id().to_string(),
            cursor,
            selection: selection.iter().collect(),
            mode,
            armed,
            shows_solution: self.panels.shows_solution(),
            shows_slips: matches!(self.panels.last_advice(), Some(Advice::Mistakes(_) | Advice::LostNotes(_))),
            hint: match self.panels.last_advice() {
                Some(Advice::Hint(stage, step)) => Some((stage, step.technique, step.key.clone())),
                _ => None,
            },
            scene: self.panels.scene().get(),
        }
    }

    fn go_on_with(self, before: Doing) {
        let Doing { cursor, mode, armed, .. } = before;
        self.selection.set_pen(Pen { cursor, selection: before.selection.into_iter().collect(), mode, armed });
        self.panels.set_shows_solution(before.shows_solution);
        if before.shows_slips {
            self.tutor.report_slips();
        }
        let Some((stage, technique, key)) = before.hint else { return };
        let job = FindStep(self.session.peek().puzzle().clone(), technique, key, self.aids.symbols());
        self.panels.hinting.start(async move {
            if let Ok(Some(step)) = Worker::QUICK.run(job).await {
                self.panels.scene().set(before.scene);
                self.panels.advise(Some(Advice::Hint(stage, step.into())));
            }
        });
    }
}
