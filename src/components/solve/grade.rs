use crate::components::ui::{Fact, Link};
use crate::state::help::Topic;
use leptos::prelude::*;
use ninefold_engine::Grade;
use ninefold_text::{Text, t};

/// How hard a puzzle is.
#[component]
pub fn GradeFacts(grade: Grade, may_stall: bool) -> impl IntoView {
    let rating =
        if grade.solved_by_logic { grade.rating.to_string() } else { t(Text::RatingAtLeast { rating: &grade.rating }) };
    view! {
        <dl class="facts">
            <Fact name=Text::Level value=grade.level.to_string() />
            <Fact name=Text::Rating value=rating />
            <Fact name=Text::Effort value=t(Text::AboutMinutes { minutes: &grade.effort.div_ceil(60) }) />
        </dl>
        <Link path=Topic::RatingAndEffort.path() class="aside">{t(Text::AboutGrades)}</Link>
        <p class="note">{(!grade.solved_by_logic).then(|| t(if may_stall { Text::BeyondLogic } else { Text::BeyondRating }))}</p>
    }
}
