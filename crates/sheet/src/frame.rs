//! What every page has in common: its margins, its number and its running head.

use crate::Options;
use crate::choices::Lattice;
use crate::font::{CAP_HEIGHT, Fonts, Weight};
use crate::grid::LARGE_DIGIT;
use crate::lettering::{Block, LINE_HEIGHT, shortened};
use crate::marks::{Anchor, Area, Mark, Page, Style};
use ninefold_text::{SheetText, t};

/// Pages narrower than this are book pages, with smaller margins and type.
const NARROW_PAPER: f32 = 500.0;
const THINNEST_GUTTER: f32 = 24.0;
/// A thicker book opens less flat. Past each of these page counts, its gutter is an eighth of an inch wider.
const THICKNESSES: [usize; 4] = [150, 300, 500, 700];
/// The points that a digit of large print has at least, wherever the paper allows.
const LARGE_PRINT: f32 = 18.0;

const CODE_SIZE: f32 = 7.0;

/// The usual margins are wide enough to take some of a page's foot; one that was chosen may be a printer's limit.
fn drop_of_foot(options: &Options) -> f32 {
    if options.margin.is_some() { 0.0 } else { 8.0 }
}

#[derive(Clone, Copy)]
pub(crate) struct Frame {
    /// Inside the margins of a left-hand page.
    pub area: Area,
    pub gutter: f32,
    pub is_narrow: bool,
    pub label_size: f32,
}

impl Frame {
    pub fn new(options: &Options, page_count: usize) -> Self {
        let (width, height) = options.page_size();
        let is_narrow = width < NARROW_PAPER;
        let (usual_margin, label_size) = if is_narrow { (36.0, 9.0) } else { (45.0, 10.5) };
        let margin = options.margin.map_or(usual_margin, |margin| margin.points());
        let is_bound = options.binding_margin || (options.book.is_some() && !options.booklet);
        let steps = THICKNESSES.iter().filter(|&&most| page_count > most).count();
        let gutter = if is_bound { THINNEST_GUTTER + 9.0 * steps as f32 } else { 0.0 };
        let area = Area { x: margin, y: margin, width: width - 2.0 * margin - gutter, height: height - 2.0 * margin };
        Self { area, gutter, is_narrow, label_size: if options.large_print { label_size * 1.5 } else { label_size } }
    }

    /// For choices that the page count depends on, and that must therefore hold for any.
    pub fn narrowest(options: &Options) -> Self {
        Self::new(options, usize::MAX)
    }

    pub fn area(&self, is_right_hand: bool) -> Area {
        Area { x: self.area.x + if is_right_hand { self.gutter } else { 0.0 }, ..self.area }
    }

    pub fn number(&self, page: &mut Page, area: &mut Area, number: usize, options: &Options) {
        let style = Style::regular(self.label_size * 0.9);
        let drop = drop_of_foot(options);
        let (x, y) = (area.x + area.width / 2.0, area.bottom() + drop);
        page.push(Mark::Text { x, y, anchor: Anchor::Middle, style, text: number.to_string() });
        area.height -= self.number_height() - drop;
    }

    /// Draws the code to the left of the page's number, and gives the height that is left above it.
    pub fn code(&self, page: &mut Page, area: Area, code: &str, options: &Options, fonts: &Fonts) -> f32 {
        let width = area.width / 2.0 - self.label_size * 1.5;
        let text = Block::new(&t(SheetText::Code { code: &code }), Style::regular(CODE_SIZE), width, fonts);
        let last_baseline = area.bottom() + drop_of_foot(options);
        let top = last_baseline - text.height() + CODE_SIZE * (LINE_HEIGHT - CAP_HEIGHT);
        text.draw(page, &mut Area { y: top, ..area }, Anchor::Start);
        top - CODE_SIZE - area.y
    }

    pub fn number_height(&self) -> f32 {
        self.label_size * 0.9 * 1.4 + 8.0
    }

    pub fn running_head(&self, page: &mut Page, area: &mut Area, text: &str, is_right_hand: bool, fonts: &Fonts) {
        let style = Style::regular(self.label_size * 0.85);
        let text = shortened(text, fonts.get(Weight::Regular), area.width / style.size);
        let (x, anchor) = if is_right_hand { (area.right(), Anchor::End) } else { (area.x, Anchor::Start) };
        page.push(Mark::Text { x, y: area.y + style.size * CAP_HEIGHT, anchor, style, text });
        page.push(Mark::rule(area.x, area.right(), area.y + style.size * 1.4));
        area.take_top(style.size * 3.0);
    }

    pub fn divide(self, body: Area, Lattice(columns, rows): Lattice) -> impl Iterator<Item = Area> {
        let gap = if self.is_narrow || columns > 2 { 16.0 } else { 24.0 };
        let (across, down) = ((body.width + gap) / columns as f32, (body.height + gap) / rows as f32);
        (0..columns * rows).map(move |index| Area {
            x: body.x + (index % columns) as f32 * across,
            y: body.y + (index / columns) as f32 * down,
            width: across - gap,
            height: down - gap,
        })
    }

    /// The most answers that a page takes while they stay easy to read.
    pub fn key_lattice(self, options: &Options, cells_a_side: usize) -> Lattice {
        if !options.large_print {
            return match (cells_a_side, self.is_narrow) {
                (..=9, false) => Lattice(3, 4),
                (..=9, true) | (_, false) => Lattice(2, 3),
                (..=12, true) => Lattice(2, 2),
                (_, true) => Lattice(1, 2),
            };
        }
        // A heading and a page number take about six labels' height, and a caption two.
        let body = Area { height: self.area.height - self.label_size * 6.0, ..self.area };
        let is_large = |&lattice: &Lattice| {
            let side = |slot: Area| slot.width.min(slot.height - self.label_size * 2.0);
            self.divide(body, lattice).all(|slot| side(slot) / cells_a_side as f32 * LARGE_DIGIT >= LARGE_PRINT)
        };
        [Lattice(2, 3), Lattice(2, 2), Lattice(1, 2)].into_iter().find(is_large).unwrap_or(Lattice(1, 1))
    }
}
