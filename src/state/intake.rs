//! Text from the user, however it arrives, and what the reader makes of it.

use super::{Latest, spawn};
use crate::platform::files::{self, File};
use crate::platform::worker::{Failure, Worker};
use leptos::prelude::*;
use ninefold_engine::Grid;
use ninefold_engine::text::{Format, Writer};
use ninefold_worker::{Read, Reading};

/// A text box gets slow past this many bytes, so longer text is held outside it.
const LONGEST_SHOWN: usize = 100_000;

#[derive(Clone, Copy)]
pub struct Intake {
    pub text: RwSignal<String>,
    /// `None` before there is any text.
    pub reading: RwSignal<Option<Reading>>,
    /// Why the last text or file was not read at all.
    pub refusal: RwSignal<String>,
    latest: Latest,
}

impl Intake {
    pub fn new() -> Self {
        Self {
            text: RwSignal::default(),
            reading: RwSignal::default(),
            refusal: RwSignal::default(),
            latest: Latest::new(),
        }
    }

    pub fn is_too_long_to_show(text: &str) -> bool {
        text.len() > LONGEST_SHOWN
    }

    pub fn take_text(self, text: String) {
        if text.len() > files::LIMIT {
            self.text.notify();
            return self.refusal.set(files::TOO_LARGE.to_owned());
        }
        let is_blank = text.trim().is_empty();
        self.text.set(text);
        if is_blank { self.settle(None) } else { self.read() }
    }

    pub fn take_file(self, file: File) {
        spawn(async move {
            match files::read(&file).await {
                Ok(text) => {
                    self.text.set(text);
                    self.read();
                }
                Err(refusal) => self.refusal.set(refusal.to_owned()),
            }
        });
    }

    /// Takes grids that need no reading.
    pub fn take_grids(self, grids: &[Grid]) {
        let mut writer = Writer::new(if grids.len() == 1 { Format::Grid } else { Format::Line });
        self.text.set(grids.iter().map(|grid| writer.entry(grid, None, None)).collect());
        self.settle(Some(Reading { grids: grids.iter().copied().zip(1..).collect(), ..Reading::default() }));
    }

    /// Reads the text, even if it is empty.
    pub fn read(self) {
        let Some(text) = self.text.try_get_untracked() else { return };
        let is_latest = self.latest.begin();
        spawn(async move {
            match Worker::QUICK.run(Read(text)).await {
                Ok(reading) if is_latest() => self.settle(Some(reading)),
                Err(Failure::Message(message)) if is_latest() => {
                    self.settle(None);
                    self.refusal.set(message);
                }
                _ => {}
            }
        });
    }

    fn settle(self, reading: Option<Reading>) {
        _ = self.latest.begin();
        self.refusal.set(String::new());
        self.reading.set(reading);
    }

    /// The number of grids found.
    pub fn count(self) -> usize {
        self.reading.with(|reading| reading.as_ref().map_or(0, |reading| reading.grids.len()))
    }

    /// A grid found, with its line.
    pub fn grid(self, index: usize) -> Option<(Grid, usize)> {
        self.reading.with(|reading| reading.as_ref()?.grids.get(index).copied())
    }
}
