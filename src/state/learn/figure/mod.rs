//! A lesson's drawings, with only the digits that matter. `figures.txt` has them, and says how they are written.

#[cfg(test)]
mod tests;

use crate::state::board_view::{BoardView, Flag};
use ninefold_course::Lesson;
use ninefold_engine::{
    Candidate, Cell, CellSet, Clue, Diagram, Digit, DigitSet, Grid, HouseKind, Layout, Link, Role, Rule, Rules, Setup,
    Size,
};

const FIGURES: &str = include_str!("figures.txt");

#[derive(Clone, Default)]
pub struct Figure {
    layout: Layout,
    /// Each cell's region, where they are not the boxes.
    regions: Vec<usize>,
    digits: Grid,
    entries: CellSet,
    /// The shaded houses, each with the digits whose places in it are all drawn.
    houses: Vec<(CellSet, DigitSet)>,
    candidates: Vec<(Candidate, Option<Role>)>,
    yellow: CellSet,
    links: Vec<Link>,
    outlined: CellSet,
}

impl Figure {
    /// The figure of the idea, and that of the near miss.
    pub fn of(lesson: Lesson) -> Option<[Self; 2]> {
        let [idea, mut miss] = Self::as_written(lesson)?;
        // Nothing follows from a near miss.
        miss.candidates.iter_mut().for_each(|(_, role)| _ = role.take_if(|role| is_outcome(*role)));
        Some([idea, miss])
    }

    fn as_written(lesson: Lesson) -> Option<[Self; 2]> {
        let slug = lesson.slug();
        let (idea, miss) =
            FIGURES.lines().find_map(|line| line.strip_prefix(&slug)?.strip_prefix(' '))?.split_once('|')?;
        let idea = Self::default().with(idea)?;
        let miss = Self { links: Vec::new(), ..idea.clone() }.with(miss)?;
        Some([idea, miss])
    }

    fn with(mut self, words: &str) -> Option<Self> {
        for word in words.split_whitespace() {
            self.add(word)?;
        }
        if !self.regions.is_empty() {
            self.layout = Layout::CLASSIC.with_map(Rule::REGIONS, &self.regions).ok()?;
        }
        Some(self)
    }

    fn add(&mut self, word: &str) -> Option<()> {
        if word == "new" {
            *self = Self::default();
            return Some(());
        }
        if let Some((rule, cells)) = word.split_once('@') {
            return self.add_clue(rule, cells);
        }
        if word.starts_with(char::is_alphabetic) {
            return self.shade(word);
        }
        let (before, rest) = word.split_at(word.find(|sign: char| !sign.is_ascii_digit())?);
        let (sign, after) = rest.split_at(1);
        match sign {
            "?" => self.outlined |= cell(after)?,
            ">" | "~" => self.links.push(Link { from: candidate(before)?, to: candidate(after)?, strong: sign == ">" }),
            "&" => self.move_to_region(cell(before)?, after.parse().ok()?),
            _ => self.write(cell(before)?, sign, after),
        }
        Some(())
    }

    fn add_clue(&mut self, rule: &str, cells: &str) -> Option<()> {
        let mut parts = rule.split(':');
        let (rule, numbers) = (parts.next()?.parse::<Rules>().ok()?.iter().next()?, parts.flat_map(str::parse));
        let cells: Vec<_> = cells.split(',').map(cell).collect::<Option<_>>()?;
        self.layout = self.layout.clone().with(Clue::new(rule, cells, numbers)).ok()?;
        Some(())
    }

    fn shade(&mut self, word: &str) -> Option<()> {
        let (name, digits) = word.split_once('/').unwrap_or((word, ""));
        let (kind, number) = match name.split_at(1) {
            ("r", number) => (HouseKind::Row, number.parse().ok()?),
            ("c", number) => (HouseKind::Column, number.parse().ok()?),
            ("b", number) => (HouseKind::Block, number.parse().ok()?),
            _ => (HouseKind::Extra, 1_usize),
        };
        if kind == HouseKind::Extra {
            self.layout = self.layout.clone().switched(Rule::DIAGONALS, true);
        }
        let house = self.layout.houses().iter().filter(|house| house.kind() == kind).nth(number - 1)?;
        self.houses.push((house.cells(), digits.chars().filter_map(digit).collect()));
        Some(())
    }

    fn move_to_region(&mut self, cell: Cell, region: usize) {
        if self.regions.is_empty() {
            self.regions = Size::Nine.cells().iter().map(|cell| cell.row() / 3 * 3 + cell.column() / 3 + 1).collect();
        }
        self.regions[Size::Nine.place(cell)] = region;
    }

    /// Replaces what is in a cell.
    fn write(&mut self, cell: Cell, sign: &str, content: &str) {
        let put = |cells: CellSet, has_it| if has_it { cells | cell } else { cells - cell };
        self.yellow = put(self.yellow, matches!(sign, "*" | ";") || content.ends_with('*'));
        self.entries = put(self.entries, sign == ";");
        self.candidates.retain(|(candidate, _)| candidate.cell != cell);
        let is_filled = matches!(sign, ":" | ";");
        self.digits.set(cell, content.chars().find_map(digit).filter(|_| is_filled));
        let mut role = None;
        for letter in content.chars().filter(|_| !is_filled) {
            match (letter, digit(letter)) {
                (_, Some(digit)) => self.candidates.push((Candidate { cell, digit }, role)),
                ('(', _) => role = Some(Role::Pattern),
                ('[', _) => role = Some(Role::Contrast),
                ('-', _) => role = Some(Role::Removed),
                ('+', _) => role = Some(Role::Placed),
                _ => role = None,
            }
        }
    }

    pub fn diagram(&self) -> Diagram {
        Diagram {
            area: self.houses.iter().map(|&(cells, _)| cells).collect(),
            cells: self.yellow,
            marks: self.candidates.iter().filter_map(|&(candidate, role)| Some((candidate, role?))).collect(),
            links: self.links.clone(),
        }
    }

    pub fn view(&self) -> BoardView {
        let mut givens = self.digits;
        self.entries.iter().for_each(|cell| givens.set(cell, None));
        let mut view = BoardView::new(&self.digits, &Setup::new(self.layout.clone(), givens));
        for (candidate, _) in &self.candidates {
            view.cells[candidate.cell].marks.candidates |= candidate.digit;
        }
        view.draw(&self.diagram());
        view.flag(self.outlined, Flag::Outlined);
        view
    }
}

fn is_outcome(role: Role) -> bool {
    matches!(role, Role::Removed | Role::Placed)
}

fn digit(letter: char) -> Option<Digit> {
    Size::Nine.digit(letter.to_digit(10)?)
}

fn cell(text: &str) -> Option<Cell> {
    let mut lines = text.chars().map(|letter| Some(digit(letter)?.index()));
    Size::Nine.cell_at(lines.next()??, lines.next()??)
}

fn candidate(text: &str) -> Option<Candidate> {
    Some(Candidate { cell: cell(text)?, digit: digit(text.chars().nth(2)?)? })
}
