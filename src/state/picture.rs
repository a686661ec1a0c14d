//! A puzzle or its solution as a picture to take away.

use super::{fonts, notices::Notices, query::Query};
use crate::platform::{clipboard, clock, worker::Worker};
use leptos::{prelude::*, task::spawn_local};
use ninefold_engine::{Level, Puzzle, Symbols};
use ninefold_sheet::Face;
use ninefold_text::{PrintText, t};
use ninefold_worker::{DrawGrid, GridFiles};

/// What is to be drawn.
#[derive(Clone, PartialEq)]
pub struct PictureSubject {
    pub puzzle: Puzzle,
    pub symbols: Symbols,
    /// The start of its files' names.
    pub name: String,
    /// Two lines that make the picture a card.
    pub heading: Option<[String; 2]>,
}

impl PictureSubject {
    /// Its files are named by its kind, any level, and the date.
    pub fn dated(puzzle: Puzzle, level: Option<Level>, symbols: Symbols) -> Self {
        let kind = puzzle.layout().variant().mention().filter(|_| !puzzle.layout().is_custom());
        let words =
            [Some("sudoku".to_owned()), kind, level.map(|level| level.to_string()), Some(clock::today().to_string())];
        let name = words
            .into_iter()
            .flatten()
            .collect::<Vec<_>>()
            .join("-")
            .replace(' ', "-")
            .replace('×', "x")
            .to_lowercase();
        Self { puzzle, symbols, name, heading: None }
    }
}

#[derive(Clone, Copy)]
pub struct Picture {
    /// Both files are made ahead, since a browser may copy only during the click.
    pub files: Query<GridFiles>,
    subject: Memo<Option<PictureSubject>>,
    is_solved: RwSignal<bool>,
    /// Called when a file has been downloaded or copied.
    on_taken: Callback<()>,
    notices: Notices,
}

impl Picture {
    pub fn new(
        subject: Signal<Option<PictureSubject>>,
        is_solved: bool,
        on_taken: Callback<()>,
        notices: Notices,
    ) -> Self {
        let (subject, is_solved) = (Memo::new(move |_| subject.get()), RwSignal::new(is_solved));
        let files = Query::new(move || {
            let (subject, is_solved) = (subject.get(), is_solved.get());
            async move {
                let Some(PictureSubject { puzzle, symbols, heading, .. }) = subject else { return Ok(None) };
                let fonts = fonts::files(Face::Sans).await?.clone();
                Ok(Some(Worker::PRESS.run(DrawGrid { puzzle, symbols, is_solved, heading, fonts }).await??))
            }
        });
        Self { files, subject, is_solved, on_taken, notices }
    }

    pub fn is_solved(self) -> bool {
        self.is_solved.get()
    }

    pub fn show_solved(self, is_solved: bool) {
        self.is_solved.set(is_solved);
    }

    pub fn download_png(self) {
        self.download("png", "image/png", |files| &files.png);
    }

    pub fn download_svg(self) {
        self.download("svg", "image/svg+xml", |files| files.svg.as_bytes());
    }

    fn download(self, extension: &str, media_type: &str, bytes: fn(&GridFiles) -> &[u8]) {
        if let Some((PictureSubject { name, .. }, files)) = self.subject.get().zip(self.files.current()) {
            let name = if self.is_solved() { t(PrintText::FileOfSolution { name: &name }) } else { name };
            if self.notices.download(&format!("{name}.{extension}"), media_type, bytes(&files)) {
                self.on_taken.run(());
            }
        }
    }

    pub fn copy(self) {
        let Some(files) = self.files.current() else { return };
        let copying = clipboard::copy_png(&files.png);
        spawn_local(async move {
            let outcome = if copying.await { Ok(()) } else { Err(t(PrintText::PictureNotCopied).into()) };
            if self.notices.settle(outcome).is_some() {
                self.on_taken.try_run(());
                self.notices.tell(PrintText::CopiedPicture);
            }
        });
    }
}
