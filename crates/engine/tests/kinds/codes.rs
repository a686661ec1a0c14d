use crate::{any_puzzle, seeded};
use ninefold_engine::{CellSet, Clue, Grid, Layout, Puzzle, Rule, Setup, Size};
use proptest::prelude::*;

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_code_reads_back_and_a_part_of_one_does_not(puzzle in any_puzzle()) {
        let longest = if puzzle.layout().size().is_large() { 150 } else { 100 };
        let (code, bytes) = (puzzle.setup().to_string(), puzzle.to_bytes());
        prop_assert_eq!((code.parse(), Puzzle::from_bytes(&bytes)), (Ok(puzzle.setup()), Ok(puzzle.clone())));
        prop_assert_eq!(serde_json::from_str::<Puzzle>(&serde_json::to_string(&puzzle).unwrap()).unwrap(), puzzle);
        prop_assert!(code.len() <= longest, "{code}");
        prop_assert!((0..code.len()).all(|length| code[..length].parse::<Setup>().is_err()), "{code}");
    }

    #[test]
    fn so_does_that_of_scattered_regions_and_cages(regions in prop::collection::vec(0..81_u8, 81), cages in prop::collection::vec(any::<[u128; 5]>(), 0..30)) {
        let mut layout = Layout::CLASSIC.with_map(Rule::REGIONS, &regions).unwrap();
        for bits in cages {
            let cells: CellSet = Size::Nine.cells().iter().filter(|&cell| bits.iter().all(|bits| bits >> Size::Nine.place(cell) & 1 == 1)).collect();
            layout = layout.clone().with(Clue::cage(cells.len() * 5, cells)).unwrap_or(layout);
        }
        let setup = Setup::new(layout, Grid::EMPTY);
        prop_assert_eq!(setup.to_string().parse(), Ok(setup));
    }

    #[test]
    fn changed_bytes_never_give_a_puzzle_that_breaks_a_rule(puzzle in any_puzzle(), place: prop::sample::Index, change in 1..=255_u8) {
        let mut bytes = puzzle.to_bytes();
        *place.get_mut(&mut bytes) ^= change;
        if let Ok(other) = Puzzle::from_bytes(&bytes) {
            prop_assert!(other.layout().conflicts(other.solution()).is_empty() && other.solution().filled() == other.layout().cells());
        }
    }
}
