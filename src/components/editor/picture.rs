use super::corners::CornersDialog;
use crate::components::ui::{Button, Glyph, IconButton, Kind, Notice, Tone, reveal};
use crate::platform::dom;
use crate::state::editor::{Editor, Review};
use leptos::{ev::PointerEvent, html, prelude::*};
use ninefold_engine::{Cell, Digit};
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
        <div node_ref=node class="review" style=("--side", move || editor.layout().size().side().to_string())>
            <Show when=move || review.read().is_some() && editor.photo.straightened().is_some()>
                <Straightened editor review=move || review.get().unwrap_or_default() />
                <Show when=move || !editor.contents.has_unknown_marks() fallback=move || view! { <UnknownMarks editor /> }>
                    <Show when=move || editor.tools.drawing().is_none()>
                        <CloseLook editor review=move || review.get().unwrap_or_default() />
                    </Show>
                </Show>
            </Show>
        </div>
    }
}

#[component]
fn Straightened(editor: Editor, #[prop(into)] review: Signal<Review>) -> impl IntoView {
    let choose = move |event: PointerEvent| {
        let size = editor.layout().size();
        let line = |share: f64| (share * size.side() as f64) as usize;
        if let Some(cell) = dom::pointer_position(&event).and_then(|(x, y)| size.cell_at(line(y), line(x))) {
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
    let (left, top) = (move || cells_wide(cell.get().column()), move || cells_wide(cell.get().row()));
    view! { <i class=class style:left=left style:top=top></i> }
}

fn cells_wide(count: usize) -> String {
    format!("calc({count} * 100% / var(--side))")
}

/// One cell of the picture, enlarged.
#[component]
pub fn CellOfPicture(editor: Editor, #[prop(into)] cell: Signal<Cell>) -> impl IntoView {
    let offset = move || {
        format!(
            "translate(calc(-1 * {}), calc(-1 * {}))",
            cells_wide(cell.get().column()),
            cells_wide(cell.get().row())
        )
    };
    view! {
        <span class="zoom" style=("--side", move || editor.layout().size().side().to_string())>
            <img src=move || editor.photo.straightened() alt="" style:transform=offset />
        </span>
    }
}

#[component]
fn UnknownMarks(editor: Editor) -> impl IntoView {
    let dismiss = move || {
        editor.tools.close();
        editor.contents.dismiss_unknown_marks();
    };
    view! {
        <div class="close-look" tabindex="-1">
            <p role="status">{t(Text::UnknownMarks)}</p>
            <div class="actions">
                <Button kind=Kind::Primary small=true on_press=move || {
                    editor.tools.open();
                    editor.tools.set_choosing(true);
                }>{t(Text::ChooseTheirRule)}</Button>
                <Button small=true on_press=dismiss>{t(Text::TheyAreNoRules)}</Button>
            </div>
        </div>
    }
}

#[component]
fn CloseLook(editor: Editor, #[prop(into)] review: Signal<Review>) -> impl IntoView {
    let (photo, doubts) = (editor.photo, move || review.read().doubtful());
    let is_at_doubt = move || doubts().contains(editor.contents.cursor());
    let digit = move || editor.sheet().digits().get(editor.contents.cursor());
    // What a doubtful cage's sum looked like, and what it is.
    let sums = move || {
        let (cell, layout) = (editor.contents.cursor(), editor.layout());
        Some((review.read().sum_as_seen(cell)?, layout.sums().iter().find(|sum| sum.cells.contains(cell))?.total))
    };
    let words = move || {
        if let Some((before, after)) = &sums() {
            return t(if before == after {
                Text::CageIsDoubtful { sum: after }
            } else {
                Text::SumWasRepaired { before, after }
            });
        }
        let name = |digit: Option<Digit>| digit.map_or_else(|| t(Text::CellEmpty), |digit| digit.to_string());
        match review.read().before_repair(editor.contents.cursor()) {
            Some(before) => t(Text::CellWasRepaired { before: &name(before), after: &name(digit()) }),
            None if is_at_doubt() => t(Text::CellIsDoubtful { count: doubts().len() }),
            None if !doubts().is_empty() => t(Text::DoubtsLeft { count: doubts().len() }),
            None => t(Text::PictureWasRead { entries: editor.sheet().entries().len() }),
        }
    };
    let is_about_cage = move || {
        let is_caged = editor.layout().sums().iter().any(|sum| sum.cells.contains(editor.contents.cursor()));
        sums().is_some() || (is_caged && digit().is_none())
    };
    let is_entry = move || editor.sheet().entries().contains(editor.contents.cursor());
    view! {
        <div class="close-look" tabindex="-1">
            <CellOfPicture editor cell=move || editor.contents.cursor() />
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
                <Show when=is_about_cage>
                    <Button small=true on_press=move || {
                        let cell = editor.contents.cursor();
                        editor.reviewing.confirm();
                        editor.contents.move_to(cell);
                        editor.tools.open_cage(cell);
                    }>{t(Text::ChangeCage)}</Button>
                </Show>
                <Show when=move || doubts().is_empty() && !editor.sheet().entries().is_empty()>
                    <Button small=true on_press=move || editor.examining.make_all_givens()>{t(Text::AllAreGivens)}</Button>
                </Show>
                <Show when=move || photo.has_original()>
                    <IconButton glyph=Glyph::Crop label=Text::MoveCorners on_press=move || photo.place_corners(true) />
                </Show>
                <Show when=move || !is_about_cage()>
                    <Button small=true disabled=move || digit().is_none() on_press=move || editor.reviewing.change_owner()>
                        {move || t(if is_entry() { Text::MakeGiven } else { Text::MakeEntry })}
                    </Button>
                </Show>
            </div>
        </div>
    }
}
