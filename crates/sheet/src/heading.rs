//! The top of a page: the title, lines for a name and a date, and the rules.

use crate::font::{CAP_HEIGHT, Fonts, Weight};
use crate::lettering::Block;
use crate::marks::{Anchor, Area, Mark, Page, Style};
use ninefold_engine::{Layout, Symbols, Variant};
use ninefold_text::{SheetText, t};

/// The rules of one sort of puzzle, in words.
pub(crate) struct Statement {
    pub variant: Variant,
    pub text: String,
    pub symbols: Symbols,
}

impl Statement {
    /// Each once, with the first layout that has them.
    pub fn of<'a>(layouts: impl Iterator<Item = &'a Layout>, symbols: Symbols) -> Vec<(Self, &'a Layout)> {
        let mut all: Vec<(Self, &Layout)> = Vec::new();
        for layout in layouts {
            if all.iter().all(|(known, _)| known.variant != layout.variant()) {
                let symbols = symbols.in_layout(layout);
                all.push((
                    Self { variant: layout.variant(), text: layout.variant().sentences(symbols), symbols },
                    layout,
                ));
            }
        }
        all
    }

    /// The shapes that the rules speak of, if any.
    pub fn draw_shapes(&self, page: &mut Page, area: &mut Area, size: f32, anchor: Anchor) {
        if self.symbols == Symbols::Shapes {
            let (grid, side, top) = (self.variant.size, size * 2.2, area.y - size * 0.4);
            let left = area.x + (area.width - side * grid.side() as f32) * anchor.share_before();
            let symbols = grid.digits().iter().map(|digit| (digit, left + side * digit.index() as f32, top));
            page.push(Mark::Symbols { side, line: None, symbols: symbols.collect() });
            area.take_top(side);
        }
    }
}

pub(crate) fn title(page: &mut Page, area: &mut Area, text: &str, largest: f32, fonts: &Fonts) {
    if !text.is_empty() {
        // It shrinks to stay on one line, and wraps once that would make it too small.
        let size = (area.width * 0.999 / fonts.get(Weight::Bold).width(text)).clamp(largest * 0.6, largest);
        Block::new(text, Style::bold(size), area.width, fonts).draw(page, area, Anchor::Middle);
        area.take_top(size * 0.6);
    }
}

pub(crate) fn rules(page: &mut Page, area: &mut Area, all: &[(Statement, &Layout)], size: f32, fonts: &Fonts) {
    // Several paragraphs must leave the puzzles their room.
    let size = if all.len() > 2 { size.min(area.width / 55.0) } else { size };
    for (rules, _) in all {
        let named = || t(SheetText::RulesOfVariant { variant: &rules.variant, rules: &rules.text });
        let text = if all.len() > 1 { named() } else { rules.text.clone() };
        Block::new(&text, Style::regular(size), area.width, fonts).draw(page, area, Anchor::Middle);
        rules.draw_shapes(page, area, size, Anchor::Middle);
    }
    area.take_top(size);
}

pub(crate) fn subtitle(page: &mut Page, area: &mut Area, text: String, size: f32) {
    let (x, y) = (area.x + area.width / 2.0, area.y + size * CAP_HEIGHT);
    page.push(Mark::Text { x, y, anchor: Anchor::Middle, style: Style::regular(size), text });
    area.take_top(size * 2.0);
}

pub(crate) fn name_lines(page: &mut Page, area: &mut Area, size: f32, fonts: &Fonts) {
    let y = area.y + size * 1.8;
    for (text, start, end) in [(t(SheetText::Name), 0.0, 0.62), (t(SheetText::Date), 0.67, 1.0)] {
        let x = area.x + area.width * start;
        let line_start = x + (fonts.get(Weight::Regular).width(&text) + 0.5) * size;
        page.push(Mark::Text { x, y, anchor: Anchor::Start, style: Style::regular(size), text });
        page.push(Mark::rule(line_start, area.x + area.width * end, y + 1.0));
    }
    area.take_top(size * 3.6);
}
