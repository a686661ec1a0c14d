//! The panel that holds a hint, the result of a check, or the way out of a shown solution.

use crate::components::step::{Legend, LessonLink, Sentence};
use crate::components::ui::{Button, Glyph, IconButton, Kind};
use crate::platform::dom;
use crate::state::keys::Command;
use crate::state::play::{Advice, Overlay, Play, Stage};
use leptos::{html, prelude::*};
use ninefold_text::{Text, each_of, t};

/// On a small screen it takes the place of some of the `controls`.
#[component]
pub fn AdvicePanel(play: Play, controls: NodeRef<html::Div>) -> impl IntoView {
    let advice = Memo::new(move |_| play.advice());
    let step_from = move |earliest| match advice.get()? {
        Advice::Hint(stage, step) if stage >= earliest => Some(step),
        _ => None,
    };
    let next = move || next_action(&advice.get()?);
    let go_on = move || {
        if let Some((_, action)) = next() {
            action(play);
        }
    };
    let panel = NodeRef::<html::Div>::new();
    Effect::new(move || {
        if advice.read().is_some() && dom::has_focus(controls.get_untracked()) {
            request_animation_frame(move || dom::focus(dom::first_in(panel.try_get_untracked().flatten(), "button")));
        }
    });
    let class = move || match advice.get() {
        None => "advice",
        Some(Advice::Hint(Stage::Explanation, _)) => "advice open panel explains",
        // The wide layout's menu has the same button.
        Some(Advice::Solution) => "advice open panel shows-solution",
        Some(_) => "advice open panel",
    };
    view! {
        <div node_ref=panel class=class>
            <div class="scrolls" tabindex=move || advice.read().is_some().then(|| 0.to_string())>
                <Sentence text=move || advice.get().map(words).unwrap_or_default() />
                {move || step_from(Stage::Explanation).map(|step| view! { <Legend step=(*step).clone() /> })}
            </div>
            <div class="actions">
                <Show when=move || next().is_some()>
                    <Button kind=Kind::Primary small=true on_press=go_on>{move || next().map(|(name, _)| t(name))}</Button>
                </Show>
                {move || step_from(Stage::Technique).map(|step| view! { <LessonLink technique=step.technique /> })}
                <Show when=move || !matches!(advice.get(), None | Some(Advice::Solution | Advice::Solved))>
                    <IconButton glyph=Glyph::Close label=Text::CloseHint on_press=move || play.dismiss_advice() />
                </Show>
            </div>
        </div>
    }
}

fn words(advice: Advice) -> String {
    match advice {
        Advice::Task(technique) => t(Text::PracticeTask { technique: &technique }),
        Advice::FullButWrong => t(Text::FullButWrong),
        Advice::Mistakes(cells) => t(Text::WrongEntries { count: cells.len(), cells: &each_of(cells) }),
        Advice::LookingForHint => t(Text::LookingForHint),
        Advice::Hint(Stage::Where, step) => step.nudge.clone(),
        Advice::Hint(Stage::Technique, step) => {
            t(Text::HintTechnique { nudge: &step.nudge, technique: &step.technique })
        }
        Advice::Hint(Stage::Explanation, step) => {
            t(Text::HintExplanation { technique: &step.technique, explanation: &step.explanation })
        }
        Advice::Solution => t(Text::ThisIsTheSolution),
        Advice::Solved => t(Text::PuzzleIsSolved),
    }
}

/// A button's name, and what it does.
type NextAction = (Text<'static>, fn(Play));

fn next_action(advice: &Advice) -> Option<NextAction> {
    let advance = |play: Play| play.run(Command::Hint);
    Some(match advice {
        Advice::Task(_) => (Text::GiveHint, advance),
        Advice::Hint(Stage::Where, _) => (Text::WhichTechnique, advance),
        Advice::Hint(Stage::Technique, _) => (Text::ExplainIt, advance),
        Advice::Hint(Stage::Explanation, _) => (Text::ApplyIt, advance),
        Advice::FullButWrong => (Text::ShowWhere, |play| play.run(Command::Check)),
        Advice::Mistakes(cells) if !cells.is_empty() => (Text::Rewind, Play::rewind),
        Advice::Solution => (Text::HideSolution, Play::toggle_solution),
        Advice::Solved => (Text::SeeResult, |play| play.open_overlay(Overlay::Result)),
        Advice::Mistakes(_) | Advice::LookingForHint => return None,
    })
}
