//! The batch as pages. Laying them out is quick, so it follows each key, and a page is drawn only when it is wanted.

use super::open_batch::OpenBatch;
use crate::platform::{clock, composed, site};
use crate::state::{failure::Failure, fonts, language, query::Query};
use futures_util::{TryFutureExt, future::try_join};
use leptos::prelude::*;
use ninefold_engine::{Language, Level, Puzzle};
use ninefold_game::Day;
use ninefold_sheet::{Document, Face, Fonts, Options, SheetError};
use ninefold_store::{Batch, Form, Kind, PageFault, PageField};
use ninefold_worker::FontFiles;
use std::sync::{Arc, OnceLock};

/// What the pages are made from.
#[derive(Clone, PartialEq)]
pub struct PageContent {
    pub puzzles: Vec<(Puzzle, Level)>,
    pub options: Options,
    pub face: Face,
}

#[derive(Clone, Default)]
struct Layout {
    /// The last that could be made. It stays in view while a field is half typed.
    document: Option<Arc<Document<'static>>>,
    fault: Option<PageFault>,
}

#[derive(Clone, Copy)]
pub struct Pages {
    /// The fonts, with their face and the language that has been fetched with them.
    pub supplies: Query<(&'static Fonts<'static>, (Language, Face))>,
    content: Memo<Result<PageContent, PageFault>>,
    layout: Memo<Layout>,
    /// The batch's puzzles in the order of the pages.
    order: Memo<Vec<usize>>,
}

impl Pages {
    pub(super) fn new(form: OpenBatch, batch: Memo<Batch>) -> Self {
        let wanted = Memo::new(move |_| (language_of(&form.read()), form.read().pages.face_in_use()));
        let supplies = Query::new(move || {
            let wanted = wanted.get();
            try_join(load_fonts(wanted.1), language::download(wanted.0))
                .map_ok(move |(fonts, ())| Some((fonts, wanted)))
        });
        let content = Memo::new(move |_| content_of(&form.read(), &batch.read()));
        let lay_out = move |last: Option<&Layout>| {
            let outcome = content.get().and_then(|PageContent { puzzles, options, face }| {
                let has_grids = !puzzles.is_empty() || options.blank_grids > 0;
                match supplies.latest().as_deref() {
                    Some(&(fonts, fetched)) if has_grids && fetched == (options.language, face) => {
                        Ok(Some(Document::new(&puzzles, &options, fonts)?))
                    }
                    _ => Ok(None),
                }
            });
            match outcome {
                Ok(document) => Layout { document: document.map(Arc::new), fault: None },
                Err(fault) => Layout { fault: Some(fault), ..last.cloned().unwrap_or_default() },
            }
        };
        let order = Memo::new(move |_| {
            let (mut options, pages) = (Options::default(), &form.read().pages);
            options.book = pages.makes_book().then(Default::default);
            options.order(&batch.read().entries.iter().map(|entry| entry.grade.level).collect::<Vec<_>>())
        });
        Self { supplies, content, layout: Memo::new_with_compare(lay_out, |_, _| true), order }
    }

    /// It is of an earlier form while there is a fault.
    pub fn document(self) -> Option<Arc<Document<'static>>> {
        self.layout.read().document.clone()
    }

    /// The pages of the form as it stands.
    pub fn current(self) -> Option<Arc<Document<'static>>> {
        self.document().filter(|_| self.layout.read().fault.is_none())
    }

    pub fn fault(self) -> Option<String> {
        self.layout.read().fault.as_ref().map(|fault| fault.error.to_string())
    }

    pub fn fault_of(self, field: PageField) -> Option<String> {
        self.layout
            .read()
            .fault
            .as_ref()
            .filter(|fault| fault.field == Some(field))
            .map(|fault| fault.error.to_string())
    }

    pub fn faulty_field(self) -> Option<PageField> {
        self.layout.read().fault.as_ref()?.field
    }

    /// The number that the pages give the puzzle at a place.
    pub fn number(self, index: usize) -> usize {
        index + self.content.read().as_ref().map_or(1, |content| content.options.first_puzzle)
    }

    /// The date that the pages give the puzzle at a place.
    pub(super) fn day(self, index: usize) -> Option<Day> {
        Some(self.content.read().as_ref().ok()?.options.first_day?.after(self.place_in_batch(index)?))
    }

    /// What the copyright page says while its field is empty.
    pub fn usual_copyright(self) -> Option<String> {
        let (content, fetched) = (self.content.read(), self.supplies.latest()?.1.0);
        fetched.speak(|| content.as_ref().ok()?.options.book.as_ref()?.usual_copyright())
    }

    pub(super) fn place_in_batch(self, index: usize) -> Option<usize> {
        self.order.read().get(index).copied()
    }

    pub(super) fn content(self) -> Option<PageContent> {
        self.content.get().ok()
    }
}

pub(super) fn language_of(form: &Form) -> Language {
    form.pages.language.unwrap_or_else(ninefold_text::language)
}

async fn load_fonts(face: Face) -> Result<&'static Fonts<'static>, Failure> {
    static FONTS: [OnceLock<Result<Fonts, SheetError>>; 2] = [const { OnceLock::new() }; 2];
    let FontFiles { regular, bold, .. } = fonts::files(face).await?;
    let fonts = FONTS[face as usize].get_or_init(|| Fonts::new(face, regular, bold));
    fonts.as_ref().map_err(|error| error.to_string().into())
}

/// The day on which a batch was made, which dates its copyright and its files.
pub(super) fn day_of(batch: &Batch) -> Day {
    batch.origin.made_ms.map_or_else(clock::today, clock::day_of)
}

fn content_of(form: &Form, batch: &Batch) -> Result<PageContent, PageFault> {
    let (own_dates, is_blank) = (batch.form.as_ref().and_then(Form::first_daily), form.kind == Kind::Blank);
    let mut pages = form.pages.clone();
    pages.is_dated &= own_dates.is_none() && !is_blank;
    pages.is_column &= !is_blank;
    let (mut options, face) = (pages.options(&site::address(""), ninefold_text::language())?, form.pages.face_in_use());
    options.first_day = own_dates.or(options.first_day);
    options.title = composed(&options.title);
    if let Some(book) = &mut options.book {
        book.year = Some(day_of(batch).parts().0);
        let texts = [
            &mut book.subtitle,
            &mut book.author,
            &mut book.copyright,
            &mut book.introduction,
            &mut book.cover.back_text,
        ];
        texts.into_iter().for_each(|text| *text = composed(text));
    }
    if form.kind == Kind::Blank {
        options.blank_grids = form.count().map_err(|_| SheetError::BlankCount)?;
        options.blank_size = form.blank_size;
        return Ok(PageContent { puzzles: Vec::new(), options, face });
    }
    options.code = batch.code(&form.pages).filter(|_| form.pages.has_code);
    options.blank_size = batch.entries.last().map(|entry| entry.puzzle.layout().size()).unwrap_or_default();
    Ok(PageContent {
        puzzles: batch.entries.iter().map(|entry| (entry.puzzle.clone(), entry.grade.level)).collect(),
        options,
        face,
    })
}
