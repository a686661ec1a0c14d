use crate::{Cell, CellSet, Size};

/// The grid's cells in groups, with each pair in one group.
pub(super) fn joined(size: Size, pairs: impl Iterator<Item = [Cell; 2]>) -> Vec<CellSet> {
    let mut groups: Vec<CellSet> = size.cells().iter().map(CellSet::of).collect();
    for pair in pairs.map(CellSet::from_iter) {
        let merged = groups.extract_if(.., |group| group.meets(pair)).collect();
        groups.push(merged);
    }
    groups
}
