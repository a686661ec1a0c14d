use crate::components::ui::{Button, Fact, Link};
use crate::state::help::Topic;
use leptos::prelude::*;
use ninefold_engine::Technique;
use ninefold_text::{Text, t};
use ninefold_worker::Explained;
use std::sync::Arc;

/// How hard a puzzle is, and the techniques that it takes.
#[component]
pub fn GradeSummary(explained: Arc<Explained>, show_step: Callback<Option<usize>>) -> impl IntoView {
    let (grade, has_steps) = (explained.grade, !explained.steps.is_empty());
    let rating =
        if grade.solved_by_logic { grade.rating.to_string() } else { t(Text::RatingAtLeast { rating: &grade.rating }) };
    let chip = |technique: Technique| {
        let first = explained.steps.iter().position(|step| step.technique == technique)?;
        let count = explained.steps.iter().filter(|step| step.technique == technique).count();
        Some(view! {
            <li>
                <Button small=true on_press=move || show_step.run(Some(first))>
                    {t(Text::UsesOfTechnique { technique: &technique, count: &count })}
                </Button>
            </li>
        })
    };
    view! {
        <dl class="facts">
            <Fact name=Text::Level value=grade.level.to_string() />
            <Fact name=Text::Rating value=rating />
            <Fact name=Text::Effort value=t(Text::AboutMinutes { minutes: &grade.effort.div_ceil(60) }) />
        </dl>
        <Link path=Topic::RatingAndEffort.path() class="aside">{t(Text::AboutGrades)}</Link>
        <p class="note">{(!grade.solved_by_logic).then(|| t(if has_steps { Text::BeyondLogic } else { Text::NoFirstStep }))}</p>
        {has_steps.then(|| view! { <h3>{t(Text::TechniquesNeeded)}</h3> })}
        <ul class="actions">{Technique::taught().filter_map(chip).collect_view()}</ul>
    }
}
