use crate::font::Weight;
use crate::marks::{Anchor, Mark, SYMBOL_LINE, Style};
use crate::{Document, Shape, symbol_path};
use std::fmt;

impl Document<'_> {
    /// Each page as an `<svg>` element. The host page supplies the font, as the family `Inter`.
    pub fn svg_pages(&self) -> Vec<String> {
        let (width, height) = self.options.paper.size();
        let size = format!("{} {}", Length(width), Length(height));
        let draw = |marks: &Vec<Mark>| {
            let body: String = marks.iter().map(|mark| Element(mark).to_string()).collect();
            format!(
                r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {size}" font-family="Inter, sans-serif">{body}</svg>"#
            )
        };
        self.pages.iter().map(draw).collect()
    }
}

struct Length(f32);

impl fmt::Display for Length {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        crate::marks::rounded(self.0).fmt(f)
    }
}

struct Element<'a>(&'a Mark);

impl fmt::Display for Element<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Mark::Lines { width, dash, segments } => {
                write!(f, r##"<path stroke="#000" stroke-linecap="square" stroke-width="{}" "##, Length(*width))?;
                if let Some(dash) = dash {
                    write!(f, r#"stroke-dasharray="{}" "#, Length(*dash))?;
                }
                f.write_str(r#"d=""#)?;
                for [x1, y1, x2, y2] in segments.iter().map(|segment| segment.map(Length)) {
                    write!(f, "M{x1} {y1}L{x2} {y2}")?;
                }
                f.write_str(r#""/>"#)
            }
            Mark::Squares { x, y, side, grey, runs } => {
                let (x, y, shade) = (Length(*x), Length(*y), (grey * 255.0) as u8);
                write!(
                    f,
                    r#"<path fill="rgb({shade},{shade},{shade})" transform="translate({x} {y})scale({side})" d=""#
                )?;
                for [column, row, length] in runs {
                    write!(f, "M{column} {row}h{length}v1h-{length}z")?;
                }
                f.write_str(r#""/>"#)
            }
            Mark::Text { x, y, anchor, style, text } => {
                let text = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
                text_element(f, &Length(*x), &Length(*y), *anchor, *style, &text)
            }
            Mark::Symbols { side, is_solid, symbols } => {
                let paint = if *is_solid {
                    String::new()
                } else {
                    format!(r##" fill="none" stroke="#000" stroke-width="{SYMBOL_LINE}""##)
                };
                symbols.iter().try_for_each(|&(digit, x, y)| {
                    let (x, y, scale, path) = (Length(x), Length(y), side / Shape::CELL as f32, symbol_path(digit));
                    write!(f, r#"<path transform="translate({x} {y})scale({scale})"{paint} d="{path}"/>"#)
                })
            }
            // Each character with a position of its own is anchored by itself.
            Mark::Digits { style, digits } => {
                let xs: Vec<_> = digits.iter().map(|&(_, x, _)| Length(x).to_string()).collect();
                let ys: Vec<_> = digits.iter().map(|&(.., y)| Length(y).to_string()).collect();
                let text: String = digits.iter().map(|&(digit, ..)| digit).collect();
                text_element(f, &xs.join(" "), &ys.join(" "), Anchor::Middle, *style, &text)
            }
        }
    }
}

fn text_element(
    f: &mut fmt::Formatter<'_>,
    x: &dyn fmt::Display,
    y: &dyn fmt::Display,
    anchor: Anchor,
    style: Style,
    text: &str,
) -> fmt::Result {
    let anchor = match anchor {
        Anchor::Start => "start",
        Anchor::Middle => "middle",
        Anchor::End => "end",
    };
    let (size, weight) = (Length(style.size), if style.weight == Weight::Bold { 600 } else { 400 });
    write!(f, r#"<text x="{x}" y="{y}" text-anchor="{anchor}" font-size="{size}" font-weight="{weight}">{text}</text>"#)
}
