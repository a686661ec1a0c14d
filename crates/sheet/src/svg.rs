use crate::Document;
use crate::font::Weight;
use crate::ink::{Ink, shade};
use crate::marks::{Anchor, Mark, Pen, Style, rounded};

impl Document<'_> {
    /// Each page as an `<svg>` element. The host page supplies the font, as the family `Inter`.
    pub fn svg_pages(&self) -> Vec<String> {
        (0..self.page_count()).filter_map(|index| self.svg_page(index)).collect()
    }

    /// One page, counted from 0, as an `<svg>` element.
    pub fn svg_page(&self, index: usize) -> Option<String> {
        if index >= self.page_count() {
            return None;
        }
        let (width, height) = self.paper_size();
        let (width, height) = (rounded(width), rounded(height));
        let page = |(left, marks): (f32, Vec<Mark>)| {
            let elements: String = marks.iter().map(element).collect();
            if left == 0.0 {
                elements
            } else {
                format!(r#"<g transform="translate({})">{elements}</g>"#, rounded(left))
            }
        };
        let body: String = self.side(index).map(page).collect();
        Some(format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" font-family="Inter, sans-serif">{body}</svg>"#
        ))
    }
}

fn element(mark: &Mark) -> String {
    match mark {
        Mark::Text { x, y, anchor, style, text } => {
            let text = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
            text_element(&rounded(*x).to_string(), &rounded(*y).to_string(), *anchor, *style, &text)
        }
        // Each character with a position of its own is anchored by itself.
        Mark::Digits { style, digits } => {
            let xs: Vec<_> = digits.iter().map(|&(_, x, _)| rounded(x).to_string()).collect();
            let ys: Vec<_> = digits.iter().map(|&(.., y)| rounded(y).to_string()).collect();
            let text: String = digits.iter().map(|&(digit, ..)| digit).collect();
            text_element(&xs.join(" "), &ys.join(" "), Anchor::Middle, *style, &text)
        }
        _ => mark.shapes().iter().map(path_element).collect(),
    }
}

fn colour(grey: f32) -> String {
    format!("#{0:02x}{0:02x}{0:02x}", shade(grey))
}

pub(crate) fn path_element(ink: &Ink) -> String {
    let colour = colour(ink.grey);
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

fn text_element(x: &str, y: &str, anchor: Anchor, style: Style, text: &str) -> String {
    let anchor = match anchor {
        Anchor::Start => "start",
        Anchor::Middle => "middle",
        Anchor::End => "end",
    };
    let (size, weight) = (rounded(style.size), if style.weight == Weight::Bold { 600 } else { 400 });
    let fill = if style.grey > 0.0 { format!(r#" fill="{}""#, colour(style.grey)) } else { String::new() };
    format!(
        r#"<text x="{x}" y="{y}" text-anchor="{anchor}" font-size="{size}" font-weight="{weight}"{fill}>{text}</text>"#
    )
}
