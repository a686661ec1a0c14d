//! Choosing a kind of puzzle and its size.

use super::board::RulePicture;
use super::ui::{Button, Checkbox};
use crate::platform::random_seed;
use crate::state::binding::Binding;
use leptos::prelude::*;
use ninefold_engine::{Rule, Rules, Size, Symbols};
use ninefold_store::KindChoice;
use ninefold_text::{Text, t};

/// The kinds that are in sight before any others are asked for.
const FIRST_KINDS: [Rules; 2] = [Rules::CLASSIC, Rules::KILLER];

fn other_kinds() -> impl Iterator<Item = Rules> {
    Rules::GENERATED.iter().copied().filter(|kind| !FIRST_KINDS.contains(kind))
}

/// The children stand beside the sizes. With `takes_several`, the chosen kinds take turns, and are not combined.
#[component]
pub fn KindPicker(
    choice: Binding<KindChoice>,
    #[prop(into)] symbols: Signal<Symbols>,
    #[prop(default = false.into(), into)] takes_several: Signal<bool>,
    children: Children,
) -> impl IntoView {
    let (choice, shows_all, wants_mix) = (StoredValue::new(choice), RwSignal::new(false), RwSignal::new(false));
    let (chosen, set) = (move || choice.read_value().get(), move |edited| choice.read_value().set(edited));
    let variants = Memo::new(move |_| chosen().variants());
    let edit = move |change: &dyn Fn(&mut KindChoice)| {
        let mut edited = chosen();
        change(&mut edited);
        set(edited);
    };
    let combines = move |kind| shows_all.get() && wants_mix.get() && !takes_several.get() && kind != Rules::CLASSIC;
    let choose = move |kind| {
        if combines(kind) {
            return chosen().combined_with(kind).into_iter().for_each(set);
        }
        edit(&|choice| choice.choose_kind(kind, takes_several.get()));
        shows_all.set(shows_all.get() && takes_several.get());
    };
    let is_chosen =
        move |kind: Rules| variants.read().iter().any(|own| own.rules == kind || own.rules.kinds().contains(&kind));
    let kind = move |kind: Rules| {
        view! {
            <Button
                pressed=move || Some(is_chosen(kind))
                disabled=move || combines(kind) && chosen().combined_with(kind).is_none()
                on_press=move || choose(kind)
            >
                <RulePicture rules=kind />
                {kind.to_string()}
            </Button>
        }
    };
    let other = Memo::new(move |_| other_kinds().find(|&kind| is_chosen(kind)));
    let surprise = move || {
        let fresh: Vec<_> = other_kinds().filter(|&kind| !is_chosen(kind)).collect();
        let kind = fresh.get((random_seed() % fresh.len().max(1) as u64) as usize).copied().unwrap_or_default();
        shows_all.set(false);
        choose(kind);
    };
    let size = move |&size: &Size| {
        view! {
            <Button
                pressed=move || Some(variants.read().iter().any(|variant| variant.size == size))
                disabled=move || !chosen().offers(size)
                on_press=move || edit(&|choice| choice.choose_size(size, takes_several.get()))
            >
                {size.to_string()}
            </Button>
        }
    };
    let rule = move || match variants.read()[..] {
        [variant] => {
            let rule = variant.rules.sentences(variant.size, symbols.get().in_variant(variant));
            if other.get().is_some() { t(Text::KindAndRule { kind: &variant.rules, rule: &rule }) } else { rule }
        }
        ref several => t(Text::KindsTakeTurns { count: &several.len() }),
    };
    view! {
        <div class="kind-picker">
            <div class="kinds" role="group" aria-label=t(Text::KindOfPuzzle)>
                {FIRST_KINDS.map(kind)}
                <Button pressed=move || Some(other.get().is_some()) on_press=move || shows_all.update(|shows| *shows = !*shows)>
                    {move || view! { <RulePicture rules=other.get().unwrap_or(Rules::of(Rule::THERMOMETER)) /> }}
                    {t(Text::MoreKinds)}
                </Button>
                <Button repeats=true on_press=surprise>
                    <span class="rule-picture surprise" aria-hidden="true">"?"</span>
                    {t(Text::SurpriseMe)}
                </Button>
            </div>
            <Show when=move || shows_all.get()>
                <Show when=move || !takes_several.get()>
                    <Checkbox label=Text::CombineKinds value=Binding::new(move || wants_mix.get(), move |is_on| wants_mix.set(is_on)) />
                </Show>
                <div class="kinds" role="group" aria-label=t(Text::MoreKinds)>{other_kinds().map(kind).collect_view()}</div>
            </Show>
            <div class="sizes">
                <div class="segments grid-sizes" role="group" aria-label=t(Text::SizeOfGrid)>
                    {Size::GENERATED.iter().map(size).collect_view()}
                </div>
                {children()}
            </div>
            <p class="muted" role="status">{rule}</p>
        </div>
    }
}
