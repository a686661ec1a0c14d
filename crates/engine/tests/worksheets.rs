//! Helping someone who has a puzzle on paper: their entries and notes, their slips, and their next step.

use ninefold_engine::text::{read, scan_worksheets};
use ninefold_engine::{
    Digit, DigitSet, Grid, Hint, Knowledge, Level, Mend, Puzzle, Recipe, Setup, Situation, Size, Symmetry, Walkthrough,
    Worksheet,
};

const PUZZLE: &str = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

fn sheets(text: &str) -> Vec<Worksheet> {
    let (lines, sheets): (Vec<_>, Vec<Worksheet>) = scan_worksheets(text).map(Result::unwrap).unzip();
    let found = read(text).into_iter().map(Result::unwrap).map(|found| (found.line, found.grid));
    assert!(found.eq(lines.into_iter().zip(sheets.iter().map(|sheet| *sheet.givens()))));
    sheets
}

fn sheets_in(name: &str) -> Vec<Worksheet> {
    sheets(&std::fs::read_to_string(format!("tests/inputs/{name}")).unwrap())
}

fn notes(sheet: &Worksheet, index: usize) -> String {
    sheet.notes(Size::Nine.cell(index).unwrap()).iter().map(|digit| digit.to_string()).collect()
}

#[test]
fn saved_games_keep_their_entries_apart() {
    for (name, index, entries) in [
        ("unusual/saved-mid-game.ss", 0, 31),
        ("unusual/givens-progress-candidates.txt", 0, 31),
        ("ordinary/sadman-sections.sdk", 0, 6),
        ("ordinary/hodoku-library.txt", 0, 0),
        ("ordinary/hodoku-library.txt", 1, 5),
        ("unusual/opensudoku-v2-export.opensudoku", 0, 0),
    ] {
        let sheet = sheets_in(name)[index].clone();
        assert_eq!(sheet.entries().len(), entries, "{name}");
        let solution = *Puzzle::classic(*sheet.givens()).unwrap().solution();
        assert!(sheet.entries().iter().all(|cell| sheet.digits().get(cell) == solution.get(cell)), "{name}");
    }
}

#[test]
fn pencil_marks_are_kept_as_notes() {
    let sheet = sheets_in("unusual/givens-progress-candidates.txt")[0].clone();
    assert_eq!([0, 1, 5].map(|index| notes(&sheet, index)), ["", "25", "257"]);
    for name in ["unusual/candidates-729.txt", "ordinary/hodoku-pencilmarks.txt"] {
        let sheet = sheets_in(name)[0].clone();
        assert!(
            Size::Nine.cells().iter().all(|cell| sheet.notes(cell).is_empty() == sheet.givens().get(cell).is_some()),
            "{name}"
        );
    }
    let cell = |(index, given): (usize, char)| match (index, given) {
        (2, _) => "4|-|1|".to_owned(),
        (3, _) => "0|2,6,|1|".to_owned(),
        (5, _) => "0|138|1|".to_owned(),
        (_, '.') => "0|-|1|".to_owned(),
        _ => format!("{given}|-|0|"),
    };
    let sheet = sheets(&PUZZLE.chars().enumerate().map(cell).collect::<String>())[0].clone();
    assert_eq!(
        (sheet.entries(), notes(&sheet, 3), notes(&sheet, 5)),
        (Size::Nine.cell(2).unwrap().into(), "26".into(), "248".into())
    );
}

#[test]
fn a_link_may_end_a_sentence() {
    for cells in [PUZZLE.to_owned(), PUZZLE.replace('.', "0"), PUZZLE.replace("79", "7.")] {
        for ending in ["", ".", ". Have fun!", ").", ","] {
            let found = sheets(&format!("Try https://example.org/#p={cells}{ending}"));
            assert_eq!(found, [Worksheet::new(cells.parse().unwrap())], "{cells}{ending}");
        }
    }
}

#[test]
fn a_wrong_clue_that_leaves_several_solutions_is_among_the_first_mends() {
    let grid: Grid =
        ".......94...96.7....9..82.34.1.5.....253.194.....4.5.72.36..4....6.27...58.......".parse().unwrap();
    assert_eq!(Setup::classic(grid).count_solutions(2, 0).unwrap(), 2);
    let mends: Vec<_> = mends_of(grid).iter().map(Mend::to_string).collect();
    assert!(mends[..3].contains(&"Change r2c7 from 7 to 8".to_owned()), "{mends:?}");
}

#[test]
fn every_single_slip_is_offered_and_every_offer_gives_one_solution() {
    for seed in 0..60 {
        let clues = *Recipe::level(Level::Hard).with_symmetry(Symmetry::HalfTurn).generate(seed, 0).unwrap().givens();
        assert_eq!(mends_of(clues), []);
        let cell = clues.filled().iter().nth(seed as usize % 10 + 1).unwrap();
        let (digit, next) = (clues.get(cell), Size::Nine.cell(Size::Nine.place(cell) + 1).unwrap());
        let mut slips = [clues; 4];
        slips[0].set(cell, Digit::new(digit.unwrap().get() % 9 + 1));
        slips[1].set(cell, None);
        slips[2].set(cell, clues.get(next));
        slips[2].set(next, digit);
        slips[3].set((Size::Nine.cells() - clues.filled()).first().unwrap(), digit);
        for slip in slips.into_iter().filter(|slip| Puzzle::classic(*slip).is_err()) {
            let mended: Vec<_> = mends_of(slip).into_iter().map(|mend| mend.applied_to(&slip)).collect();
            assert!(mended.contains(&clues), "{slip}");
            assert!(mended.iter().all(|&grid| Puzzle::classic(grid).is_ok()), "{slip}");
        }
    }
}

#[test]
fn the_steps_from_a_position_start_with_its_hint_and_pass_over_wrong_entries() {
    for puzzle in (0..40).map(Puzzle::minimal) {
        let steps = puzzle.walkthrough().steps;
        let reached = steps.iter().rfind(|step| step.placement().is_none()).unwrap_or(&steps[steps.len() / 2]);
        let mut sheet = Worksheet::new(*puzzle.givens());
        for cell in Size::Nine.cells() - puzzle.givens().filled() {
            match reached.grid().get(cell) {
                None => sheet.note(cell, reached.candidates(cell)),
                digit => sheet.enter(cell, digit),
            }
        }
        let knowledge = |cell| Knowledge { notes: sheet.notes(cell), ruled_out: DigitSet::EMPTY };
        let Hint::Step(hint) = puzzle.hint(sheet.digits(), knowledge) else { panic!("a step is left") };
        let walk_from = |sheet: &Worksheet| {
            let mut situation = Situation::new(&puzzle, sheet.digits(), |_| DigitSet::EMPTY);
            let first = situation.take_new_step(|cell| sheet.notes(cell));
            let steps = std::iter::successors(first, |_| situation.take_step()).collect();
            Walkthrough { steps, end: *situation.grid() }
        };
        let rest = walk_from(&sheet);
        assert_eq!((rest.steps[0].explanation(), &rest.end), (hint.explanation(), puzzle.solution()));
        assert_eq!(rest.steps[0].grid(), sheet.digits());

        let open = (Size::Nine.cells() - sheet.digits().filled()).first().unwrap();
        sheet.enter(open, Digit::new(puzzle.solution().get(open).unwrap().get() % 9 + 1));
        assert_eq!(&walk_from(&sheet).end, puzzle.solution());
    }
}

fn mends_of(givens: Grid) -> Vec<Mend> {
    Setup::classic(givens).diagnose(0).map_or_else(|advice| advice.mends, |_| Vec::new())
}
