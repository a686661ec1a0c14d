use crate::components::step::Gloss;
use crate::components::ui::{Button, Kind, Notice, Tone};
use crate::state::editor::{Editor, MENDS_AT_FIRST};
use leptos::prelude::*;
use ninefold_engine::{Advice, FEWEST_CLUES, Mend, NotAPuzzle, Place, Rule};
use ninefold_text::{Text, t};

/// Why the givens are no puzzle, with the changes that would make them one.
#[component]
pub fn Faults(editor: Editor) -> impl IntoView {
    let examining = editor.examining;
    let advice = Memo::new(move |_| editor.examining.diagnosis()?.as_ref().clone().err());
    let has = move |is_it: fn(&Advice) -> bool| advice.read().as_deref().is_some_and(is_it);
    let is_ambiguous = move || has(|advice| matches!(advice.error, NotAPuzzle::SeveralSolutions(_)));
    let is_as_drawn = move || has(|advice| matches!(advice.error, NotAPuzzle::UnknownRule(_)));
    let is_drawing = move || editor.tools.drawing().is_some();
    let error = move || {
        // A layout is not wrong for being unfinished.
        let is_unfinished = has(|advice| matches!(advice.error, NotAPuzzle::Layout(_)))
            && editor.tools.drawing().is_some_and(|drawing| drawing.rule.place() == Place::Blocks);
        advice.get().filter(|_| !is_ambiguous() && !is_as_drawn() && !is_unfinished).map(|advice| advice.summary())
    };
    let remark = move || {
        // While clues are drawn, the solutions are counted instead.
        let advice = advice.get().filter(|_| (is_ambiguous() || is_as_drawn()) && !is_drawing())?;
        let so_far = advice.too_few_givens().filter(|_| !advice.needs_diagonals);
        Some(so_far.map_or_else(|| advice.summary(), |count| t(Text::GivensSoFar { count, fewest: &FEWEST_CLUES })))
    };
    let slip = move || editor.slip().map(|(_, words)| words).filter(|words| error().as_ref() != Some(words));
    let mends = Memo::new(move |_| advice.get().map(|advice| advice.mends).unwrap_or_default());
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
        <Notice tone=Tone::Note follows_typing=true text=slip />
        <Notice tone=Tone::Note follows_typing=true text=remark />
        <Show when=move || advice.read().is_some() && !is_as_drawn() && !is_drawing() && editor.typing.can_insert_blank()>
            <Button small=true on_press=move || editor.typing.insert_blank()>{t(Text::InsertBlank)}</Button>
        </Show>
        <Show when=move || examining.failure().is_some()>
            <Button on_press=move || examining.retry()>{t(Text::TryAgain)}</Button>
        </Show>
        <Show when=move || has(|advice| advice.error == NotAPuzzle::Undecided)>
            <Button disabled=move || editor.is_stale() on_press=move || examining.search_longer()>{t(Text::SearchLonger)}</Button>
        </Show>
        <Show when=move || has(|advice| advice.needs_diagonals)>
            <Button kind=Kind::Primary disabled=move || editor.is_stale() on_press=move || editor.tools.choose(Rule::DIAGONALS)>
                {t(Text::AddDiagonals)}
            </Button>
        </Show>
        <Show when=may_be_split_wrongly>
            <Button on_press=move || editor.examining.make_all_givens()>{t(Text::CountEntriesAsGivens)}</Button>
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
                <Button disabled=move || editor.is_stale() on_press=move || editor.examining.mend(mend)>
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
