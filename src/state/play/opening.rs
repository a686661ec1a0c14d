//! The ways a game gets onto the board. None of them replaces a saved game.

use super::session::begin;
use super::{Advice, Choice, Play};
use crate::platform::{clock, random_seed, worker::Worker};
use crate::state::{Page, failure::Failure};
use futures_util::future::LocalBoxFuture;
use leptos::{prelude::*, task::spawn_local};
use ninefold_engine::{Cell, Level, Puzzle, Recipe, Technique, Worksheet};
use ninefold_game::{Day, Game, GameId, link};
use ninefold_text::{Text, t};
use ninefold_worker::{Generate, GradePuzzle, Graded};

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
        self.navigator.go(&Page::Play.path());
    }

    /// Opens what the address's fragment names, as the page opens.
    pub fn arrive(self, fragment: &str) {
        let id_before = self.session.id();
        if self.is_proving.get_untracked() {
            self.opening.cancel();
        }
        match link::read(fragment) {
            None => {
                self.greet_new_day();
                self.session.keep();
                self.home.set_value(Some(id_before));
            }
            Some(Ok(link)) => self.open_link(link),
            Some(Err(error)) => self.refuse_link(error),
        }
        self.daily.note_visit();
        // A game that has just replaced another is being identified already.
        if self.session.id() == id_before {
            self.identify();
        }
    }

    pub fn play_sheet(self, sheet: &Worksheet) {
        self.close_overlay();
        self.navigator.play(sheet);
    }

    pub fn new_game(self, choice: Choice) {
        self.open_when_made(None, Box::pin(async move { Ok(graded_game(self.stock.take(choice).await?)) }));
    }

    pub fn open_daily(self, day: Day, level: Level) {
        let making = async move {
            let mut game = graded_game(daily_puzzle(day, level).await?);
            game.details.daily = Some(day);
            Ok(game)
        };
        self.open_when_made(None, Box::pin(making));
    }

    pub fn new_game_needing(self, technique: Technique) {
        let making = async move {
            let job = Generate { recipe: Recipe::technique(technique), seed: random_seed(), index: 0 };
            // A rare technique takes seconds to give up on, and the wait can be left.
            Ok(graded_game(Worker::LINK.run_alone(job).await??))
        };
        self.open_when_made(Some(Advice::Needs(technique)), Box::pin(making));
    }

    pub fn is_making_game(self) -> bool {
        self.opening.is_running()
    }

    pub fn stop_making_game(self) {
        self.opening.cancel();
        if self.is_proving() {
            self.session.keep();
            self.go_home();
        }
    }

    pub fn resume(self, id: GameId) {
        if let Some(game) = self.library.peek(|store| store.game(id).map(std::borrow::Cow::into_owned)) {
            self.show(game);
            self.go_home();
        }
    }

    /// Starts the finished game again, from where it started.
    pub fn play_again(self) {
        let mut again = Game::from_position(*self.session.peek().puzzle(), *self.session.peek().start());
        again.details.level = self.session.peek().details.level;
        self.show(begin(again));
        self.go_home();
    }

    fn open_when_made(self, advice: Option<Advice>, making: LocalBoxFuture<'static, Result<Game, Failure>>) {
        self.close_overlay();
        self.is_proving.set(false);
        self.opening.start(async move {
            if let Some(game) = self.notices.settle(making.await) {
                self.open(game);
                self.advice.set(advice);
                self.go_home();
            }
        });
    }

    /// Goes on with the saved game that began as `fresh` does, or begins that.
    pub(super) fn open(self, fresh: Game) {
        let details = fresh.details;
        self.show(self.library.peek(|store| store.game_like(&fresh)).unwrap_or_else(|| begin(fresh)));
        if let Some(level) = details.level {
            self.session.label(self.session.id(), level, details.daily);
        }
        if self.session.peek().details.revealed && !self.session.peek().is_finished() {
            self.notices.tell(Text::SolutionSeenBefore);
        }
    }

    fn show(self, game: Game) {
        self.opening.cancel();
        self.close_overlay();
        if game.id() == self.session.id() {
            if matches!(*self.advice.read_untracked(), Some(Advice::DailyOffer | Advice::DailyIsOver(_))) {
                self.dismiss_advice();
            }
            // Coming back to the same game keeps its hint, its pause and its selection.
            return self.session.keep();
        }
        self.put_on_board(game);
    }

    pub(super) fn put_on_board(self, game: Game) {
        self.notices.say(t(Text::PuzzleOpened { clues: game.puzzle().clues().clue_count() }));
        self.session.replace(game);
        self.reset_interface();
        self.identify();
    }

    /// Finds the level of a puzzle from elsewhere, and whether it is today's daily puzzle.
    pub(super) fn identify(self) {
        let (id, puzzle, details) = (self.session.id(), *self.session.peek().puzzle(), self.session.peek().details);
        let today = clock::today();
        let finding = async move {
            let level = match details.level {
                Some(level) => level,
                None => Worker::STOCK.run(GradePuzzle(puzzle)).await?.level,
            };
            let may_be_daily = details.daily.is_none()
                && !details.practice
                && puzzle.layout().is_classic()
                && is_half_turn_symmetric(&puzzle);
            let is_daily =
                may_be_daily && level != Level::Extreme && daily_puzzle(today, level).await?.puzzle == puzzle;
            if is_daily || details.level.is_none() {
                self.session.label(id, level, is_daily.then_some(today));
            }
            Ok::<_, Failure>(())
        };
        // After a failure it is tried again when the game ends, and whenever it is opened.
        spawn_local(async move { _ = finding.await });
    }
}

/// As every daily puzzle is.
fn is_half_turn_symmetric(puzzle: &Puzzle) -> bool {
    let has_clue: Vec<_> = Cell::all().map(|cell| puzzle.clues().get(cell).is_some()).collect();
    has_clue.iter().eq(has_clue.iter().rev())
}
