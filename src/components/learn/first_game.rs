use crate::components::board::{Board, Interaction};
use crate::components::ui::{Button, Keypad, Link};
use crate::platform::keyboard::Keystroke;
use crate::state::{Page, keys::Command, learn::FirstGame, use_state};
use leptos::{ev::KeyboardEvent, prelude::*};
use ninefold_engine::Digit;
use ninefold_text::{Text, t};

#[component]
pub fn FirstGamePanel() -> impl IntoView {
    let game = FirstGame::open(use_state().settings);
    let interaction = Interaction {
        cursor: Signal::derive(move || game.get().cursor()),
        on_press: Callback::new(move |(cell, _)| game.update(|game| *game = game.select(cell))),
        on_candidate: None,
        on_lift: None,
        selects_several: false.into(),
        take_focus: Trigger::new(),
    };
    let on_key = move |event: KeyboardEvent| {
        if let Some(next) = Command::of(&Keystroke::from(&event)).and_then(|command| game.get_untracked().run(command))
        {
            event.prevent_default();
            game.set(next);
        }
    };
    let key = move |digit: Digit| {
        view! { <Button on_press=move || game.update(|game| *game = game.write(digit))><b>{digit.to_string()}</b></Button> }
    };
    let is_over = move || game.get().is_over();
    view! {
        <article class="exercise first-game" tabindex="-1" on:keydown=on_key>
            <div class="top-line">
                <h1>{t(Text::FirstGame)}</h1>
                <span class="muted">{move || game.get().standing()}</span>
            </div>
            <div class="question" class:finished=is_over>
                <Board label=Text::SudokuBoard view=move || game.get().view() interaction />
                <div class="stack tight">
                    <p class="sentence coach" role="status">{move || game.get().coaching()}</p>
                    <Show when=is_over fallback=move || view! { <Keypad size=game.get_untracked().size() key /> }>
                        <div class="actions">
                            <Link path=Page::Play.path() class="button primary">{t(Text::PlayFullSize)}</Link>
                            <Link path=Page::Learn.path() class="button">{t(Text::SeeLessons)}</Link>
                        </div>
                    </Show>
                    <p class="sentence note" role="status">{move || game.get().correction()}</p>
                </div>
            </div>
        </article>
    }
}
