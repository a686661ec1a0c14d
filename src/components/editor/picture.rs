use super::corners::CornersDialog;
use crate::components::ui::{Button, Glyph, IconButton, Kind, Notice, Tone, reveal};
use crate::platform::dom;
use crate::state::editor::{Editor, Review};
use leptos::{ev::PointerEvent, html, prelude::*};
use ninefold_engine::{Cell, Digit, Size};
use ninefold_text::{Text, t};

/// The wait for a picture, what went wrong with it, and the way to point out its corners.
#[component]
pub fn PhotoStatus(editor: Editor) -> impl IntoView {
    let photo = editor.photo;
    let is_in_page = move || !photo.is_placing_corners();
    view! {
        <Notice tone=Tone::Note text=move || (photo.is_reading() && is_in_page()).then(|| t(Text::ReadingPicture)) />
        <Notice tone=Tone::Error text=move || photo.problem().filter(|_| is_in_page()) />
        <Show when=move || photo.is_placing_corners()>
            <CornersDialog editor />
        </Show>
    }
}

/// The straightened picture, and a close look at the cell under the cursor.
#[component]
pub fn PictureReview(editor: Editor) -> impl IntoView {
    let review = Memo::new(move |_| editor.contents.review());
    let node = NodeRef::<html::Div>::new();
    Effect::watch(move || editor.photo.arrivals(), move |_, _, _| reveal(node), false);
    view! {
        <div node_ref=node class="review">
            <Show when=move || review.read().is_some() && editor.photo.straightened().is_some()>
                <Straightened editor review=move || review.get().unwrap_or_default() />
                <CloseLook editor review=move || review.get().unwrap_or_default() />
            </Show>
        </div>
    }
}

#[component]
fn Straightened(editor: Editor, #[prop(into)] review: Signal<Review>) -> impl IntoView {
    let choose = move |event: PointerEvent| {
        let line = |share: f64| (share * 9.0) as usize;
        if let Some(cell) = dom::pointer_position(&event).and_then(|(x, y)| Size::Nine.cell_at(line(y), line(x))) {
            editor.contents.move_to(cell);
        }
    };
    let doubt = move |cell| {
        let class = move || if review.read().repaired().contains(cell) { "suspect repaired" } else { "suspect" };
        view! { <CellOutline cell class /> }
    };
    view! {
        <div class="straightened" on:pointerdown=choose>
            <img src=move || editor.photo.straightened() alt=t(Text::StraightenedPicture) draggable="false" />
            <For each=move || review.read().doubtful() key=|&cell| cell children=doubt />
            <CellOutline cell=move || editor.contents.cursor() class="selected" />
        </div>
    }
}

#[component]
fn CellOutline(#[prop(into)] cell: Signal<Cell>, #[prop(into)] class: Signal<&'static str>) -> impl IntoView {
    let (left, top) = (move || ninths(cell.get().column()), move || ninths(cell.get().row()));
    view! { <i class=class style:left=left style:top=top></i> }
}

fn ninths(count: usize) -> String {
    format!("calc({count} * 100% / 9)")
}

#[component]
fn CloseLook(editor: Editor, #[prop(into)] review: Signal<Review>) -> impl IntoView {
    let (photo, doubts) = (editor.photo, move || review.read().doubtful());
    let is_at_doubt = move || doubts().contains(editor.contents.cursor());
    let digit = move || editor.sheet().digits().get(editor.contents.cursor());
    let words = move || {
        let name = |digit: Option<Digit>| digit.map_or_else(|| t(Text::CellEmpty), |digit| digit.to_string());
        match review.read().before_repair(editor.contents.cursor()) {
            Some(before) => t(Text::CellWasRepaired { before: &name(before), after: &name(digit()) }),
            None if is_at_doubt() => t(Text::CellIsDoubtful { count: doubts().len() }),
            None if !doubts().is_empty() => t(Text::DoubtsLeft { count: doubts().len() }),
            None => t(Text::PictureWasRead { entries: editor.sheet().entries().len() }),
        }
    };
    let offset = move || {
        let cell = editor.contents.cursor();
        format!("translate(calc(-1 * {}), calc(-1 * {}))", ninths(cell.column()), ninths(cell.row()))
    };
    let is_entry = move || editor.sheet().entries().contains(editor.contents.cursor());
    view! {
        <div class="close-look" tabindex="-1">
            <div class="zoom">
                <img src=move || photo.straightened() alt="" style:transform=offset />
            </div>
            <p role="status">{words}</p>
            <div class="actions">
                <Show when=move || !doubts().is_empty()>
                    <Button
                        kind=Kind::Primary
                        small=true
                        on_press=move || if is_at_doubt() { editor.reviewing.confirm() } else { editor.reviewing.go_to_doubt() }
                    >
                        {move || t(if is_at_doubt() { Text::ItIsRight } else { Text::ShowMeTheDoubt })}
                    </Button>
                </Show>
                <Show when=move || doubts().is_empty() && !editor.sheet().entries().is_empty()>
                    <Button small=true on_press=move || editor.examining.make_all_givens()>{t(Text::AllAreGivens)}</Button>
                </Show>
                <Show when=move || photo.has_original()>
                    <IconButton glyph=Glyph::Crop label=Text::MoveCorners on_press=move || photo.place_corners(true) />
                </Show>
                <Button small=true disabled=move || digit().is_none() on_press=move || editor.reviewing.change_owner()>
                    {move || t(if is_entry() { Text::MakeGiven } else { Text::MakeEntry })}
                </Button>
            </div>
        </div>
    }
}
