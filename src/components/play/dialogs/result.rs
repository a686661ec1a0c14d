use crate::components::ui::{Button, Dialog, Fact, Kind};
use crate::platform::clock;
use crate::state::play::{Choice, Play};
use crate::{state::use_state, words};
use leptos::prelude::*;
use ninefold_engine::Level;
use ninefold_game::{Game, MOST_TIMED_CLUES, Times};
use ninefold_store::Store;
use ninefold_text::{Text, t};

/// The end of a game. The level, and whether it was the daily puzzle, may be found out a moment later.
#[component]
pub fn ResultDialog(play: Play) -> impl IntoView {
    let (library, notices, session) = (use_state().library, use_state().notices, play.session);
    let level = move || session.read().details.level;
    let times = move || library.read(Store::records).at(level()?).times;
    let (title, remark) = verdict(&session.peek(), untrack(times));
    let (time, hints) = (words::duration(session.peek().details.elapsed_ms), session.peek().details.hints as usize);
    let spoken = t(Text::ResultSpoken { title: &title, remark: &remark, time: &time, hints });
    // The dialog's own live region must be in the page before it can speak.
    request_animation_frame(move || notices.say(spoken));
    let records = move || {
        times().map(|times| {
            view! {
                <Fact name=Text::Best value=words::duration(times.best_ms) />
                <Fact name=Text::Typical value=words::duration(times.typical_ms) />
            }
        })
    };
    let streak = move || {
        let days = session.read().details.daily.map(|_| library.read(Store::records).streak(clock::today()))?;
        Some(view! { <Fact name=Text::DailyStreak value=days.to_string() /> })
    };
    let another = move || level().unwrap_or(Level::Easy).min(Level::Master);
    view! {
        <Dialog title on_close=move || play.close_overlay()>
            <p class="lead">{t(remark)}</p>
            <dl class="facts">
                <Fact name=Text::Time value=time />
                <Fact name=Text::HintsUsed value=hints.to_string() />
                {records}
                {streak}
            </dl>
            <div class="actions">
                <Button kind=Kind::Primary on_press=move || play.new_game(Choice::Level(another()))>
                    {move || t(Text::AnotherPuzzle { level: &another() })}
                </Button>
                <Button on_press=move || play.play_again()>{t(Text::PlayAgain)}</Button>
            </div>
        </Dialog>
    }
}

/// A title and a remark.
fn verdict(game: &Game, times: Option<Times>) -> (Text<'static>, Text<'static>) {
    if game.details.revealed {
        (Text::Finished, Text::SawSolution)
    } else if !game.is_won() {
        (Text::Solved, Text::SetsNoRecord)
    } else if game.puzzle().clues().clue_count() > MOST_TIMED_CLUES {
        (Text::YouWon, Text::SetsNoTime)
    } else if times.is_some_and(|times| times.wins > 1 && times.best_ms == game.details.elapsed_ms) {
        (Text::YouWon, Text::BestTime)
    } else {
        (Text::YouWon, Text::WellDone)
    }
}
