//! The batch as a PDF, as text and as pictures.

use super::pages::{PageContent, day_of};
use super::{batches::Batches, open_batch::OpenBatch, presets};
use crate::platform::{composed, worker::Worker};
use crate::state::{failure::Failure, fonts, notices::Notices, picture::PictureSubject, task::Task};
use leptos::prelude::*;
use ninefold_engine::text::{Format, Writer};
use ninefold_sheet::{Options, Part};
use ninefold_store::Entry;
use ninefold_text::{PrintText, t};
use ninefold_worker::{DrawColumn, GridFiles, MakePdf, PdfOf};

/// Of a title, in characters. The rest of a file's name is for its date, number and part.
const LONGEST_NAME: usize = 42;

/// A file that a worker makes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum File {
    Pdf(PdfOf),
    ColumnPng,
    ColumnSvg,
}

impl File {
    fn extension_and_type(self) -> (&'static str, &'static str) {
        match self {
            Self::Pdf(_) => ("pdf", "application/pdf"),
            Self::ColumnPng => ("png", "image/png"),
            Self::ColumnSvg => ("svg", "image/svg+xml"),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Export {
    making: Task,
    file: RwSignal<File>,
    form: OpenBatch,
    batches: &'static Batches,
    notices: Notices,
}

impl PageContent {
    /// The newsletter's column of the puzzle at a place.
    pub(super) async fn column(&self, place: usize) -> Result<GridFiles, Failure> {
        let mut options = self.options.clone();
        if let Some((column, before)) = options.column.as_mut().zip(place.checked_sub(1)) {
            column.last = Some(self.puzzles[before].0.clone());
        }
        options.first_puzzle += place;
        options.first_day = options.first_day.map(|first| first.after(place));
        let (worker, fonts) = (Worker::press_for(options.language), fonts::files(self.face).await?.clone());
        Ok(worker.run(DrawColumn { puzzle: self.puzzles[place].clone(), options, fonts }).await??)
    }

    pub(super) async fn make(self, file: File) -> Result<Vec<u8>, Failure> {
        match file {
            File::ColumnPng => Ok(self.column(0).await?.png),
            File::ColumnSvg => Ok(self.column(0).await?.svg.into_bytes()),
            File::Pdf(of) => {
                let (Self { puzzles, options, .. }, fonts) = (self.clone(), fonts::files(self.face).await?.clone());
                Ok(Worker::press_for(options.language).run(MakePdf { of, puzzles, options, fonts }).await??)
            }
        }
    }
}

impl Export {
    pub(super) fn new(notices: Notices, form: OpenBatch, batches: &'static Batches) -> Self {
        Self { making: Task::new(), file: RwSignal::new(File::Pdf(PdfOf::Pages)), form, batches, notices }
    }

    pub fn file_being_made(self) -> Option<File> {
        self.making.is_running().then(|| self.file.get())
    }

    pub fn download(self, file: File) {
        let Some(content) = self.batches.pages.content() else { return };
        let (printing, name) = (self.batches.printing(), self.file_name(file, &content));
        self.file.set(file);
        self.making.start(async move {
            if let Some(bytes) = self.notices.settle(content.make(file).await)
                && self.notices.download(&name, file.extension_and_type().1, &bytes)
            {
                self.batches.record(printing);
            }
        });
    }

    pub(super) fn file_name(self, file: File, content: &PageContent) -> String {
        let (mut named, name) = (content.options.clone(), &self.file_stem());
        named.title = match file {
            _ if content.puzzles.is_empty() => named.language.speak(|| t(PrintText::KindBlank)),
            File::Pdf(PdfOf::Interior) => t(PrintText::FileOfInterior { name }),
            File::Pdf(PdfOf::Cover) => t(PrintText::FileOfCover { name }),
            _ => name.clone(),
        };
        if content.puzzles.is_empty() || named.column.is_some() || file == File::Pdf(PdfOf::Cover) {
            (named.part, named.booklet) = (Part::All, named.booklet && named.column.is_none());
        }
        format!("{}.{}", named.file_stem(), file.extension_and_type().0)
    }

    /// The title or the preset, then the first puzzle's date or else the batch's, and any first number but 1.
    pub fn file_stem(self) -> String {
        match self.batches.pages.number(0) {
            1 if !self.batches.is_column() => self.dated_name(0),
            first => format!("{}-{first}", self.dated_name(0)),
        }
    }

    fn dated_name(self, index: usize) -> String {
        let mut options = Options::default();
        options.title = composed(&presets::name_for_files(&self.form.read())).chars().take(LONGEST_NAME).collect();
        let day = self.batches.pages.day(index).unwrap_or_else(|| day_of(&self.batches.shown.read()));
        format!("{}-{day}", options.file_stem())
    }

    /// For the files of the puzzle at a place. The numbers have one length, so that the files sort.
    pub(super) fn puzzle_stem(self, index: usize) -> String {
        let width = self.batches.pages.number(self.batches.count().saturating_sub(1)).to_string().len();
        format!("{}-{:0width$}", self.dated_name(index), self.batches.pages.number(index))
    }

    /// The puzzle at a place on the pages, for a picture.
    pub fn picture_subject(self, index: usize) -> Option<PictureSubject> {
        Some(PictureSubject {
            heading: None,
            puzzle: self.batches.entry(index)?.puzzle,
            symbols: self.form.read().pages.symbols_in_use(),
            name: self.puzzle_stem(index),
        })
    }

    pub fn copy_all(self) {
        let printing = self.batches.printing();
        self.notices.copy_then(self.text(), PrintText::CopiedAll, move || self.batches.record(printing));
    }

    pub fn download_text(self) {
        let name = format!("{}.{}", self.file_stem(), self.format().extension());
        if self.notices.download(&name, "application/octet-stream", self.text().as_bytes()) {
            self.batches.record(self.batches.printing());
        }
    }

    /// Those that can hold all of the batch's rules. JSON is always among them.
    pub fn formats(self) -> &'static [Format] {
        let batch = self.batches.shown.read();
        let holds_all = |format: &Format| batch.entries.iter().all(|entry| format.holds(entry.puzzle.layout()));
        [Format::ALL, &[Format::Json, Format::Fpuzzles]]
            .into_iter()
            .find(|all| all.iter().all(holds_all))
            .unwrap_or(&[Format::Json])
    }

    pub(super) fn format(self) -> Format {
        Some(self.form.read().format).filter(|chosen| self.formats().contains(chosen)).unwrap_or(Format::Json)
    }

    pub(super) fn text(self) -> String {
        let shows_solutions = self.form.read().pages.shows_solutions();
        let (mut writer, mut text) =
            (Writer::new(self.format()).numbered_from(self.batches.pages.number(0)), String::new());
        for Entry { puzzle, grade, .. } in (0..self.batches.count()).filter_map(|index| self.batches.entry(index)) {
            let solution = (shows_solutions && puzzle.has_solution()).then_some(puzzle.solution());
            let level = puzzle.is_proved().then_some(grade.level);
            text.extend(writer.entry_in(puzzle.layout(), puzzle.givens(), solution, level));
        }
        text + writer.finish()
    }
}
