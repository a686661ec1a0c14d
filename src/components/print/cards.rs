use crate::components::board::BoardPicture;
use crate::components::ui::{Button, Link, Pager};
use crate::state::{board_view::BoardView, help::Topic, print::Studio, use_state};
use crate::words;
use leptos::prelude::*;
use ninefold_engine::Symbols;
use ninefold_sheet::Answers;
use ninefold_store::Entry;
use ninefold_text::{Text, t};

/// The batch's puzzles one by one, to play or replace.
#[component]
pub fn Cards(studio: Studio) -> impl IntoView {
    view! {
        <Link path=Topic::RatingAndEffort.path() class="aside">{t(Text::AboutGrades)}</Link>
        <Pager class="cards" count=move || studio.count() item=move |index| view! { <PuzzleCard studio index /> } />
    }
}

#[component]
fn PuzzleCard(studio: Studio, index: usize) -> impl IntoView {
    let (navigator, number) = (use_state().navigator, index + 1);
    let shown = Memo::new(move |_| {
        let options = &studio.form.read().options;
        Some((studio.entry(index)?, options.answers != Answers::None, options.symbols))
    });
    let play = move || {
        if let Some(entry) = studio.entry(index) {
            navigator.play(&entry.puzzle.setup().into());
        }
    };
    view! {
        <li class="stack tight">
            {move || shown.get().map(|(entry, with_solution, symbols)| view! { <Grids number entry with_solution symbols /> })}
            <div class="actions">
                <Button
                    small=true
                    label=t(Text::PlayPuzzle {
                        number: &number,
                    })
                    on_press=play
                >
                    {t(Text::Play)}
                </Button>
                <Button
                    small=true
                    label=t(Text::ReplacePuzzle {
                        number: &number,
                    })
                    on_press=move || studio.replace(index)
                >
                    {t(Text::Replace)}
                </Button>
            </div>
        </li>
    }
}

#[component]
fn Grids(number: usize, entry: Entry, with_solution: bool, symbols: Symbols) -> impl IntoView {
    let (Entry { puzzle, grade, .. }, number) = (&entry, &number);
    let view = |digits| BoardView::new(digits, &puzzle.setup()).with_symbols(symbols.in_layout(puzzle.layout()));
    let about = Text::CardAbout {
        clues: &puzzle.clues().clue_count(),
        rating: &grade.rating,
        minutes: &grade.effort.div_ceil(60),
    };
    let solution = with_solution.then(|| {
        view! {
            <div class="solution">
                <BoardPicture
                    label=t(Text::SolutionNumber { number })
                    view=view(puzzle.solution())
                />
            </div>
        }
    });
    view! {
        <b>{t(Text::CardName { number, level: &words::level_in(puzzle.layout().variant(), grade.level) })}</b>
        <span class="muted">{t(about)}</span>
        <BoardPicture label=t(Text::PuzzleNumber { number }) view=view(puzzle.clues()) />
        {solution}
    }
}
