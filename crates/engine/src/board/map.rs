use super::{Cell, CellSet};
use crate::Size;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};
use std::ops::{Index, IndexMut};

/// A value for each cell.
///
/// ```
/// use ninefold_engine::{Cell, CellMap, Size};
///
/// let rows = CellMap::from_fn(Size::Four.cells(), |cell| cell.row() + 1);
/// assert_eq!(rows[Cell::FIRST], 1);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CellMap<T>([T; Cell::COUNT]);

impl<T: Copy + Default> CellMap<T> {
    /// A value for each of some cells, and the default for the rest.
    pub fn from_fn(cells: CellSet, mut value: impl FnMut(Cell) -> T) -> Self {
        let mut map = Self::default();
        cells.iter().for_each(|cell| map[cell] = value(cell));
        map
    }
}

impl<T: Copy + Default> Default for CellMap<T> {
    fn default() -> Self {
        Self([T::default(); _])
    }
}

impl<T> Index<Cell> for CellMap<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, cell: Cell) -> &T {
        &self.0[cell.index()]
    }
}

impl<T> IndexMut<Cell> for CellMap<T> {
    #[inline(always)]
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.0[cell.index()]
    }
}

/// As a list of rows. The square is the smallest that has all but defaults, and at least 9×9.
impl<T: Default + PartialEq + Serialize> Serialize for CellMap<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let used = CellSet::ALL.iter().filter(|&cell| self[cell] != T::default());
        let side = used.map(|cell| cell.row().max(cell.column()) + 1).fold(9, usize::max);
        serializer.collect_seq(self.0.chunks(Cell::COUNT.isqrt()).take(side).map(|row| &row[..side]))
    }
}

impl<'de, T: Copy + Default + Deserialize<'de>> Deserialize<'de> for CellMap<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut map = Self::default();
        for (row, values) in Vec::<Vec<T>>::deserialize(deserializer)?.into_iter().enumerate() {
            for (column, value) in values.into_iter().enumerate() {
                map[Size::LARGEST.cell_at(row, column).ok_or_else(|| D::Error::custom("no grid is so large"))?] = value;
            }
        }
        Ok(map)
    }
}
