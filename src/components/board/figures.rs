//! The figures of clues as SVG. A paint becomes classes, to which `style/clues.css` gives each theme's colours.

use leptos::prelude::*;
use ninefold_engine::{Figure, Hue, Paint, Point, Shape};

/// Those that lie over the grid's lines, or those under them, if there are any.
pub fn figures(drawing: &[Shape], are_on_top: bool) -> Option<impl IntoView + use<>> {
    let all: Vec<_> = Shape::figures(drawing, are_on_top).map(|(paint, figure)| element(paint, figure)).collect();
    (!all.is_empty()).then(|| view! { <g class="figures">{all}</g> })
}

/// The path through some points.
pub fn through(points: &[Point]) -> String {
    points.iter().enumerate().map(|(place, [x, y])| format!("{}{x} {y}", if place == 0 { 'M' } else { 'L' })).collect()
}

fn circle([x, y]: Point, radius: i32) -> String {
    let half = |way: i32| format!("a{radius} {radius} 0 0 0 {} 0", way * 2 * radius);
    format!("M{} {y}{}{}z", x - radius, half(1), half(-1))
}

fn element(paint: Paint, figure: &Figure) -> AnyView {
    let class = class_of(paint);
    let (outline, width) = match *figure {
        Figure::Path(width, ref points) => (through(points), Some(width)),
        Figure::Area(ref corners) => (through(corners), None),
        Figure::Disc(centre, radius) => (circle(centre, radius), None),
        Figure::Ring(centre, radius) => (circle(centre, radius), Some(Shape::THREAD)),
        Figure::Text([x, y], size, ref text) => {
            let [x, y, size] = [x, y, size].map(|length| length.to_string());
            return view! { <text class=class x=x y=y font-size=size>{text.clone()}</text> }.into_any();
        }
    };
    view! { <path class=class d=outline stroke-width=width.map(|width| width.to_string()) /> }.into_any()
}

fn class_of(paint: Paint) -> String {
    let (strength, hue) = match paint {
        Paint::Paper => return "paper".into(),
        Paint::Ink => return "ink".into(),
        Paint::White => return "white".into(),
        Paint::Black => return "black".into(),
        Paint::Pale(hue) => ("pale", hue),
        Paint::Soft(hue) => ("soft", hue),
        Paint::Strong(hue) => ("deep", hue),
    };
    let hue = match hue {
        Hue::Grey => "grey",
        Hue::Red => "red",
        Hue::Orange => "orange",
        Hue::Yellow => "yellow",
        Hue::Green => "green",
        Hue::Teal => "teal",
        Hue::Blue => "blue",
        Hue::Purple => "purple",
    };
    format!("{strength} hue-{hue}")
}
