//! The part of the form that says which puzzles to make.

use super::words;
use crate::components::intake::IntakeBox;
use crate::components::kinds::KindPicker;
use crate::components::ui::{Button, Checkbox, ChoiceList, Fold, Select, TextField, reveal};
use crate::state::binding::Binding;
use crate::state::print::{Field, PrintState};
use leptos::{html, prelude::*};
use ninefold_engine::{Level, Recipe, Rules, Size, Symmetry, Variant};
use ninefold_sheet::MOST_PUZZLES;
use ninefold_store::{Form, Kind};
use ninefold_text::{PrintText, Text, t};

const KINDS: &[Kind] = &[Kind::Level, Kind::Clues, Kind::Ramp, Kind::Mix, Kind::Daily, Kind::Own, Kind::Blank];
const CLASSICS: [(usize, PrintText); 3] =
    [(40, PrintText::ClassicEasy), (32, PrintText::ClassicMedium), (26, PrintText::ClassicHard)];

#[component]
pub fn PuzzleFields(print: PrintState) -> impl IntoView {
    let form = print.form;
    let fields = NodeRef::<html::Div>::new();
    let is = move |kinds: &'static [Kind]| move || kinds.contains(&form.read().kind);
    view! {
        <div node_ref=fields class="stack">
            <Show when=is(&[Kind::Own])>
                <OwnPuzzles print />
            </Show>
            <Show when=is(&[Kind::Mix])>
                <Mix print />
            </Show>
            <div class="fields" hidden=is(&[Kind::Own, Kind::Mix])>
                <Show when=is(&[Kind::Level, Kind::Clues, Kind::Ramp, Kind::Daily])>
                    <CountField print label=PrintText::NumberOfPuzzles />
                </Show>
                <Show when=is(&[Kind::Level, Kind::Daily])>
                    <LevelField print label=Text::Level value=print.fields.followed(|form| &mut form.level) />
                </Show>
                <Show when=is(&[Kind::Ramp])>
                    <div class="fields ends">
                        <LevelField print label=PrintText::From value=print.fields.followed(|form| &mut form.ramp[0]) />
                        <LevelField print label=PrintText::To value=print.fields.followed(|form| &mut form.ramp[1]) />
                    </div>
                </Show>
                <Show when=is(&[Kind::Daily])>
                    <Dailies print />
                </Show>
                <Show when=is(&[Kind::Clues])>
                    <ClueCount print />
                </Show>
                <Show when=is(&[Kind::Blank])>
                    <Select
                        label=Text::SizeOfGrid
                        choices=Size::GENERATED
                        name=|size| size.to_string()
                        value=form.bind(|form| &mut form.blank_size)
                    />
                    <CountField print label=PrintText::NumberOfGrids />
                </Show>
            </div>
        </div>
        <MoreAboutPuzzles print on_choose_by=move || reveal(fields) />
    }
}

#[component]
fn Dailies(print: PrintState) -> impl IntoView {
    let names = vec![Rules::CLASSIC.to_string(), Rules::KILLER.to_string(), t(PrintText::KindOfTheDay)];
    view! {
        <TextField
            label=PrintText::FirstDay
            is_date=true
            value=print.fields.followed(|form| &mut form.daily_from)
            fault=move || print.fields.fault(Field::Date)
        />
        <ChoiceList label=PrintText::DailyKind names chosen=print.fields.followed(|form| &mut form.daily_kind) />
    }
}

#[component]
fn MoreAboutPuzzles(print: PrintState, #[prop(into)] on_choose_by: Callback<()>) -> impl IntoView {
    let form = print.form;
    // Nothing in the fold may act unseen.
    let note = move || {
        let form = form.read();
        if !is_by_seed(form.kind) {
            return words::kind(form.kind);
        }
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
            <Select label=PrintText::ChooseBy choices=KINDS name=words::kind value=print.fields.kind() on:change=move |_| on_choose_by.run(()) />
            <Show when=move || is_by_seed(form.read().kind)>
                <KindsAndSeed print />
            </Show>
        </Fold>
    }
}

fn is_by_seed(kind: Kind) -> bool {
    !matches!(kind, Kind::Daily | Kind::Own | Kind::Blank)
}

#[component]
fn KindsAndSeed(print: PrintState) -> impl IntoView {
    let form = print.form;
    view! {
        <Show when=move || form.read().kind != Kind::Clues>
            <KindPicker
                choice=form.bind(|form| &mut form.kinds)
                symbols=move || form.read().pages.symbols_in_use()
                takes_several=move || print.fields.mixes_kinds().get()
            >
                <Checkbox label=PrintText::MixKinds value=print.fields.mixes_kinds() />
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
                fault=move || print.fields.fault(Field::Seed)
            />
            <Show when=move || form.read().is_uniform()>
                <CluesField print placeholder=t(PrintText::Any) />
                <Checkbox label=PrintText::EquallyHard value=form.bind(|form| &mut form.matched) />
            </Show>
        </div>
    }
}

#[component]
fn CountField(print: PrintState, label: PrintText<'static>) -> impl IntoView {
    view! {
        <TextField
            label
            placeholder=t(PrintText::Range { least: &1, most: &MOST_PUZZLES })
            numeric=true
            value=print.fields.followed(|form| &mut form.count)
            fault=move || print.fields.fault(Field::Count)
        />
    }
}

#[component]
fn LevelField(print: PrintState, #[prop(into)] label: String, value: Binding<Level>) -> impl IntoView {
    let (offered, chosen) = (Memo::new(move |_| print.form.read().offered_levels()), value.clone());
    let value = Binding::new(move || print.form.read().offered(chosen.get()), move |level| value.set(level));
    move || view! { <Select label=label.clone() choices=offered.get() name=|level| level.to_string() value=value.clone() /> }
}

#[component]
fn CluesField(print: PrintState, placeholder: String) -> impl IntoView {
    view! {
        <TextField
            label=PrintText::Clues
            placeholder
            numeric=true
            value=print.form.bind(Form::clues_field)
            fault=move || print.fields.fault(Field::Clues)
        />
    }
}

#[component]
fn ClueCount(print: PrintState) -> impl IntoView {
    let classics = CLASSICS.map(|(clues, name)| {
        view! { <Button small=true on_press=move || print.fields.choose_clues(clues)>{t(name)}</Button> }
    });
    let (least, most) = &Recipe::CLUE_RANGE.into_inner();
    view! {
        <CluesField print placeholder=t(PrintText::Range { least, most }) />
        <div class="actions wide">{classics}</div>
        <p class="muted wide">{t(Text::ByCluesAbout)}</p>
    }
}

/// A count for each level of each kind.
#[component]
fn Mix(print: PrintState) -> impl IntoView {
    let variants = Memo::new(move |_| print.form.read().variants());
    let row = move |variant: Variant| {
        let field = move |(place, level): (usize, Level)| {
            view! { <TextField label=level.to_string() placeholder="0" numeric=true value=print.fields.mix(variant, place) /> }
        };
        view! {
            <fieldset>
                <legend class="mix-name" class:unseen=move || variants.read().len() == 1>{variant.to_string()}</legend>
                <div class="mix" class:faulty=move || print.fields.fault(Field::Mix).is_some()>
                    {variant.levels().enumerate().map(field).collect_view()}
                </div>
            </fieldset>
        }
    };
    view! {
        <For each=move || variants.get() key=|&variant| variant children=row />
        <div class="field-error" role="alert">{move || print.fields.fault(Field::Mix)}</div>
    }
}

#[component]
fn OwnPuzzles(print: PrintState) -> impl IntoView {
    let intake = print.intake;
    view! {
        <IntakeBox intake />
        <p class="muted" role="status">
            {move || (intake.count() > 0).then(|| t(PrintText::PuzzlesFound { count: intake.count() }))}
        </p>
    }
}
