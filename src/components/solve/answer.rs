use super::{grade::GradeSummary, walkthrough::Walkthrough};
use crate::components::board::Board;
use crate::components::step::Sentence;
use crate::components::ui::{Button, Checkbox, Kind, Notice, Tone, reveal};
use crate::state::{solve::Solver, use_state};
use leptos::{html, prelude::*};
use ninefold_text::{Text, t};
use ninefold_worker::{Diagnosis, FaultKind};

#[component]
pub fn Answer(solver: Solver) -> impl IntoView {
    let fault = move |has_solutions: bool| match &*solver.diagnosis()? {
        Diagnosis::Fault { kind, message, .. } if matches!(kind, FaultKind::SeveralSolutions(_)) == has_solutions => {
            Some(message.clone())
        }
        _ => None,
    };
    view! {
        <section class="stack" tabindex="-1">
            <h2>{t(Text::Answer)}</h2>
            <Notice tone=Tone::Error follows_typing=true text=move || solver.failure().or_else(|| fault(false)) />
            <Show when=move || fault(true).is_some()>
                <div class="note">
                    <Sentence text=move || fault(true).unwrap_or_default() />
                </div>
            </Show>
            <div class="unseen" role="status">{move || solver.is_puzzle().then(|| t(Text::HasOneSolution))}</div>
            <Show when=move || solver.solution().is_some()>
                <Solution solver />
            </Show>
            <Show when=move || solver.diagnosis().is_none()>
                <p class="empty">{t(Text::AnswerEmpty)}</p>
            </Show>
        </section>
    }
}

#[component]
fn Solution(solver: Solver) -> impl IntoView {
    let navigator = use_state().navigator;
    let drawing = NodeRef::<html::Div>::new();
    let show_step = Callback::new(move |number| {
        solver.show_step(number);
        reveal(drawing);
    });
    let is_stale = move || solver.is_stale();
    let is_stepping = move || solver.step_number().is_some();
    let has_no_steps = move || solver.explained().is_none_or(|explained| explained.steps.is_empty());
    view! {
        <div node_ref=drawing class="answer-body drawn-step" class:stepping=is_stepping class:stale=is_stale>
            <Board label=Text::Answer view=move || solver.answer_view() />
            <Show when=is_stepping>
                <Walkthrough solver />
            </Show>
        </div>
        <div class="actions">
            <Show
                when=move || solver.is_puzzle()
                fallback=move || view! { <Checkbox label=Text::SecondSolution value=solver.second_solution() /> }
            >
                <Button
                    kind=Kind::Primary
                    disabled=has_no_steps
                    on_press=move || show_step.run(solver.step_number().xor(Some(0)))
                >
                    {move || t(if is_stepping() { Text::ShowAnswer } else { Text::WalkThrough })}
                </Button>
                <Button disabled=is_stale on_press=move || navigator.play(&solver.grid())>{t(Text::OpenInPlay)}</Button>
            </Show>
            <Button disabled=is_stale on_press=move || solver.copy_solution()>{t(Text::CopySolution)}</Button>
        </div>
        {move || solver.explained().map(|explained| view! { <GradeSummary explained show_step /> })}
        <Show when=move || solver.is_puzzle() && solver.explained().is_none() && solver.failure().is_none()>
            <p class="muted">{t(Text::WorkingOutSteps)}</p>
        </Show>
    }
}
