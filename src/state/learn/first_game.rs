//! A guided first game: the last five moves of a 4×4, each with a word of coaching. It has no clock and no record.

use crate::platform::storage::Storage;
use crate::state::board_view::{BoardView, Flag};
use crate::state::pen::{Input, Intent, Pen, Surface};
use crate::state::{kept::Kept, keys::Command};
use leptos::prelude::*;
use ninefold_engine::{Candidate, Cell, CellSet, Digit, Grid, HouseKind, Layout, Setup, Size};
use ninefold_store::{Backend, Settings};
use ninefold_text::{Text, t};

const SIZE: Size = Size::Four;
const SOLUTION: &str = "1234341221434321";
/// Each move's cell in reading order, the house to look at, and what the coach says.
const MOVES: [(usize, Option<HouseKind>, Text); 5] = [
    (2, Some(HouseKind::Row), Text::FirstGameRow),
    (8, Some(HouseKind::Column), Text::FirstGameColumn),
    (5, Some(HouseKind::Block), Text::FirstGameBox),
    (15, Some(HouseKind::Row), Text::FirstGameBoth),
    (14, None, Text::FirstGameLast),
];
const MADE_KEY: &str = "first-game";

/// How far the game has got.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct FirstGame {
    made: usize,
    cursor: Option<Cell>,
    slip: Option<Slip>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Slip {
    WrongCell,
    WrongDigit(Digit),
}

fn answers() -> impl Iterator<Item = Candidate> {
    let solution = SIZE.parse(SOLUTION).unwrap_or_default();
    MOVES
        .iter()
        .filter_map(|&(place, ..)| SIZE.cell(place))
        .filter_map(move |cell| Some(Candidate { cell, digit: solution.get(cell)? }))
}

/// The grid after so many moves.
fn grid_after(made: usize) -> Grid {
    let mut grid = SIZE.parse(SOLUTION).unwrap_or_default();
    answers().skip(made).for_each(|answer| grid.set(answer.cell, None));
    grid
}

impl FirstGame {
    /// Goes on where this tab left off, and keeps its place until it is over.
    pub fn open(settings: Kept<Settings>) -> RwSignal<Self> {
        let made = Storage::Tab.get(MADE_KEY).and_then(|made| made.parse().ok()).filter(|&made| made < MOVES.len());
        let game = RwSignal::new(Self { made: made.unwrap_or_default(), ..Self::default() });
        Effect::new(move || {
            _ = Storage::Tab.set(MADE_KEY, &game.read().made.to_string());
            if game.get().is_over() {
                settings.edit(|settings| settings.knows_rules = true);
            }
        });
        game
    }

    pub fn is_over(self) -> bool {
        self.made == MOVES.len()
    }

    pub fn standing(self) -> String {
        t(Text::FirstGameMove { number: &MOVES.len().min(self.made + 1), total: &MOVES.len() })
    }

    pub fn size(self) -> Size {
        SIZE
    }

    pub fn cursor(self) -> Cell {
        self.cursor.unwrap_or(Cell::FIRST)
    }

    pub fn select(self, cell: Cell) -> Self {
        Self { cursor: Some(cell), slip: self.slip.filter(|_| self.cursor == Some(cell)), ..self }
    }

    pub fn write(self, digit: Digit) -> Self {
        match answers().nth(self.made) {
            None => self,
            Some(answer) if self.cursor != Some(answer.cell) => Self { slip: Some(Slip::WrongCell), ..self },
            Some(answer) if answer.digit != digit => Self { slip: Some(Slip::WrongDigit(digit)), ..self },
            Some(_) => Self { made: self.made + 1, slip: None, ..self },
        }
    }

    /// The game after a key, if that means anything here.
    pub fn run(self, command: Command) -> Option<Self> {
        match Pen::at(self.cursor()).take(Input::Key(command), &Surface::plain(SIZE)) {
            (pen, None) if matches!(command, Command::Move { .. }) => Some(self.select(pen.cursor)),
            (_, Some(Intent::Write { digit, .. })) => Some(self.write(digit)),
            (_, Some(Intent::Erase(_))) => Some(Self { slip: None, ..self }),
            _ => None,
        }
    }

    pub fn coaching(self) -> String {
        t(MOVES.get(self.made).map_or(Text::FirstGameWon, |&(.., advice)| advice))
    }

    /// Why the last key did not make the move.
    pub fn correction(self) -> Option<String> {
        Some(match (self.slip?, MOVES.get(self.made)?) {
            (Slip::WrongCell, (_, None, _)) => t(Text::RulesEntering),
            (Slip::WrongCell, _) => t(Text::FirstGameWrongCell),
            (Slip::WrongDigit(digit), _) => t(Text::FirstGameWrongDigit { digit: &digit }),
        })
    }

    pub fn view(self) -> BoardView {
        let (layout, mut grid, next) = (Layout::new(SIZE), grid_after(self.made), answers().nth(self.made));
        if let Some((Slip::WrongDigit(digit), next)) = self.slip.zip(next) {
            grid.set(next.cell, Some(digit));
        }
        let mut view = BoardView::new(&grid, &Setup::new(layout.clone(), grid_after(0)));
        if let Some((Candidate { cell, .. }, &(_, Some(kind), _))) = next.zip(MOVES.get(self.made)) {
            let houses = layout.houses().iter().filter(|house| house.kind() == kind && house.cells().contains(cell));
            view.flag(houses.copied().collect(), Flag::Area);
            view.flag(cell.into(), Flag::Goal);
        }
        view.flag(layout.conflicts(&grid), Flag::Conflict);
        match next {
            Some(_) => view.flag(self.cursor.into_iter().collect(), Flag::Selected),
            None => view.flag(CellSet::ALL, Flag::Glow),
        }
        view
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_move_is_the_only_one_that_breaks_no_rule_and_nothing_else_gets_past_it() {
        let mut game = FirstGame::default();
        for Candidate { cell, digit } in answers() {
            assert_eq!(Layout::new(SIZE).candidates(&grid_after(game.made), cell), digit.into());
            assert_eq!(game.select(Cell::FIRST).write(digit).slip, Some(Slip::WrongCell));
            for wrong in SIZE.digits() - digit {
                let slipped = game.select(cell).write(wrong);
                assert!(slipped.made == game.made && slipped.view().cells[cell].flags.contains(Flag::Conflict));
            }
            game = game.select(cell).write(digit);
        }
        assert!(game.is_over());
    }
}
