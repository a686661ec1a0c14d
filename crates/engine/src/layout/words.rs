//! What is said of rules and clues.

use super::{Clue, Layout, Numbers, Place, Rules, Size};
use crate::{Cell, Rule, Symbols};
use ninefold_text::{Text, all_of, t};

/// What a rule's sentence can depend on.
pub(crate) struct Wording {
    /// `digits` or `shapes`.
    pub symbols: &'static str,
    pub side: usize,
    /// `usual`, or `other` for a clue that has another number than the usual one, or lacks one that it could have.
    pub form: &'static str,
    pub number: usize,
}

impl Rule {
    /// The rule in a line.
    pub fn sentence(self, size: Size, symbols: Symbols) -> String {
        let number = matches!(self.numbers(), Numbers::Optional).then_some(1);
        Clue::new(self, [], number).completed(size).sentence(size, symbols)
    }
}

impl Clue {
    /// Its rule in a line.
    pub fn sentence(&self, size: Size, symbols: Symbols) -> String {
        let is_usual = match self.rule.numbers() {
            Numbers::Usually(_) => self.has_usual_number(size),
            Numbers::Optional => !self.numbers.is_empty(),
            _ => true,
        };
        let form = if is_usual { "usual" } else { "other" };
        let wording = Wording { symbols: symbols.keyword(), side: size.side(), form, number: self.number() };
        (self.rule.definition().sentence)(&wording)
    }

    /// What a screen reader says of it at a cell, unless its rule has words of its own.
    pub(crate) fn describe_by_place(&self, size: Size, cell: Cell) -> Vec<String> {
        let Some(place) = self.cells.iter().position(|&own| own == cell) else { return Vec::new() };
        let numbers = if self.has_usual_number(size) { String::new() } else { self.shown_numbers() };
        let (name, count) = (format!("{} {numbers}", self.rule), self.cells.len());
        let (clue, start) = (&name.trim_end(), &self.cells[0]);
        vec![match self.rule.place() {
            Place::Cells => clue.to_string(),
            Place::Lines => match self.cells.get(place + 1) {
                Some(next) => t(Text::CellOnLine { clue, place: &(place + 1), count: &count, next }),
                None => t(Text::CellEndsLine { clue, count: &count, start }),
            },
            Place::Sides | Place::Slants => t(Text::CellInSight { clue, start, end: &self.cells[count - 1] }),
            Place::Copies => t(Text::CellInClue { clue, cells: &self.cells[(place + count / 2) % count] }),
            _ => t(Text::CellInClue { clue, cells: &all_of(self.cell_set() - cell) }),
        }]
    }
}

impl Layout {
    /// What a screen reader says of the clues at a cell.
    pub fn describe(&self, cell: Cell) -> Vec<String> {
        self.clues().iter().flat_map(|clue| (clue.rule.definition().describe)(clue, self.size(), cell)).collect()
    }

    /// The sentences of its clues, each once and with its rule. Rows, columns and blocks are not among them.
    pub fn rule_sentences(&self, symbols: Symbols) -> Vec<(Rule, String)> {
        let mut all = Vec::new();
        for clue in self.clues().iter().filter(|clue| !clue.is_block()) {
            let own = (clue.rule, clue.sentence(self.size(), symbols.in_layout(self)));
            all.extend((!all.contains(&own)).then_some(own));
        }
        all
    }

    /// The rule of its rows, columns and blocks.
    pub fn house_sentence(&self, symbols: Symbols) -> String {
        let of_blocks: Rules = self.rules().iter().filter(|rule| rule.place() == Place::Blocks).collect();
        match self.has_rows_for_blocks() {
            true => t(Text::RuleLatin { symbols: &symbols.in_layout(self).keyword(), side: &self.size().side() }),
            false => of_blocks.sentences(self.size(), symbols.in_layout(self)),
        }
    }

    /// All of its rules, the classic ones too, in a sentence or a few.
    pub fn sentences(&self, symbols: Symbols) -> String {
        let others = self.rule_sentences(symbols).into_iter().map(|(_, sentence)| sentence);
        [self.house_sentence(symbols)].into_iter().chain(others).collect::<Vec<_>>().join(" ")
    }
}
