use crate::components::ui::{Button, Kind, Pager};
use crate::state::intake::{Intake, check_listed};
use leptos::prelude::*;
use ninefold_engine::{About, NotAPuzzle, Worksheet};
use ninefold_text::{Text, t};

const PAGE_SIZE: usize = 12;

/// The puzzles found in the text. One that has no single solution says so, and leads to Solve.
#[component]
pub fn PuzzleList(
    intake: Intake,
    #[prop(into)] sheet: Callback<(usize,), Option<Worksheet>>,
    #[prop(into)] on_play: Callback<(Worksheet,)>,
    on_solve: Callback<usize>,
    /// Which one is on Solve's board. Without it, a sound puzzle can only be played.
    #[prop(optional)]
    chosen: Option<Signal<Option<usize>>>,
) -> impl IntoView {
    let item = move |index: usize| {
        let number = index + 1;
        let sheet = Memo::new(move |_| sheet.run((index,)).unwrap_or_default());
        let unsound = check_listed(Memo::new(move |_| sheet.read().setup()));
        let fault = Memo::new(move |_| match unsound()? {
            NotAPuzzle::SeveralSolutions(_) => Some(t(Text::HasSeveralSolutions)),
            NotAPuzzle::Undecided => None,
            _ => Some(t(Text::HasNoSolution)),
        });
        let about = move || {
            let line = intake.grid(index).unwrap_or_default().1;
            match sheet.read().layout().variant().mention() {
                Some(variant) => t(Text::VariantFoundAt { line: &line, variant: &variant }),
                None => t(Text::PuzzleFoundAt { line: &line, clues: sheet.read().givens().clue_count() }),
            }
        };
        let (is_sound, is_stale) = (move || fault.read().is_none(), move || intake.is_reading());
        let label = move || {
            t(if is_sound() { Text::SolvePuzzle { number: &number } } else { Text::MendPuzzle { number: &number } })
        };
        let kind = if chosen.is_some() { Kind::Plain } else { Kind::Primary };
        view! {
            <li>
                <div class="grow row-text">
                    <b>{t(Text::PuzzleNumber { number: &number })}</b>
                    <span class="byline">{move || sheet.read().layout().about().and_then(About::byline)}</span>
                    <span class="muted">{about}</span>
                    <div class="field-error">{fault}</div>
                </div>
                <Show when=move || chosen.is_some() || !is_sound()>
                    <Button
                        small=true
                        label
                        pressed=move || chosen.map(|chosen| chosen.get() == Some(index))
                        disabled=is_stale
                        on_press=move || on_solve.run(index)
                    >
                        {move || t(if is_sound() { Text::Solve } else { Text::FindSlip })}
                    </Button>
                </Show>
                <Show when=is_sound>
                    <Button kind small=true disabled=is_stale on_press=move || on_play.run((sheet.get(),))>
                        {t(Text::Play)}
                    </Button>
                </Show>
            </li>
        }
    };
    let turned_to = Memo::new(move |_| (intake.arrivals(), chosen.and_then(|chosen| chosen.get())));
    view! {
        <Show when=move || { intake.count() > PAGE_SIZE }>
            <UnsoundOnAnyPage intake sheet on_solve />
        </Show>
        <Pager
            class="rows"
            count=move || intake.count()
            turn_to=move || turned_to.get().1.unwrap_or(0)
            page_size=PAGE_SIZE
            item
        />
    }
}

#[component]
fn UnsoundOnAnyPage(
    intake: Intake,
    sheet: Callback<(usize,), Option<Worksheet>>,
    on_solve: Callback<usize>,
) -> impl IntoView {
    let found = intake.find_unsound();
    // One that has been changed since is judged on the board, and in its row.
    let is_as_read = move |&index: &usize| {
        sheet.run((index,)).map(|sheet| sheet.setup()) == intake.grid(index).map(|(setup, _)| setup)
    };
    let unsound = Memo::new(move |_| {
        found.current().iter().flat_map(|all| all.iter().copied()).filter(is_as_read).collect::<Vec<_>>()
    });
    let words = move || {
        let (named, more) = intake.name_puzzles(&unsound.read());
        t(Text::UnsoundInList { named: &named, more })
    };
    view! {
        <Show when=move || !unsound.read().is_empty()>
            <div class="actions error" role="status">
                <span class="grow">{words}</span>
                <Button small=true on_press=move || unsound.get().first().into_iter().for_each(|&first| on_solve.run(first))>
                    {t(Text::FindSlip)}
                </Button>
            </div>
        </Show>
    }
}
