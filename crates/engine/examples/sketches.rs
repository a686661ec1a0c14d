//! Writes the small diagrams of the Learn page, from the shortest of some examples of each technique:
//!
//! ```sh
//! cargo run --release -p ninefold-engine --example sketches > src/state/learn/sketches.txt
//! ```
//!
//! A line has the technique's slug, a character for each cell, and the two cells of each link.

use ninefold_engine::{Role, Size, Step, Technique};

const EXAMPLES: u64 = 6;

fn main() {
    for technique in Technique::taught().chain(Technique::taught_for_kinds()) {
        let examples = (0..EXAMPLES).filter_map(|seed| technique.practice(seed));
        if let Some((_, step)) = examples.min_by_key(|(_, step)| step.explanation().len()) {
            println!("{} {}", technique.slug(), sketch(&step));
        }
    }
}

fn sketch(step: &Step) -> String {
    let mut diagram = step.diagram();
    if step.is_long() {
        diagram.links = step.scenes().into_iter().flat_map(|scene| scene.diagram.links).collect();
    }
    let has_role = |cell, role| diagram.marks.iter().any(|&(mark, other)| (mark.cell, other) == (cell, role));
    let sign = |cell| match cell {
        _ if has_role(cell, Role::Placed) => '+',
        _ if has_role(cell, Role::Removed) => 'x',
        _ if diagram.cells.contains(cell) => 'o',
        _ if diagram.area.contains(cell) => '-',
        _ => '.',
    };
    let links = diagram.links.iter().filter(|link| link.from.cell != link.to.cell);
    let ends = links.flat_map(|link| [link.from, link.to]).map(|end| format!(" {}", Size::Nine.place(end.cell)));
    Size::Nine.cells().iter().map(sign).collect::<String>() + &ends.collect::<String>()
}
