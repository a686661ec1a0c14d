use crate::font::Weight;
use crate::marks::{Anchor, Mark, Pen, SYMBOL_LINE, Style, rounded};
use crate::pdf_font::EmbeddedFont;
use crate::pdf_stream::write_deflated;
use crate::{Document, SheetError, symbol};
use ninefold_engine::Shape;
use pdf_writer::types::{LineCapStyle, PageLayout, PageMode};
use pdf_writer::{Content, Finish, Name, Pdf, Rect, Ref, Str, TextStr};

const FONT_NAMES: [Name; 2] = [Name(b"R"), Name(b"B")];

impl Document<'_> {
    /// The document as a vector PDF, with the glyphs that it uses embedded.
    pub fn pdf(&self) -> Result<Vec<u8>, SheetError> {
        let (width, height) = self.paper_size();
        let mut pdf = Pdf::new();
        let mut next = Ref::new(1);
        let (catalog, tree, info, font_ids) = (next.bump(), next.bump(), next.bump(), [next.bump(), next.bump()]);
        let mut fonts = [Weight::Regular, Weight::Bold].map(|weight| EmbeddedFont::new(self.fonts.get(weight), weight));
        let mut sides = Vec::new();
        for index in 0..self.page_count() {
            let mut painter = Painter { content: Content::new(), fonts: &mut fonts, height };
            painter.content.set_line_cap(LineCapStyle::ProjectingSquareCap);
            self.side(index).for_each(|(left, marks)| painter.draw_page(left, &marks));
            let (side, contents) = (next.bump(), next.bump());
            write_deflated(&mut pdf, contents, &painter.content.finish(), |_| {});
            let mut writer = pdf.page(side);
            writer.parent(tree).media_box(Rect::new(0.0, 0.0, width, height)).contents(contents);
            writer.resources().fonts().pairs(FONT_NAMES.into_iter().zip(font_ids));
            writer.finish();
            sides.push(side);
        }
        for (font, id) in fonts.into_iter().zip(font_ids) {
            font.write(&mut pdf, id, &mut next)?;
        }
        let bookmarks: Vec<_> = self.bookmarks().map(|(name, side)| (name, sides[side])).collect();
        let outline = write_outline(&mut pdf, &bookmarks, &mut next);
        pdf.pages(tree).count(sides.len() as i32).kids(sides);
        self.describe(&mut pdf, catalog, tree, outline);
        self.name(&mut pdf, info);
        Ok(pdf.finish())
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

/// Draws marks, turning them over since a PDF page starts at the bottom.
struct Painter<'a, 'f> {
    content: Content,
    fonts: &'a mut [EmbeddedFont<'f>; 2],
    height: f32,
}

impl Painter<'_, '_> {
    fn draw_page(&mut self, left: f32, marks: &[Mark]) {
        self.content.save_state().transform([1.0, 0.0, 0.0, 1.0, rounded(left), 0.0]);
        marks.iter().for_each(|mark| self.draw(mark));
        self.content.restore_state();
    }

    fn draw(&mut self, mark: &Mark) {
        match mark {
            Mark::Lines { pen: Pen { width, dash, is_round }, grey, segments } => {
                self.content.save_state().set_stroke_gray(*grey);
                if let Some(dash) = dash {
                    self.content.set_dash_pattern([rounded(*dash); 2], 0.0);
                }
                if *is_round {
                    self.content.set_line_cap(LineCapStyle::RoundCap);
                }
                self.content.set_line_width(rounded(*width));
                for &[x1, y1, x2, y2] in segments {
                    self.content
                        .move_to(rounded(x1), rounded(self.height - y1))
                        .line_to(rounded(x2), rounded(self.height - y2));
                }
                self.content.stroke().restore_state();
            }
            // With round ends, a line of no length is a disc.
            &Mark::Disc { centre: [x, y], radius, grey } => {
                let pen = Pen { is_round: true, ..Pen::plain(2.0 * radius) };
                self.draw(&Mark::Lines { pen, grey, segments: vec![[x, y, x, y]] });
            }
            Mark::Polygon { corners, grey } => {
                self.content.save_state().set_fill_gray(*grey);
                for (place, &[x, y]) in corners.iter().enumerate() {
                    let go_to = if place == 0 { Content::move_to } else { Content::line_to };
                    go_to(&mut self.content, rounded(x), rounded(self.height - y));
                }
                self.content.fill_nonzero().restore_state();
            }
            Mark::Squares { x, y, side, grey, runs } => {
                let lattice = [*side, 0.0, 0.0, -side, rounded(*x), rounded(self.height - y)];
                self.content.save_state().transform(lattice).set_fill_gray(*grey);
                for &[column, row, length] in runs {
                    self.content.rect(column.into(), row.into(), length.into(), 1.0);
                }
                self.content.fill_nonzero().restore_state();
            }
            Mark::Text { x, y, anchor, style, text } => {
                self.content.save_state().set_fill_gray(style.grey);
                self.begin_text(*style);
                self.show(text, *x, *y, *anchor, *style);
                self.content.end_text().restore_state();
            }
            Mark::Symbols { side, is_solid, symbols } => {
                let scale = side / Shape::CELL as f32;
                for &(digit, x, y) in symbols {
                    self.content.save_state().transform([
                        scale,
                        0.0,
                        0.0,
                        -scale,
                        rounded(x),
                        rounded(self.height - y),
                    ]);
                    self.draw_outline(symbol::outline(digit), *is_solid);
                    self.content.restore_state();
                }
            }
            Mark::Digits { style, digits } => {
                self.begin_text(*style);
                for &(digit, x, y) in digits {
                    self.show(digit.encode_utf8(&mut [0; 4]), x, y, Anchor::Middle, *style);
                }
                self.content.end_text();
            }
        }
    }

    fn draw_outline(&mut self, outline: symbol::Outline, is_solid: bool) {
        self.content.set_line_width(SYMBOL_LINE);
        for (place, points) in outline.iter().enumerate() {
            match points.iter().flatten().map(|&length| f32::from(length)).collect::<Vec<_>>()[..] {
                [x, y] if place == 0 => self.content.move_to(x, y),
                [x, y] => self.content.line_to(x, y),
                [x1, y1, x2, y2, x, y] => self.content.cubic_to(x1, y1, x2, y2, x, y),
                _ => continue,
            };
        }
        if is_solid {
            self.content.fill_nonzero()
        } else {
            self.content.close_and_stroke()
        };
    }

    fn begin_text(&mut self, style: Style) {
        self.content.begin_text().set_font(FONT_NAMES[style.weight as usize], rounded(style.size));
    }

    fn show(&mut self, text: &str, x: f32, y: f32, anchor: Anchor, style: Style) {
        let font = &mut self.fonts[style.weight as usize];
        let left = x - font.source.width(text) * style.size * anchor.share_before();
        self.content.set_text_matrix([1.0, 0.0, 0.0, 1.0, rounded(left), rounded(self.height - y)]);
        self.content.show(Str(&font.encode(text)));
    }
}
