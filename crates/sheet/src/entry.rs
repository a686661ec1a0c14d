//! A puzzle's place in a document, and the caption that says so.

use crate::font::{Fonts, Weight};
use crate::grid::Inking;
use crate::marks::{Anchor, Area, Mark, Page, Style};
use crate::press::SMALLEST_TYPE;
use ninefold_engine::{Level, Puzzle, Rules};
use ninefold_game::Day;
use ninefold_text::{SheetText, Text, t};

/// What a date takes beyond a number, in ems.
const DATE_EMS: f32 = 9.0;

pub(crate) struct Entry<'a> {
    pub puzzle: &'a Puzzle,
    pub level: Level,
    pub number: usize,
    pub day: Option<Day>,
    /// The number of the page with its solution or, in the key, with the puzzle.
    pub other_page: Option<usize>,
}

/// `Monday 4 January`.
pub(crate) fn day_in_year(day: Day) -> String {
    let (_, month, date) = day.parts();
    let (weekday, month) =
        (&SheetText::Weekday { number: day.weekday() as usize }, &SheetText::Month { number: month as usize });
    t(SheetText::DayInYear { weekday, day: date as usize, month })
}

impl Entry<'_> {
    /// `Puzzle 7`, or `Monday 4 January 2027`.
    pub fn name(&self) -> String {
        let name = self.short_name();
        self.day.map_or(name.clone(), |day| t(SheetText::DayAndYear { day: &name, year: &day.parts().0.to_string() }))
    }

    pub fn short_name(&self) -> String {
        self.day.map_or_else(|| t(Text::PuzzleNumber { number: &self.number }), day_in_year)
    }

    /// `Hard`, or `Killer · Hard`.
    pub fn level_name(&self) -> Option<String> {
        self.puzzle.is_proved().then(|| match self.puzzle.layout().variant().rules {
            Rules::CLASSIC => self.level.to_string(),
            kind => t(Text::KindAndLevel { kind: &kind, level: &self.level }),
        })
    }

    /// Draws a name and a note at the two ends of an area's top, and just above it.
    pub fn draw_caption(
        &self,
        page: &mut Page,
        [name, note]: [Option<String>; 2],
        over: Area,
        largest: f32,
        inking: Inking,
        fonts: &Fonts,
    ) {
        let labels = [(name, over.x, Anchor::Start, Weight::Bold), (note, over.right(), Anchor::End, Weight::Regular)];
        let own_ems: f32 =
            labels.iter().flat_map(|(text, .., weight)| Some(fonts.get(*weight).width(text.as_ref()?))).sum();
        // Room for the usual longest caption keeps a page's captions at one size.
        let usual_ems = if self.puzzle.layout().is_plain() { 10.0 } else { 15.0 } + self.day.map_or(0.0, |_| DATE_EMS);
        let usual = (over.width / usual_ems).max(if inking.is_for_press { SMALLEST_TYPE } else { 0.0 });
        let size = largest.min(usual).min(over.width / (own_ems + 0.4));
        for (text, x, anchor, weight) in labels {
            let (y, style) = (over.y - size * 0.65, Style::new(size, weight));
            page.extend(text.map(|text| Mark::Text { x, y, anchor, style, text }));
        }
    }
}
