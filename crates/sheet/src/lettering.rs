//! Text tidied, broken into lines and fitted to its room.

use crate::font::{CAP_HEIGHT, Font, Fonts};
use crate::marks::{Anchor, Area, Mark, Page, Style};
use crate::press::SMALLEST_TYPE;
use icu_properties::CodePointSetData;
use icu_properties::props::DefaultIgnorableCodePoint;

pub(crate) const LINE_HEIGHT: f32 = 1.3;
/// Type is never made smaller than this to fit.
const SMALLEST: f32 = 0.5;

/// With single spaces, and without the characters that are not meant to be seen.
pub(crate) fn one_line(text: &str) -> String {
    let unseen = CodePointSetData::new::<DefaultIgnorableCodePoint>();
    let seen: String = text.chars().filter(|&character| !unseen.contains(character)).collect();
    seen.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Each line with single spaces, and without the characters that are not meant to be seen.
pub(crate) fn lines(text: &str) -> String {
    let text = text.replace("\r\n", "\n");
    text.split(['\n', '\r', '\u{2028}', '\u{2029}']).map(one_line).collect::<Vec<_>>().join("\n").trim().to_owned()
}

/// As much of the text as fits a width in ems, with an ellipsis for the rest.
pub(crate) fn shortened(text: &str, font: &Font, ems: f32) -> String {
    if font.width(text) <= ems {
        return text.to_owned();
    }
    wrapped(text, font, ems - font.advance('…')).swap_remove(0) + "…"
}

/// Lines of one style.
pub(crate) struct Block {
    lines: Vec<String>,
    pub style: Style,
    /// From one baseline to the next, in ems.
    leading: f32,
}

impl Block {
    pub fn new(text: &str, style: Style, width: f32, fonts: &Fonts) -> Self {
        let lines = text.lines().flat_map(|line| wrapped(line, fonts.get(style.weight), width / style.size));
        Self { lines: lines.collect(), style, leading: LINE_HEIGHT }
    }

    /// Its lines are so many ems apart.
    pub fn with_leading(self, leading: f32) -> Self {
        Self { leading, ..self }
    }

    /// Takes off as many lines as fit a height, and at least one. What is left starts with no empty line.
    pub fn take(&mut self, height: f32) -> Option<Self> {
        let count = ((height / (self.style.size * self.leading)) as usize).max(1).min(self.lines.len());
        let lines: Vec<_> = self.lines.drain(..count).collect();
        self.lines.drain(..self.lines.iter().take_while(|line| line.is_empty()).count());
        (!lines.is_empty()).then_some(Self { lines, ..*self })
    }

    /// In `style`, or as much smaller as it takes to fit the area.
    pub fn within(text: &str, mut style: Style, area: Area, fonts: &Fonts) -> Self {
        // A word is broken only if it would otherwise be tiny.
        let widest = text.split_whitespace().map(|word| fonts.get(style.weight).width(word)).fold(0.0, f32::max);
        style.size =
            (area.width * 0.999 / widest).clamp((style.size * 0.5).max(SMALLEST_TYPE.min(style.size)), style.size);
        Self::paragraphs(text, style, area, fonts)
    }

    /// In `style`, unless it is too tall for the area. A word that is too wide, such as a link, is broken.
    pub fn paragraphs(text: &str, mut style: Style, area: Area, fonts: &Fonts) -> Self {
        loop {
            let block = Self::new(text, style, area.width, fonts);
            if block.height() <= area.height || style.size < SMALLEST {
                return block;
            }
            style.size *= 0.93;
        }
    }

    pub fn height(&self) -> f32 {
        self.lines.len() as f32 * self.style.size * self.leading
    }

    /// Draws at the top of `area`, and takes that room from it.
    pub fn draw(&self, page: &mut Page, area: &mut Area, anchor: Anchor) {
        let style = self.style;
        for line in &self.lines {
            let (x, y) = (area.x + area.width * anchor.share_before(), area.y + style.size * CAP_HEIGHT);
            page.extend((!line.is_empty()).then(|| Mark::Text { x, y, anchor, style, text: line.clone() }));
            area.take_top(style.size * self.leading);
        }
    }
}

/// At least one line, each at most so many ems wide.
fn wrapped(text: &str, font: &Font, ems: f32) -> Vec<String> {
    let mut lines = Vec::new();
    let mut rest = text;
    loop {
        let mut width = 0.0;
        let overflow = rest.char_indices().find(|&(at, next)| {
            width += font.advance(next);
            at > 0 && next != ' ' && width > ems
        });
        let end = overflow.map_or(rest.len(), |(at, _)| rest[..at].rfind(' ').unwrap_or(at));
        lines.push(rest[..end].to_owned());
        rest = rest[end..].trim_start();
        if rest.is_empty() {
            return lines;
        }
    }
}
