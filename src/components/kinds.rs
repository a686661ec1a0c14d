//! Choosing a kind of puzzle and its size.

use super::board::Lines;
use super::ui::Button;
use crate::state::binding::Binding;
use leptos::prelude::*;
use ninefold_engine::{Rules, Size, Symbols};
use ninefold_store::KindChoice;
use ninefold_text::{Text, t};

#[component]
pub fn KindPicture(kind: Rules) -> impl IntoView {
    view! { <span class="kind-picture"><Lines layout=kind.example() /></span> }
}

/// The children stand beside the sizes.
#[component]
pub fn KindPicker(
    choice: Binding<KindChoice>,
    #[prop(into)] symbols: Signal<Symbols>,
    #[prop(default = false.into(), into)] takes_several: Signal<bool>,
    children: Children,
) -> impl IntoView {
    let choice = StoredValue::new(choice);
    let variants = Memo::new(move |_| choice.read_value().get().variants());
    let edit = move |change: &dyn Fn(&mut KindChoice)| {
        let mut edited = choice.read_value().get();
        change(&mut edited);
        choice.read_value().set(edited);
    };
    let kind = move |&kind: &Rules| {
        view! {
            <Button
                pressed=move || Some(variants.read().iter().any(|variant| variant.rules == kind))
                on_press=move || edit(&|choice| choice.choose_kind(kind, takes_several.get()))
            >
                <KindPicture kind />
                {kind.to_string()}
            </Button>
        }
    };
    let size = move |&size: &Size| {
        view! {
            <Button
                pressed=move || Some(variants.read().iter().any(|variant| variant.size == size))
                disabled=move || !choice.read_value().get().offers(size)
                on_press=move || edit(&|choice| choice.choose_size(size, takes_several.get()))
            >
                {size.to_string()}
            </Button>
        }
    };
    let rule = move || match variants.read()[..] {
        [variant] => variant.rules.sentences(variant.size, symbols.get().in_variant(variant)),
        ref several => t(Text::KindsTakeTurns { count: &several.len() }),
    };
    view! {
        <div class="kind-picker">
            <div class="kinds" role="group" aria-label=t(Text::KindOfPuzzle)>
                {Rules::GENERATED.iter().map(kind).collect_view()}
            </div>
            <div class="sizes">
                <div class="segments" role="group" aria-label=t(Text::SizeOfGrid)>
                    {Size::GENERATED.iter().map(size).collect_view()}
                </div>
                {children()}
            </div>
            <p class="muted" role="status">{rule}</p>
        </div>
    }
}
