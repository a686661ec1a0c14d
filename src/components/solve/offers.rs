use super::setter::{SetterTools, SolutionCount};
use super::{about::Sharing, grade::GradeFacts, picture::SavePicture};
use crate::components::editor::{CellOfPicture, Faults};
use crate::components::rules::RuleList;
use crate::components::step::Sentence;
use crate::components::ui::{Button, Kind, Notice, Tone};
use crate::state::solve::{Showing, Solver};
use crate::state::use_state;
use crate::words;
use leptos::prelude::*;
use ninefold_engine::{FEWEST_CLUES, Symbols};
use ninefold_text::{Text, each_of, t};

/// What there is to say of the sheet as it stands, and the help that can be had with it.
#[component]
pub fn Offers(solver: Solver) -> impl IntoView {
    let editor = solver.editor;
    let is_puzzle = move || matches!(editor.examining.diagnosis().as_deref(), Some(Ok(_)));
    let is_as_drawn = move || editor.examining.drawn().is_some_and(|puzzle| !puzzle.is_proved());
    let layout = Memo::new(move |_| editor.layout());
    let is_drawing = move || editor.tools.drawing().is_some();
    let has_too_few_givens =
        move || editor.sheet().setup().as_classic().is_some_and(|givens| givens.clue_count() < FEWEST_CLUES);
    let has_two_answers = move || !solver.ambiguous_cells().is_empty() && !is_drawing() && !has_too_few_givens();
    view! {
        <Notice tone=Tone::Note follows_typing=true text=move || solver.is_from_before().then(|| t(Text::BoardIsEarlier)) />
        <Show when=move || editor.contents.is_blank() && !is_drawing()>
            <p class="invitation">
                {t(Text::SolveLead)} " "
                <Button small=true on_press=move || solver.use_example()>{t(Text::Example)}</Button>
            </p>
        </Show>
        <Show when=move || solver.setter.is_offered() && !is_drawing()>
            <SetterTools setter=solver.setter />
        </Show>
        <Show when=is_drawing>
            <SolutionCount setter=solver.setter />
        </Show>
        <Faults editor />
        <Show when=has_two_answers>
            <Button disabled=move || solver.is_stale() on_press=move || solver.show(Showing::Answer)>
                {t(Text::ShowTwoSolutions)}
            </Button>
        </Show>
        <Show when=move || is_puzzle() && !is_drawing()>
            <Help solver />
        </Show>
        <Show when=move || is_as_drawn() && !is_drawing()>
            <PlayAndPicture solver kind=Kind::Primary />
        </Show>
        <Show when=move || !is_drawing()>
            <Button on_press=move || editor.tools.open()>
                {move || t(Text::EditRules { variant: &editor.layout().variant() })}
            </Button>
        </Show>
        <Show when=move || !editor.contents.is_blank() && (is_drawing() || !layout.read().is_plain() || layout.read().has_more_rules())>
            <Sharing solver />
        </Show>
        {move || layout.read().has_more_rules().then(|| view! { <RuleList layout=layout.get() symbols=Symbols::Digits /> })}
    }
}

#[component]
fn PlayAndPicture(solver: Solver, kind: Kind) -> impl IntoView {
    let (editor, navigator) = (solver.editor, use_state().navigator);
    let play = move || navigator.play_proved(&editor.sheet(), editor.examining.puzzle());
    view! {
        <div class="actions offers">
            <Button kind disabled=move || solver.is_stale() on_press=play>{t(Text::OpenInPlay)}</Button>
            <SavePicture solver />
        </div>
    }
}

#[component]
fn Help(solver: Solver) -> impl IntoView {
    let editor = solver.editor;
    let is_stale = move || solver.is_stale();
    let is_open = move || editor.sheet().givens().clue_count() < editor.layout().size().cell_count();
    let mistakes = move || solver.mistakes().unwrap_or_default().cells();
    let has_mistakes = move || !mistakes().is_empty();
    let is_from_picture = move || has_mistakes() && editor.contents.review().is_some();
    let words =
        move || if is_from_picture() { t(Text::MayBeMisread { verdict: &verdict(solver) }) } else { verdict(solver) };
    view! {
        <div class="verdict" class:error=has_mistakes class:stale=is_stale>
            <Sentence text=words />
            <Show when=is_from_picture>
                <div class="actions">
                    <For each=mistakes key=|&cell| cell let:cell>
                        <Button kind=Kind::Quiet small=true on_press=move || editor.contents.move_to(cell)>
                            <CellOfPicture editor cell />
                            {move || t(Text::CellReadAs { cell: &cell, digit: &editor.sheet().digits().get(cell).map_or_else(|| t(Text::CellEmpty), |digit| digit.to_string()) })}
                        </Button>
                    </For>
                </div>
            </Show>
            <Show when=has_mistakes>
                <Button small=true on_press=move || solver.erase_mistakes()>
                    {move || t(Text::EraseMistakes { count: mistakes().len() })}
                </Button>
            </Show>
        </div>
        <Show when=is_open>
            <div class="actions offers">
                <Button kind=Kind::Primary disabled=is_stale on_press=move || solver.next_step()>
                    {t(Text::NextStep)}
                </Button>
                <Button disabled=is_stale on_press=move || solver.check()>{t(Text::CheckMyWork)}</Button>
                <Button disabled=is_stale on_press=move || solver.show(Showing::Answer)>{t(Text::Solve)}</Button>
            </div>
            <div class="stack about-puzzle">
                <PlayAndPicture solver kind=Kind::Plain />
                {move || solver.grade().map(|grade| view! { <GradeFacts grade may_stall=editor.layout().has_sums() || editor.layout().has_more_rules() /> })}
            </div>
        </Show>
    }
}

fn verdict(solver: Solver) -> String {
    let sheet = solver.editor.sheet();
    let Some(mistakes) = solver.mistakes() else {
        return match solver.grade() {
            _ if sheet.givens().filled() == sheet.layout().cells() => t(Text::GridIsComplete),
            Some(grade) => t(Text::SoundAndLevel { level: &words::level_in(sheet.layout().variant(), grade.level) }),
            None => t(Text::Sound),
        };
    };
    let (entries, notes) = (mistakes.entries, mistakes.notes);
    let wrong = (!entries.is_empty()).then(|| t(Text::WrongEntries { count: entries.len(), cells: &each_of(entries) }));
    let lost = (!notes.is_empty()).then(|| t(Text::NotesLostDigit { cells: &each_of(notes) }));
    match (wrong, lost) {
        (Some(wrong), Some(lost)) => format!("{wrong} {lost}"),
        (Some(only), None) | (None, Some(only)) => only,
        (None, None) if !sheet.is_begun() => t(Text::NothingToCheck),
        (None, None) if sheet.digits().filled() == sheet.layout().cells() => t(Text::AllRight),
        (None, None) => t(Text::NoMistakes),
    }
}
