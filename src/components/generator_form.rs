use super::button::{button, card};
use super::fields::{checkbox, input, select};
use super::pieces::{dynamic, element, group, labelled, live, message, nothing, text, when};
use super::{counted, intake_box::intake_box, layout_form::layout_form};
use crate::state::play::Choice;
use crate::state::print::{Field, Form, Kind, PRESETS, Studio};
use crate::state::state;
use leptos::prelude::*;
use ninefold_engine::{Level, Symmetry};
use std::sync::Arc;

/// A text field bound to one of the form's strings.
pub(super) fn form_input(
    studio: Studio,
    label: &str,
    placeholder: &'static str,
    place: Place<String>,
    fault: Option<Field>,
) -> AnyView {
    let (read, write) = (place.clone(), place);
    let get = Arc::new(move || read(&mut studio.form.signal().get()).clone());
    let set = Box::new(move |text: String| studio.edit(&|form| write(form).clone_from(&text)));
    input(label, "numeric", placeholder, get, set, Arc::new(move || studio.fault(fault?)))
}

pub(super) fn form_checkbox(studio: Studio, label: &str, place: fn(&mut Form) -> &mut bool) -> AnyView {
    checkbox(
        label,
        Arc::new(move || *place(&mut studio.form.signal().get())),
        Box::new(move |is_on| studio.edit(&|form| *place(form) = is_on)),
    )
}

pub(super) fn form_select<T: Copy + PartialEq + Send + Sync + 'static>(
    studio: Studio,
    label: &str,
    choices: &'static [T],
    name: fn(T) -> &'static str,
    place: fn(&mut Form) -> &mut T,
) -> AnyView {
    select(
        label,
        choices,
        name,
        move || *place(&mut studio.form.signal().get()),
        move |choice| studio.edit(&|form| *place(form) = choice),
    )
}

type Place<T> = Arc<dyn Fn(&mut Form) -> &mut T + Send + Sync>;

#[component]
pub fn GeneratorForm() -> impl IntoView {
    let studio = state().studio;
    let kind = Memo::new(move |_| studio.form.signal().read().kind);
    let presets = PRESETS.iter().map(|preset| card(preset.name, preset.description, move || studio.use_preset(preset)));
    let puzzles = element(
        "fieldset",
        "stack",
        vec![
            labelled("legend", "", "Puzzles"),
            form_select(
                studio,
                "Choose by",
                &[Kind::Level, Kind::Clues, Kind::Ramp, Kind::Mix, Kind::Own],
                |kind| {
                    ["One level", "A clue count", "Stepping up", "So many of each level", "My own puzzles"]
                        [kind as usize]
                },
                |form| &mut form.kind,
            ),
            dynamic(move || {
                let kind = kind.get();
                untrack(|| kind_fields(studio, kind))
            }),
            view! { <button type="submit" class="primary">"Generate"</button> }.into_any(),
            when(move || studio.progress.read().is_some(), move || progress(studio)),
            message("error", move || studio.generation_problem.get()),
        ],
    );
    let submit = move |event: leptos::ev::SubmitEvent| {
        event.prevent_default();
        studio.generate();
    };
    // The layout is outside the form, so that Enter in the title never makes new puzzles.
    vec![
        group("presets", presets.collect()),
        group(
            "stack studio-form",
            vec![view! { <form novalidate on:submit=submit>{puzzles}</form> }.into_any(), layout_form(studio)],
        ),
    ]
}

fn kind_fields(studio: Studio, kind: Kind) -> AnyView {
    let count =
        || form_input(studio, "Number of puzzles", "1 to 500", Arc::new(|form| &mut form.count), Some(Field::Count));
    let clues =
        |placeholder| form_input(studio, "Clues", placeholder, Arc::new(|form| &mut form.clues), Some(Field::Clues));
    let level = |label, place| form_select(studio, label, &Level::GENERATED, Level::name, place);
    let mut fields = match kind {
        Kind::Own => {
            let found = move || {
                Some(studio.intake.count()).filter(|&count| count > 0).map(|count| counted(count, "puzzle") + " found.")
            };
            return group(
                "stack",
                vec![intake_box(studio.intake, Vec::new()), message("muted", move || found().unwrap_or_default())],
            );
        }
        Kind::Level => vec![level("Level", |form| &mut form.level), count(), clues("Any")],
        Kind::Ramp => vec![level("From", |form| &mut form.ramp[0]), level("To", |form| &mut form.ramp[1]), count()],
        Kind::Clues => {
            let classic = |(name, clues): (&str, usize)| {
                button("small", &format!("Classic {name} {clues}"), move || {
                    studio.edit(&|form| form.clues = clues.to_string())
                })
            };
            vec![clues("22 to 60"), count(), group("actions wide", Choice::CLASSICS.map(classic).into())]
        }
        Kind::Mix => {
            let field = |(index, level): (usize, Level)| {
                form_input(studio, level.name(), "0", Arc::new(move |form| &mut form.mix[index]), None)
            };
            let fault = message("field-error wide", move || studio.fault(Field::Mix).unwrap_or_default());
            vec![group("mix wide", Level::GENERATED.into_iter().enumerate().map(field).collect()), fault]
        }
    };
    fields.push(form_select(studio, "Symmetry", Symmetry::ALL, Symmetry::name, |form| &mut form.symmetry));
    fields.push(form_input(studio, "Seed", "Random", Arc::new(|form| &mut form.seed), Some(Field::Seed)));
    fields.push(if kind == Kind::Level {
        form_checkbox(studio, "Equally hard", |form| &mut form.matched)
    } else {
        nothing()
    });
    group("fields", fields)
}

fn progress(studio: Studio) -> AnyView {
    let counts = move || studio.progress.get().unwrap_or_default();
    let bar = view! {
        <progress aria-label="Puzzles made" value=live(move || Some(counts().0.to_string())) max=live(move || Some(counts().1.to_string()))></progress>
    };
    let words = element("span", "muted", vec![text(move || format!("{} of {}", counts().0, counts().1))]);
    group("pager", vec![bar.into_any(), words, button("small", "Cancel", move || studio.cancel())])
}
