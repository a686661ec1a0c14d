use crate::Document;
use crate::font::Weight;
use crate::ink::Ink;
use crate::marks::{Anchor, Mark, Pen, Style, rounded};
use crate::tones::{BLACK, Tones};

impl Document<'_> {
    /// Each page as an `<svg>` element. The host page supplies the font, as the family `Inter` or `Noto Serif`.
    pub fn svg_pages(&self) -> Vec<String> {
        (0..self.page_count()).filter_map(|index| self.svg_page(index)).collect()
    }

    /// One page, counted from 0, as an `<svg>` element.
    pub fn svg_page(&self, index: usize) -> Option<String> {
        let page = |(left, marks): (f32, Vec<Mark>)| match elements(&marks, Tones::GREYS) {
            elements if left == 0.0 => elements,
            elements => format!(r#"<g transform="translate({})">{elements}</g>"#, rounded(left)),
        };
        (index < self.page_count())
            .then(|| self.svg(self.paper_size(), &self.side(index).map(page).collect::<String>()))
    }

    /// A bound book's cover as an `<svg>` element.
    pub fn svg_cover(&self) -> Option<String> {
        self.cover().map(|(size, marks)| self.svg(size, &elements(&marks, Tones::GREYS)))
    }

    fn svg(&self, (width, height): (f32, f32), body: &str) -> String {
        let (width, height, family) = (rounded(width), rounded(height), self.fonts.face.family());
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" font-family="{family}">{body}</svg>"#
        )
    }
}

fn elements(marks: &[Mark], tones: Tones) -> String {
    marks.iter().map(|mark| element(mark, tones)).collect()
}

fn element(mark: &Mark, tones: Tones) -> String {
    match mark {
        Mark::Text { x, y, anchor, style, text } => {
            let text = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
            text_element([&rounded(*x).to_string(), &rounded(*y).to_string()], *anchor, *style, tones, &text)
        }
        // Each character with a position of its own is anchored by itself.
        Mark::Digits { style, digits } => {
            let xs: Vec<_> = digits.iter().map(|&(_, x, _)| rounded(x).to_string()).collect();
            let ys: Vec<_> = digits.iter().map(|&(.., y)| rounded(y).to_string()).collect();
            let text: String = digits.iter().map(|&(digit, ..)| digit).collect();
            text_element([&xs.join(" "), &ys.join(" ")], Anchor::Middle, *style, tones, &text)
        }
        Mark::Group { origin, degrees, tones, marks } => {
            let [x, y] = origin.map(rounded);
            format!(r#"<g transform="translate({x} {y})rotate({degrees})">{}</g>"#, elements(marks, *tones))
        }
        _ => mark.shapes().iter().map(|ink| path_element(ink, tones)).collect(),
    }
}

fn colour(grey: f32, tones: Tones) -> String {
    let [red, green, blue] = tones.of(grey);
    format!("#{red:02x}{green:02x}{blue:02x}")
}

pub(crate) fn path_element(ink: &Ink, tones: Tones) -> String {
    let colour = colour(ink.grey, tones);
    let mut attributes = match ink.stroke {
        Some(Pen { width, is_round, .. }) => {
            let ends = if is_round { "round" } else { "square" };
            format!(r#"fill="none" stroke="{colour}" stroke-linecap="{ends}" stroke-width="{}""#, rounded(width))
        }
        None => format!(r#"fill="{colour}""#),
    };
    if let Some(Pen { dash: Some(dash), .. }) = ink.stroke {
        attributes += &format!(r#" stroke-dasharray="{}""#, rounded(dash));
    }
    if ink.origin != [0.0; 2] || ink.scale != 1.0 {
        let [x, y] = ink.origin.map(rounded);
        attributes += &format!(r#" transform="translate({x} {y})scale({})""#, ink.scale);
    }
    format!(r#"<path {attributes} d="{}"/>"#, ink.path)
}

fn text_element([x, y]: [&str; 2], anchor: Anchor, style: Style, tones: Tones, text: &str) -> String {
    let anchor = match anchor {
        Anchor::Start => "start",
        Anchor::Middle => "middle",
        Anchor::End => "end",
    };
    let (size, weight) = (rounded(style.size), if style.weight == Weight::Bold { 600 } else { 400 });
    let fill =
        if tones.of(style.grey) == BLACK { String::new() } else { format!(r#" fill="{}""#, colour(style.grey, tones)) };
    format!(
        r#"<text x="{x}" y="{y}" text-anchor="{anchor}" font-size="{size}" font-weight="{weight}"{fill}>{text}</text>"#
    )
}
