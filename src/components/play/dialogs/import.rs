use crate::components::intake::{IntakeBox, PuzzleList};
use crate::components::ui::reveal;
use crate::state::play::Play;
use leptos::{html, prelude::*};

#[component]
pub fn Import(play: Play) -> impl IntoView {
    let (intake, list) = (play.import_text(), NodeRef::<html::Div>::new());
    let count = Memo::new(move |_| intake.count());
    Effect::new(move || {
        if count.get() > 0 {
            reveal(list);
        }
    });
    view! {
        <IntakeBox intake />
        <div node_ref=list>
            <PuzzleList intake on_play=move |grid| play.play_grid(&grid) />
        </div>
    }
}
