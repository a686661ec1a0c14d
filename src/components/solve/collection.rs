use crate::components::intake::PuzzleList;
use crate::components::ui::Button;
use crate::state::{Page, solve::Solver, use_state};
use leptos::prelude::*;
use ninefold_sheet::MOST_PUZZLES;
use ninefold_text::{Text, t};

/// The puzzles of a text that holds several.
#[component]
pub fn Collection(solver: Solver, on_solve: Callback<usize>) -> impl IntoView {
    let (state, intake) = (use_state(), solver.intake);
    let print = move || {
        let grids: Vec<_> = (0..MOST_PUZZLES).map_while(|index| Some(intake.grid(index)?.0)).collect();
        state.studio().print_own(&grids);
        state.navigator.go(&Page::Print.path());
    };
    let print_label = move || {
        t(if intake.count() > MOST_PUZZLES {
            Text::SendFirstToPrint { most: &MOST_PUZZLES }
        } else {
            Text::SendToPrint
        })
    };
    view! {
        <div class="actions">
            <h3 class="grow">{move || t(Text::Puzzles { count: intake.count() })}</h3>
            <Button disabled=move || intake.is_reading() on_press=print>{print_label}</Button>
        </div>
        <PuzzleList
            intake
            on_play=move |grid| state.navigator.play(&grid)
            solving=(Signal::derive(move || solver.chosen()), on_solve)
        />
    }
}
