use crate::components::ui::{Button, Kind, Pager};
use crate::state::intake::Intake;
use leptos::prelude::*;
use ninefold_engine::Grid;
use ninefold_text::{Text, t};

/// The puzzles found in the text.
#[component]
pub fn PuzzleList(
    intake: Intake,
    #[prop(into)] on_play: Callback<(Grid,)>,
    /// Which one is being solved, and how to choose another. Without it, they can only be played.
    #[prop(optional)]
    solving: Option<(Signal<usize>, Callback<usize>)>,
) -> impl IntoView {
    let item = move |index: usize| {
        let (number, found) = (index + 1, move || intake.grid(index).unwrap_or_default());
        let about = move || t(Text::PuzzleFoundAt { line: &found().1, clues: found().0.clue_count() });
        let is_stale = move || intake.is_reading();
        let solve = solving.map(|(chosen, on_solve)| {
            view! {
                <Button
                    small=true
                    label=t(Text::SolvePuzzle { number: &number })
                    pressed=move || Some(chosen.get() == index)
                    disabled=is_stale
                    on_press=move || on_solve.run(index)
                >
                    {t(Text::Solve)}
                </Button>
            }
        });
        let kind = if solving.is_some() { Kind::Plain } else { Kind::Primary };
        view! {
            <li>
                <div class="grow">
                    <b>{t(Text::PuzzleNumber { number: &number })}</b>
                    " "
                    <span class="muted">{about}</span>
                </div>
                {solve}
                <Button kind small=true disabled=is_stale on_press=move || on_play.run((found().0,))>
                    {t(Text::Play)}
                </Button>
            </li>
        }
    };
    view! { <Pager class="rows" count=move || intake.count() item /> }
}
