//! The ways a game gets onto the board. None of them replaces a saved game.

mod links;

use super::identify::daily_puzzle;
use super::session::begin;
use super::stock::{Choice, Stock};
use super::{Advice, Aids, Daily, Overlay, Panels, Session};
use crate::platform::{clock, random_seed, worker::Worker};
use crate::state::{
    Navigator, Page, State, failure::Failure, kept::Kept, library::Library, notices::Notices, task::Task,
};
use futures_util::future::LocalBoxFuture;
use leptos::prelude::*;
use ninefold_engine::{Puzzle, Recipe, Technique, Worksheet};
use ninefold_game::{Board, DailyPuzzle, Game, GameId, link};
use ninefold_store::Settings;
use ninefold_text::{Text, t};
use ninefold_worker::{FirstNeed, Generate, Graded};

fn graded_game(graded: Graded) -> Game {
    let mut game = Game::new(graded.puzzle);
    game.details.level = Some(graded.grade.level);
    game
}

#[derive(Clone, Copy)]
pub struct Opener {
    /// The game at the address without a link.
    home: StoredValue<Option<GameId>>,
    stock: Stock,
    opening: Task,
    is_proving: RwSignal<bool>,
    session: &'static Session,
    aids: &'static Aids,
    panels: &'static Panels,
    daily: &'static Daily,
    on_new_game: Callback<()>,
    notices: Notices,
    library: Library,
    settings: Kept<Settings>,
    navigator: Navigator,
}

impl Opener {
    pub(super) fn new(
        State { notices, library, settings, navigator, .. }: State,
        session: &'static Session,
        aids: &'static Aids,
        panels: &'static Panels,
        daily: &'static Daily,
        on_new_game: Callback<()>,
    ) -> Self {
        Self {
            home: StoredValue::default(),
            stock: Stock::new(),
            opening: Task::new(),
            is_proving: RwSignal::default(),
            session,
            aids,
            panels,
            daily,
            on_new_game,
            notices,
            library,
            settings,
            navigator,
        }
    }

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
            self.session.identify();
        }
    }

    pub fn play_sheet(self, sheet: &Worksheet) {
        self.panels.close_overlay();
        self.navigator.play(sheet);
    }

    pub fn new_game(self, choice: Choice) {
        self.open_when_made(None, Box::pin(async move { Ok(graded_game(self.stock.take(choice).await?)) }));
    }

    pub fn open_daily(self, daily: DailyPuzzle) {
        let making = async move {
            let mut game = graded_game(daily_puzzle(daily).await?);
            game.details.daily = Some(daily.day);
            Ok(game)
        };
        self.open_when_made(None, Box::pin(making));
    }

    /// Offers today's puzzle, if the board holds a game of an earlier day that is over, was never begun,
    /// or could be taken for today's.
    pub(super) fn greet_new_day(self) {
        let (today, game) = (clock::today(), self.session.peek().clone());
        let is_old = game.details.updated_ms > 0 && clock::day_of(game.details.updated_ms) < today;
        let is_idle = game.is_finished() || !(game.is_started() || game.details.practice);
        if !self.daily.note_visit() || !is_old || untrack(|| self.daily.is_won(today)) {
            return;
        }
        if is_idle {
            self.panels.advise(Some(Advice::DailyOffer));
        } else if let Some(day) = game.details.daily.filter(|&day| day < today) {
            self.panels.advise(Some(Advice::DailyIsOver(day)));
        }
    }

    pub fn accept_daily_offer(self) {
        self.open_daily(self.session.usual_daily(clock::today()));
    }

    pub fn new_game_needing(self, technique: Technique) {
        let making = async move {
            let job = Generate { recipe: Recipe::technique(technique), seed: random_seed(), index: 0 };
            // A rare technique takes seconds to give up on, and the wait can be left.
            Ok(graded_game(Worker::LINK.run_alone(job).await??))
        };
        self.open_when_made(Some(Advice::Needs(technique)), Box::pin(making));
    }

    /// Goes on, as a practice game, from the position in which the puzzle first needs a technique.
    pub fn skip_to(self, technique: Technique) {
        let (puzzle, level) = (self.session.peek().puzzle().clone(), self.session.peek().details.level);
        let making = async move {
            let step = Worker::EXPLAINER.run(FirstNeed(puzzle.clone(), technique)).await?;
            let step = step.ok_or_else(|| t(Text::NoPosition))?;
            let (mut board, layout) = (Board::new(&step.grid), puzzle.layout());
            for cell in (layout.cells() - step.grid.filled()).iter().filter(|_| !step.is_plain) {
                board[cell].centre = step.candidates[cell];
                board[cell].ruled_out = layout.candidates_without_sums(&step.grid, cell) - step.candidates[cell];
            }
            let mut game = Game::from_position(puzzle, board);
            game.details.level = level;
            Ok(game)
        };
        self.open_when_made(Some(Advice::NeedsNow(technique)), Box::pin(making));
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
        let mut again = Game::from_position(self.session.peek().puzzle().clone(), *self.session.peek().start());
        again.details.level = self.session.peek().details.level;
        self.show(begin(again));
        self.go_home();
    }

    /// Every first visit has the same puzzle, so a backup may well have won it, or be in the middle of it.
    pub(super) fn leave_starter(self) {
        let shown = self.session.peek().clone();
        if shown.is_started() || shown.details.practice {
            self.session.change(|game| {
                let before = game.details;
                self.library.peek(|store| store.mark_if_replay(game));
                game.details != before
            });
            return;
        }
        let next = self.library.peek(|store| {
            let mut marked = shown.clone();
            store.mark_if_replay(&mut marked);
            let begun = || store.unfinished().filter(|game| game.is_started());
            let same = begun().find(|game| game.puzzle() == shown.puzzle());
            let latest = begun().max_by_key(|game| game.details.updated_ms);
            let other = || latest.cloned().unwrap_or_else(|| begin(Game::new(Puzzle::easy(random_seed()))));
            same.cloned().or_else(|| (marked.details != shown.details).then(other))
        });
        if let Some(game) = next {
            self.put_on_board(game);
            self.home.set_value(Some(self.session.id()));
        }
    }

    fn open_when_made(self, advice: Option<Advice>, making: LocalBoxFuture<'static, Result<Game, Failure>>) {
        self.panels.close_overlay();
        self.is_proving.set(false);
        self.opening.start(async move {
            if let Some(game) = self.notices.settle(making.await) {
                self.open(game);
                self.panels.advise(advice);
                self.go_home();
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
        if self.session.peek().details.revealed && !self.session.peek().is_finished() {
            self.notices.tell(Text::SolutionSeenBefore);
        }
    }

    fn show(self, game: Game) {
        self.opening.cancel();
        if game.id() == self.session.id() {
            if untrack(|| self.panels.overlay()) != Some(Overlay::Rules) {
                self.panels.close_unless_reviewing();
            }
            if matches!(self.panels.last_advice(), Some(Advice::DailyOffer | Advice::DailyIsOver(_))) {
                self.panels.dismiss_advice();
            }
            // Coming back to the same game keeps its hint, its pause and its selection.
            return self.session.keep();
        }
        self.panels.close_overlay();
        self.put_on_board(game);
    }

    fn put_on_board(self, game: Game) {
        self.notices.say(t(Text::PuzzleOpened { clues: game.puzzle().givens().clue_count() }));
        self.session.replace(game);
        self.on_new_game.run(());
        self.session.identify();
    }
}
