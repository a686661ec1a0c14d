//! The top of a page: the title, lines for a name and a date, and the rules.

use crate::figure::Figure;
use crate::font::{CAP_HEIGHT, Font, Weight};
use crate::marks::{Anchor, Area, Mark, Page, Style};
use crate::{LONGEST_TITLE, SheetError};
use ninefold_engine::Symbols;
use ninefold_text::{Text, t};

const LINE_HEIGHT: f32 = 1.3;

/// A title broken into lines at a size that fits.
pub(crate) struct Title {
    lines: Vec<String>,
    size: f32,
}

impl Title {
    pub fn fit(text: &str, font: &Font, width: f32, largest: f32) -> Result<Self, SheetError> {
        let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
        let length = text.chars().count();
        if length > LONGEST_TITLE {
            return Err(SheetError::TitleLength(length));
        }
        if let Some(missing) = text.chars().find(|&character| font.glyph(character).is_none()) {
            return Err(SheetError::MissingCharacter(missing));
        }
        // It shrinks to stay on one line, and wraps once that would make it too small.
        let size = (width * 0.999 / font.width(&text)).clamp(largest * 0.6, largest);
        Ok(Self { lines: wrapped(&text, font, size, width), size })
    }

    /// Draws at the top of `area`, and takes that room from it.
    pub fn draw(&self, page: &mut Page, area: &mut Area) {
        for line in &self.lines {
            let style = Style { size: self.size, weight: Weight::Bold };
            let (x, y) = (area.x + area.width / 2.0, area.y + self.size * CAP_HEIGHT);
            page.push(Mark::Text { x, y, anchor: Anchor::Middle, style, text: line.clone() });
            take_top(area, self.size * LINE_HEIGHT);
        }
        if !self.lines.is_empty() {
            take_top(area, self.size * 0.6);
        }
    }
}

fn wrapped(text: &str, font: &Font, size: f32, width: f32) -> Vec<String> {
    let mut lines = Vec::new();
    let mut rest = text;
    while !rest.is_empty() {
        let overflow = rest
            .char_indices()
            .skip(1)
            .find(|&(at, next)| (font.width(&rest[..at]) + font.advance(next)) * size > width);
        let end = overflow.map_or(rest.len(), |(at, _)| rest[..at].rfind(' ').unwrap_or(at));
        lines.push(rest[..end].to_owned());
        rest = rest[end..].trim_start();
    }
    lines
}

/// The rules of a page's puzzles, each once, with the shapes that it speaks of.
pub(crate) fn rules(page: &mut Page, area: &mut Area, figures: &[&Figure], font: &Font, size: f32) {
    let mut all = Vec::new();
    for rules in
        figures.iter().map(|figure| (figure.layout.variant(), figure.layout.rules(figure.symbols), figure.symbols))
    {
        if !all.contains(&rules) {
            all.push(rules);
        }
    }
    // Several paragraphs must leave the puzzles their room.
    let size = if all.len() > 2 { size.min(area.width / 55.0) } else { size };
    let (middle, style) = (area.x + area.width / 2.0, Style { size, weight: Weight::Regular });
    for (variant, rules, symbols) in &all {
        let text = if all.len() > 1 { t(Text::RulesOfVariant { variant, rules }) } else { rules.clone() };
        for text in wrapped(&text, font, size, area.width) {
            page.push(Mark::Text { x: middle, y: area.y + size * CAP_HEIGHT, anchor: Anchor::Middle, style, text });
            take_top(area, size * LINE_HEIGHT);
        }
        if *symbols == Symbols::Shapes {
            let (side, top) = (size * 2.2, area.y - size * 0.4);
            let left = middle - side * variant.size.side() as f32 / 2.0;
            let symbols = variant.size.digits().iter().map(|digit| (digit, left + side * digit.index() as f32, top));
            page.push(Mark::Symbols { side, is_solid: true, symbols: symbols.collect() });
            take_top(area, side);
        }
    }
    take_top(area, size);
}

pub(crate) fn subtitle(page: &mut Page, area: &mut Area, text: &str, size: f32) {
    let (x, y) = (area.x + area.width / 2.0, area.y + size * CAP_HEIGHT);
    page.push(Mark::Text {
        x,
        y,
        anchor: Anchor::Middle,
        style: Style { size, weight: Weight::Regular },
        text: text.to_owned(),
    });
    take_top(area, size * 2.0);
}

pub(crate) fn name_lines(page: &mut Page, area: &mut Area, font: &Font, size: f32) {
    let y = area.y + size * 1.8;
    for (label, start, end) in [(t(Text::SheetName), 0.0, 0.62), (t(Text::SheetDate), 0.67, 1.0)] {
        let x = area.x + area.width * start;
        page.push(Mark::Text {
            x,
            y,
            anchor: Anchor::Start,
            style: Style { size, weight: Weight::Regular },
            text: label.clone(),
        });
        let segments = vec![[x + (font.width(&label) + 0.5) * size, y + 1.0, area.x + area.width * end, y + 1.0]];
        page.push(Mark::Lines { width: 0.5, dash: None, segments });
    }
    take_top(area, size * 3.6);
}

fn take_top(area: &mut Area, height: f32) {
    area.y += height;
    area.height -= height;
}
