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
