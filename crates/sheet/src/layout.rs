use crate::figure::Figure;
use crate::font::{Fonts, Weight};
use crate::heading::{self, Title};
use crate::marks::{Anchor, Area, Mark, Page, Style};
use crate::slot::Slot;
use crate::{Answers, MOST_PUZZLES, Options, Part, SheetError};
use ninefold_engine::{Level, Puzzle};
use ninefold_text::{Text, t};

const BINDING_MARGIN: f32 = 24.0;
/// Pages narrower than this are book pages, with smaller margins and type.
const NARROW_PAPER: f32 = 500.0;

/// Puzzles laid out on pages.
pub struct Document<'a> {
    pub(crate) pages: Vec<Page>,
    pub(crate) options: &'a Options,
    pub(crate) fonts: &'a Fonts<'a>,
}

impl<'a> Document<'a> {
    /// Lays the puzzles out in order, numbered from 1.
    pub fn new(puzzles: &[(Puzzle, Level)], options: &'a Options, fonts: &'a Fonts<'a>) -> Result<Self, SheetError> {
        if !(1..=MOST_PUZZLES).contains(&puzzles.len()) {
            return Err(SheetError::PuzzleCount);
        }
        let figures: Vec<_> =
            puzzles.iter().map(|(puzzle, level)| Figure::new(puzzle, *level, options.symbols)).collect();
        let frame = Frame::new(options, fonts)?;
        let numbered: Vec<_> = (1..).zip(&figures).collect();
        let has_key = options.answers == Answers::End;
        let key_lattice = if frame.is_narrow || options.large_print { (2, 3) } else { (3, 4) };
        let sections = [(false, options.per_page.columns_and_rows()), (true, key_lattice)];
        let contents =
            sections.into_iter().filter(|&(is_key, _)| has_key || !is_key).flat_map(|(is_key, (columns, rows))| {
                numbered.chunks(columns * rows).map(move |chunk| (is_key, (columns, rows), chunk))
            });
        let mut pages = Vec::new();
        // A page keeps its number, and so its side of the binding, when a part is printed alone.
        for (page_number, (is_key, lattice, chunk)) in (1..).zip(contents) {
            if has_key && options.part == if is_key { Part::Puzzles } else { Part::Key } {
                continue;
            }
            let (mut page, mut body) = frame.start_page(page_number, is_key);
            if options.rules && !is_key {
                let figures: Vec<_> = chunk.iter().map(|&(_, figure)| figure).collect();
                heading::rules(&mut page, &mut body, &figures, fonts.get(Weight::Regular), frame.label_size);
            }
            for (area, &(number, figure)) in frame.divide(body, lattice).zip(chunk) {
                let label_size = frame.label_size
                    * if lattice.0 * lattice.1 <= 2 {
                        1.2
                    } else if is_key {
                        0.85
                    } else {
                        1.0
                    };
                let slot = Slot { area, number, figure, options, label_size };
                if is_key {
                    slot.draw_key(&mut page);
                } else {
                    slot.draw_puzzle(&mut page)?;
                }
            }
            pages.push(page);
        }
        Ok(Self { pages, options, fonts })
    }
}

/// What every page has in common.
struct Frame<'a> {
    options: &'a Options,
    fonts: &'a Fonts<'a>,
    /// Inside the margins of a left-hand page.
    area: Area,
    is_narrow: bool,
    label_size: f32,
    title: Title,
}

impl<'a> Frame<'a> {
    fn new(options: &'a Options, fonts: &'a Fonts<'a>) -> Result<Self, SheetError> {
        let (width, height) = options.paper.size();
        let is_narrow = width < NARROW_PAPER;
        let (margin, label_size) = if is_narrow { (36.0, 9.0) } else { (45.0, 10.5) };
        let binding = if options.binding_margin { BINDING_MARGIN } else { 0.0 };
        let area = Area { x: margin, y: margin, width: width - 2.0 * margin - binding, height: height - 2.0 * margin };
        let label_size = if options.large_print { label_size * 1.5 } else { label_size };
        let title = Title::fit(&options.title, fonts.get(Weight::Bold), area.width, (label_size * 1.9_f32).min(24.0))?;
        Ok(Self { options, fonts, area, is_narrow, label_size, title })
    }

    /// A page with its heading and number, and the room that is left on it.
    fn start_page(&self, number: usize, is_key: bool) -> (Page, Area) {
        let (mut page, mut area) = (Page::new(), self.area);
        if self.options.binding_margin && number % 2 == 1 {
            area.x += BINDING_MARGIN;
        }
        if self.options.page_numbers {
            let style = Style { size: self.label_size * 0.9, weight: Weight::Regular };
            let (x, y) = (area.x + area.width / 2.0, area.y + area.height + 8.0);
            page.push(Mark::Text { x, y, anchor: Anchor::Middle, style, text: number.to_string() });
            area.height -= style.size * 1.4;
        }
        self.title.draw(&mut page, &mut area);
        if is_key {
            heading::subtitle(&mut page, &mut area, &t(Text::SheetAnswers), self.label_size * 1.2);
        } else if self.options.name_lines {
            heading::name_lines(&mut page, &mut area, self.fonts.get(Weight::Regular), self.label_size);
        }
        (page, area)
    }

    fn divide(&self, body: Area, (columns, rows): (usize, usize)) -> impl Iterator<Item = Area> {
        let gutter = if self.is_narrow || columns > 2 { 16.0 } else { 24.0 };
        let (across, down) = ((body.width + gutter) / columns as f32, (body.height + gutter) / rows as f32);
        (0..columns * rows).map(move |index| Area {
            x: body.x + (index % columns) as f32 * across,
            y: body.y + (index / columns) as f32 * down,
            width: across - gutter,
            height: down - gutter,
        })
    }
}

#[cfg(test)]
mod tests;
