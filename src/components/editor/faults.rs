use crate::components::step::Gloss;
use crate::components::ui::{Button, Kind, Notice, Tone};
use crate::state::editor::{Editor, MENDS_AT_FIRST, Tool};
use leptos::prelude::*;
use ninefold_engine::{FEWEST_CLUES, Fault, Flaw, Mend};
use ninefold_text::{Text, t};

/// Why the givens are no puzzle, with the changes that would make them one.
#[component]
pub fn Faults(editor: Editor) -> impl IntoView {
    let examining = editor.examining;
    let fault = Memo::new(move |_| editor.diagnosis()?.as_ref().clone().err());
    let has = move |is_it: fn(&Fault) -> bool| fault.read().as_deref().is_some_and(is_it);
    let is_ambiguous = move || has(|fault| matches!(fault.flaw, Flaw::SeveralSolutions(_)));
    let error = move || {
        // A layout is not wrong for being unfinished.
        let is_unfinished = has(|fault| matches!(fault.flaw, Flaw::Layout(_)))
            && editor.drawing().is_some_and(|drawing| drawing.tool == Tool::Regions);
        fault.get().filter(|_| !is_ambiguous() && !is_unfinished).map(|fault| fault.summary())
    };
    let remark = move || {
        let (fault, count) = (fault.get().filter(|_| is_ambiguous())?, editor.sheet().givens().clue_count());
        let is_being_typed = editor.layout().is_classic() && count < FEWEST_CLUES && !fault.needs_diagonals;
        Some(if is_being_typed { t(Text::GivensSoFar { count, fewest: &FEWEST_CLUES }) } else { fault.summary() })
    };
    let mends = Memo::new(move |_| fault.get().map(|fault| fault.mends).unwrap_or_default());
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
        <Show when=move || has(|fault| fault.flaw == Flaw::Undecided)>
            <Button disabled=move || editor.is_stale() on_press=move || examining.search_longer()>{t(Text::SearchLonger)}</Button>
        </Show>
        <Show when=move || has(|fault| fault.needs_diagonals)>
            <Button kind=Kind::Primary disabled=move || editor.is_stale() on_press=move || editor.toggle_diagonals()>
                {t(Text::AddDiagonals)}
            </Button>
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
