use crate::components::step::{LessonLink, ScenePager, Sentence};
use crate::components::ui::{Button, Kind, Stepper};
use crate::platform::dom;
use crate::state::binding::Binding;
use crate::state::solve::{Showing, Solver};
use leptos::{html, prelude::*};
use ninefold_engine::Technique;
use ninefold_text::{Text, t};

const ROOM_FOR_THE_LIST: &str = "(min-width: 68rem) and (min-height: 37rem)";

/// The steps from the sheet's position, to go back and forth in.
#[component]
pub fn Walkthrough(solver: Solver, #[prop(into)] on_jump: Callback<()>) -> impl IntoView {
    let techniques = Memo::new(move |_| {
        solver.explained().iter().flat_map(|explained| &explained.steps).map(|step| step.technique).collect::<Vec<_>>()
    });
    let (total, place) = (move || techniques.read().len(), move || solver.step_number());
    let step = Memo::new(move |_| solver.step());
    let is_unfinished = move || solver.explained().is_none_or(|explained| !explained.is_over);
    let sentence = move || match (solver.shown_step(), solver.explained()) {
        (Some(step), _) if solver.scene().get() > 0 => step.explanation,
        (Some(step), _) if is_unfinished() => t(Text::WalkthroughStep {
            number: &(place() + 1),
            technique: &step.technique,
            explanation: &step.explanation,
        }),
        (Some(step), _) => {
            let (technique, explanation) = (&step.technique, &step.explanation);
            t(Text::WalkthroughStepOfTotal { number: &(place() + 1), total: &total(), technique, explanation })
        }
        (None, None) if solver.steps.is_waiting() || solver.steps.is_working() => t(Text::WorkingOutSteps),
        (None, _) if is_unfinished() => t(Text::MoreStepsToCome),
        (None, Some(explained)) if explained.end.grid().filled() != solver.editor.layout().cells() => {
            t(Text::LogicStops)
        }
        (None, _) if total() == 0 => t(Text::AllRight),
        (None, _) => t(Text::SolvedInSteps { count: total() }),
    };
    let jump = move |number| {
        solver.show_step(number);
        on_jump.run(());
    };
    view! {
        <div class="stack tight panel walkthrough">
            <Stepper last=total place=Binding::new(place, move |number| solver.show_step(number)) />
            {move || step.get().map(|step| view! { <ScenePager step place=solver.scene() /> })}
            <div class="stack tight about-step">
                <Sentence text=sentence spoken=move || solver.shown_step().map(|step| step.spoken).unwrap_or_default() />
                {move || solver.shown_step().map(|step| view! { <LessonLink technique=step.technique /> })}
            </div>
            <Show when=move || is_unfinished() && !solver.steps.is_waiting()>
                <Progress solver />
            </Show>
            <div class="actions offers">
                <Button small=true on_press=move || solver.show(Showing::Sheet)>{t(Text::BackToMyGrid)}</Button>
                <Button small=true disabled=move || total() == 0 on_press=move || solver.write_steps_in()>
                    {move || t(Text::WriteStepsIn { count: total().min(place() + 1) })}
                </Button>
            </div>
        </div>
        <Show when=move || !techniques.read().is_empty()>
            <StepList techniques place on_jump=Callback::new(jump) />
        </Show>
    }
}

/// How far the steps have been worked out.
#[component]
fn Progress(solver: Solver) -> impl IntoView {
    let steps = solver.steps;
    let standing = move || {
        let so_far = steps.so_far()?;
        let (count, cells) = (so_far.steps.len(), &(solver.editor.layout().cells() - so_far.end.grid().filled()).len());
        Some(t(if steps.is_working() {
            Text::StepsUnderWay { count, cells }
        } else {
            Text::StepsStopped { count, cells }
        }))
    };
    view! {
        <div class="top-line late">
            <span class="muted">{standing}</span>
            <Button small=true on_press=move || if steps.is_working() { steps.stop() } else { steps.go_on() }>
                {move || t(if steps.is_working() { Text::StopSteps } else { Text::GoOnWithSteps })}
            </Button>
        </div>
    }
}

/// Names each step's technique and nothing more, so that it gives no digit away.
#[component]
fn StepList(
    techniques: Memo<Vec<Technique>>,
    #[prop(into)] place: Signal<usize>,
    on_jump: Callback<usize>,
) -> impl IntoView {
    let list = NodeRef::<html::Ul>::new();
    Effect::new(move || {
        place.track();
        request_animation_frame(move || dom::centre_in(list.try_get_untracked().flatten(), "[aria-pressed=true]"));
    });
    let row = move |(index, technique): (usize, Technique)| {
        view! {
            <li class:routine={technique <= Technique::NakedSingle}>
                <Button kind=Kind::Quiet pressed=move || Some(place.get() == index) on_press=move || on_jump.run(index)>
                    {t(Text::NumberedStep { number: &(index + 1), technique: &technique })}
                </Button>
            </li>
        }
    };
    view! {
        <details class="step-list" open=dom::matches_media(ROOM_FOR_THE_LIST)>
            <summary>{move || t(Text::AllSteps { count: &techniques.read().len() })}</summary>
            <ul node_ref=list class="scrolls">
                <For
                    each=move || techniques.get().into_iter().enumerate()
                    key=|&(index, technique)| (index, technique as u8)
                    children=row
                />
            </ul>
        </details>
    }
}
