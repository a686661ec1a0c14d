//! The part of the form that says which puzzles to make.

use crate::components::intake::IntakeBox;
use crate::components::kinds::KindPicker;
use crate::components::ui::{Button, Checkbox, Select, TextField};
use crate::state::binding::Binding;
use crate::state::print::{Field, Studio};
use crate::words;
use leptos::prelude::*;
use ninefold_engine::{Level, Recipe, Symmetry};
use ninefold_sheet::MOST_PUZZLES;
use ninefold_store::Kind;
use ninefold_text::{Text, t};

const KINDS: &[Kind] = &[Kind::Level, Kind::Clues, Kind::Ramp, Kind::Mix, Kind::Own];
const CLASSICS: [(usize, Text); 3] = [(40, Text::ClassicEasy), (32, Text::ClassicMedium), (26, Text::ClassicHard)];

#[component]
pub fn PuzzleFields(studio: Studio) -> impl IntoView {
    let form = studio.form;
    let is = move |kinds: &'static [Kind]| move || kinds.contains(&form.read().kind);
    view! {
        <Select label=Text::ChooseBy choices=KINDS name=words::kind value=studio.kind() />
        <Show when=is(&[Kind::Level, Kind::Ramp, Kind::Mix])>
            <KindPicker
                choice=form.bind(|form| &mut form.kinds)
                symbols=move || form.read().options.symbols
                takes_several=move || studio.mixes_kinds().get()
            >
                <Checkbox label=Text::MixKinds value=studio.mixes_kinds() />
            </KindPicker>
        </Show>
        <Show when=is(&[Kind::Own])>
            <OwnPuzzles studio />
        </Show>
        <div class="fields" hidden=is(&[Kind::Own])>
            <Show when=is(&[Kind::Level])>
                <LevelField studio label=Text::Level value=form.bind(|form| &mut form.level) />
            </Show>
            <Show when=is(&[Kind::Ramp])>
                <LevelField studio label=Text::From value=form.bind(|form| &mut form.ramp[0]) />
                <LevelField studio label=Text::To value=form.bind(|form| &mut form.ramp[1]) />
            </Show>
            <Show when=is(&[Kind::Mix])>
                <Mix studio />
            </Show>
            <Show when=is(&[Kind::Level, Kind::Clues, Kind::Ramp])>
                <TextField
                    label=t(Text::NumberOfPuzzles)
                    placeholder=t(Text::Range { least: &1, most: &MOST_PUZZLES })
                    numeric=true
                    value=form.bind(|form| &mut form.count)
                    fault=move || studio.fault(Field::Count)
                />
            </Show>
            <Show when=move || form.read().is_uniform()>
                <CluesField studio placeholder=t(Text::Any) />
            </Show>
            <Show when=is(&[Kind::Clues])>
                <ClueCount studio />
            </Show>
            <Select
                label=Text::Symmetry
                choices=Symmetry::ALL
                name=words::symmetry
                value=form.bind(|form| &mut form.symmetry)
            />
            <TextField
                label=t(Text::Seed)
                placeholder=t(Text::Random)
                numeric=true
                value=form.bind(|form| &mut form.seed)
                fault=move || studio.fault(Field::Seed)
            />
            <Show when=move || form.read().is_uniform()>
                <Checkbox label=Text::EquallyHard value=form.bind(|form| &mut form.matched) />
            </Show>
        </div>
    }
}

#[component]
fn LevelField(studio: Studio, label: Text<'static>, value: Binding<Level>) -> impl IntoView {
    let (offered, chosen) = (Memo::new(move |_| studio.form.read().offered_levels()), value.clone());
    let value = Binding::new(move || studio.form.read().offered(chosen.get()), move |level| value.set(level));
    move || view! { <Select label choices=offered.get() name=|level| level.to_string() value=value.clone() /> }
}

#[component]
fn CluesField(studio: Studio, placeholder: String) -> impl IntoView {
    view! {
        <TextField
            label=t(Text::Clues)
            placeholder
            numeric=true
            value=studio.form.bind(|form| &mut form.clues)
            fault=move || studio.fault(Field::Clues)
        />
    }
}

#[component]
fn ClueCount(studio: Studio) -> impl IntoView {
    let classics = CLASSICS.map(|(clues, name)| {
        view! { <Button small=true on_press=move || studio.choose_clues(clues)>{t(name)}</Button> }
    });
    let (least, most) = &Recipe::CLUE_RANGE.into_inner();
    view! {
        <CluesField studio placeholder=t(Text::Range { least, most }) />
        <div class="actions wide">{classics}</div>
    }
}

#[component]
fn Mix(studio: Studio) -> impl IntoView {
    let offered = Memo::new(move |_| studio.form.read().offered_levels());
    let field = move |(place, level): (usize, Level)| {
        view! { <TextField label=level.to_string() placeholder=0.to_string() numeric=true value=studio.mix(place) /> }
    };
    view! {
        <div class="mix wide">{move || offered.get().iter().copied().enumerate().map(field).collect_view()}</div>
        <div class="field-error wide" role="alert">{move || studio.fault(Field::Mix)}</div>
    }
}

#[component]
fn OwnPuzzles(studio: Studio) -> impl IntoView {
    let intake = studio.intake;
    view! {
        <IntakeBox intake />
        <p class="muted" role="status">
            {move || (intake.count() > 0).then(|| t(Text::PuzzlesFound { count: intake.count() }))}
        </p>
    }
}
