use crate::components::step::Sentence;
use crate::components::ui::{Checkbox, Waiting};
use crate::state::solve::{MOST_COUNTED, Setter};
use leptos::prelude::*;
use ninefold_engine::Survey;
use ninefold_text::{Text, each_of, t};

/// More spare clues than this are only marked on the board.
const MOST_NAMED: usize = 8;

#[component]
pub fn SetterTools(setter: Setter) -> impl IntoView {
    view! {
        <Checkbox label=Text::SetterView value=setter.is_on() />
        <Show when=move || setter.is_on().get()>
            <div class="stack tight survey">
                <Waiting query=setter.survey text=Text::Surveying />
                <Sentence text=move || setter.survey.current().map(|survey| words(&survey)).unwrap_or_default() />
            </div>
        </Show>
    }
}

/// The count alone, for while clues are drawn.
#[component]
pub fn SolutionCount(setter: Setter) -> impl IntoView {
    let words = move || match setter.survey.current() {
        Some(survey) if survey.solutions == MOST_COUNTED => t(Text::CountedMany { limit: &MOST_COUNTED }),
        Some(survey) => t(Text::Counted { count: survey.solutions }),
        None if setter.survey.is_stale() => t(Text::Counting),
        None => setter.survey.failure().map(|failure| failure.message()).unwrap_or_default(),
    };
    view! { <p class="solution-count" role="status">{words}</p> }
}

fn words(survey: &Survey) -> String {
    let solutions = match survey.solutions {
        0 => return t(Text::SurveyNone),
        MOST_COUNTED => t(Text::SurveyMany { limit: &MOST_COUNTED }),
        count => t(Text::SurveySolutions { count }),
    };
    let spare = match survey.spare_clues.len() {
        count @ ..=MOST_NAMED => t(Text::SurveySpare { count, cells: &each_of(survey.spare_clues) }),
        count => t(Text::SurveyManySpare { count: &count }),
    };
    format!("{solutions} {spare}")
}
