//! The whole batch as a ZIP: its PDFs, its text, and a picture of each puzzle and solution.

use super::{
    batches::Batches,
    export::{Export, File},
    open_batch::OpenBatch,
    pages::PageContent,
};
use crate::platform::{clock, worker::Worker};
use crate::state::{failure::Failure, fonts, notices::Notices, task::Task};
use leptos::prelude::*;
use ninefold_sheet::Face;
use ninefold_text::{PrintText, t};
use ninefold_worker::{DrawGrid, GridFiles, MakeZip, PdfOf};

type Files = Vec<(String, Vec<u8>)>;

#[derive(Clone, Copy)]
pub struct Archive {
    packing: Task,
    /// Puzzles drawn and wanted.
    progress: RwSignal<(usize, usize)>,
    form: OpenBatch,
    batches: &'static Batches,
    export: &'static Export,
    notices: Notices,
}

impl Archive {
    pub(super) fn new(notices: Notices, form: OpenBatch, batches: &'static Batches, export: &'static Export) -> Self {
        Self { packing: Task::new(), progress: RwSignal::default(), form, batches, export, notices }
    }

    pub fn progress(self) -> Option<(usize, usize)> {
        self.packing.is_running().then(|| self.progress.get())
    }

    pub fn cancel(self) {
        self.packing.cancel();
    }

    /// All is noted now, since the form may change while the pictures are drawn.
    pub fn download(self) {
        let (Some(mut content), export) = (self.batches.pages.content(), self.export) else { return };
        let for_printer: &[_] =
            if self.form.read().pages.is_bound_book() { &[PdfOf::Interior, PdfOf::Cover] } else { &[] };
        let named = |&of| (export.file_name(File::Pdf(of), &content), content.clone().make(File::Pdf(of)));
        let pdfs: Vec<_> = [PdfOf::Pages].iter().chain(for_printer).map(named).collect();
        let entries = (0..self.batches.count()).filter_map(|index| self.batches.entry(index));
        content.puzzles = entries.map(|entry| (entry.puzzle, entry.grade.level)).collect();
        let names: Vec<_> = (0..content.puzzles.len()).map(|index| export.puzzle_stem(index)).collect();
        let (stem, printing) = (export.file_stem(), self.batches.printing());
        let mut files = vec![(format!("{stem}.{}", export.format().extension()), export.text().into_bytes())];
        let with_solutions = self.form.read().pages.shows_solutions();
        self.progress.set((0, names.len()));
        let packing = async move {
            for (name, making) in pdfs {
                files.push((name, making.await?));
            }
            for (place, name) in names.iter().enumerate() {
                files.extend(pictures(&content, place, name, with_solutions).await?);
                self.progress.write().0 += 1;
            }
            Ok(Worker::PRESS.run(MakeZip(files, clock::today().parts())).await??)
        };
        self.packing.start(async move {
            if let Some(zip) = self.notices.settle(packing.await)
                && self.notices.download(&format!("{stem}.zip"), "application/zip", &zip)
            {
                self.batches.record(printing);
            }
        });
    }
}

async fn pictures(content: &PageContent, place: usize, name: &str, with_solution: bool) -> Result<Files, Failure> {
    let (puzzle, symbols) = (&content.puzzles[place].0, content.options.symbols);
    let grid = async |is_solved| {
        let fonts = fonts::files(Face::Sans).await?.clone();
        Ok::<_, Failure>(
            Worker::PRESS.run(DrawGrid { puzzle: puzzle.clone(), symbols, is_solved, heading: None, fonts }).await??,
        )
    };
    let own = if content.options.column.is_some() { content.column(place).await } else { grid(false).await };
    let mut all = vec![(name.to_owned(), own?)];
    if with_solution && puzzle.has_solution() {
        all.push((t(PrintText::FileOfSolution { name: &name }), grid(true).await?));
    }
    let both = |(name, GridFiles { svg, png })| {
        [(format!("{name}.png"), png), (format!("{name}.svg"), String::into_bytes(svg))]
    };
    Ok(all.into_iter().flat_map(both).collect())
}
