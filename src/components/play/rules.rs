use crate::components::ui::{Glyph, IconButton};
use crate::state::play::Play;
use leptos::prelude::*;
use ninefold_text::{Text, t};

#[component]
pub fn Rules(play: Play) -> impl IntoView {
    let tip = Memo::new(move |_| play.rules.tip().map(t));
    view! {
        <section class="rules panel" aria-label=t(Text::Rules)>
            <p class="scrolls" tabindex="0">{move || play.rules.text()} " " <b>{tip}</b></p>
            <IconButton glyph=Glyph::Close label=Text::CloseRules on_press=move || play.rules.dismiss_rules() />
        </section>
    }
}
