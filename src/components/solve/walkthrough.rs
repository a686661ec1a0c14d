use crate::components::step::{Legend, LessonLink, Sentence};
use crate::components::ui::Stepper;
use crate::state::{binding::Binding, solve::Solver};
use leptos::prelude::*;
use ninefold_text::{Text, t};

/// A puzzle's steps, to go back and forth in.
#[component]
pub fn Walkthrough(solver: Solver) -> impl IntoView {
    let total = move || solver.explained().map_or(0, |explained| explained.steps.len());
    let place = move || solver.step_number().unwrap_or(0);
    let go = move |number| solver.show_step(Some(number));
    let sentence = move || match (solver.step(), solver.explained()) {
        (Some(step), _) => {
            let (technique, explanation) = (&step.technique, &step.explanation);
            t(Text::StepOfTotal { number: &(place() + 1), total: &total(), technique, explanation })
        }
        (None, Some(explained)) if explained.end.clue_count() < 81 => t(Text::LogicStops),
        _ => t(Text::SolvedInSteps { count: total() }),
    };
    view! {
        <div class="stack tight panel">
            <Stepper last=total place=Binding::new(place, go) />
            <div class="stack tight scrolls" tabindex="0">
                <Sentence text=sentence />
                {move || solver.step().map(|step| view! { <LessonLink technique=step.technique /> <Legend step /> })}
            </div>
        </div>
    }
}
