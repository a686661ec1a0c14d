//! Text from the user, however it arrives, and what the reader makes of it.

use super::{
    draft::Draft,
    editor::{Editor, is_blank},
    notices::Notices,
    query::Query,
    task::Task,
};
use crate::platform::files::{self, Blob, Refusal};
use crate::platform::worker::Worker;
use leptos::prelude::*;
use ninefold_engine::text::{Format, Writer};
use ninefold_engine::{NotAPuzzle, Setup, Worksheet};
use ninefold_text::{Text, each_of, t};
use ninefold_worker::{FindUnsound, Grids, Reading};
use std::sync::Arc;

/// A text box gets slow past this many bytes, so longer text is held outside it, and is not stored.
const LONGEST_SHOWN: usize = 100_000;
/// For each puzzle of a list: a fraction of a second.
const GUESSES_IN_A_LIST: u64 = 10_000;
const MOST_NAMED: usize = 3;

#[derive(Clone, Default)]
struct Source {
    text: Arc<str>,
    /// The grids, where the text was written from them and needs no reading.
    known: Option<Reading>,
    /// Whether even blank text is to be read, and so refused.
    is_submitted: bool,
    /// Counts the changes.
    revision: u32,
}

#[derive(Clone, Copy)]
pub struct Intake {
    source: RwSignal<Source>,
    /// What is shown and read in that text's place, which stays as it is.
    stand_in: Option<Memo<Option<Source>>>,
    /// What the last text that came whole has replaced.
    replaced: StoredValue<Source>,
    reading: Query<Reading>,
    share_read: RwSignal<Option<f64>>,
    refusal: RwSignal<Option<Refusal>>,
    opening: Task,
    /// Counts the texts that came whole, and not by typing.
    arrivals: RwSignal<u32>,
    /// What reads a file that turns out to be a picture.
    pictures: Option<Editor>,
    notices: Notices,
}

impl Intake {
    pub(super) fn new(notices: Notices, text: &str) -> Self {
        let source = RwSignal::new(Source { text: text.into(), ..Source::default() });
        let share_read = RwSignal::new(None);
        let reading = Query::new(move || {
            let source = source.get();
            async move {
                if source.known.is_some() || (source.text.trim().is_empty() && !source.is_submitted) {
                    return Ok(source.known);
                }
                let show = move |share| _ = share_read.try_set(share);
                let job = ninefold_worker::Read(source.text.to_string());
                let reading = Worker::QUICK.run_watched(job, move |share| show(Some(share))).await;
                show(None);
                Ok(Some(reading?))
            }
        });
        Self {
            source,
            stand_in: None,
            replaced: StoredValue::default(),
            reading,
            share_read,
            refusal: RwSignal::default(),
            opening: Task::new(),
            arrivals: RwSignal::default(),
            pictures: None,
            notices,
        }
    }

    /// An intake whose text outlasts a reload.
    pub(super) fn drafted(notices: Notices, draft: Draft) -> Self {
        Self::new(notices, &draft.read()).kept_in(draft)
    }

    pub(super) fn kept_in(self, draft: Draft) -> Self {
        draft.follow(move || self.shown_text());
        self
    }

    /// This intake as it looks while there is a grid to show in place of its text.
    pub(super) fn showing(self, grid: Memo<Option<Setup>>) -> Self {
        let as_text = |grid: Setup| Source::of_grids(if is_blank(&grid) { &[] } else { std::slice::from_ref(&grid) });
        Self { stand_in: Some(Memo::new_with_compare(move |_| grid.get().map(as_text), |_, _| true)), ..self }
    }

    fn with_shown<T>(self, read: impl FnOnce(&Source) -> T) -> T {
        match self.stand_in.and_then(|stand_in| stand_in.get()) {
            Some(source) => read(&source),
            None => read(&self.source.read()),
        }
    }

    pub(super) fn with_pictures_for(self, editor: Editor) -> Self {
        Self { pictures: Some(editor), ..self }
    }

    pub fn is_too_long_to_show(text: &str) -> bool {
        text.len() > LONGEST_SHOWN
    }

    /// The text, or nothing if it is too long for the box.
    pub fn shown_text(self) -> String {
        self.with_shown(|source| if Self::is_too_long_to_show(&source.text) { "" } else { &source.text }.to_owned())
    }

    /// The length in bytes of text that is too long for the box.
    pub fn held_length(self) -> Option<usize> {
        self.with_shown(|source| Self::is_too_long_to_show(&source.text).then_some(source.text.len()))
    }

    pub fn is_blank(self) -> bool {
        self.with_shown(|source| source.text.trim().is_empty())
    }

    pub fn revision(self) -> u32 {
        self.source.read().revision
    }

    /// Whether the text has changed since it was last read.
    pub fn is_reading(self) -> bool {
        self.opening.is_running() || (self.source.read().known.is_none() && self.reading.is_stale())
    }

    /// How much of a long text has been read, from 0 to 1, once that is known.
    pub fn share_read(self) -> Option<f64> {
        self.share_read.get()
    }

    /// What the reader made of the text, or of the text before while it is reading.
    pub fn with_reading<T>(self, read: impl FnOnce(&Reading) -> T) -> T {
        self.with_shown(|source| match &source.known {
            Some(known) => read(known),
            None => read(&self.reading.latest().unwrap_or_default()),
        })
    }

    /// The number of grids found.
    pub fn count(self) -> usize {
        self.with_reading(|reading| reading.grids.count())
    }

    /// A grid found, with its line.
    pub fn grid(self, index: usize) -> Option<(Setup, usize)> {
        self.with_reading(|reading| reading.grids.get(index))
    }

    /// A grid found, with any entries and notes that came with it.
    pub fn sheet(self, index: usize) -> Option<Worksheet> {
        let begun = self.with_reading(|reading| {
            Some(reading.begun[reading.begun.binary_search_by_key(&index, |begun| begun.0).ok()?].1.clone())
        });
        begun.or_else(|| Some(self.grid(index)?.0.into()))
    }

    /// The places of all the grids that have no solution or several, once a worker has been through them.
    pub fn find_unsound(self) -> Query<Vec<usize>> {
        let revision = Memo::new(move |_| (!self.is_reading()).then(|| self.revision()));
        Query::new(move || {
            Worker::LIST.stop();
            let grids = revision.get().map(|_| untrack(|| self.with_reading(|reading| reading.grids.clone())));
            async move {
                let Some(grids) = grids.filter(|grids| grids.count() > 1) else { return Ok(None) };
                let found = Worker::LIST.run(FindUnsound(grids, GUESSES_IN_A_LIST)).await?.into_iter();
                Ok(Some(found.filter(|(_, why)| *why != NotAPuzzle::Undecided).map(|(index, _)| index).collect()))
            }
        })
    }

    /// The first few of these grids by their numbers and lines, and how many more there are.
    pub fn name_puzzles(self, places: &[usize]) -> (String, usize) {
        let name = |&index: &usize| {
            t(Text::PuzzleAtLine { number: &(index + 1), line: &self.grid(index).unwrap_or_default().1 })
        };
        (each_of(places.iter().take(MOST_NAMED).map(name)), places.len().saturating_sub(MOST_NAMED))
    }

    pub fn arrivals(self) -> u32 {
        self.arrivals.get()
    }

    /// Counts what is being pasted into the box as a text that came whole.
    pub fn note_arrival(self) {
        self.arrivals.try_update(|count| *count += 1);
    }

    /// Why the last text or file was not read at all.
    pub fn refusal(self) -> Option<String> {
        self.refusal.get().map(Refusal::message).or_else(|| Some(self.reading.failure()?.message()))
    }

    /// Takes the text as the user has edited it.
    pub fn type_text(self, text: &str) {
        if text.len() > files::LIMIT {
            self.source.notify();
            return self.refusal.set(Some(Refusal::TooLarge));
        }
        self.notices.withdraw_undo();
        self.set(Source { text: text.into(), ..Source::default() });
    }

    /// Puts other text in place of the user's, with a way back.
    pub fn replace_text(self, text: &str) {
        if text.len() > files::LIMIT {
            return self.refusal.set(Some(Refusal::TooLarge));
        }
        self.opening.cancel();
        self.replace(Source { text: text.into(), ..Source::default() });
    }

    /// Gives up a long text, for the one before it.
    pub fn stop_reading(self) {
        self.notices.withdraw_undo();
        self.set(self.replaced.get_value());
    }

    pub fn open_file(self, file: Blob) {
        self.refusal.set(None);
        self.opening.start(async move {
            if files::is_picture(&file).await {
                return match self.pictures {
                    Some(editor) => editor.reviewing.read_picture(file),
                    None => self.refusal.set(Some(Refusal::Picture)),
                };
            }
            match files::read(file).await {
                Ok(text) => self.replace(Source { text: text.into(), is_submitted: true, ..Source::default() }),
                Err(refusal) => self.refusal.set(Some(refusal)),
            }
        });
    }

    /// Puts grids in place of the user's text, with a way back.
    pub fn replace_grids(self, grids: &[Setup]) {
        self.replace(Source::of_grids(grids));
    }

    fn replace(self, source: Source) {
        let before = untrack(|| self.with_shown(Source::clone));
        self.replaced.set_value(if Self::is_too_long_to_show(&before.text) {
            Source::default()
        } else {
            before.clone()
        });
        if !before.text.trim().is_empty() && before.text != source.text {
            let news = if source.text.is_empty() { Text::TextCleared } else { Text::TextReplaced };
            self.notices.offer_undo(news, move || self.set(before.clone()));
        }
        if !source.text.is_empty() || source.is_submitted {
            self.note_arrival();
        }
        self.set(source);
    }

    fn set(self, source: Source) {
        // Its answer is no longer wanted, and would hold up the next one for seconds.
        if untrack(|| self.held_length().is_some() && self.reading.is_stale()) {
            Worker::QUICK.stop();
        }
        self.refusal.set(None);
        self.source.update(|current| *current = Source { revision: current.revision + 1, ..source });
    }
}

impl Source {
    fn of_grids(grids: &[Setup]) -> Self {
        let plain = if grids.len() == 1 { Format::Grid } else { Format::Line };
        let (format, first_line) =
            if grids.iter().all(|grid| plain.holds(grid.layout())) { (plain, 1) } else { (Format::Json, 2) };
        let mut writer = Writer::new(format);
        let entries: String =
            grids.iter().flat_map(|grid| writer.entry_in(grid.layout(), grid.givens(), None, None)).collect();
        let text = entries + writer.finish();
        let mut known = Reading::default();
        grids.iter().zip(first_line..).for_each(|(grid, line)| known.grids.push(grid, line));
        Self { text: text.into(), known: Some(known), ..Self::default() }
    }
}

/// Why a listed grid is no puzzle, once a worker has found that it is none.
pub fn check_listed(setup: Memo<Setup>) -> impl Fn() -> Option<NotAPuzzle> + Copy {
    let checked = Query::new(move || {
        let mut grids = Grids::default();
        grids.push(&setup.get(), 0);
        async move { Ok(Worker::QUICK.run(FindUnsound(grids, GUESSES_IN_A_LIST)).await?.pop().map(|(_, why)| why)) }
    });
    move || checked.current().as_deref().cloned()
}
