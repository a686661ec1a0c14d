//! The panel that holds a hint, the result of a check, an offer or a warning.

use crate::components::step::{Legend, LessonLink, ScenePager, Sentence};
use crate::components::ui::{Button, Glyph, IconButton, Kind};
use crate::platform::{calendar, dom};
use crate::state::keys::Command;
use crate::state::play::{Advice, Play, Stage};
use leptos::{html, prelude::*};
use ninefold_text::{Text, each_of, t};

/// On a small screen it takes the place of some of the `controls`.
#[component]
pub fn AdvicePanel(play: Play, controls: NodeRef<html::Div>) -> impl IntoView {
    let advice = Memo::new(move |_| play.panels.advice().filter(|_| !play.panels.offer_covers_board()));
    let step_from = move |earliest| match advice.get()? {
        Advice::Hint(stage, step) if stage >= earliest => Some(step),
        _ => None,
    };
    let (next, other) = (move || next_action(play, &advice.get()?), move || other_action(play, &advice.get()?));
    let panel = NodeRef::<html::Div>::new();
    Effect::new(move || {
        let is_about_solution = matches!(*advice.read(), Some(Advice::Solution | Advice::SolutionWarning { .. }));
        if is_about_solution || (advice.read().is_some() && dom::has_focus(controls.get_untracked())) {
            request_animation_frame(move || dom::focus(dom::first_in(panel.try_get_untracked().flatten(), "button")));
        }
    });
    let class = move || match advice.get() {
        None => "advice",
        Some(Advice::Hint(Stage::Explanation, step)) if step.placement.is_none() => "advice open panel long longest",
        Some(Advice::Hint(Stage::Explanation, _)) => "advice open panel long",
        Some(_) => "advice open panel",
    };
    view! {
        <div node_ref=panel class=class>
            {move || step_from(Stage::Explanation).map(|step| view! { <ScenePager step=(*step).clone() place=play.panels.scene() /> })}
            <div class="scrolls" tabindex=move || advice.read().is_some().then(|| 0.to_string())>
                <Sentence text=move || advice.get().map(|advice| words(play, advice)).unwrap_or_default() />
                {move || step_from(Stage::Explanation).map(|step| view! { <Legend step=step.in_scene(play.panels.scene().get()) /> })}
            </div>
            <div class="actions">
                <ActionButton play kind=Kind::Primary action=next />
                <ActionButton play kind=Kind::Plain action=other />
                {move || step_from(Stage::Technique).map(|step| view! { <LessonLink technique=step.technique /> })}
                <Show when=move || {
                    !matches!(
                        advice.get(),
                        None | Some(Advice::Solution | Advice::SolutionWarning { .. } | Advice::DailyOffer)
                    )
                }>
                    <IconButton glyph=Glyph::Close label=Text::CloseHint on_press=move || play.panels.dismiss_advice() />
                </Show>
            </div>
        </div>
    }
}

/// One button for all stages of a hint, so that it keeps the focus.
#[component]
fn ActionButton(play: Play, kind: Kind, #[prop(into)] action: Signal<Option<NamedAction>>) -> impl IntoView {
    let act = move || {
        if let Some((_, act)) = action.get() {
            act(play);
        }
    };
    view! {
        <Show when=move || action.read().is_some()>
            <Button kind small=true on_press=act>{move || action.get().map(|(name, _)| name)}</Button>
        </Show>
    }
}

fn words(play: Play, advice: Advice) -> String {
    match advice {
        Advice::Needs(technique) => t(Text::PuzzleNeeds { technique: &technique }),
        Advice::LostNotes(cells) => t(Text::NotesLostDigit { cells: &each_of(cells) }),
        Advice::FullButWrong => t(Text::FullButWrong),
        Advice::Mistakes(cells) => t(Text::WrongEntries { count: cells.len(), cells: &each_of(cells) }),
        Advice::LookingForHint => t(Text::LookingForHint),
        Advice::Hint(Stage::Where, step) => step.nudge.clone(),
        Advice::Hint(Stage::Technique, step) => {
            t(Text::HintTechnique { nudge: &step.nudge, technique: &step.technique })
        }
        Advice::Hint(Stage::Explanation, step) if play.panels.scene().get() > 0 => {
            step.in_scene(play.panels.scene().get()).explanation
        }
        Advice::Hint(Stage::Explanation, step) => {
            t(Text::HintExplanation { technique: &step.technique, explanation: &step.explanation })
        }
        Advice::Applied(_) => t(Text::HintApplied),
        Advice::SolutionWarning { is_daily: false } => t(Text::SolutionWarning),
        Advice::SolutionWarning { is_daily: true } => t(Text::DailySolutionWarning),
        Advice::Solution => t(Text::ThisIsTheSolution),
        Advice::DailyOffer => t(Text::DailyOffer { days: play.daily.streak() }),
        Advice::DailyIsOver(day) => t(Text::DailyIsOver { date: &calendar::date_text(day) }),
    }
}

/// A button's name, and what it does.
type NamedAction = (String, fn(Play));

fn named(name: Text, act: fn(Play)) -> Option<NamedAction> {
    Some((t(name), act))
}

fn next_action(play: Play, advice: &Advice) -> Option<NamedAction> {
    let advance = |play: Play| play.run(Command::Hint);
    match advice {
        Advice::LostNotes(_) => named(Text::MendNotes, |play| play.tutor.mend_notes()),
        Advice::Hint(Stage::Where, _) => named(Text::WhichTechnique, advance),
        Advice::Hint(Stage::Technique, _) => named(Text::ExplainIt, advance),
        Advice::Hint(Stage::Explanation, _) => named(Text::ApplyIt, advance),
        Advice::Applied(_) => named(Text::NextHint, advance),
        Advice::FullButWrong => named(Text::ShowWhere, |play| play.run(Command::Check)),
        Advice::Mistakes(_) => named(Text::Rewind, |play| play.tutor.rewind()),
        Advice::SolutionWarning { .. } => named(Text::KeepPlaying, |play| play.panels.dismiss_advice()),
        Advice::Solution => named(Text::HideSolution, |play| play.tutor.hide_solution()),
        Advice::DailyOffer | Advice::DailyIsOver(_) => {
            named(Text::PlayTodays { level: &play.session.usual_level() }, |play| play.opener.accept_daily_offer())
        }
        Advice::Needs(_) | Advice::LookingForHint => None,
    }
}

fn other_action(play: Play, advice: &Advice) -> Option<NamedAction> {
    match advice {
        Advice::Hint(Stage::Where, _) => {
            named(if play.tutor.is_cursor_in_hint() { Text::RevealCell } else { Text::RevealACell }, |play| {
                play.tutor.reveal_in_hint()
            })
        }
        Advice::LostNotes(_) => named(Text::HintAnyway, |play| play.run(Command::Hint)),
        Advice::Hint(Stage::Explanation, _) if play.panels.is_analysing() => {
            named(Text::ToolSteps, |play| play.tutor.open_all_steps())
        }
        Advice::SolutionWarning { .. } => named(Text::ShowAnyway, |play| play.tutor.show_solution()),
        Advice::DailyOffer => named(Text::NotNow, |play| play.panels.dismiss_advice()),
        _ => None,
    }
}
