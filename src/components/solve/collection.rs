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
        solver.send_to_print(MOST_PUZZLES, move |puzzles| {
            state.print().generation.print_own(puzzles);
            state.navigator.go(&Page::Print.path());
        });
    };
    on_cleanup(move || solver.stop_sending());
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
            <Button disabled=move || intake.is_reading() || solver.is_sending() on_press=print>{print_label}</Button>
        </div>
        <Show when=move || solver.is_sending()>
            <p class="muted late" role="status">{t(Text::CheckingList)}</p>
        </Show>
        <PuzzleList
            intake
            sheet=move |index| solver.sheet(index)
            on_play=move |sheet| state.navigator.play(&sheet)
            on_solve
            chosen=Signal::derive(move || solver.chosen())
        />
    }
}
