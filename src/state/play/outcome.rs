//! The end of a game: what is said of it, and sharing it.

use super::{Daily, Session};
use crate::platform::site;
use crate::state::{State, library::Library, notices::Notices, picture::PictureSubject};
use crate::words;
use ninefold_engine::{Level, Symbols};
use ninefold_game::{Game, Times, is_timed, link};
use ninefold_text::{Text, t};
use std::cmp::Ordering;

#[derive(Clone, PartialEq)]
pub struct Outcome {
    pub title: String,
    pub time_and_hints: String,
    pub remarks: String,
    /// Whether it was finished without a look at the solution.
    pub is_own_work: bool,
    pub harder: Option<Level>,
    /// Whether it was an earlier day's puzzle, and today's is still to be won.
    pub leads_to_today: bool,
}

#[derive(Clone, Copy)]
pub struct Results {
    session: &'static Session,
    daily: &'static Daily,
    library: Library,
    notices: Notices,
}

impl Results {
    pub(super) fn new(State { library, notices, .. }: State, session: &'static Session, daily: &'static Daily) -> Self {
        Self { session, daily, library, notices }
    }

    /// The level, and whether it was the daily puzzle, may be found out a moment after the end.
    pub fn outcome(self) -> Outcome {
        let game = self.session.read();
        let (details, today) = (game.details, self.daily.today());
        let title = if details.revealed {
            Text::Finished
        } else if game.is_won() {
            Text::YouWon
        } else {
            Text::Solved
        };
        let unchecked = (!game.puzzle().has_solution()).then(|| t(Text::NothingToCheckAgainst));
        let remarks = [unchecked, self.remark_on_time(&game), self.remark_on_streak(&game)];
        let harder = self.session.usual_variant().levels().find(|&level| details.level.is_some_and(|own| level > own));
        Outcome {
            title: t(title),
            time_and_hints: time_and_hints(&game),
            remarks: remarks.into_iter().flatten().collect::<Vec<_>>().join(" "),
            is_own_work: game.is_started() && !details.revealed,
            leads_to_today: details.daily.is_some_and(|day| day < today) && !self.daily.is_won(today),
            harder: harder.filter(|_| !details.revealed),
        }
    }

    fn remark_on_time(self, game: &Game) -> Option<String> {
        let variant = game.puzzle().layout().variant();
        Some(if game.details.revealed {
            t(Text::SawSolution)
        } else if !game.is_won() {
            t(Text::SetsNoRecord)
        } else if !is_timed(variant, game.puzzle().givens().clue_count()) {
            t(Text::SetsNoTime)
        } else if game.details.hints > 0 {
            t(Text::HintsSetNoBest)
        } else {
            let level = game.details.level?;
            comparison(
                game.details.elapsed_ms,
                words::level_in(variant, level),
                self.library.read_finished(|store| store.times_without(variant, level, game.id())),
            )
        })
    }

    fn remark_on_streak(self, game: &Game) -> Option<String> {
        let day = game.details.daily.filter(|_| game.is_won())?;
        if game.details.streak_day().is_none() {
            return Some(t(Text::WonAfterItsDay));
        }
        (day == self.daily.today()).then(|| t(Text::StreakIs { days: self.daily.streak() }))
    }

    fn game_name(self) -> String {
        words::full_game_name(&self.session.read().details, self.session.layout().variant())
    }

    pub fn shared_text(self) -> String {
        t(Text::SharedResult { game: &self.game_name(), outcome: &time_and_hints(&self.session.read()) })
    }

    pub fn card(self, symbols: Symbols) -> PictureSubject {
        let game = self.session.read();
        let heading = [time_and_hints(&game), t(Text::CardLine { game: &self.game_name() })];
        PictureSubject {
            heading: Some(heading),
            ..PictureSubject::dated(game.puzzle().clone(), game.details.level, symbols)
        }
    }

    /// The text has no digit of the solution, and the link and the card only the givens.
    pub fn share_result(self, card: Option<&[u8]>) {
        let address = site::address(&format!("#{}", link::to_setup(&self.session.peek().puzzle().setup())));
        self.notices.share(&self.shared_text(), &address, card, Text::CopiedResult);
    }
}

fn time_and_hints(game: &Game) -> String {
    t(Text::TimeAndHints { time: &words::duration(game.details.elapsed_ms), hints: game.details.hints as usize })
}

/// Times are compared in whole seconds, as they are shown.
fn comparison(elapsed_ms: u64, level: String, others: Option<Times>) -> String {
    let level = &level;
    let Some(others) = others else { return t(Text::FirstTime { level }) };
    let Some(best_ms) = others.best_ms else { return t(Text::FirstUnaidedTime { level }) };
    let [own, best, typical] = [elapsed_ms, best_ms, others.typical_ms].map(|time| time / 1000);
    let shown = |seconds: u64| words::duration(seconds * 1000);
    match own.cmp(&best) {
        Ordering::Less => t(Text::BestTime { level, margin: &shown(best - own) }),
        Ordering::Equal => t(Text::EqualBestTime { level }),
        Ordering::Greater if own < typical => {
            t(Text::FasterThanTypical { margin: &shown(typical - own), typical: &shown(typical), best: &shown(best) })
        }
        Ordering::Greater => t(Text::SlowerThanTypical { level, typical: &shown(typical), best: &shown(best) }),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_time_is_set_against_the_best_and_the_typical_one() {
        let win = |(elapsed_ms, hints)| ninefold_game::Details { elapsed_ms, hints, ..Default::default() };
        let others = Times::of(&[(60_900, 0), (120_000, 0), (300_000, 2)].map(win));
        assert_eq!(
            [50_000, 60_100, 90_000, 120_000].map(|time| comparison(time, "Hard".into(), others)),
            [
                "Your best at Hard, by 0:10.",
                "That equals your best at Hard.",
                "0:30 faster than your typical 2:00. Your best is 1:00.",
                "Your typical time at Hard is 2:00, and your best 1:00."
            ]
        );
        assert_eq!(comparison(1, "Hard".into(), None), "Your first time at Hard: the one to beat.");
        assert!(comparison(9_000, "Hard".into(), Times::of(&[win((1_000, 52))])).contains("with no hint: the one"));
    }
}
