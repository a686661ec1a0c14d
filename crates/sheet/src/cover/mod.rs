//! A bound book's cover: back, spine and front in one piece, sized as Amazon KDP asks.

mod fronts;

use crate::font::{CAP_HEIGHT, Weight};
use crate::length::INCH;
use crate::lettering::{Block, shortened};
use crate::marks::{Anchor, Area, Mark, Page, Style};
use crate::press::SMALLEST_TYPE;
use crate::tones::{Colour, Tones, WHITE};
use crate::{Book, BookText, Document, Palette, SheetError};
use ninefold_text::{SheetText, t};

/// What is cut off each outer edge.
const BLEED: f32 = INCH / 8.0;
/// Words keep so far from the cut and the folds.
const SAFE: f32 = INCH / 2.0;
/// The printer puts the barcode here: its size, and how far it is from the spine and the foot.
const BARCODE: [f32; 2] = [2.0 * INCH, 1.2 * INCH];
const BARCODE_INSET: f32 = INCH / 4.0;
/// A fold may be so far out.
const SPINE_CLEARANCE: f32 = INCH / 16.0;
const FEWEST_PAGES_FOR_SPINE_TEXT: usize = 80;
const LARGEST_SPINE_TYPE: f32 = 22.0;
/// The height of capitals with their accents and tails, in ems.
const SPINE_LINE: f32 = 0.76;

/// A dark colour, a bright one that stands out on it, and a pale one.
#[derive(Clone, Copy)]
struct Colours {
    dark: Colour,
    bright: Colour,
    pale: Colour,
}

impl Palette {
    fn colours(self) -> Colours {
        let [dark, bright, pale] = match self {
            Self::Blue => [0x12_30_5c_u32, 0xff_c8_45, 0xf7_f2_e4],
            Self::Green => [0x0d_4a_3c, 0xc9_e2_65, 0xf2_f6_e6],
            Self::Red => [0x9c_1c_24, 0xff_cf_8a, 0xfd_f3_e6],
            Self::Plum => [0x43_21_5c, 0xff_a3_85, 0xfa_f0_ee],
            Self::Black => [0x1b_1c_20, 0x5f_d8_cb, 0xf1_f3_f2],
        }
        .map(|colour| [16, 8, 0].map(|shift| (colour >> shift) as u8));
        Colours { dark, bright, pale }
    }
}

/// Draws in two tones.
fn in_tones(page: &mut Page, tones: Tones, draw: impl FnOnce(&mut Page)) {
    let mut marks = Page::new();
    draw(&mut marks);
    page.push(Mark::Group { origin: [0.0; 2], degrees: 0.0, tones, marks });
}

fn fill(page: &mut Page, area: Area, colour: Colour) {
    in_tones(page, Tones(colour, colour), |page| page.push(Mark::rectangle(area, 0.0)));
}

/// Draws in the middle of the top of `area`, and takes that room from it.
fn write(page: &mut Page, block: &Block, area: &mut Area, colour: Colour) {
    in_tones(page, Tones(colour, colour), |page| block.draw(page, area, Anchor::Middle));
}

impl Document<'_> {
    pub(crate) fn bound_book(&self) -> Option<&Book> {
        self.options.book.as_ref().filter(|_| !self.options.booklet)
    }

    /// The cover's size in points, and its marks.
    pub(crate) fn cover(&self) -> Option<((f32, f32), Page)> {
        let (book, back) = (self.bound_book()?, self.back());
        let spine = Area { x: back.right(), width: book.cover.stock.spine(self.page_count()), ..back };
        let (front, colours) = (Area { x: spine.right(), ..back }, book.cover.palette.colours());
        let (width, height, mut page) = (front.right() + BLEED, front.bottom() + BLEED, Page::new());
        self.options.language.speak(|| {
            self.draw_front(&mut page, book, front, colours);
            // The front may run over the spine. One colour across both folds hides a fold that is a little out.
            fill(&mut page, Area { x: 0.0, y: 0.0, width: front.x, height }, colours.dark);
            self.draw_back(&mut page, book, colours);
            self.draw_spine(&mut page, book, spine, colours);
        });
        Some(((width, height), page))
    }

    /// The size of the spine's capitals, if it has room for any that can be printed.
    pub(crate) fn spine_type_size(&self) -> Option<f32> {
        let width = self.bound_book()?.cover.stock.spine(self.page_count());
        let size = ((width - 2.0 * SPINE_CLEARANCE) / SPINE_LINE).min(width / 2.0).min(LARGEST_SPINE_TYPE);
        (self.page_count() >= FEWEST_PAGES_FOR_SPINE_TEXT && size >= SMALLEST_TYPE).then_some(size)
    }

    pub(crate) fn check_back_text(&self) -> Result<(), SheetError> {
        let is_too_long = self.bound_book().is_some_and(|book| self.back_text(book).0.style.size < SMALLEST_TYPE);
        if is_too_long { Err(SheetError::TextRoom(BookText::BackText)) } else { Ok(()) }
    }

    fn back(&self) -> Area {
        let (width, height) = self.paper_size();
        Area { x: BLEED, y: BLEED, width, height }
    }

    fn barcode(&self) -> Area {
        let (back, [width, height]) = (self.back(), BARCODE);
        Area { x: back.right() - BARCODE_INSET - width, y: back.bottom() - BARCODE_INSET - height, width, height }
    }

    /// With its room, which is under the title and above the barcode.
    fn back_text(&self, book: &Book) -> (Block, Area) {
        let inside = self.back().inset(SAFE * 1.3);
        let room = Area { height: self.barcode().y - SAFE / 2.0 - inside.y, ..inside }.band(0.24, 1.0);
        let own = Some(book.cover.back_text.clone()).filter(|text| !text.is_empty());
        let text = own.unwrap_or_else(|| self.usual_back_text());
        (Block::paragraphs(&text, Style::regular((room.width / 26.0).max(9.0)), room, self.fonts), room)
    }

    fn usual_back_text(&self) -> String {
        let is_logical =
            self.puzzles.iter().all(|(puzzle, level)| puzzle.is_proved() && *level <= ninefold_engine::Level::Master);
        let lines = [
            Some(self.holdings()),
            is_logical.then(|| t(SheetText::BackPromise)),
            Some(t(SheetText::BackRules)),
            self.options.has_key().then(|| t(SheetText::BackSolutions)),
        ];
        lines.into_iter().flatten().collect::<Vec<_>>().join("\n\n")
    }

    fn draw_back(&self, page: &mut Page, book: &Book, colours: Colours) {
        let ((text, mut room), inside) = (self.back_text(book), self.back().inset(SAFE * 1.3));
        let mut top = Area { height: room.y - inside.y, ..inside }.band(0.15, 0.85);
        let title = Block::within(&self.title(), Style::bold(top.width / 13.0), top, self.fonts);
        top.take_top(top.height - title.height());
        write(page, &title, &mut top, colours.bright);
        write(page, &text, &mut room, WHITE);
        room.take_top(text.style.size * 1.5);
        self.draw_samples(page, room, colours);
        fill(page, self.barcode(), WHITE);
    }

    fn draw_spine(&self, page: &mut Page, book: &Book, spine: Area, colours: Colours) {
        let Some(size) = self.spine_type_size() else { return };
        let (font, length) = (self.fonts.get(Weight::Bold), spine.height - 2.0 * SAFE);
        let [title, author] = [&self.title(), &book.author].map(|text| self.fonts.printable(&text.to_uppercase()));
        let size = size.min(length / (font.width(&title) + font.width(&author) + 2.0)).max(SMALLEST_TYPE);
        let author =
            if font.width(&title) + font.width(&author) + 1.9 > length / size { String::new() } else { author };
        let ends = [
            (shortened(&title, font, length / size), 0.0, Anchor::Start, WHITE),
            (author, length, Anchor::End, colours.bright),
        ];
        for (text, x, anchor, colour) in ends {
            let marks = vec![Mark::Text { x, y: size * CAP_HEIGHT / 2.0, anchor, style: Style::bold(size), text }];
            let origin = [spine.x + spine.width / 2.0, spine.y + SAFE];
            page.push(Mark::Group { origin, degrees: 90.0, tones: Tones(colour, colour), marks });
        }
    }
}
