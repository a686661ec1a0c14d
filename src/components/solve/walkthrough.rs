use crate::components::step::{Legend, LessonLink, Sentence};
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
    let sentence = move || match (solver.step(), solver.explained()) {
        (Some(step), _) => {
            let (technique, explanation) = (&step.technique, &step.explanation);
            t(Text::StepOfTotal { number: &(place() + 1), total: &total(), technique, explanation })
        }
        (None, None) => t(Text::WorkingOutSteps),
        (None, Some(explained)) if explained.end.filled() != solver.editor.layout().cells() => t(Text::LogicStops),
        (None, Some(_)) if total() == 0 => t(Text::AllRight),
        (None, Some(_)) => t(Text::SolvedInSteps { count: total() }),
    };
    let jump = move |number| {
        solver.show_step(number);
        on_jump.run(());
    };
    view! {
        <div class="stack tight panel walkthrough">
            <Stepper last=total place=Binding::new(place, move |number| solver.show_step(number)) />
            <div class="stack tight scrolls" tabindex="0">
                <Sentence text=sentence />
                {move || solver.step().map(|step| view! { <LessonLink technique=step.technique /> <Legend step /> })}
            </div>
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
