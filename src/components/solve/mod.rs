//! The Solve page's text, grid and answer.

mod answer;
mod collection;
mod entry;
mod grade;
mod walkthrough;

use super::intake::IntakeBox;
use super::ui::{Button, Kind, reveal};
use crate::state::solve::Solver;
use answer::Answer;
use collection::Collection;
use entry::EntryGrid;
use leptos::{html, prelude::*};
use ninefold_text::{Text, t};

#[component]
pub fn SolverPanel(solver: Solver) -> impl IntoView {
    let answer = NodeRef::<html::Div>::new();
    // The answer is shown once it is the one that was asked for.
    let is_wanted = RwSignal::new(false);
    Effect::new(move || {
        if is_wanted.get() && !solver.is_stale() {
            is_wanted.set(false);
            if solver.diagnosis().is_some() || solver.failure().is_some() {
                reveal(answer);
            }
        }
    });
    let solve = move || {
        solver.solve();
        is_wanted.set(true);
    };
    let use_example = move || {
        solver.use_example();
        is_wanted.set(true);
    };
    let choose = move |index| {
        solver.choose(index);
        is_wanted.set(true);
    };
    let is_collection = move || solver.intake.count() > 1;
    view! {
        <div class="solver">
            <section class="stack" tabindex="-1">
                <h2>{t(Text::PasteIt)}</h2>
                <IntakeBox intake=solver.intake>
                    <Button kind=Kind::Primary on_press=solve>{t(Text::Solve)}</Button>
                    <Button on_press=use_example>{t(Text::Example)}</Button>
                </IntakeBox>
                <Show when=is_collection>
                    <Collection solver on_solve=Callback::new(choose) />
                </Show>
            </section>
            <EntryGrid solver />
            <div node_ref=answer class="answer">
                <Answer solver />
            </div>
        </div>
    }
}
