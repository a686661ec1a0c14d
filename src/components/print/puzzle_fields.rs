//! The part of the form that says which puzzles to make.

use super::words;
use crate::components::intake::IntakeBox;
use crate::components::kinds::KindPicker;
use crate::components::ui::{Button, Checkbox, Fold, Select, TextField};
use crate::state::binding::Binding;
use crate::state::print::{Field, Studio};
use leptos::prelude::*;
use ninefold_engine::{Level, Recipe, Size, Symmetry, Variant};
use ninefold_sheet::MOST_PUZZLES;
use ninefold_store::{Form, Kind};
use ninefold_text::{PrintText, Text, t};

const KINDS: &[Kind] = &[Kind::Level, Kind::Clues, Kind::Ramp, Kind::Mix, Kind::Own, Kind::Blank];
const CLASSICS: [(usize, PrintText); 3] =
    [(40, PrintText::ClassicEasy), (32, PrintText::ClassicMedium), (26, PrintText::ClassicHard)];

#[component]
pub fn PuzzleFields(studio: Studio) -> impl IntoView {
    let form = studio.form;
    let is = move |kinds: &'static [Kind]| move || kinds.contains(&form.read().kind);
    view! {
        <Select label=PrintText::ChooseBy choices=KINDS name=words::kind value=studio.kind() />
        <Show when=is(&[Kind::Own])>
            <OwnPuzzles studio />
        </Show>
        <Show when=is(&[Kind::Mix])>
            <Mix studio />
        </Show>
        <div class="fields" hidden=is(&[Kind::Own, Kind::Mix])>
            <Show when=is(&[Kind::Level])>
                <LevelField studio label=Text::Level value=form.bind(|form| &mut form.level) />
            </Show>
            <Show when=is(&[Kind::Ramp])>
                <LevelField studio label=PrintText::From value=form.bind(|form| &mut form.ramp[0]) />
                <LevelField studio label=PrintText::To value=form.bind(|form| &mut form.ramp[1]) />
            </Show>
            <Show when=is(&[Kind::Level, Kind::Clues, Kind::Ramp])>
                <CountField studio label=PrintText::NumberOfPuzzles />
            </Show>
            <Show when=is(&[Kind::Clues])>
                <ClueCount studio />
            </Show>
            <Show when=is(&[Kind::Blank])>
                <Select
                    label=Text::SizeOfGrid
                    choices=Size::ALL
                    name=|size| size.to_string()
                    value=form.bind(|form| &mut form.blank_size)
                />
                <CountField studio label=PrintText::NumberOfGrids />
            </Show>
        </div>
        <Show when=is(&[Kind::Level, Kind::Clues, Kind::Ramp, Kind::Mix])>
            <MoreAboutPuzzles studio />
        </Show>
    }
}

#[component]
fn MoreAboutPuzzles(studio: Studio) -> impl IntoView {
    let form = studio.form;
    // Nothing in the fold may act unseen.
    let note = move || {
        let form = form.read();
        let kinds = match form.variants()[..] {
            [variant] => variant.to_string(),
            ref several => t(PrintText::KindCount { count: &several.len() }),
        };
        let choices = [
            Some(kinds),
            form.clues_in_use()
                .filter(|_| form.kind == Kind::Level)
                .map(|clues| t(Text::ClueCount { clues: &clues.trim() })),
            (form.symmetry != Symmetry::None).then(|| words::symmetry(form.symmetry)),
            (form.matched && form.is_uniform()).then(|| t(PrintText::EquallyHard)),
            form.seed().ok().flatten().map(|seed| t(PrintText::SeedOfBatch { seed: &seed })),
        ];
        words::dotted(choices)
    };
    view! {
        <Fold name=t(PrintText::MoreAboutPuzzles) note>
            <Show when=move || form.read().kind != Kind::Clues>
                <KindPicker
                    choice=form.bind(|form| &mut form.kinds)
                    symbols=move || form.read().pages.symbols
                    takes_several=move || studio.mixes_kinds().get()
                >
                    <Checkbox label=PrintText::MixKinds value=studio.mixes_kinds() />
                </KindPicker>
            </Show>
            <div class="fields">
                <Select
                    label=PrintText::Symmetry
                    choices=Symmetry::ALL
                    name=words::symmetry
                    value=form.bind(|form| &mut form.symmetry)
                />
                <TextField
                    label=PrintText::Seed
                    placeholder=PrintText::Random
                    numeric=true
                    value=form.bind(|form| &mut form.seed)
                    fault=move || studio.fault(Field::Seed)
                />
                <Show when=move || form.read().is_uniform()>
                    <CluesField studio placeholder=t(PrintText::Any) />
                    <Checkbox label=PrintText::EquallyHard value=form.bind(|form| &mut form.matched) />
                </Show>
            </div>
        </Fold>
    }
}

#[component]
fn CountField(studio: Studio, label: PrintText<'static>) -> impl IntoView {
    view! {
        <TextField
            label
            placeholder=t(PrintText::Range { least: &1, most: &MOST_PUZZLES })
            numeric=true
            value=studio.form.bind(|form| &mut form.count)
            fault=move || studio.fault(Field::Count)
        />
    }
}

#[component]
fn LevelField(studio: Studio, #[prop(into)] label: String, value: Binding<Level>) -> impl IntoView {
    let (offered, chosen) = (Memo::new(move |_| studio.form.read().offered_levels()), value.clone());
    let value = Binding::new(move || studio.form.read().offered(chosen.get()), move |level| value.set(level));
    move || view! { <Select label=label.clone() choices=offered.get() name=|level| level.to_string() value=value.clone() /> }
}

#[component]
fn CluesField(studio: Studio, placeholder: String) -> impl IntoView {
    view! {
        <TextField
            label=PrintText::Clues
            placeholder
            numeric=true
            value=studio.form.bind(Form::clues_field)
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
        <CluesField studio placeholder=t(PrintText::Range { least, most }) />
        <div class="actions wide">{classics}</div>
        <p class="muted wide">{t(Text::ByCluesAbout)}</p>
    }
}

/// A count for each level of each kind.
#[component]
fn Mix(studio: Studio) -> impl IntoView {
    let variants = Memo::new(move |_| studio.form.read().variants());
    let row = move |variant: Variant| {
        let field = move |(place, level): (usize, Level)| {
            view! { <TextField label=level.to_string() placeholder="0" numeric=true value=studio.mix(variant, place) /> }
        };
        view! {
            <fieldset>
                <legend class="mix-name" class:unseen=move || variants.read().len() == 1>{variant.to_string()}</legend>
                <div class="mix" class:faulty=move || studio.fault(Field::Mix).is_some()>
                    {variant.levels().enumerate().map(field).collect_view()}
                </div>
            </fieldset>
        }
    };
    view! {
        <For each=move || variants.get() key=|&variant| variant children=row />
        <div class="field-error" role="alert">{move || studio.fault(Field::Mix)}</div>
    }
}

#[component]
fn OwnPuzzles(studio: Studio) -> impl IntoView {
    let intake = studio.intake;
    view! {
        <IntakeBox intake />
        <p class="muted" role="status">
            {move || (intake.count() > 0).then(|| t(PrintText::PuzzlesFound { count: intake.count() }))}
        </p>
    }
}
