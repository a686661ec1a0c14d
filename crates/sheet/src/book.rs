//! A book's pages of words: its title page, copyright page, contents and dividers.

use crate::Document;
use crate::font::{Fonts, Weight};
use crate::grid::SHADE;
use crate::lettering::Block;
use crate::marks::{Anchor, Area, Mark, Page, Pen, Style};
use crate::plan::Chapter;
use crate::press::SMALLEST_TYPE;
use ninefold_engine::Level;
use ninefold_text::{SheetText, Text, t};

impl Document<'_> {
    pub(crate) fn draw_title_page(&self, page: &mut Page, area: Area) {
        let Some(book) = &self.options.book else { return };
        let (size, fonts) = (area.width / 9.0, self.fonts);
        let mut top = area.band(0.14, 0.5);
        let title = Block::within(&self.title(), Style::bold(size), area.band(0.14, 0.38), fonts);
        title.draw(page, &mut top, Anchor::Middle);
        top.take_top(title.style.size * 0.2);
        let subtitle_size = (size * 0.42).min(title.style.size * 0.8).max(SMALLEST_TYPE);
        Block::within(&book.subtitle, Style::regular(subtitle_size), top, fonts).draw(page, &mut top, Anchor::Middle);
        draw_emblem(page, area.band(0.54, 0.68));
        for (text, style, mut room) in [
            (&self.holdings(), Style::regular((size * 0.3).max(SMALLEST_TYPE)), area.band(0.72, 0.78)),
            (&book.author, Style::bold(size * 0.42), area.band(0.87, 1.0)),
        ] {
            Block::within(text, style, room, fonts).draw(page, &mut room, Anchor::Middle);
        }
    }

    /// `100 puzzles · Easy to Expert`, with their kind if they share one that is not classic.
    pub(crate) fn holdings(&self) -> String {
        let levels = || self.puzzles.iter().map(|(_, level)| level);
        let levels = match levels().min().zip(levels().max()) {
            Some((easiest, hardest)) if easiest != hardest => t(SheetText::LevelRange { easiest, hardest }),
            _ => levels().take(1).map(Level::to_string).collect(),
        };
        let mut variants = self.puzzles.iter().map(|(puzzle, _)| puzzle.layout().variant());
        let shared = variants.next().filter(|&first| variants.all(|variant| variant == first));
        let levels = shared
            .and_then(|variant| variant.mention())
            .map_or(levels.clone(), |kind| t(Text::KindAndLevel { kind: &kind, level: &levels }));
        t(SheetText::Holds { count: self.puzzles.len(), levels: &levels })
    }

    pub(crate) fn draw_copyright(&self, page: &mut Page, mut area: Area) {
        let Some(book) = &self.options.book else { return };
        let text =
            if book.copyright.is_empty() { book.usual_copyright().unwrap_or_default() } else { book.copyright.clone() };
        let text = Block::paragraphs(&text, Style::regular(self.frame.label_size * 0.9), area, self.fonts);
        area.take_top(area.height - text.height());
        text.draw(page, &mut area, Anchor::Start);
    }

    pub(crate) fn draw_contents(&self, page: &mut Page, mut area: Area) {
        let chapters = &self.plan.chapters;
        draw_page_heading(page, &mut area, &t(SheetText::Contents), self.frame.label_size, self.fonts);
        let width = |weight, text: &str| self.fonts.get(weight).width(text);
        let rows: Vec<_> = chapters
            .iter()
            .map(|chapter| {
                let range = if chapter.level.is_some() { self.puzzle_range(chapter) } else { String::new() };
                (chapter.name.clone(), range, self.page_number(chapter.page).to_string())
            })
            .collect();
        let ems = |(name, range, number): &(String, String, String)| {
            width(Weight::Bold, name) + width(Weight::Regular, range) + width(Weight::Regular, number) + 3.0
        };
        let largest = (self.frame.label_size * 1.3).min(area.height / rows.len() as f32 / 2.4);
        let size = rows.iter().map(|row| area.width / ems(row)).fold(largest, f32::min);
        for (name, range, number) in rows {
            let (y, regular) = (area.y + size, Style::regular(size));
            let range_start = area.x + (width(Weight::Bold, &name) + 0.8) * size;
            page.push(Mark::Text { x: area.x, y, anchor: Anchor::Start, style: Style::bold(size), text: name });
            if !range.is_empty() {
                page.push(Mark::Text { x: range_start, y, anchor: Anchor::Start, style: regular, text: range });
            }
            page.push(Mark::Text { x: area.right(), y, anchor: Anchor::End, style: regular, text: number });
            let under = y + size * 0.85;
            page.push(Mark::Lines {
                pen: Pen::plain(0.4),
                grey: 0.6,
                segments: vec![[area.x, under, area.right(), under]],
            });
            area.take_top(size * 2.4);
        }
    }

    pub(crate) fn draw_divider(&self, page: &mut Page, area: Area, index: usize) {
        let Some(chapter) = self.plan.chapter_of(index) else { return };
        let size = area.width / 8.0;
        for (text, style, mut room) in [
            (&chapter.name, Style::bold(size), area.band(0.36, 0.46)),
            (&self.puzzle_range(chapter), Style::regular((size * 0.33).max(SMALLEST_TYPE)), area.band(0.47, 0.53)),
        ] {
            Block::within(text, style, room, self.fonts).draw(page, &mut room, Anchor::Middle);
        }
        if let Some(level) = chapter.level {
            draw_steepness(page, area.band(0.26, 0.32), level);
        }
    }

    fn puzzle_range(&self, Chapter { puzzles, .. }: &Chapter) -> String {
        let first = &(self.options.first_puzzle + puzzles.start);
        match puzzles.len() {
            1 => t(Text::PuzzleNumber { number: first }),
            count => t(SheetText::PuzzleRange { first, last: &(first + count - 1) }),
        }
    }
}

pub(crate) fn draw_page_heading(page: &mut Page, area: &mut Area, text: &str, label_size: f32, fonts: &Fonts) {
    let heading = Block::within(text, Style::bold((label_size * 2.4).min(30.0)), area.band(0.0, 0.12), fonts);
    area.take_top(area.height * 0.05);
    heading.draw(page, area, Anchor::Start);
    area.take_top(heading.style.size * 0.6);
}

/// A box of nine cells, chequered.
fn draw_emblem(page: &mut Page, area: Area) {
    let whole = area.height.min(area.width);
    let (x, y, side) = (area.x + (area.width - whole) / 2.0, area.y, whole / 3.0);
    page.push(Mark::Squares { x, y, side, grey: SHADE, runs: vec![[0, 0, 1], [2, 0, 1], [0, 2, 1], [2, 2, 1]] });
    page.push(Mark::Squares { x: x + side, y: y + side, side, grey: 0.15, runs: vec![[0, 0, 1]] });
    for (lines, width) in [([1.0, 2.0], whole / 120.0), ([0.0, 3.0], whole / 36.0)] {
        let both_ways = |line: f32| {
            [[x, y + line * side, x + whole, y + line * side], [x + line * side, y, x + line * side, y + whole]]
        };
        page.push(Mark::Lines {
            pen: Pen::plain(width),
            grey: 0.0,
            segments: lines.into_iter().flat_map(both_ways).collect(),
        });
    }
}

/// A level as a row of rising bars.
fn draw_steepness(page: &mut Page, area: Area, level: Level) {
    let count = Level::GENERATED.len();
    let width = area.height.min(area.width) / count as f32;
    for (place, step) in Level::GENERATED.into_iter().enumerate() {
        let x = area.x + area.width / 2.0 + (place as f32 - (count - 1) as f32 / 2.0) * width * 1.5;
        let (foot, grey) = (area.bottom() - width / 2.0, if step <= level { 0.0 } else { 0.82 });
        // A line of no length would have no direction, and some viewers leave it out.
        let segments = vec![[x, foot, x, foot - width * (place as f32 + 0.1)]];
        page.push(Mark::Lines { pen: Pen::plain(width), grey, segments });
    }
}
