//! The batch as pages, as a PDF and as text.

use super::Studio;
use crate::platform::{clock, composed, site, worker::Worker};
use crate::state::{failure::Failure, kept::Kept, query::Query};
use leptos::prelude::*;
use ninefold_engine::text::{Format, Writer};
use ninefold_sheet::{Answers, Options};
use ninefold_store::{Batch, Entry, Form};
use ninefold_text::{Text, t};
use ninefold_worker::{MakePdf, Preview, Printout};
use std::{sync::Arc, time::Duration};

const FONT_LIMIT: Duration = Duration::from_secs(40);

/// Each page as SVG.
pub type Pages = Vec<String>;

/// The font files, fetched when they are first needed.
#[derive(Clone, Copy)]
pub struct Fonts(StoredValue<Option<[Vec<u8>; 2]>>);

impl Fonts {
    pub fn new() -> Self {
        Self(StoredValue::default())
    }

    async fn with(self, entries: &[Entry], options: Options) -> Result<Printout, Failure> {
        if self.0.read_value().is_none() {
            let both = async {
                Some([site::fetch_asset("Inter-Regular.ttf").await?, site::fetch_asset("Inter-SemiBold.ttf").await?])
            };
            self.0.set_value(clock::within(FONT_LIMIT, both).await.flatten());
        }
        let fonts = self.0.get_value().ok_or_else(|| t(Text::FontFailed))?;
        Ok(Printout {
            puzzles: entries.iter().map(|entry| (entry.puzzle, entry.grade.level)).collect(),
            options,
            fonts,
        })
    }
}

fn options_of(form: &Form) -> Options {
    let mut options = form.options.clone();
    options.title = composed(&options.title);
    options.qr_address = form.qr_codes.then(|| site::address(""));
    options
}

pub fn pages(form: Kept<Form>, batch: Kept<Batch>, fonts: Fonts) -> Query<Pages> {
    let options = Memo::new(move |_| options_of(&form.read()));
    Query::new(move || {
        let (entries, options) = (batch.read().entries.clone(), options.get());
        async move {
            if entries.is_empty() {
                return Ok(None);
            }
            Ok(Some(Worker::PRESS.run(Preview(fonts.with(&entries, options).await?)).await??))
        }
    })
}

impl Studio {
    /// The last pages that were drawn.
    pub fn pages(self) -> Option<Arc<Pages>> {
        self.pages.latest()
    }

    /// Whether those are of an earlier batch or layout.
    pub fn is_laying_out(self) -> bool {
        self.pages.is_stale()
    }

    /// Why there are no pages.
    pub fn layout_failure(self) -> Option<Failure> {
        self.pages.failure()
    }

    pub fn lay_out_again(self) {
        self.pages.retry();
    }

    pub fn is_making_pdf(self) -> bool {
        self.making_pdf.is_running()
    }

    pub fn download_pdf(self) {
        let (entries, options) = (self.batch.peek().entries.clone(), options_of(&self.form.peek()));
        let making = async move { Ok(Worker::PRESS.run(MakePdf(self.fonts.with(&entries, options).await?)).await??) };
        self.making_pdf.start(async move {
            if let Some(pdf) = self.notices.settle(making.await) {
                self.notices.download("ninefold.pdf", "application/pdf", &pdf);
            }
        });
    }

    pub fn copy_all(self) {
        self.notices.copy(self.text(), Text::CopiedAll);
    }

    pub fn download_text(self) {
        let name = format!("ninefold.{}", untrack(|| self.format()).extension());
        self.notices.download(&name, "application/octet-stream", self.text().as_bytes());
    }

    /// Whether the batch has rules that only JSON can hold.
    pub fn needs_json(self) -> bool {
        self.batch.read().entries.iter().any(|entry| !entry.puzzle.layout().is_plain())
    }

    fn format(self) -> Format {
        if self.needs_json() { Format::Json } else { self.form.read().format }
    }

    fn text(self) -> String {
        let form = self.form.peek();
        let (mut writer, mut text) = (Writer::new(untrack(|| self.format())), String::new());
        for Entry { puzzle, grade, .. } in &self.batch.peek().entries {
            let solution = (form.options.answers != Answers::None).then_some(puzzle.solution());
            text.extend(writer.entry_in(puzzle.layout(), puzzle.clues(), solution, Some(grade.level)));
        }
        text + writer.finish()
    }
}
