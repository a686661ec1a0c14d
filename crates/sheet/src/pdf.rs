use crate::font::Weight;
use crate::marks::{Anchor, Mark, SYMBOL_LINE, Style, rounded};
use crate::pdf_font::EmbeddedFont;
use crate::pdf_stream::write_deflated;
use crate::{Document, Shape, SheetError, symbol};
use ninefold_text::{Text, t};
use pdf_writer::types::LineCapStyle;
use pdf_writer::{Content, Finish, Name, Pdf, Rect, Ref, Str, TextStr};

const FONT_NAMES: [Name; 2] = [Name(b"R"), Name(b"B")];

impl Document<'_> {
    /// The document as a vector PDF, with the glyphs that it uses embedded.
    pub fn pdf(&self) -> Result<Vec<u8>, SheetError> {
        let (width, height) = self.options.paper.size();
        let mut pdf = Pdf::new();
        let mut next = Ref::new(1);
        let (catalog, tree, info, font_ids) = (next.bump(), next.bump(), next.bump(), [next.bump(), next.bump()]);
        let mut fonts = [Weight::Regular, Weight::Bold].map(|weight| EmbeddedFont::new(self.fonts.get(weight), weight));
        let mut pages = Vec::new();
        for marks in &self.pages {
            let mut painter = Painter { content: Content::new(), fonts: &mut fonts, height };
            painter.content.set_line_cap(LineCapStyle::ProjectingSquareCap);
            marks.iter().for_each(|mark| painter.draw(mark));
            let (page, contents) = (next.bump(), next.bump());
            write_deflated(&mut pdf, contents, &painter.content.finish(), |_| {});
            let mut writer = pdf.page(page);
            writer.parent(tree).media_box(Rect::new(0.0, 0.0, width, height)).contents(contents);
            writer.resources().fonts().pairs(FONT_NAMES.into_iter().zip(font_ids));
            writer.finish();
            pages.push(page);
        }
        for (font, id) in fonts.into_iter().zip(font_ids) {
            font.write(&mut pdf, id, &mut next)?;
        }
        pdf.pages(tree).count(pages.len() as i32).kids(pages);
        pdf.catalog(catalog).pages(tree);
        let title = Some(self.options.title.trim()).filter(|title| !title.is_empty());
        pdf.document_info(info).title(TextStr(title.unwrap_or(&t(Text::SheetUntitled)))).creator(TextStr("Ninefold"));
        Ok(pdf.finish())
    }
}

/// Draws marks, turning them over since a PDF page starts at the bottom.
struct Painter<'a, 'f> {
    content: Content,
    fonts: &'a mut [EmbeddedFont<'f>; 2],
    height: f32,
}

impl Painter<'_, '_> {
    fn draw(&mut self, mark: &Mark) {
        match mark {
            Mark::Lines { width, dash, segments } => {
                if let Some(dash) = dash {
                    self.content.save_state().set_dash_pattern([rounded(*dash); 2], 0.0);
                }
                self.content.set_line_width(rounded(*width));
                for &[x1, y1, x2, y2] in segments {
                    self.content
                        .move_to(rounded(x1), rounded(self.height - y1))
                        .line_to(rounded(x2), rounded(self.height - y2));
                }
                self.content.stroke();
                if dash.is_some() {
                    self.content.restore_state();
                }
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
                self.begin_text(*style);
                self.show(text, *x, *y, *anchor, *style);
                self.content.end_text();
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
        let share_before = match anchor {
            Anchor::Start => 0.0,
            Anchor::Middle => 0.5,
            Anchor::End => 1.0,
        };
        let left = x - font.source.width(text) * style.size * share_before;
        self.content.set_text_matrix([1.0, 0.0, 0.0, 1.0, rounded(left), rounded(self.height - y)]);
        self.content.show(Str(&font.encode(text)));
    }
}
