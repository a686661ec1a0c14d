//! A technique's small diagram. The engine's `sketches` example writes the file.

use ninefold_engine::{Cell, CellSet, Size, Technique};

const SKETCHES: &str = include_str!("sketches.txt");

#[derive(Default)]
pub struct Sketch {
    pub area: CellSet,
    pub pattern: CellSet,
    pub removed: CellSet,
    pub placed: CellSet,
    pub links: Vec<[Cell; 2]>,
}

impl Sketch {
    pub fn of(technique: Technique) -> Option<Self> {
        let slug = technique.slug();
        let mut fields = SKETCHES.lines().find_map(|line| line.strip_prefix(&slug)?.strip_prefix(' '))?.split(' ');
        let signs = fields.next()?;
        let marked = |sign| {
            Size::Nine.cells().iter().zip(signs.chars()).filter(|&(_, own)| own == sign).map(|(cell, _)| cell).collect()
        };
        let mut cell = || Size::Nine.cell(fields.next()?.parse().ok()?);
        let links = std::iter::from_fn(|| Some([cell()?, cell()?])).collect();
        Some(Self { area: marked('-'), pattern: marked('o'), removed: marked('x'), placed: marked('+'), links })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_lesson_has_a_sketch_with_an_outcome() {
        for lesson in crate::state::learn::course::lessons() {
            assert!(Sketch::of(lesson).is_some_and(|sketch| !(sketch.removed | sketch.placed).is_empty()), "{lesson}");
        }
    }
}
