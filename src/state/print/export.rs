//! The batch as a PDF, as text and as pictures.

use super::{batches::Batches, open_batch::OpenBatch, pages::PageContent};
use crate::platform::{composed, worker::Worker};
use crate::state::{fonts, notices::Notices, picture::PictureSubject, task::Task};
use leptos::prelude::*;
use ninefold_engine::text::{Format, Writer};
use ninefold_sheet::{Options, Part};
use ninefold_store::Entry;
use ninefold_text::{PrintText, t};
use ninefold_worker::MakePdf;

#[derive(Clone, Copy)]
pub struct Export {
    making_pdf: Task,
    form: OpenBatch,
    batches: &'static Batches,
    notices: Notices,
}

impl Export {
    pub(super) fn new(notices: Notices, form: OpenBatch, batches: &'static Batches) -> Self {
        Self { making_pdf: Task::new(), form, batches, notices }
    }

    pub fn is_making_pdf(self) -> bool {
        self.making_pdf.is_running()
    }

    pub fn download_pdf(self) {
        let Some(PageContent { puzzles, options }) = self.batches.pages.content() else { return };
        let (printing, mut named) = (self.batches.printing(), options.clone());
        if puzzles.is_empty() {
            (named.title, named.part) = (options.language.speak(|| t(PrintText::KindBlank)), Part::All);
        }
        let name = format!("{}.pdf", named.file_stem());
        let making = async move {
            let fonts = fonts::files().await?.clone();
            Ok(Worker::press_for(options.language).run(MakePdf { puzzles, options, fonts }).await??)
        };
        self.making_pdf.start(async move {
            if let Some(pdf) = self.notices.settle(making.await)
                && self.notices.download(&name, "application/pdf", &pdf)
            {
                self.batches.record(printing);
            }
        });
    }

    /// The title, as a file's name.
    pub fn file_stem(self) -> String {
        let mut options = Options::default();
        options.title = composed(&self.form.read().pages.title);
        options.file_stem()
    }

    /// The puzzle at a place on the pages, for a picture.
    pub fn picture_subject(self, index: usize) -> Option<PictureSubject> {
        let name = format!("{}-{}", self.file_stem(), self.batches.pages.number(index));
        Some(PictureSubject {
            heading: None,
            puzzle: self.batches.entry(index)?.puzzle,
            symbols: self.form.read().pages.symbols_in_use(),
            name,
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

    fn format(self) -> Format {
        Some(self.form.read().format).filter(|chosen| self.formats().contains(chosen)).unwrap_or(Format::Json)
    }

    fn text(self) -> String {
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
