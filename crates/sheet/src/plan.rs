//! What goes on which page. Pages and puzzles are counted from 0 here.

use crate::choices::Lattice;
use crate::front_matter::FrontMatter;
use crate::{Options, Part};
use ninefold_engine::Level;
use ninefold_text::{SheetText, t};
use std::ops::Range;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Content {
    Empty,
    Title,
    Copyright,
    Contents,
    /// By its place among the introduction's pages.
    Introduction(usize),
    /// By its place among the pages of rules.
    Rules(usize),
    Divider,
    Puzzles(Range<usize>),
    BlankGrids(usize),
    Key(Range<usize>),
    /// By its puzzle.
    Column(usize),
}

/// An entry of a book's contents. It runs to the next one.
pub(crate) struct Chapter {
    pub name: String,
    pub page: usize,
    /// The puzzles that it holds or solves.
    pub puzzles: Range<usize>,
    pub level: Option<Level>,
}

pub(crate) struct Plan {
    pub pages: Vec<Content>,
    pub chapters: Vec<Chapter>,
    pub key_lattice: Lattice,
    key_start: usize,
}

impl Plan {
    pub fn new(levels: &[Level], options: &Options, key_lattice: Lattice, front: &FrontMatter) -> Self {
        let mut plan = Self { pages: Vec::new(), chapters: Vec::new(), key_lattice, key_start: 0 };
        let (all, per_page, is_book) = (0..levels.len(), options.per_page.lattice().count(), options.book.is_some());
        if options.column.is_some() {
            plan.pages.extend(all.clone().map(Content::Column));
        } else if is_book {
            plan.pages.extend([Content::Title, Content::Copyright, Content::Contents]);
            if !front.introduction.is_empty() {
                plan.start_chapter(t(SheetText::Introduction), 0..0, None);
                plan.pages.extend((0..front.introduction.len()).map(Content::Introduction));
            }
            plan.start_chapter(t(SheetText::HowToPlay), 0..0, None);
            plan.pages.extend((0..front.kinds.len()).map(Content::Rules));
            let mut start = 0;
            for run in levels.chunk_by(Level::eq) {
                let puzzles = start..start + run.len();
                plan.divide(run[0].to_string(), puzzles.clone(), Some(run[0]));
                plan.pages.extend(chunks(puzzles, per_page).map(Content::Puzzles));
                start += run.len();
            }
        } else {
            plan.pages.extend(chunks(all.clone(), per_page).map(Content::Puzzles));
        }
        if is_book && options.blank_grids > 0 {
            plan.start_chapter(t(SheetText::BlankGrids), 0..0, None);
        }
        plan.pages.extend(chunks(0..options.blank_grids, per_page).map(|grids| Content::BlankGrids(grids.len())));
        plan.key_start = plan.pages.len();
        if options.has_key() && !all.is_empty() {
            if is_book {
                plan.key_start = plan.divide(t(SheetText::Solutions), all.clone(), None);
            }
            plan.pages.extend(chunks(all, key_lattice.count()).map(Content::Key));
        }
        if is_book {
            plan.make_even();
        }
        plan
    }

    fn make_even(&mut self) {
        self.pages.resize(self.pages.len().next_multiple_of(2), Content::Empty);
    }

    fn start_chapter(&mut self, name: String, puzzles: Range<usize>, level: Option<Level>) {
        self.chapters.push(Chapter { name, page: self.pages.len(), puzzles, level });
    }

    /// Starts a chapter with a divider on a right-hand page, and gives that page.
    fn divide(&mut self, name: String, puzzles: Range<usize>, level: Option<Level>) -> usize {
        self.make_even();
        self.start_chapter(name, puzzles, level);
        self.pages.push(Content::Divider);
        self.pages.len() - 1
    }

    pub fn part(&self, part: Part) -> Range<usize> {
        let has_key = self.pages.iter().any(|content| matches!(content, Content::Key(_)));
        match part {
            Part::Puzzles if has_key => 0..self.key_start,
            Part::Key if has_key => self.key_start..self.pages.len(),
            _ => 0..self.pages.len(),
        }
    }

    pub fn chapter_of(&self, page: usize) -> Option<&Chapter> {
        self.chapters.iter().rfind(|chapter| chapter.page <= page)
    }

    pub fn page_of_puzzle(&self, puzzle: usize) -> Option<usize> {
        self.pages.iter().position(|content| matches!(content, Content::Puzzles(own) if own.contains(&puzzle)))
    }

    pub fn page_of_answer(&self, puzzle: usize) -> Option<usize> {
        self.pages.iter().rposition(|content| matches!(content, Content::Key(own) if own.contains(&puzzle)))
    }
}

fn chunks(range: Range<usize>, length: usize) -> impl Iterator<Item = Range<usize>> {
    range.clone().step_by(length).map(move |start| start..range.end.min(start + length))
}
