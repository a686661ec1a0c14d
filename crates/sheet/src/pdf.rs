use crate::font::Weight;
use crate::marks::Page;
use crate::pdf_font::EmbeddedFont;
use crate::pdf_painter::{FONT_NAMES, Painter};
use crate::pdf_stream::write_deflated;
use crate::{Document, SheetError};
use pdf_writer::types::{PageLayout, PageMode};
use pdf_writer::{Finish, Name, Pdf, Rect, Ref, TextStr};

/// A PDF that has its pages, and still lacks its catalogue.
struct Draft {
    pdf: Pdf,
    next: Ref,
    tree: Ref,
    sides: Vec<Ref>,
}

impl Draft {
    /// A printer asks for nothing but pages.
    fn bare(mut self) -> Vec<u8> {
        self.pdf.catalog(self.next).pages(self.tree);
        self.pdf.finish()
    }
}

impl Document<'_> {
    /// The document as a vector PDF, with the glyphs that it uses embedded.
    pub fn pdf(&self) -> Result<Vec<u8>, SheetError> {
        let Draft { mut pdf, mut next, tree, sides } = self.draft()?;
        let bookmarks: Vec<_> = self.bookmarks().map(|(name, side)| (name, sides[side])).collect();
        let outline = write_outline(&mut pdf, &bookmarks, &mut next);
        self.describe(&mut pdf, next.bump(), tree, outline);
        self.name(&mut pdf, next.bump());
        Ok(pdf.finish())
    }

    /// The same pages with no bookmarks or metadata, as a printer of books wants them.
    pub fn pdf_for_printer(&self) -> Result<Vec<u8>, SheetError> {
        self.draft().map(Draft::bare)
    }

    /// A bound book's back, spine and front as one page, with bleed.
    pub fn pdf_cover(&self) -> Result<Vec<u8>, SheetError> {
        let (size, marks) = self.cover().ok_or(SheetError::NoCover)?;
        self.write_sides(size, &mut [vec![(0.0, marks)]].into_iter()).map(Draft::bare)
    }

    fn draft(&self) -> Result<Draft, SheetError> {
        self.write_sides(self.paper_size(), &mut (0..self.page_count()).map(|index| self.side(index).collect()))
    }

    fn write_sides(
        &self,
        (width, height): (f32, f32),
        all: &mut dyn Iterator<Item = Vec<(f32, Page)>>,
    ) -> Result<Draft, SheetError> {
        let (mut pdf, mut next) = (Pdf::new(), Ref::new(1));
        let (tree, font_ids) = (next.bump(), [next.bump(), next.bump()]);
        let mut fonts = [Weight::Regular, Weight::Bold].map(|weight| EmbeddedFont::new(self.fonts, weight));
        let mut sides = Vec::new();
        for pages in all {
            let mut painter = Painter::new(&mut fonts, height);
            pages.iter().for_each(|(left, marks)| painter.draw_page(*left, marks));
            let (side, contents) = (next.bump(), next.bump());
            write_deflated(&mut pdf, contents, &painter.finish(), |_| {});
            let mut writer = pdf.page(side);
            writer.parent(tree).media_box(Rect::new(0.0, 0.0, width, height)).contents(contents);
            writer.resources().fonts().pairs(FONT_NAMES.into_iter().zip(font_ids));
            writer.finish();
            sides.push(side);
        }
        for (font, id) in fonts.into_iter().zip(font_ids) {
            font.write(&mut pdf, id, &mut next)?;
        }
        pdf.pages(tree).count(sides.len() as i32).kids(sides.iter().copied());
        Ok(Draft { pdf, next, tree, sides })
    }

    /// Tells a viewer how to show and print it.
    fn describe(&self, pdf: &mut Pdf, id: Ref, tree: Ref, outline: Option<Ref>) {
        let mut catalog = pdf.catalog(id);
        catalog.pages(tree).lang(TextStr(self.options.language.tag()));
        if let Some(outline) = outline {
            catalog.outlines(outline).page_mode(PageMode::UseOutlines);
        }
        if self.options.booklet {
            catalog.viewer_preferences().pair(Name(b"Duplex"), Name(b"DuplexFlipShortEdge"));
        } else if self.options.book.is_some() {
            catalog.page_layout(PageLayout::TwoPageRight);
        }
    }

    fn name(&self, pdf: &mut Pdf, id: Ref) {
        let mut info = pdf.document_info(id);
        info.title(TextStr(&self.title())).creator(TextStr("Ninefold"));
        if let Some(book) = self.options.book.as_ref().filter(|book| !book.author.is_empty()) {
            info.author(TextStr(&book.author));
        }
    }
}

/// Writes the bookmarks, each a name and its page, if there are any.
fn write_outline(pdf: &mut Pdf, bookmarks: &[(&str, Ref)], next: &mut Ref) -> Option<Ref> {
    let ids: Vec<_> = bookmarks.iter().map(|_| next.bump()).collect();
    let (&first, &last, outline) = (ids.first()?, ids.last()?, next.bump());
    pdf.outline(outline).first(first).last(last).count(ids.len() as i32);
    for (place, &(name, page)) in bookmarks.iter().enumerate() {
        let mut item = pdf.outline_item(ids[place]);
        item.title(TextStr(name)).parent(outline);
        if place > 0 {
            item.prev(ids[place - 1]);
        }
        if let Some(&after) = ids.get(place + 1) {
            item.next(after);
        }
        item.dest().page(page).fit();
    }
    Some(outline)
}
