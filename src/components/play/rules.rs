use super::sheet::{ClosedByBack, Sheet};
use crate::components::ui::{Button, Glyph, IconButton, Kind, Link};
use crate::state::{Page, play::Play};
use leptos::prelude::*;
use ninefold_engine::Rules;
use ninefold_text::{Text, t};

/// The rules in full.
#[component]
pub fn RulesSheet(play: Play) -> impl IntoView {
    let close = move || play.rules.dismiss_rules();
    view! {
        <Show when=move || play.rules.shows_rules()>
            <Sheet play class="rules" is_open=true text=move || play.rules.text() brief=t(Text::Rules) close_label=Some(Text::CloseRules) on_close=close>
                <section aria-label=t(Text::Rules)>
                    <h2>{t(Text::Rules)}</h2>
                    <p class="sentence">{move || play.rules.text()}</p>
                </section>
                <div class="actions">
                    <Show when=move || play.session.layout().is_classic()><FirstGameLink /></Show>
                    <Button kind=Kind::Primary small=true on_press=close>{t(Text::GotIt)}</Button>
                </div>
            </Sheet>
            <Show when=move || play.rules.are_asked_for()>
                <ClosedByBack on_close=close />
            </Show>
        </Show>
    }
}

/// What a newcomer needs to know just now.
#[component]
pub fn NewcomerNotice(play: Play) -> impl IntoView {
    let tip = Memo::new(move |_| t(play.rules.tip()));
    view! {
        <section class="rules line" aria-label=t(Text::Rules)>
            <p class="grow">{tip}</p>
            <FirstGameLink />
            <IconButton glyph=Glyph::Close label=Text::CloseRules on_press=move || play.rules.dismiss_rules() />
        </section>
    }
}

/// What the tapped clue means, or else the rules that are not drawn, or the puzzle's name. It leads to all the rules.
#[component]
pub fn ClueLine(play: Play) -> impl IntoView {
    let meaning = Memo::new(move |_| play.clues.meaning());
    let name = move || {
        let layout = play.session.layout();
        let unseen =
            Some(layout.unseen_rules()).filter(|&rules| rules != Rules::CLASSIC).map(|rules| rules.to_string());
        let title = layout.about().map(|about| about.title.clone()).filter(|title| !title.is_empty());
        unseen.or(title).unwrap_or_else(|| t(Text::TapAClue))
    };
    let end = move || match meaning.get() {
        Some(own) => (own.count > 1).then(|| format!("{}/{}", own.place + 1, own.count)),
        None => Some(t(Text::Rules)),
    };
    view! {
        <div class="line clue">
            <Button kind=Kind::Quiet on_press=move || play.rules.show_rules()>
                <span class:byline=move || meaning.read().is_none()>
                    {move || meaning.get().map_or_else(name, |own| own.sentence)}
                </span>
                <b>{end}</b>
            </Button>
        </div>
    }
}

#[component]
fn FirstGameLink() -> impl IntoView {
    view! { <Link path=Page::first_game_path() class="button small">{t(Text::ShowMeHow)}</Link> }
}
