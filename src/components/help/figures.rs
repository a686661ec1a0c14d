use crate::components::board::{Board, BoardPicture};
use crate::components::ui::Stepper;
use crate::state::binding::Binding;
use crate::state::help::{backtracking, diagrams::Diagram};
use leptos::prelude::*;
use ninefold_sheet::Shape;
use ninefold_text::{Text, t};

#[component]
pub fn Diagrams(diagrams: [Diagram; 3], shape: Shape) -> impl IntoView {
    let figure = |(caption, view): Diagram| {
        view! {
            <figure>
                <BoardPicture label=t(caption) view shape=shape.clone() />
                <figcaption class="muted" aria-hidden="true">{t(caption)}</figcaption>
            </figure>
        }
    };
    view! { <div class="diagrams">{diagrams.map(figure)}</div> }
}

#[component]
pub fn Backtracking(shape: Shape) -> impl IntoView {
    let frames = backtracking::frames();
    let (last, place) = (frames.len() - 1, RwSignal::new(0));
    let frame = Signal::derive(move || frames[place.get()].clone());
    view! {
        <div class="demonstration panel">
            <Board label=Text::HelpBacktrackingGrid view=move || frame.get().view shape />
            <p role="status">{move || frame.get().words}</p>
            <Stepper last place=Binding::new(move || place.get(), move |step| place.set(step)) />
        </div>
    }
}
