//! The Solve page: ways to bring a puzzle, one board, and help with it.

mod about;
mod answer;
mod collection;
mod grade;
mod offers;
mod picture;
mod setter;
mod sources;
mod walkthrough;

use super::editor::{PhotoStatus, PictureReview, Workspace};
use super::intake::{TextBox, take_dropped_and_pasted};
use super::ui::{Button, Notice, Tone, reveal};
use crate::state::solve::{Showing, Solver};
use answer::Answer;
use collection::Collection;
use leptos::{html, prelude::*};
use ninefold_text::{Text, t};
use offers::Offers;
use sources::Sources;
use walkthrough::Walkthrough;

#[component]
pub fn SolverPanel(solver: Solver) -> impl IntoView {
    let Solver { intake, editor, .. } = solver;
    let (board, text) = (NodeRef::<html::Div>::new(), NodeRef::<html::Div>::new());
    let list = NodeRef::<html::Div>::new();
    let showing = Memo::new(move |_| solver.showing());
    take_dropped_and_pasted(intake);
    // What was asked for is brought into view once it is there.
    Effect::new(move |shown: Option<u32>| match shown {
        Some(shown) if intake.is_reading() => shown,
        Some(shown) if shown != intake.arrivals() && intake.count() > 0 => {
            reveal(if solver.is_collection() { list } else { board });
            intake.arrivals()
        }
        _ => intake.arrivals(),
    });
    Effect::watch(move || editor.photo.arrivals(), move |_, _, _| reveal(board), false);
    let is_drawing = Memo::new(move |_| editor.tools.drawing().is_some());
    Effect::watch(move || is_drawing.get(), move |_, _, _| reveal(board), false);
    let help =
        Memo::new(move |_| (showing.get() != Showing::Sheet).then(|| (showing.get(), solver.explained().is_some())));
    Effect::watch(
        move || help.read().is_some(),
        move |&is_shown, _, _| {
            if is_shown {
                reveal(board)
            }
        },
        false,
    );
    let choose = move |index| {
        solver.choose(index);
        reveal(board);
    };
    view! {
        <div class="solver" class:stepping=move || showing.get() == Showing::Steps>
            <div class="stack bring">
                <Sources solver text />
                <PhotoStatus editor />
            </div>
            <PictureReview editor />
            <div node_ref=board class="help-area">
                <Workspace editor view=move || solver.view() takes_typing=move || solver.takes_typing()>
                    <Show when=move || solver.takes_typing()>
                        <Offers solver />
                    </Show>
                    <Show when=move || showing.get() == Showing::Steps>
                        <Walkthrough solver on_jump=move || reveal(board) />
                    </Show>
                    <Show when=move || matches!(showing.get(), Showing::Answer | Showing::SecondAnswer)>
                        <Answer solver />
                    </Show>
                    <Notice tone=Tone::Error follows_typing=true text=move || solver.failure() />
                    <Show when=move || solver.failure().is_some()>
                        <Button on_press=move || solver.retry()>{t(Text::TryAgain)}</Button>
                    </Show>
                </Workspace>
            </div>
            <div node_ref=text class="stack as-text" tabindex="-1">
                <h2>{t(Text::PuzzleAsText)}</h2>
                <TextBox intake />
                <div node_ref=list class="stack">
                    <Show when=move || solver.is_collection()>
                        <Collection solver on_solve=Callback::new(choose) />
                    </Show>
                </div>
            </div>
        </div>
    }
}
