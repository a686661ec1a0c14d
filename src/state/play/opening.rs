//! The ways a game gets onto the board. None of them replaces a saved game.

use super::session::begin;
use super::{Advice, Choice, Play};
use crate::platform::worker::{Failure, Worker};
use crate::platform::{clock, random_seed};
use crate::state::spawn;
use leptos::prelude::*;
use ninefold_engine::{Cell, DigitSet, Grid, Level, Puzzle, Technique};
use ninefold_game::link::{self, LinkError};
use ninefold_game::{Board, Day, Game, GameId};
use ninefold_worker::{Generate, GradeGrid, Graded, Practise};
use std::pin::Pin;

#[derive(Clone, PartialEq)]
pub struct BadLink {
    pub message: String,
    /// A grid to look into on the Solve page.
    pub to_diagnose: Option<Grid>,
    /// A whole puzzle, if only the position was damaged.
    pub to_play: Option<Grid>,
}

fn graded_game(graded: Graded) -> Game {
    let mut game = Game::new(graded.puzzle);
    game.details.level = Some(graded.grade.level);
    game
}

async fn daily_puzzle(day: Day, level: Level) -> Result<Graded, Failure> {
    let (recipe, seed) = day.recipe(level);
    Ok(Worker::STOCK.run(Generate { recipe, seed, index: 0 }).await??)
}

impl Play {
    /// Follows the address's fragment as it changes. Back or Forward to a plain address returns
    /// to the game that was there.
    pub fn follow(self, fragment: &str) {
        if let Some(home) = self.home.get_value().filter(|&home| fragment.is_empty() && home != self.session.id()) {
            self.resume(home);
        }
        self.arrive(fragment);
    }

    /// Makes the game on the board that of the plain address, and goes there.
    pub fn go_home(self) {
        self.home.set_value(Some(self.session.id()));
        self.navigator.go("");
    }

    /// Opens what the address's fragment names, as the page opens.
    pub fn arrive(self, fragment: &str) {
        self.stock.fill();
        let id_before = self.session.id();
        match link::open(fragment) {
            None => {
                self.session.keep();
                self.home.set_value(Some(id_before));
            }
            Some(Ok(game)) => {
                let was_in_progress = self.session.game().with_untracked(|old| old.is_started() && !old.is_finished());
                self.open(game);
                if was_in_progress && self.session.id() != id_before {
                    self.notices.tell(if untrack(|| self.library.is_saved()) {
                        "Your other game is kept under “Games and records”."
                    } else {
                        "Your other game is under “Games and records” until this tab is closed."
                    });
                }
            }
            Some(Err(error)) => {
                self.session.keep();
                self.bad_link.set(Some(BadLink {
                    message: error.to_string(),
                    to_diagnose: if let LinkError::NotAPuzzle(grid, _) = error { Some(grid) } else { None },
                    to_play: if let LinkError::Position(grid) = error { Some(grid) } else { None },
                }));
            }
        }
        // A game that has just replaced another is being identified already.
        if self.session.id() == id_before {
            self.identify();
        }
    }

    pub fn play_grid(self, grid: &Grid) {
        self.sheet.set(None);
        self.navigator.go(&format!("#{}", link::to_puzzle(grid)));
    }

    pub fn new_game(self, choice: Choice) {
        self.open_when_made(Box::pin(async move { Ok((graded_game(self.stock.take(choice).await?), None)) }));
    }

    pub fn daily(self, level: Level) {
        let today = clock::today();
        self.open_when_made(Box::pin(async move {
            let mut game = graded_game(daily_puzzle(today, level).await?);
            game.details.daily = Some(today);
            Ok((game, None))
        }));
    }

    pub fn practise(self, technique: Technique) {
        self.open_when_made(Box::pin(async move {
            let found = Worker::QUICK.run(Practise { technique, seed: random_seed() }).await?;
            let (puzzle, step) =
                found.ok_or_else(|| "No position was found this time. Please try again.".to_owned())?;
            let mut board = Board::new(&step.grid);
            for (cell, &candidates) in
                Cell::all().zip(&step.candidates).filter(|(_, candidates)| !candidates.is_empty())
            {
                board[cell].ruled_out = step.grid.candidates(cell) - candidates;
                board[cell].centre = if technique > Technique::NakedSingle || !board[cell].ruled_out.is_empty() {
                    candidates
                } else {
                    DigitSet::EMPTY
                };
            }
            let task = format!("Practice: the simplest next move is this lesson's, {technique}. Can you find it?");
            Ok((Game::from_position(puzzle, board), Some(task)))
        }));
    }

    pub fn resume(self, id: GameId) {
        if let Some(game) = self.library.peek(|store| store.game(id).map(std::borrow::Cow::into_owned)) {
            self.show(game);
            self.go_home();
        }
    }

    /// Starts the finished game again, from where it started.
    pub fn play_again(self) {
        let again = self.session.game().with_untracked(|game| {
            let mut again = Game::from_position(*game.puzzle(), *game.start());
            again.details.level = game.details.level;
            again
        });
        self.show(begin(again));
        self.go_home();
    }

    fn open_when_made(self, making: Making) {
        let is_latest = self.latest_opening.begin();
        self.sheet.set(None);
        self.is_waiting.set(true);
        spawn(async move {
            match making.await {
                _ if !is_latest() => {}
                Ok((game, task)) => {
                    self.open(game);
                    self.advice.set(task.map(|task| Advice::note(self, task)));
                    self.go_home();
                }
                Err(failure) => {
                    self.is_waiting.set(false);
                    self.notices.report(failure);
                }
            }
        });
    }

    /// Goes on with the saved game that began as `fresh` does, or begins that.
    fn open(self, fresh: Game) {
        let details = fresh.details;
        self.show(self.library.peek(|store| store.game_like(&fresh)).unwrap_or_else(|| begin(fresh)));
        if let Some(level) = details.level {
            self.session.label(self.session.id(), level, details.daily);
        }
    }

    fn show(self, game: Game) {
        _ = self.latest_opening.begin();
        self.sheet.set(None);
        self.bad_link.set(None);
        self.is_waiting.set(false);
        if game.id() == self.session.id() {
            // Coming back to the same game keeps its hint, its pause and its selection.
            return self.session.keep();
        }
        self.notices.say(format!("Puzzle with {} clues.", game.puzzle().clues().clue_count()));
        self.session.replace(game);
        self.reset_interface();
        self.identify();
    }

    /// Finds the level of a puzzle from elsewhere, and whether it is today's daily puzzle.
    pub(super) fn identify(self) {
        let (id, puzzle, details) =
            self.session.game().with_untracked(|game| (game.id(), *game.puzzle(), game.details));
        let today = clock::today();
        let finding = async move {
            let level = match details.level {
                Some(level) => level,
                None => Worker::STOCK.run(GradeGrid(*puzzle.clues())).await??.grade.level,
            };
            let may_be_daily = details.daily.is_none() && !details.practice && is_half_turn_symmetric(&puzzle);
            let is_daily =
                may_be_daily && level != Level::Extreme && daily_puzzle(today, level).await?.puzzle == puzzle;
            if is_daily || details.level.is_none() {
                self.session.label(id, level, is_daily.then_some(today));
            }
            Ok::<_, Failure>(())
        };
        // After a failure it is tried again when the game ends, and whenever it is opened.
        spawn(async move { _ = finding.await });
    }
}

/// As every daily puzzle is.
fn is_half_turn_symmetric(puzzle: &Puzzle) -> bool {
    let has_clue: Vec<_> = Cell::all().map(|cell| puzzle.clues().get(cell).is_some()).collect();
    has_clue.iter().eq(has_clue.iter().rev())
}

/// A game on its way, with a task to show beside it.
type Making = Pin<Box<dyn Future<Output = Result<(Game, Option<String>), Failure>>>>;
