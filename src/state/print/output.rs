//! The batch as pages, as a PDF and as text.

use super::Studio;
use crate::platform::worker::{Failure, Worker};
use crate::platform::{composed, site};
use crate::state::spawn;
use leptos::prelude::*;
use ninefold_engine::text::Writer;
use ninefold_sheet::{Answers, Options};
use ninefold_worker::{MakePdf, Preview, Sheet};

impl Studio {
    /// Keeps the pages in step with the batch and the layout, while the calling page shows.
    pub fn draw_pages(self) {
        let options = Memo::new(move |_| self.options());
        Effect::new(move || {
            drop(options.read());
            let is_empty = self.batch.signal().read().entries.is_empty();
            let is_latest = self.latest_pages.begin();
            let drawing = async move {
                let sheet = self.sheet().await?;
                is_latest().then_some(()).ok_or(Failure::Cancelled)?;
                Ok(Worker::QUICK.run(Preview(sheet)).await??)
            };
            spawn(async move {
                let (pages, problem) = match if is_empty { Ok(Vec::new()) } else { drawing.await } {
                    Ok(pages) if is_latest() => (pages, String::new()),
                    Err(Failure::Message(message)) if is_latest() => (Vec::new(), message),
                    _ => return,
                };
                self.pages.set(pages);
                self.layout_problem.set(problem);
            });
        });
    }

    pub fn download_pdf(self) {
        self.is_making_pdf.set(true);
        let making = async move { Ok::<_, Failure>(Worker::QUICK.run(MakePdf(self.sheet().await?)).await??) };
        spawn(async move {
            match making.await {
                Ok(pdf) => self.notices.download("ninefold.pdf", "application/pdf", &pdf),
                Err(failure) => self.notices.report(failure),
            }
            self.is_making_pdf.set(false);
        });
    }

    pub fn copy_all(self) {
        self.notices.copy(self.text(), "Copied every puzzle.");
    }

    pub fn download_text(self) {
        let name = format!("ninefold.{}", self.form.signal().read().format.extension());
        self.notices.download(&name, "application/octet-stream", self.text().as_bytes());
    }

    fn text(self) -> String {
        let form = self.form.signal().read();
        let (mut writer, mut text) = (Writer::new(form.format), String::new());
        for graded in &self.batch.signal().read().entries {
            let solution = (form.options.answers != Answers::None).then_some(graded.puzzle.solution());
            text += &writer.entry(graded.puzzle.clues(), solution, Some(graded.grade.level));
        }
        text + writer.finish()
    }

    fn options(self) -> Options {
        let form = self.form.signal().read();
        let mut options = form.options.clone();
        options.title = composed(&options.title);
        options.qr_address = form.qr_codes.then(|| site::address(""));
        options
    }

    async fn sheet(self) -> Result<Sheet, Failure> {
        if self.fonts.read_value().is_none() {
            let regular = site::fetch_asset("Inter-Regular.ttf").await;
            self.fonts.set_value(regular.zip(site::fetch_asset("Inter-SemiBold.ttf").await).map(Into::into));
        }
        let fonts = self
            .fonts
            .get_value()
            .ok_or_else(|| "The font for printing did not download. Check your connection, and reload.".to_owned())?;
        let puzzles = self
            .batch
            .signal()
            .read_untracked()
            .entries
            .iter()
            .map(|entry| (entry.puzzle, entry.grade.level))
            .collect();
        Ok(Sheet { puzzles, options: untrack(|| self.options()), fonts })
    }
}
