use crate::components::ui::{Button, Dialog, Kind, Notice, Tone};
use crate::platform::dom;
use crate::state::editor::{Editor, Photo};
use leptos::ev::{KeyboardEvent, PointerEvent};
use leptos::prelude::*;
use ninefold_text::{Text, t};

const CORNER_NAMES: [Text; 4] = [Text::FirstCorner, Text::SecondCorner, Text::ThirdCorner, Text::FourthCorner];
/// How far an arrow key moves a corner, as a share of the picture.
const NUDGE: f32 = 0.01;

#[component]
pub fn CornersDialog(editor: Editor) -> impl IntoView {
    let photo = *editor.photo;
    let outline = move || photo.corners().map(|[x, y]| format!("{x},{y}")).join(" ");
    let on_pointer = drag_nearest_corner(photo);
    view! {
        <Dialog title=Text::CornersTitle on_close=move || photo.place_corners(false)>
            <Notice tone=Tone::Error text=move || photo.problem() />
            <p>{t(Text::CornersAbout)}</p>
            <div class="corners" on:pointerdown=on_pointer on:pointermove=on_pointer>
                <img src=move || photo.original() alt=t(Text::WholePicture) draggable="false" />
                <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
                    <polygon points=outline />
                </svg>
                {(0..CORNER_NAMES.len()).map(|index| view! { <Handle photo index /> }).collect_view()}
            </div>
            <Button
                kind=Kind::Primary
                disabled=move || photo.is_reading()
                on_press=move || editor.reviewing.read_within_corners()
            >
                {move || t(if photo.is_reading() { Text::Reading } else { Text::TakeTheseCorners })}
            </Button>
        </Dialog>
    }
}

#[component]
fn Handle(photo: Photo, index: usize) -> impl IntoView {
    let nudge = move |event: KeyboardEvent| {
        let (across, down) = match event.key().as_str() {
            "ArrowLeft" => (-NUDGE, 0.0),
            "ArrowRight" => (NUDGE, 0.0),
            "ArrowUp" => (0.0, -NUDGE),
            "ArrowDown" => (0.0, NUDGE),
            _ => return,
        };
        event.prevent_default();
        photo.move_corner(index, across, down);
    };
    let place = move |axis: usize| format!("{}%", 100.0 * photo.corners()[index][axis]);
    view! {
        <button
            type="button"
            data-repeats=true
            aria-label=t(CORNER_NAMES[index])
            style:left=move || place(0)
            style:top=move || place(1)
            on:keydown=nudge
        ></button>
    }
}

/// A drag may start beside its corner, so that the finger does not hide it.
fn drag_nearest_corner(photo: Photo) -> impl Fn(PointerEvent) + Copy {
    let drag = StoredValue::new(None);
    move |event| {
        let Some((x, y)) = dom::pointer_position(&event).map(|(x, y)| (x as f32, y as f32)) else { return };
        let corner = match drag.get_value() {
            _ if event.buttons() != 1 => None,
            _ if event.type_() == "pointerdown" => {
                dom::capture_pointer(&event);
                let distances = photo.corners().map(|corner| (corner[0] - x).powi(2) + (corner[1] - y).powi(2));
                (0..distances.len()).min_by(|&a, &b| distances[a].total_cmp(&distances[b]))
            }
            Some((corner, last_x, last_y)) => {
                photo.move_corner(corner, x - last_x, y - last_y);
                Some(corner)
            }
            None => None,
        };
        drag.set_value(corner.map(|corner| (corner, x, y)));
    }
}
