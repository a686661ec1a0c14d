//! "All steps here".

use crate::components::ui::{Button, Kind, Waiting};
use crate::state::play::Play;
use leptos::prelude::*;
use ninefold_text::{Text, t};
use ninefold_worker::StepView;

#[component]
pub fn AllSteps(play: Play) -> impl IntoView {
    let steps = play.all_steps();
    let groups = move || {
        let steps = steps.current()?;
        let groups = steps.chunk_by(|one, next| one.technique == next.technique).enumerate();
        Some(
            groups
                .map(|(place, steps)| view! { <Group play steps=steps.to_vec() is_first=place == 0 /> })
                .collect_view(),
        )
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
fn Group(play: Play, steps: Vec<StepView>, is_first: bool) -> impl IntoView {
    let name = t(Text::GroupOfSteps { technique: &steps[0].technique, count: &steps.len() });
    let was_opened = RwSignal::new(is_first);
    let row = move |step: StepView| {
        let name = step.conclusion.clone();
        view! { <li><Button kind=Kind::Quiet on_press=move || play.show_listed_step(step.clone())>{name}</Button></li> }
    };
    view! {
        <details open=is_first on:toggle=move |_| was_opened.set(true)>
            <summary>{name}</summary>
            <ul>{move || was_opened.get().then(|| steps.iter().cloned().map(row).collect_view())}</ul>
        </details>
    }
}
