//! The batch as a PDF, as text and as pictures.

use super::{PrintState, pages::PageContent};
use crate::platform::{composed, worker::Worker};
use crate::state::{fonts, picture::PictureSubject};
use leptos::prelude::*;
use ninefold_engine::text::{Format, Writer};
use ninefold_sheet::{Options, Part};
use ninefold_store::Entry;
use ninefold_text::{PrintText, t};
use ninefold_worker::MakePdf;

impl PrintState {
    pub fn is_making_pdf(self) -> bool {
        self.making_pdf.is_running()
    }

    pub fn download_pdf(self) {
        let Some(PageContent { puzzles, options }) = self.pages.content() else { return };
        let (printing, mut named) = (self.printing(), options.clone());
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
                self.record(printing);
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
        let name = format!("{}-{}", self.file_stem(), self.pages.number(index));
        Some(PictureSubject { puzzle: self.entry(index)?.puzzle, symbols: self.form.read().pages.symbols, name })
    }

    pub fn copy_all(self) {
        let printing = self.printing();
        self.notices.copy_then(self.text(), PrintText::CopiedAll, move || self.record(printing));
    }

    pub fn download_text(self) {
        let name = format!("{}.{}", self.file_stem(), self.format().extension());
        if self.notices.download(&name, "application/octet-stream", self.text().as_bytes()) {
            self.record(self.printing());
        }
    }

    /// Whether the batch has rules that only JSON can hold.
    pub fn needs_json(self) -> bool {
        self.shown.read().entries.iter().any(|entry| !entry.puzzle.layout().is_plain())
    }

    fn format(self) -> Format {
        if self.needs_json() { Format::Json } else { self.form.read().format }
    }

    fn text(self) -> String {
        let shows_solutions = self.form.read().pages.shows_solutions();
        let (mut writer, mut text) = (Writer::new(self.format()).numbered_from(self.pages.number(0)), String::new());
        for Entry { puzzle, grade, .. } in (0..self.count()).filter_map(|index| self.entry(index)) {
            let solution = shows_solutions.then_some(puzzle.solution());
            text.extend(writer.entry_in(puzzle.layout(), puzzle.clues(), solution, Some(grade.level)));
        }
        text + writer.finish()
    }
}
