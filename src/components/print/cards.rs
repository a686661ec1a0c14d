use crate::components::board::BoardPicture;
use crate::components::ui::{Button, Link, Pager};
use crate::state::print::{PrintState, decisive_technique};
use crate::state::{board_view::BoardView, help::Topic, use_state};
use crate::words;
use leptos::prelude::*;
use ninefold_engine::{About, Symbols};
use ninefold_store::Entry;
use ninefold_text::{PrintText, Text, t};

/// The batch's puzzles one by one, to play, replace or draw.
#[component]
pub fn Cards(print: PrintState, on_picture: Callback<usize>) -> impl IntoView {
    view! {
        <Link path=Topic::Levels.path() class="aside">{t(Text::AboutLevels)}</Link>
        <Pager class="cards" count=move || print.batches.count() item=move |index| view! { <PuzzleCard print index on_picture /> } />
    }
}

#[component]
fn PuzzleCard(print: PrintState, index: usize, on_picture: Callback<usize>) -> impl IntoView {
    let (navigator, number) = (use_state().navigator, Memo::new(move |_| print.pages.number(index)));
    let shown = Memo::new(move |_| {
        let pages = &print.form.read().pages;
        Some((number.get(), print.batches.entry(index)?, pages.shows_solutions(), pages.symbols_in_use()))
    });
    let grids = |(number, entry, with_solution, symbols)| view! { <Grids number entry with_solution symbols /> };
    let play = move || {
        if let Some(entry) = print.batches.entry(index) {
            navigator.play(&entry.puzzle.setup().into());
        }
    };
    let play_label = move || t(PrintText::PlayPuzzle { number: &number.get() });
    let replace_label = move || t(PrintText::ReplacePuzzle { number: &number.get() });
    let picture_label = move || t(PrintText::PictureOf { number: &number.get() });
    view! {
        <li class="stack tight">
            {move || shown.get().map(grids)}
            <div class="actions">
                <Button small=true label=play_label on_press=play>{t(Text::Play)}</Button>
                <Show when=move || !print.batches.are_daily()>
                    <Button small=true label=replace_label on_press=move || print.generation.replace(index)>
                        {t(PrintText::Replace)}
                    </Button>
                </Show>
                <Button small=true label=picture_label on_press=move || on_picture.run(index)>
                    {t(PrintText::Picture)}
                </Button>
            </div>
        </li>
    }
}

#[component]
fn Grids(number: usize, entry: Entry, with_solution: bool, symbols: Symbols) -> impl IntoView {
    let (Entry { puzzle, grade, .. }, number) = (&entry, &number);
    let view = |digits| BoardView::new(digits, &puzzle.setup()).with_symbols(symbols.in_layout(puzzle.layout()));
    let about = PrintText::CardAbout { clues: &puzzle.givens().clue_count(), minutes: &grade.effort.div_ceil(60) };
    let about = t(if puzzle.is_proved() { about } else { PrintText::CardAsDrawn });
    let level =
        if puzzle.is_proved() { words::level_in(puzzle.layout().variant(), grade.level) } else { t(Text::Puzzle) };
    let name = puzzle.layout().about().and_then(About::byline).unwrap_or(level);
    let technique = decisive_technique(entry.clone());
    let solution = (with_solution && puzzle.has_solution()).then(|| {
        view! {
            <div class="solution">
                <BoardPicture
                    label=t(PrintText::SolutionNumber { number })
                    view=view(puzzle.solution())
                />
            </div>
        }
    });
    view! {
        <b class="byline">{t(PrintText::CardName { number, level: &name })}</b>
        <span class="muted two-lines">
            {about}
            <br />
            {move || technique().map(|technique| t(PrintText::CardTakes { technique: &technique }))}
        </span>
        <BoardPicture label=t(Text::PuzzleNumber { number }) view=view(puzzle.givens()) />
        {solution}
    }
}
