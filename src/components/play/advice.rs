//! The panel that holds a hint, the result of a check, an offer or a warning.

use super::sheet::{ClosedByBack, Sheet};
use crate::components::step::{LessonLink, Sentence, scene_name};
use crate::components::ui::{Button, Glyph, IconButton, Kind};
use crate::platform::{calendar, dom};
use crate::state::keys::Command;
use crate::state::play::{Advice, Play, Stage};
use crate::words;
use leptos::{html, prelude::*};
use ninefold_text::{StepText, Text, each_of, t};
use ninefold_worker::StepView;
use std::sync::Arc;

/// The cells that advice may speak of, the most telling first.
const MARKS: [&str; 4] = [".play .goal", ".play .pattern", ".play .area", ".play :is(.wrong, .suspect)"];

/// On a small screen it lies over the `controls`, so it takes the focus from them.
#[component]
pub fn AdvicePanel(play: Play, controls: NodeRef<html::Div>) -> impl IntoView {
    let advice = Memo::new(move |_| play.panels.advice().filter(|_| !play.panels.offer_covers_board()));
    let step_from = move |earliest| match advice.get()? {
        Advice::Hint(stage, step) if stage >= earliest => Some(step),
        _ => None,
    };
    let (next, other) = (move || next_action(play, &advice.get()?), move || other_action(play, &advice.get()?));
    let actions = NodeRef::<html::Div>::new();
    Effect::new(move || {
        let is_about_solution = matches!(*advice.read(), Some(Advice::Solution | Advice::SolutionWarning { .. }));
        if is_about_solution || (advice.read().is_some() && dom::has_focus(controls.get_untracked())) {
            request_animation_frame(move || {
                dom::focus(dom::first_in(actions.try_get_untracked().flatten(), ".primary"))
            });
        }
    });
    let text = Memo::new(move |_| advice.get().map(|advice| words(play, advice)).unwrap_or_default());
    Effect::new(move || {
        // A zoomed board is taller than the window.
        if !text.read().is_empty() {
            request_animation_frame(|| {
                dom::reveal(MARKS.iter().find_map(|mark| dom::first_in(document().body(), mark)))
            });
        }
    });
    let brief = move || match advice.get() {
        Some(Advice::Hint(Stage::Where | Stage::Technique, step)) => step.nudge.clone(),
        Some(Advice::Hint(_, step))
            if !play.tutor.has_next_scene()
                && let Some(placed) = step.placement =>
        {
            t(StepText::DrawnPut { digit: &play.aids.symbols().of(placed.digit) })
        }
        _ => t(Text::ShowMessage),
    };
    let close_label = move || match advice.get()? {
        Advice::Solution | Advice::SolutionWarning { .. } | Advice::DailyOffer if !play.panels.is_folded() => None,
        _ => Some(Text::CloseHint),
    };
    let close = move || play.tutor.put_advice_away();
    let spoken = move || Some(step_from(Stage::Explanation)?.in_scene(play.panels.scene().get()).spoken);
    let technique = Memo::new(move |_| Some(step_from(Stage::Technique)?.technique));
    view! {
        <Sheet play class="advice" is_open=move || advice.read().is_some() text brief close_label on_close=close>
            {move || technique.get().map(|technique| view! { <LessonLink technique /> })}
            <Sentence
                text
                spoken=move || spoken().unwrap_or_default()
            />
            <div node_ref=actions class="actions">
                {move || step_from(Stage::Explanation).filter(|step| !step.scenes.is_empty()).map(|step| view! { <EarlierScenes play step /> })}
                <ActionButton play kind=Kind::Plain action=other />
                <ActionButton play kind=Kind::Primary action=next />
            </div>
        </Sheet>
        <Show when=move || advice.read().as_ref().is_some_and(Advice::is_asked_for)>
            <ClosedByBack on_close=close />
        </Show>
    }
}

#[component]
fn EarlierScenes(play: Play, step: Arc<StepView>) -> impl IntoView {
    let now = move || play.panels.scene().get();
    view! {
        <div class="scenes grow">
            <IconButton
                glyph=Glyph::Previous
                label=Text::PreviousScene
                repeats=true
                disabled=move || now() == 0
                on_press=move || play.panels.scene().set(now() - 1)
            />
            <span class="muted">{move || scene_name(&step, now())}</span>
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
        Advice::NeedsNow(technique) => t(Text::PositionNeeds { technique: &technique }),
        Advice::LostNotes(cells) => t(Text::NotesLostDigit { cells: &each_of(cells) }),
        Advice::FullButWrong => t(Text::FullButWrong),
        Advice::Mistakes(cells) => t(Text::WrongEntries { count: cells.len(), cells: &each_of(cells) }),
        Advice::LookingForHint => t(Text::LookingForHint),
        Advice::Hint(Stage::Where, step) => step.nudge.clone(),
        Advice::Hint(Stage::Technique, step) => {
            t(Text::HintTechnique { nudge: &step.nudge, technique: &step.technique })
        }
        Advice::Hint(Stage::Explanation, step) => step.in_scene(play.panels.scene().get()).explanation,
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
        Advice::Hint(Stage::Explanation, _) if play.tutor.has_next_scene() => named(Text::NextScene, advance),
        Advice::Hint(Stage::Explanation, _) => named(Text::ApplyIt, advance),
        Advice::Applied(_) => named(Text::NextHint, advance),
        Advice::FullButWrong => named(Text::ShowWhere, |play| play.run(Command::Check)),
        Advice::Mistakes(_) => named(Text::Rewind, |play| play.tutor.rewind()),
        Advice::SolutionWarning { .. } => named(Text::KeepPlaying, |play| play.panels.dismiss_advice()),
        Advice::Solution => named(Text::HideSolution, |play| play.tutor.hide_solution()),
        Advice::DailyOffer | Advice::DailyIsOver(_) => {
            Some((words::play_todays(play.session.usual_daily(play.daily.today())), |play| {
                play.opener.accept_daily_offer()
            }))
        }
        Advice::Needs(_) => named(Text::SkipToHardPart, |play| {
            if let Some(Advice::Needs(technique)) = play.panels.advice() {
                play.opener.skip_to(technique);
            }
        }),
        Advice::NeedsNow(_) => named(Text::GotIt, |play| play.panels.dismiss_advice()),
        Advice::LookingForHint => None,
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
        Advice::Hint(..) if play.tutor.has_next_scene() => named(Text::ApplyIt, |play| play.tutor.apply_hint()),
        Advice::Needs(_) => named(Text::NotNow, |play| play.panels.dismiss_advice()),
        Advice::SolutionWarning { .. } => named(Text::ShowAnyway, |play| play.tutor.show_solution()),
        Advice::DailyOffer => named(Text::NotNow, |play| play.panels.dismiss_advice()),
        _ => None,
    }
}
