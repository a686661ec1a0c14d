//! The ways a game gets onto the board. None of them replaces a saved game.

use super::{Advice, Choice, Play};
use crate::platform::worker::{Failure, Worker};
use crate::platform::{clock, random_seed};
use crate::state::{library, spawn, stored::report_unreadable};
use leptos::prelude::*;
use ninefold_engine::{Cell, DigitSet, Grid, Level, Technique};
use ninefold_game::link::{self, LinkError};
use ninefold_game::{Board, Game};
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

fn id_of(game: &Game) -> String {
    game.puzzle().clues().to_string()
}

impl Play {
    /// Follows the address's fragment as it changes. Back or Forward to a plain address returns
    /// to the game that was there.
    pub fn follow(self, fragment: &str) {
        let home = self.home.get_value();
        if fragment.is_empty() && home != self.session.id() {
            self.resume(&home);
        }
        self.arrive(fragment);
    }

    /// Makes the game on the board that of the plain address, and goes there.
    pub fn go_home(self) {
        self.home.set_value(self.session.id());
        self.navigator.go("");
    }

    /// Opens what the address's fragment names, as the page opens.
    pub fn arrive(self, fragment: &str) {
        self.stock.fill();
        let id_before = self.session.id();
        match link::open(fragment) {
            None => {
                self.session.keep();
                self.home.set_value(self.session.id());
            }
            Some(Ok(game)) => {
                // A position is a game of its own, named by the checksum at the end of its link.
                let position = if game.details.practice { checksum_of(fragment) } else { "" };
                let was_in_progress = self.session.game.with_untracked(|old| old.is_started() && !old.is_finished());
                self.open(&(id_of(&game) + position), game);
                if was_in_progress && self.session.id() != id_before {
                    self.notices.tell("Your other game is kept under “Games and records”.");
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
        // A game that has just replaced another is being graded already.
        if self.session.id() == id_before {
            self.grade_if_needed();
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
        let (recipe, seed) = today.recipe(level);
        self.open_when_made(Box::pin(async move {
            let mut game = graded_game(Worker::STOCK.run(Generate { recipe, seed, index: 0 }).await??);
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

    pub fn resume(self, id: &str) {
        if let Some(Ok(game)) = library::load(id) {
            self.show(id.to_owned(), game);
            self.go_home();
        }
    }

    pub fn play_again(self) {
        let mut game = Game::new(*self.session.game.read().puzzle());
        (game.details.level, game.details.practice) = (self.session.game.read().details.level, true);
        // With storage blocked, the finished game's own id looks unused.
        let id = library::unused_id(&id_of(&game));
        self.show(if id == self.session.id() { id + "~again" } else { id }, game);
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
                    self.open(&id_of(&game), game);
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

    /// Resumes the game saved under `id`, or starts `fresh` there.
    fn open(self, id: &str, fresh: Game) {
        for id in library::ids_from(id) {
            let mut game = match library::load(&id) {
                _ if id == self.session.id() => self.session.game.get_untracked(),
                Some(Ok(saved)) => saved,
                Some(Err(error)) => {
                    report_unreadable(self.notices, "your earlier game of this puzzle", error);
                    continue;
                }
                None => fresh.clone(),
            };
            game.details.daily = game.details.daily.or(fresh.details.daily);
            return self.show(id, game);
        }
    }

    fn show(self, id: String, game: Game) {
        _ = self.latest_opening.begin();
        self.sheet.set(None);
        self.bad_link.set(None);
        self.is_waiting.set(false);
        if id == self.session.id() {
            // Coming back to the same game keeps its hint, its pause and its selection.
            self.session.change(&mut |current| {
                std::mem::replace(&mut current.details.daily, game.details.daily) != game.details.daily
            });
            return self.session.keep();
        }
        self.notices.say(format!("Puzzle with {} clues.", game.puzzle().clues().clue_count()));
        self.session.replace(id, game);
        self.reset_interface();
        self.grade_if_needed();
    }

    fn grade_if_needed(self) {
        let (level, clues) = self.session.game.with_untracked(|game| (game.details.level, *game.puzzle().clues()));
        if level.is_none() {
            spawn(async move {
                if let Ok(Ok(Graded { puzzle, grade })) = Worker::STOCK.run(GradeGrid(clues)).await {
                    self.session.change(&mut |game| {
                        *game.puzzle() == puzzle && game.details.level.replace(grade.level).is_none()
                    });
                }
            });
        }
    }
}

/// A game on its way, with a task to show beside it.
type Making = Pin<Box<dyn Future<Output = Result<(Game, Option<String>), Failure>>>>;

fn checksum_of(fragment: &str) -> &str {
    let position = fragment.split('&').find(|field| field.starts_with("s=")).unwrap_or_default();
    position.get(position.len().saturating_sub(6)..).unwrap_or_default()
}
