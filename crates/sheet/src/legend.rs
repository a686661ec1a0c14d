//! What stands under a setter's puzzle: its title and author, and all of its rules.

use crate::font::Fonts;
use crate::lettering::{Block, lines, one_line};
use crate::marks::{Anchor, Area, Page, Style};
use ninefold_engine::{Puzzle, Symbols};

/// The most that each part takes of a slot's height.
const BYLINE_SHARE: f32 = 0.1;
const RULES_SHARE: f32 = 0.36;

pub(crate) struct Legend {
    byline: Block,
    rules: Block,
    pub width: f32,
}

impl Legend {
    /// Our sentences follow the setter's words, unless those hold a rule that could change what a clue means.
    pub fn words(puzzle: &Puzzle, symbols: Symbols) -> Vec<String> {
        let layout = puzzle.layout();
        let prose = layout.about().map(|about| lines(&about.prose)).unwrap_or_default();
        let own = (prose.is_empty() || (puzzle.is_proved() && !layout.is_plain())).then(|| layout.sentences(symbols));
        prose.lines().filter(|line| !line.is_empty()).map(str::to_owned).chain(own).collect()
    }

    /// In type of this size, or as much smaller as the slot's area demands.
    pub fn new(puzzle: &Puzzle, words: &[String], size: f32, area: Area, fonts: &Fonts) -> Self {
        let block = |text: &str, style, share| {
            Block::paragraphs(&fonts.printable(text), style, Area { height: area.height * share, ..area }, fonts)
        };
        let byline = puzzle.layout().about().and_then(|about| about.byline()).unwrap_or_default();
        Self {
            byline: block(&one_line(&byline), Style::bold(size * 0.85), BYLINE_SHARE),
            rules: block(&words.join("\n"), Style::regular(size * 0.7), RULES_SHARE),
            width: area.width,
        }
    }

    pub fn height(&self) -> f32 {
        self.byline.height() + self.rules.height()
    }

    pub fn type_size(&self) -> f32 {
        self.rules.style.size
    }

    pub fn draw(&self, page: &mut Page, mut area: Area) {
        self.byline.draw(page, &mut area, Anchor::Start);
        self.rules.draw(page, &mut area, Anchor::Start);
    }
}
