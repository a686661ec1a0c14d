//! "All steps here".

use crate::components::ui::{Button, Kind, Waiting};
use crate::state::play::Play;
use leptos::prelude::*;
use ninefold_text::{Text, t};
use ninefold_worker::StepView;

#[component]
pub fn AllSteps(play: Play) -> impl IntoView {
    let steps = play.tutor.all_steps();
    let groups = move || {
        let steps = steps.current()?;
        let groups = steps.chunk_by(|one, next| one.technique == next.technique);
        Some(groups.map(|steps| view! { <Group play steps=steps.to_vec() /> }).collect_view())
    };
    let about = move || Some(t(Text::AllStepsAbout { count: steps.current()?.len() }));
    view! {
        <Waiting query=steps text=Text::WorkingOutSteps />
        <p class="muted">{about}</p>
        <div class="step-groups">{groups}</div>
    }
}

/// Its rows are built when it is opened, as a technique can have hundreds.
#[component]
fn Group(play: Play, steps: Vec<StepView>) -> impl IntoView {
    let technique = steps[0].technique;
    let name = t(Text::GroupOfSteps { technique: &technique, count: &steps.len() });
    let starts_open = play.tutor.was_listed_last(technique);
    let was_opened = RwSignal::new(starts_open);
    let open = move |_| {
        untrack(|| play.tutor.list_steps_of(technique));
        was_opened.set(true);
    };
    let row = move |step: StepView| {
        let name = step.conclusion.clone();
        view! { <li><Button kind=Kind::Quiet on_press=move || play.tutor.show_listed_step(step.clone())>{name}</Button></li> }
    };
    view! {
        <details open=starts_open on:toggle=open>
            <summary>{name}</summary>
            <ul>{move || was_opened.get().then(|| steps.iter().cloned().map(row).collect_view())}</ul>
        </details>
    }
}
