//! The clue that the user is working on. It is part of the sheet as soon as it is whole, and until then only chosen cells.

mod strokes;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

pub use strokes::lengthen;

use ninefold_engine::{Cell, CellSet, Clue, Layout, Numbers, Place, Rule};
use ninefold_text::{Text, t};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Drawing {
    pub rule: Rule,
    /// The layout without this clue.
    base: Layout,
    /// In the order in which they were chosen.
    cells: Vec<Cell>,
    numbers: Vec<usize>,
    /// Whether a tap adds to it, and does not start the next.
    is_open: bool,
    /// Whether a digit adds to its number, and does not start that afresh.
    is_typing: bool,
}

impl Drawing {
    pub fn new(rule: Rule, base: Layout) -> Self {
        let numbers = if let Numbers::Letters([(first, _), ..]) = rule.numbers() { vec![*first] } else { Vec::new() };
        Self { rule, base, cells: Vec::new(), numbers, is_open: false, is_typing: false }
    }

    /// Goes on to the next clue, which keeps this one's letter.
    pub fn start_afresh(&mut self, layout: &Layout) {
        let before = std::mem::replace(self, Self::new(self.rule, layout.clone()));
        if matches!(self.rule.numbers(), Numbers::Letters(_)) {
            self.numbers = before.numbers;
        }
    }

    fn pick(&mut self, clue: &Clue, layout: &Layout) {
        let base = layout.clone().without(|other| other == clue);
        *self = Self { cells: clue.cells.clone(), numbers: clue.numbers.clone(), ..Self::new(self.rule, base) };
    }

    /// Takes the clue away, or all blocks.
    pub fn remove(&mut self) {
        let has_rule = self.rule.place() != Place::Blocks;
        self.start_afresh(&self.base.clone().switched(self.rule, has_rule));
    }

    pub fn cell_set(&self) -> CellSet {
        self.cells.iter().copied().collect()
    }

    fn clue(&self) -> Clue {
        Clue::new(self.rule, self.cells.iter().copied(), self.numbers.iter().copied()).completed(self.base.size())
    }

    fn has_all_cells(&self) -> bool {
        !(self.rule.place() == Place::Copies && self.is_open)
            && self.rule.place().fits(&self.clue().cells, self.base.size())
    }

    /// Whether it has cells, and is still no clue.
    pub fn is_unfinished(&self) -> bool {
        !self.cells.is_empty() && self.layout().is_none_or(|layout| layout == self.base)
    }

    fn lacks_number(&self) -> bool {
        self.numbers.is_empty() && matches!(self.rule.numbers(), Numbers::Needed | Numbers::Digits)
    }

    fn outcome(&self) -> Result<Layout, String> {
        if !self.has_all_cells() || self.lacks_number() {
            return Ok(self.base.clone());
        }
        self.base.clone().with(self.clue()).map_err(|error| error.to_string())
    }

    /// What the sheet is to have, unless the clue cannot be.
    pub fn layout(&self) -> Option<Layout> {
        self.outcome().ok()
    }

    /// The layout while its number cannot be, if that is all that is wrong. No earlier number is left standing.
    pub fn without_wrong_number(&self) -> Option<Layout> {
        self.outcome().err().and(Self { numbers: Vec::new(), ..self.clone() }.layout())
    }

    /// Tells whether the user may go on to another clue. If not, this one shows its fault.
    pub fn may_be_left(&mut self) -> bool {
        self.is_typing &= self.without_wrong_number().is_none();
        self.without_wrong_number().is_none()
    }

    /// Why the clue cannot be. A number is not wrong for being half typed.
    pub fn fault(&self) -> Option<String> {
        let is_mended_by = |digit| {
            let mut longer = self.clone();
            longer.type_number(digit);
            longer.layout().is_some()
        };
        self.outcome().err().filter(|_| !(self.is_typing && (0..=9).any(is_mended_by)))
    }

    pub fn has_number(&self, number: usize) -> bool {
        self.numbers.contains(&number)
    }

    /// Whether a number key does anything now.
    pub fn takes_number(&self, number: usize) -> bool {
        match self.rule.numbers() {
            Numbers::None => false,
            Numbers::Letters(letters) => letters.iter().any(|&(own, _)| own == number),
            Numbers::Digits => self.has_all_cells() && self.base.size().digit(number).is_some(),
            _ => self.has_all_cells(),
        }
    }

    pub fn type_number(&mut self, number: usize) {
        if !self.takes_number(number) {
            return;
        }
        match (self.rule.numbers(), &self.numbers[..]) {
            // A cell has each candidate once, and a corner as many digits as it has cells.
            (Numbers::Digits, digits) if self.cells.len() == 1 && digits.contains(&number) => {
                self.numbers.retain(|&other| other != number);
            }
            (Numbers::Digits, [_, _, _, _]) if self.cells.len() > 1 => self.numbers = vec![number],
            (Numbers::Digits, _) => self.numbers.push(number),
            (_, &[tens]) if self.is_typing => (self.numbers, self.is_typing) = (vec![tens * 10 + number], false),
            (sort, _) => {
                (self.numbers, self.is_typing) = (vec![number], matches!(sort, Numbers::Needed | Numbers::Optional))
            }
        }
        self.is_open = false;
    }

    pub fn can_delete_digit(&self) -> bool {
        !self.numbers.is_empty()
            && !matches!(self.rule.numbers(), Numbers::Letters(_))
            && !self.clue().has_usual_number(self.base.size())
    }

    pub fn delete_digit(&mut self) {
        if self.can_delete_digit() {
            let tens = self.numbers.pop().map(|last| last / 10).filter(|&tens| tens > 0);
            self.numbers.extend(tens);
            self.is_typing = tens.is_some();
        }
    }

    /// What the keys have given it.
    pub fn shown_numbers(&self) -> String {
        let clue = self.clue();
        if self.cells.is_empty() || clue.has_usual_number(self.base.size()) {
            String::new()
        } else {
            clue.shown_numbers()
        }
    }

    /// What to do next.
    pub fn prompt(&self) -> String {
        let (place, count, side) = (self.rule.place(), self.cells.len(), &self.base.size().side());
        let need = match self.rule.numbers() {
            _ if self.fault().and(self.without_wrong_number()).is_some() => return t(Text::CorrectNumber),
            _ if place == Place::Blocks => return t(Text::DrawRegion { count, side }),
            Numbers::Digits if count == 0 && place == Place::Cells => return t(Text::DrawCandidates),
            _ if count == 0 => return t(Text::DrawClue { place: &place.keyword() }),
            _ if !self.has_all_cells() => {
                if place == Place::Copies {
                    "copy"
                } else {
                    "cell"
                }
            }
            Numbers::Optional if self.numbers.is_empty() => "sum",
            Numbers::Needed if self.numbers.is_empty() => "number",
            Numbers::Digits => "digits",
            Numbers::Usually(_) if self.rule == Rule::ARROW => "bulb",
            Numbers::Usually(_) => "other-number",
            _ => "nothing",
        };
        t(Text::DrawNext { need: &need })
    }
}
