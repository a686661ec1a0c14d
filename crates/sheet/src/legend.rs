//! What stands with a setter's puzzle: its title and author, and all of its rules.

use crate::PerPage;
use crate::font::Fonts;
use crate::lettering::{Block, lines, one_line};
use crate::marks::{Anchor, Area, Page, Style};
use ninefold_engine::{Puzzle, Symbols};

/// The most that the title takes of the room for it all.
const BYLINE_SHARE: f32 = 0.2;

impl PerPage {
    /// So many, or two if that is fewer and a setter's rules are to stand beside one of the puzzles.
    #[must_use]
    pub fn with_room_for<'a>(self, mut puzzles: impl Iterator<Item = &'a Puzzle>) -> Self {
        if self != Self::One && puzzles.any(|puzzle| puzzle.layout().is_custom()) { Self::Two } else { self }
    }
}

pub(crate) struct Legend {
    byline: Block,
    rules: Block,
    /// Its top left corner, and its width.
    pub area: Area,
}

impl Legend {
    /// Our sentences follow the setter's words, unless those hold a rule that could change what a clue means.
    pub fn words(puzzle: &Puzzle, symbols: Symbols) -> Vec<String> {
        let layout = puzzle.layout();
        let prose = layout.about().map(|about| lines(&about.prose)).unwrap_or_default();
        let own = (prose.is_empty() || (puzzle.is_proved() && !layout.is_plain())).then(|| layout.sentences(symbols));
        prose.lines().filter(|line| !line.is_empty()).map(str::to_owned).chain(own).collect()
    }

    /// In type of this size, or as much smaller as its room demands.
    pub fn new(puzzle: &Puzzle, words: &[String], size: f32, area: Area, fonts: &Fonts) -> Self {
        let block = |text: &str, style, share| {
            Block::paragraphs(&fonts.printable(text), style, Area { height: area.height * share, ..area }, fonts)
        };
        let byline = puzzle.layout().about().and_then(|about| about.byline()).unwrap_or_default();
        Self {
            byline: block(&one_line(&byline), Style::bold(size * 0.85), BYLINE_SHARE),
            rules: block(&words.join("\n"), Style::regular(size * 0.7), 1.0 - BYLINE_SHARE),
            area,
        }
    }

    pub fn height(&self) -> f32 {
        self.byline.height() + self.rules.height()
    }

    pub fn type_size(&self) -> f32 {
        self.rules.style.size
    }

    pub fn draw(&self, page: &mut Page) {
        let mut area = self.area;
        self.byline.draw(page, &mut area, Anchor::Start);
        self.rules.draw(page, &mut area, Anchor::Start);
    }
}
