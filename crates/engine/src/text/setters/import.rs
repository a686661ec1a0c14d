//! A setter's puzzle on its way in. The readers gather its parts, and this makes a setup of them.

use super::values::{full_grid, text};
use crate::text::{Problem, signs};
use crate::{About, Cell, CellSet, Clue, Grid, Layout, Place, Rule, Setup, Size, Symbols};
use serde_json::Value;

/// No setter draws more, and looking at each takes time with the square of their number.
const MOST_GATHERED: usize = 2_000;

pub struct Import {
    pub size: Size,
    pub givens: Grid,
    /// For each cell in reading order, unless there are boxes. Cells with none are in no region.
    pub regions: Option<Vec<Option<usize>>>,
    pub about: About,
    clues: Vec<Clue>,
}

impl Import {
    pub fn new(size: Size) -> Self {
        Self { size, givens: Grid::EMPTY, regions: None, about: About::default(), clues: Vec::new() }
    }

    /// What says nothing is left out: a line of one cell, or a cage of none.
    pub fn add(&mut self, rule: Rule, mut cells: Vec<Cell>, numbers: impl IntoIterator<Item = usize>) {
        cells.dedup();
        if cells.len() >= if rule.place() == Place::Lines { 2 } else { usize::from(rule.place() != Place::Grid) } {
            self.clues.push(Clue::new(rule, cells, numbers).completed(self.size));
        }
    }

    pub fn turn_on(&mut self, rule: Rule) {
        self.add(rule, Vec::new(), None);
    }

    /// An arrow whose path starts in its bulb.
    pub fn add_arrow(&mut self, bulb: &[Cell], path: &[Cell]) {
        if path.len() > 1 {
            self.add(Rule::ARROW, [bulb, &path[1..]].concat(), Some(bulb.len()));
        }
    }

    pub fn name_unknown(&mut self, name: &str) {
        let name: String = name.chars().take(About::LONGEST_NAME).collect();
        if !self.about.unknown_rules.contains(&name) && self.about.unknown_rules.len() < MOST_GATHERED {
            self.about.unknown_rules.push(name);
        }
    }

    /// The cells that a number outside the grid looks along, from its row and column, which are -1 before the grid.
    /// A diagonal also has the product of its steps: 1 if it falls.
    pub fn line_of_sight(&self, place: [i32; 2], slope: Option<i32>) -> Option<Vec<Cell>> {
        let side = self.size.side() as i32;
        let way = match (place.map(|line| i32::from(line < 0) - i32::from(line >= side)), slope) {
            ([0, 0], _) => return None,
            ([0, columns], Some(slope)) => [columns * slope, columns],
            ([rows, _], Some(slope)) => [rows, rows * slope],
            (way, None) => way,
        };
        let first = self.size.step(Cell::FIRST, [place[0] + way[0], place[1] + way[1]])?;
        Some(self.size.line_from_edge(first, way))
    }

    /// Takes `title: …` and the like, which SudokuPad keeps in cages, and tells whether the text is one of those.
    pub fn take_note(&mut self, note: &str) -> bool {
        let Some((name, value)) = note.split_once(':') else { return false };
        self.take_fact(&name.to_lowercase(), &value.into())
    }

    /// Tells whether the name is that of a fact about a puzzle.
    pub fn take_fact(&mut self, name: &str, value: &Value) -> bool {
        let About { title, author, prose, solution, .. } = &mut self.about;
        match name {
            "title" => *title = text(value),
            "author" => *author = text(value),
            "rules" | "ruleset" => *prose = [prose.as_str(), &text(value)].join("\n").trim().to_owned(),
            "solution" => {
                let digits = text(value)
                    .chars()
                    .filter(|own| !own.is_whitespace())
                    .map(|own| own.to_digit(10).unwrap_or(0) as usize)
                    .collect::<Vec<_>>();
                *solution = full_grid(&digits, self.size);
            }
            _ => return name.starts_with("msg") || name == "successmessage",
        }
        true
    }

    pub fn finish(mut self) -> Result<Setup, Problem> {
        if self.clues.len() > MOST_GATHERED {
            return Err(Problem::TooLarge);
        }
        let mut layout = match &self.regions {
            Some(labels) if labels.iter().all(Option::is_none) => Layout::without_boxes(self.size),
            Some(labels) => Layout::new(self.size).with_map(Rule::REGIONS, labels)?,
            None => Layout::new(self.size),
        };
        for clue in std::mem::take(&mut self.clues) {
            layout = self.with_clue(layout, clue)?;
        }
        let singles = [Rule::FALLING_DIAGONAL, Rule::RISING_DIAGONAL];
        if singles.iter().all(|&rule| layout.has(rule)) {
            layout = layout.without(|clue| singles.contains(&clue.rule)).switched(Rule::DIAGONALS, true);
        }
        let windows = self.size.windows();
        let is_window = |clue: &Clue| clue.rule == Rule::EXTRA_REGION && windows.contains(&clue.cell_set());
        if layout.clues().iter().filter(|clue| is_window(clue)).count() == windows.len() {
            layout = layout.without(is_window).switched(Rule::WINDOKU, true);
        }
        // Ninefold's own links have its sentences, which are no setter's.
        if self.about.prose == layout.sentences(Symbols::Digits) {
            self.about.prose.clear();
        }
        self.about.solution = self.about.solution.filter(|_| self.about.may_add_rule());
        let setup = signs::apply_where_needed(&self.about.prose, Setup::new(layout, self.givens));
        Ok(Setup::new(setup.layout().clone().with_about(self.about)?, self.givens))
    }

    /// A clue that cannot be is a fault, unless the setter's prose may give it another meaning.
    fn with_clue(&mut self, layout: Layout, mut clue: Clue) -> Result<Layout, Problem> {
        let caged = || layout.clues_of(Rule::CAGES).map(Clue::cell_set).collect::<CellSet>();
        if layout.clues().contains(&clue) {
            return Ok(layout);
        } else if clue.rule == Rule::CAGES && clue.cell_set().meets(caged()) {
            clue.rule = Rule::INNER_CAGES;
        }
        if self.about.prose.is_empty() || clue.refusal(&layout).is_none() {
            return Ok(layout.with(clue)?);
        }
        self.name_unknown(format!("{} {}", clue.rule.definition().fpuzzles, clue.shown_numbers()).trim_end());
        if clue.rule.place().fits(&clue.cells, self.size) && clue.rule != Rule::ARROW {
            self.about.drawing.extend(layout.drawing_of(&clue));
        }
        Ok(layout)
    }
}
