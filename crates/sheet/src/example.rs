//! A worked example: one digit of a puzzle, with the reason for it drawn on the grid. Paper has no way to point, and its
//! reader knows no names of cells, so the reason is always one that shading, rings and crosses can show.

use crate::clues::{ring, segments};
use crate::figure::Figure;
use crate::font::Weight;
use crate::grid::{Inking, Square};
use crate::marks::{Mark, Page, Pen};
use ninefold_engine::{Cell, CellSet, Constraint, Digit, DigitSet, Grid, House, HouseKind, Place, Puzzle, Symbols};
use ninefold_text::{SheetText, any_of, t};

/// So many crosses show the idea, and are still quick to check.
const BEST_CROSSES: usize = 4;
const MOST_CHOICES: usize = 4;

pub(crate) struct Example<'a> {
    puzzle: &'a Puzzle,
    symbols: Symbols,
    /// Where the digit goes.
    cell: Cell,
    digit: Digit,
    shaded: CellSet,
    /// Cells that the puzzle leaves empty, and that the example takes as solved.
    solved: CellSet,
    reason: Reason,
}

enum Reason {
    /// Each other empty cell of a house shares a row or a column with the digit.
    OnlyPlace { crossed: CellSet, ringed: CellSet },
    /// The other cells of a cage with this sum are known.
    RestOfSum(usize),
    /// The houses leave these digits, and a clue only one of them.
    OnlyDigit(DigitSet),
}

impl<'a> Example<'a> {
    /// One that shows the puzzle's own rule at work, where there is such a one.
    pub fn of(puzzle: &'a Puzzle, symbols: Symbols) -> Option<Self> {
        // A setter's rules are not told on this page, and a sentence cannot list shapes.
        let tells_clues = !puzzle.layout().is_custom() && symbols != Symbols::Shapes;
        let of_clue = || Self::only_digit(puzzle, symbols).or_else(|| Self::rest_of_sum(puzzle, symbols));
        tells_clues.then(of_clue).flatten().or_else(|| Self::only_place(puzzle, symbols))
    }

    fn only_place(puzzle: &'a Puzzle, symbols: Symbols) -> Option<Self> {
        let (layout, given) = (puzzle.layout(), puzzle.givens().filled());
        let in_house = |house: &House, cell: Cell| {
            let (digit, crossed) = (puzzle.solution().get(cell)?, house.cells() - given - cell);
            let same: CellSet =
                (layout.cells() - cell).iter().filter(|&other| puzzle.solution().get(other) == Some(digit)).collect();
            let mut ringed = CellSet::EMPTY;
            for cross in crossed {
                let in_line =
                    same.iter().filter(|other| other.row() == cross.row() || other.column() == cross.column());
                ringed |= in_line.max_by_key(|&other| (ringed.contains(other), given.contains(other)))?;
            }
            let (solved, is_usual) = (ringed - given, house.kind() != HouseKind::Extra);
            let cost =
                (crossed.is_empty(), is_usual, 3 * solved.len() + crossed.len().abs_diff(BEST_CROSSES), ringed.len());
            let reason = Reason::OnlyPlace { crossed, ringed };
            Some((cost, Self { puzzle, symbols, cell, digit, shaded: house.cells(), solved, reason }))
        };
        let is_shown = |house: &&House| house.is_block() || (house.kind() == HouseKind::Extra && !layout.is_custom());
        let houses = layout.houses().iter().filter(is_shown);
        let all = houses.flat_map(|house| (house.cells() - given).iter().filter_map(|cell| in_house(house, cell)));
        all.min_by_key(|(cost, _)| *cost).map(|(_, example)| example)
    }

    fn rest_of_sum(puzzle: &'a Puzzle, symbols: Symbols) -> Option<Self> {
        let given = puzzle.givens().filled();
        let open = puzzle.layout().sums().iter().filter(|sum| sum.cells.len() > 1 && !(sum.cells - given).is_empty());
        let sum = open.min_by_key(|sum| ((sum.cells - given).len(), sum.cells.len().abs_diff(3)))?;
        let cell = (sum.cells - given).iter().last()?;
        let (digit, solved) = (puzzle.solution().get(cell)?, sum.cells - given - cell);
        Some(Self { puzzle, symbols, cell, digit, shaded: sum.cells, solved, reason: Reason::RestOfSum(sum.total) })
    }

    fn only_digit(puzzle: &'a Puzzle, symbols: Symbols) -> Option<Self> {
        let (layout, given, groups) = (puzzle.layout(), puzzle.givens().filled(), bound_groups(puzzle));
        let mut all = Vec::new();
        for cell in layout.cells() - given {
            let own = || groups.iter().filter(|(cells, _)| cells.contains(cell));
            let shaded: CellSet = own().map(|&(cells, _)| cells).collect();
            let (open, is_drawn) = (shaded - given - cell, own().any(|&(_, is_drawn)| is_drawn));
            let seen: CellSet = layout.houses().iter().map(House::cells).filter(|cells| cells.contains(cell)).collect();
            // With all of a clue's other digits known, the reader can check it by the rule alone.
            for left_open in [0, 1, open.len()].into_iter().filter(|_| !shaded.is_empty()) {
                let solved: CellSet = open.iter().skip(left_open).collect();
                let grid = with_solved(puzzle, solved);
                let choices = layout.size().digits() - grid.digits_in(seen);
                if (2..=MOST_CHOICES).contains(&choices.len()) {
                    let unknown = if is_drawn { (open - solved).len() } else { 0 };
                    let cost = solved.len() + choices.len() + 4 * unknown + own().count() * usize::from(is_drawn) * 3;
                    all.push((cost, cell, shaded, solved, choices));
                }
            }
        }
        all.sort_by_key(|&(cost, ..)| cost);
        all.into_iter().find_map(|(_, cell, shaded, solved, choices)| {
            let (digit, mut grid) = (puzzle.solution().get(cell)?, with_solved(puzzle, solved));
            let is_the_only = choices.iter().filter(|&other| other != digit).all(|other| {
                grid.set(cell, Some(other));
                layout.conflicts(&grid).contains(cell)
            });
            is_the_only.then_some(Self {
                puzzle,
                symbols,
                cell,
                digit,
                shaded,
                solved,
                reason: Reason::OnlyDigit(choices),
            })
        })
    }

    pub fn words(&self) -> String {
        let digit = &self.symbols.of(self.digit);
        let reason = match self.reason {
            Reason::OnlyPlace { .. } if self.symbols == Symbols::Shapes => t(SheetText::ExampleOnlyPlaceOfShape),
            Reason::OnlyPlace { .. } => t(SheetText::ExampleOnlyPlace { digit }),
            Reason::RestOfSum(sum) => {
                t(SheetText::ExampleRestOfSum { sum: &sum, rest: &(sum - usize::from(self.digit.get())), digit })
            }
            Reason::OnlyDigit(choices) => t(SheetText::ExampleOnlyDigit {
                digits: &any_of(choices.iter().map(|own| self.symbols.of(own))),
                digit,
            }),
        };
        if self.solved.is_empty() { reason } else { t(SheetText::ExamplePartWay { reason: &reason }) }
    }

    pub fn draw(&self, page: &mut Page, square: Square, inking: Inking) {
        let (mut figure, size) = (Figure::new(self.puzzle, self.symbols), self.puzzle.layout().size());
        let (grid, shown) = (square.inside(&figure.layout), self.solved | self.cell);
        grid.shade(page, size, |cell| self.shaded.contains(cell));
        let own = grid.cell(size, self.cell);
        let stroke = |share: f32, grey, segments| Mark::Lines {
            pen: Pen { is_round: true, ..Pen::plain(own.side * share) },
            grey,
            segments,
        };
        // The frame lies under any dot or circle on its edge.
        let (left, top, right, bottom) = (own.x, own.y, own.x + own.side, own.y + own.side);
        page.push(stroke(
            0.11,
            0.0,
            segments(&[[left, top], [right, top], [right, bottom], [left, bottom], [left, top]]).collect(),
        ));
        square.puzzle(page, &figure, inking);
        figure.solved =
            size.cells().iter().map(|cell| self.puzzle.solution().get(cell).filter(|_| shown.contains(cell))).collect();
        page.push(grid.digits(&figure, &figure.solved, Weight::Regular, figure.digit_share(0.58)));
        let Reason::OnlyPlace { crossed, ringed } = self.reason else { return };
        for Square { x, y, side } in ringed.iter().map(|cell| grid.cell(size, cell)) {
            page.push(stroke(0.035, 0.0, segments(&ring([x + side / 2.0, y + side / 2.0], side * 0.42)).collect()));
        }
        for cross in crossed.iter().map(|cell| grid.cell(size, cell).area().inset(own.side * 0.34)) {
            let (right, bottom) = (cross.right(), cross.bottom());
            page.push(stroke(0.05, 0.35, vec![[cross.x, cross.y, right, bottom], [cross.x, bottom, right, cross.y]]));
        }
    }
}

/// The cells that each clue binds, apart from houses and cages, and whether the clue is drawn.
fn bound_groups(puzzle: &Puzzle) -> Vec<(CellSet, bool)> {
    let (layout, mut groups) = (puzzle.layout(), Vec::new());
    for clue in layout.clues() {
        let constraints = layout.constraints_of(clue);
        let is_own = |constraint: &&Constraint| {
            !matches!(constraint, Constraint::House(..) | Constraint::Block(..) | Constraint::Sum(_))
        };
        let bound = constraints.iter().filter(is_own).map(Constraint::cells);
        if clue.rule.place() == Place::Grid {
            groups.extend(bound.map(|cells| (cells, false)));
        } else {
            groups.push((bound.collect(), true));
        }
    }
    groups
}

fn with_solved(puzzle: &Puzzle, solved: CellSet) -> Grid {
    let mut grid = *puzzle.givens();
    solved.iter().for_each(|cell| grid.set(cell, puzzle.solution().get(cell)));
    grid
}

#[cfg(test)]
mod tests {
    use super::*;
    use ninefold_engine::{Level, Recipe, Rules, Variant};

    #[test]
    fn every_kind_has_an_example_that_follows_from_what_it_shows() {
        for variant in Variant::generated() {
            let puzzle = Recipe::level(Level::Easy).with_variant(variant).generate(2, 0).unwrap();
            let example = Example::of(&puzzle, Symbols::Digits).unwrap_or_else(|| panic!("{variant}"));
            let (layout, grid) = (puzzle.layout(), with_solved(&puzzle, example.solved));
            assert_eq!((grid.get(example.cell), puzzle.solution().get(example.cell)), (None, Some(example.digit)));
            match example.reason {
                Reason::OnlyPlace { crossed, ringed } => {
                    assert!(
                        variant.rules.is_traditional() || layout.houses().len() > 3 * layout.size().side(),
                        "{variant}"
                    );
                    assert_eq!(example.shaded - grid.filled(), crossed | example.cell);
                    assert!(ringed.iter().all(|cell| grid.get(cell) == Some(example.digit)));
                    assert!(crossed.iter().all(|cell| !(layout.peers(cell) & ringed).is_empty()));
                }
                _ => {
                    assert_ne!(variant.rules, Rules::CLASSIC);
                    assert_eq!(
                        layout.candidates(&grid, example.cell).iter().collect::<Vec<_>>(),
                        [example.digit],
                        "{variant}"
                    );
                }
            }
        }
    }
}
