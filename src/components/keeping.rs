//! What is said, on any page, of work that may be lost.

use super::ui::{Button, Dialog, Kind};
use super::{Lazy, Part, part};
use crate::platform::install;
use crate::state::{keeping::Offer, use_state};
use leptos::{either::EitherOf3, prelude::*};
use ninefold_text::{Text, t};

const OFFER: Part = part!(keeping_offer, Question);
const WAYS: Part = part!(keeping_ways, Ways);

#[component]
pub fn NotSaving() -> impl IntoView {
    let (library, keeping) = (use_state().library, use_state().keeping);
    view! {
        <div class="note unsaved" role="status">
            {move || {
                (!library.is_saved())
                    .then(|| {
                        view! {
                            <span class="grow">{t(Text::NotSaving)}</span>
                            <Button small=true on_press=move || keeping.export()>{t(Text::Export)}</Button>
                        }
                    })
            }}
        </div>
    }
}

#[component]
pub fn KeepingOffer() -> impl IntoView {
    let keeping = use_state().keeping;
    view! {
        <Show when=move || keeping.offer().is_some()>
            <div class="update keeping" role="status">
                <Lazy part=OFFER />
            </div>
        </Show>
        <Show when=move || keeping.is_open()>
            <Dialog title=Text::KeepTitle on_close=move || keeping.set_open(false)>
                <Lazy part=WAYS />
            </Dialog>
        </Show>
    }
}

#[component]
fn Question() -> impl IntoView {
    let state = use_state();
    let keeping = state.keeping;
    let offer = untrack(|| keeping.offer()).unwrap_or(Offer::Keep);
    let (question, answer) = match offer {
        Offer::Keep => (Text::KeepOffer, Text::KeepThem),
        Offer::Bring => (Text::BringOffer, Text::PasteMyGames),
    };
    let accept = move || match offer {
        Offer::Keep => keeping.set_open(true),
        Offer::Bring => state.play().paste_backup(move || keeping.dismiss()),
    };
    view! {
        {t(question)}
        <Button kind=Kind::Primary small=true on_press=accept>{t(answer)}</Button>
        <Button small=true on_press=move || keeping.dismiss()>{t(Text::NotNow)}</Button>
    }
}

#[component]
fn Ways() -> impl IntoView {
    let keeping = use_state().keeping;
    let way = if install::starts_empty() {
        EitherOf3::A(view! {
            <p>{t(Text::KeepByCarrying)}</p>
            <ol class="ways-to-keep">
                <li><Button kind=Kind::Primary on_press=move || keeping.copy()>{t(Text::CopyMyGames)}</Button></li>
                <li>{t(Text::KeepStepInstall)}</li>
                <li>{t(Text::KeepStepPaste)}</li>
            </ol>
        })
    } else if install::can_ask() {
        let ask = move || {
            install::ask();
            keeping.set_open(false);
        };
        EitherOf3::B(view! {
            <p>{t(Text::KeepByInstalling)}</p>
            <Button kind=Kind::Primary on_press=ask>{t(Text::Install)}</Button>
        })
    } else {
        EitherOf3::C(view! { <p>{t(Text::KeepByExporting)}</p> })
    };
    view! {
        {way}
        <Button on_press=move || keeping.export()>{t(Text::ExportEverything)}</Button>
    }
}
