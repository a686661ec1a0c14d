use crate::components::step::Gloss;
use crate::components::ui::{Button, Kind, Notice, Tone};
use crate::state::editor::{Editor, MENDS_AT_FIRST, Tool};
use leptos::prelude::*;
use ninefold_engine::{FEWEST_CLUES, Mend};
use ninefold_text::{Text, t};
use ninefold_worker::{Diagnosis, FaultKind};

/// Why the givens are no puzzle, with the changes that would make them one.
#[component]
pub fn Faults(editor: Editor) -> impl IntoView {
    let examining = editor.examining;
    let fault = Memo::new(move |_| match &*editor.diagnosis()? {
        Diagnosis::Fault { kind, mends } => Some((kind.clone(), mends.clone())),
        Diagnosis::Puzzle(_) => None,
    });
    let error = move || match fault.get()? {
        // A layout is not wrong for being unfinished.
        (FaultKind::Layout(_), _) if editor.drawing().is_some_and(|drawing| drawing.tool == Tool::Regions) => None,
        (FaultKind::Broken(words) | FaultKind::Layout(words), _) => Some(words),
        (FaultKind::NoSolution, _) if !editor.layout().is_classic() => Some(t(Text::FlawNoSolution)),
        (FaultKind::NoSolution, mends) if mends.is_empty() => Some(t(Text::FaultNoMend)),
        (FaultKind::NoSolution, _) => Some(t(Text::NoSolutionSoMend)),
        (FaultKind::SeveralSolutions(_), _) => None,
    };
    let is_ambiguous = move || matches!(*fault.read(), Some((FaultKind::SeveralSolutions(_), _)));
    let remark = move || {
        let count = editor.sheet().givens().clue_count();
        let text = if !editor.layout().is_classic() {
            Text::FlawSeveral
        } else if count < FEWEST_CLUES {
            Text::GivensSoFar { count, fewest: &FEWEST_CLUES }
        } else {
            Text::FaultSeveral
        };
        is_ambiguous().then(|| t(text))
    };
    let mends = Memo::new(move |_| fault.get().map(|(_, mends)| mends).unwrap_or_default());
    let has_mends = move || !mends.read().is_empty();
    let may_be_split_wrongly = move || {
        let sheet = editor.sheet();
        is_ambiguous() && !sheet.entries().is_empty() && sheet.digits().clue_count() >= FEWEST_CLUES
    };
    view! {
        <Show when=move || examining.is_slow()>
            <div class="actions searching">
                <p class="grow" role="status">{t(Text::StillSearching)}</p>
                <Button small=true on_press=move || examining.stop()>{t(Text::Cancel)}</Button>
            </div>
        </Show>
        <Notice tone=Tone::Error follows_typing=true text=move || examining.failure().or_else(error) />
        <Notice tone=Tone::Note follows_typing=true text=remark />
        <Show when=move || examining.failure().is_some()>
            <Button on_press=move || examining.retry()>{t(Text::TryAgain)}</Button>
        </Show>
        <Show when=may_be_split_wrongly>
            <Button on_press=move || editor.make_all_givens()>{t(Text::CountEntriesAsGivens)}</Button>
        </Show>
        <Show when=has_mends>
            <Mends editor mends />
        </Show>
    }
}

#[component]
fn Mends(editor: Editor, mends: Memo<Vec<Mend>>) -> impl IntoView {
    let shows_all = RwSignal::new(false);
    let shown = move || mends.get().into_iter().take(if shows_all.get() { usize::MAX } else { MENDS_AT_FIRST });
    let hidden = move || mends.read().len() - shown().count();
    let has_hidden = move || hidden() > 0;
    let choice = move |mend: Mend| {
        view! {
            <li>
                <Button disabled=move || editor.is_stale() on_press=move || editor.mend(mend)>
                    {mend.to_string()}
                </Button>
            </li>
        }
    };
    view! {
        <div class="stack tight mends">
            <p class="muted">{move || t(Text::MendsAbout { count: mends.read().len() })}</p>
            <ul class="stack tight">
                <For each=shown key=Mend::to_string children=choice />
            </ul>
            <Show when=has_hidden>
                <Button kind=Kind::Quiet small=true on_press=move || shows_all.set(true)>
                    {move || t(Text::MoreMends { count: &hidden() })}
                </Button>
            </Show>
            <Gloss text=move || mends.read().first().map(Mend::to_string).unwrap_or_default() />
        </div>
    }
}
