//! What every registered rule must do. A new rule is held to all of it without a line here.

use crate::layout::{Numbers, Place};
use crate::text::{self, Fields, Format, Writer};
use crate::{Candidate, Cell, CellSet, Clue, Constraint, Grid, Language, Layout, Puzzle, Rule, Rules, Setup, Size};
use crate::{Situation, Solutions, Symbols, Technique, random::Random};
use std::sync::LazyLock;

const GUESSES: u64 = 2_000;
const WAYS: [[i32; 2]; 8] = [[0, 1], [1, 0], [0, -1], [-1, 0], [1, 1], [1, -1], [-1, 1], [-1, -1]];

/// What the rules' plain statements are written with. The grid is full.
impl Grid {
    pub(super) fn value(&self, cell: Cell) -> usize {
        self.get(cell).unwrap().get().into()
    }

    pub(super) fn values(&self, cells: &[Cell]) -> Vec<usize> {
        cells.iter().map(|&cell| self.value(cell)).collect()
    }

    pub(super) fn every_two(&self, layout: &Layout, fit: impl Fn(Cell, Cell, [usize; 2]) -> bool) -> bool {
        let fits_others =
            |one| (layout.cells() - one).iter().all(|other| fit(one, other, [self.value(one), self.value(other)]));
        layout.cells().iter().all(fits_others)
    }

    pub(super) fn every_bare_edge(&self, layout: &Layout, marks: &[Rule], fit: impl Fn(usize, usize) -> bool) -> bool {
        self.every_two(layout, |one, other, [a, b]| {
            let is_edge = one < other && one.row().abs_diff(other.row()) + one.column().abs_diff(other.column()) == 1;
            !is_edge
                || fit(a, b)
                || layout.clues().iter().any(|clue| marks.contains(&clue.rule) && clue.cells == [one, other])
        })
    }

    pub(super) fn indexes(&self, cell: Cell, house: CellSet) -> bool {
        let cells = Vec::from_iter(house);
        cells[self.value(cells[self.value(cell) - 1]) - 1] == cell
    }
}

/// The oracle, for a grid that repeats nothing in a row or a column.
fn holds(layout: &Layout, grid: &Grid) -> bool {
    layout.blocks().into_iter().all(|block| grid.repeats_in(block).is_empty())
        && layout.clues().iter().all(|clue| (clue.rule.definition().holds)(clue, layout, grid))
}

/// Every way to fill a grid that repeats nothing in a row or a column.
fn latin_squares(size: Size, givens: Grid) -> Vec<Grid> {
    (size.cells() - givens.filled()).iter().fold(vec![givens], |grids, cell| {
        let ways = |mut grid: Grid| {
            (size.digits() - grid.digits_in(size.row(cell.row()) | size.column(cell.column()))).iter().map(
                move |digit| {
                    grid.set(cell, Some(digit));
                    grid
                },
            )
        };
        grids.into_iter().flat_map(ways).collect()
    })
}

fn any_cell(size: Size, random: &mut Random) -> Cell {
    size.cell(random.below(size.cell_count())).unwrap()
}

/// Cells that touch each the one before. It may cross itself.
fn path(size: Size, random: &mut Random) -> Vec<Cell> {
    let mut cells = vec![any_cell(size, random)];
    for _ in 0..1 + random.below(6) {
        cells.extend(size.step(cells[cells.len() - 1], WAYS[random.below(8)]));
    }
    cells
}

/// The layout with one clue more, or with two cells of its blocks swapped, if that can be.
fn with_clue(layout: &Layout, rule: Rule, random: &mut Random) -> Option<Layout> {
    let (layout, size) = (layout.clone(), layout.size());
    let path = path(size, random);
    let cells = match rule.place() {
        Place::Grid => return Some(layout.switched(rule, true)),
        Place::Blocks => {
            let blocks = layout.blocks();
            let mut labels: Vec<_> =
                size.cells().iter().map(|cell| blocks.iter().position(|own| own.contains(cell))).collect();
            labels.swap(size.place(path[0]), size.place(path[path.len() - 1]));
            return layout.with_map(rule, &labels).ok();
        }
        Place::Groups | Place::Sets | Place::Lines => path,
        Place::Cells => vec![path[0]],
        Place::Edges => path.get(..2)?.to_vec(),
        Place::Corners => size.corner(path[0])?,
        Place::Copies => (0..2 + 2 * random.below(2)).map(|_| any_cell(size, random)).collect(),
        Place::Sides | Place::Slants => {
            let way = WAYS[random.below(4) + if rule.place() == Place::Slants { 4 } else { 0 }];
            let first = std::iter::successors(Some(path[0]), |&cell| size.step(cell, way.map(|part| -part))).last()?;
            size.line_from_edge(first, way)
        }
    };
    let numbers = match (rule.numbers(), random.below(3)) {
        (Numbers::None, _) | (Numbers::Optional | Numbers::Usually(_), 0) => Vec::new(),
        (Numbers::Usually(_), _) => vec![1 + random.below(3)],
        (Numbers::Letters(letters), _) => vec![letters[random.below(letters.len())].0],
        (Numbers::Digits, count) => (0..=count).map(|_| 1 + random.below(size.side())).collect(),
        (_, 1) => vec![random.below(size.side() + 1)],
        _ => vec![random.below(cells.len() * size.side())],
    };
    layout.with(Clue::new(rule, cells, numbers)).ok()
}

/// A layout with some clues of each rule and with a solution, unless none is soon found.
fn solvable(size: Size, rules: &[Rule], random: &mut Random) -> Option<(Layout, Grid)> {
    let mut found = (Layout::new(size), Grid::EMPTY);
    for &rule in rules.iter().cycle().take(2 * size.side() * rules.len()) {
        let Some(layout) = with_clue(&found.0, rule, random).filter(|layout| *layout != found.0) else { continue };
        if let Some(Solutions::One(grid) | Solutions::Several(grid, _)) =
            Setup::new(layout.clone(), Grid::EMPTY).solve_within(GUESSES)
        {
            found = (layout, grid);
        }
    }
    rules.iter().all(|&rule| found.0.has(rule)).then_some(found)
}

/// Such a layout's puzzle, from which no given can be taken.
fn minimal(size: Size, rules: &[Rule], random: &mut Random) -> Option<Puzzle> {
    let (layout, solution) = solvable(size, rules, random)?;
    let mut cells = Vec::from_iter(size.cells());
    random.shuffle(&mut cells);
    Some(cells.into_iter().fold(Setup::new(layout.clone(), solution).prove().unwrap(), |puzzle, cell| {
        let mut givens = *puzzle.givens();
        givens.set(cell, None);
        Setup::new(layout.clone(), givens).prove_within(GUESSES).unwrap_or(puzzle)
    }))
}

/// Puzzles of each rule alone, in several sizes, and of each rule beside some others.
static PUZZLES: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
    let (mut all, random) = (Vec::new(), &mut Random::new(1, 0));
    for &rule in Rule::ALL {
        let sizes = [Size::Four, Size::Six, Size::Six, Size::Eight, Size::Nine];
        let own: Vec<_> = sizes.into_iter().filter_map(|size| minimal(size, &[rule], random)).collect();
        assert!(own.len() > 1, "{rule} has hardly any puzzles");
        all.extend(own);
        for _ in 0..3 {
            all.extend(minimal(Size::Six, &[rule, Rule::ALL[random.below(Rule::ALL.len())]], random));
        }
    }
    all
});

#[test]
fn its_plain_statement_its_conflicts_and_the_solver_allow_the_same_grids() {
    let (squares, random) = (latin_squares(Size::Four, Grid::EMPTY), &mut Random::new(2, 0));
    let agree = |setup: Setup, squares: &[Grid]| {
        let kept: Vec<_> = squares.iter().filter(|grid| holds(setup.layout(), grid)).collect();
        let (rules, lowered) =
            (setup.layout().rules(), squares.iter().filter(|grid| setup.layout().conflicts(grid).is_empty()));
        assert!(lowered.eq(kept.clone()), "`holds` and `lower` disagree for {rules:?}, in {setup}");
        assert_eq!(setup.count_solutions(usize::MAX, u64::MAX), Some(kept.len()), "{setup:?}");
        let plain = Layout::new(setup.layout().size());
        !kept.is_empty() && squares.iter().any(|grid| holds(&plain, grid) && !kept.contains(&grid))
    };
    for &rule in Rule::ALL {
        let mut has_parted_grids = false;
        for attempt in 0..20 {
            let add = |layout: Layout, _| with_clue(&layout, rule, random).unwrap_or(layout);
            let layout = (0..=attempt % 3).fold(Layout::new(Size::Four), add);
            has_parted_grids |= agree(Setup::new(layout, Grid::EMPTY), &squares);
        }
        for puzzle in PUZZLES.iter().filter(|puzzle| puzzle.layout().has(rule) && puzzle.layout().size() > Size::Four) {
            let (size, mut givens) = (puzzle.layout().size(), *puzzle.solution());
            let is_open = |cell: &Cell| cell.row() < 2 || (size == Size::Six && cell.row() == 2);
            size.cells().iter().filter(is_open).for_each(|cell| givens.set(cell, None));
            has_parted_grids |= agree(Setup::new(puzzle.layout().clone(), givens), &latin_squares(size, givens));
        }
        assert!(has_parted_grids, "{rule} allows all grids or none");
    }
}

#[test]
fn a_part_of_a_solution_has_no_conflict_and_keeps_its_candidates_and_a_conflict_is_named() {
    let random = &mut Random::new(3, 0);
    for puzzle in PUZZLES.iter() {
        let (layout, solution, size) = (puzzle.layout(), puzzle.solution(), puzzle.layout().size());
        for share in [1, 4, 8] {
            let mut part = *solution;
            layout.cells().iter().filter(|_| random.below(10) >= share).for_each(|cell| part.set(cell, None));
            assert_eq!(layout.conflicts(&part), CellSet::EMPTY, "{layout:?}");
            for cell in layout.cells() - part.filled() {
                assert!(layout.candidates(&part, cell).contains(solution.get(cell).unwrap()), "{layout:?}");
                let (mut tried, digit) = (part, size.digit(1 + random.below(size.side())).unwrap());
                tried.set(cell, Some(digit));
                let (conflicts, setup) = (layout.conflicts(&tried), Setup::new(layout.clone(), tried));
                let is_broken = !conflicts.is_empty();
                assert_eq!(
                    (conflicts.contains(cell), setup.broken_rule().is_some()),
                    (is_broken, is_broken),
                    "{setup:?}"
                );
                assert!(!is_broken || setup.solve_within(u64::MAX) == Some(Solutions::None), "{setup:?}");
            }
        }
    }
}

#[test]
fn no_step_contradicts_the_solution() {
    use Technique::*;
    for puzzle in PUZZLES.iter().filter(|puzzle| puzzle.layout().size() != Size::Eight) {
        let (layout, mut situation) = (puzzle.layout(), Situation::start(puzzle));
        // A large minimal puzzle goes on with hundreds of slow nets.
        let most = if layout.size() == Size::Nine { 40 } else { usize::MAX };
        let steps: Vec<_> = std::iter::from_fn(|| situation.take_step()).take(most).collect();
        let mut constraints = layout.clues().iter().flat_map(|clue| layout.constraints_of(clue));
        let may_swap = constraints.all(|own| matches!(own, Constraint::House(..) | Constraint::Block(..)));
        let is_true = |part: &Candidate| puzzle.solution().get(part.cell) == Some(part.digit);
        for step in &steps {
            let name = format!("{}: {}", puzzle.setup(), step.explanation());
            assert!(step.placement().iter().all(is_true) && !step.eliminations().iter().any(is_true), "{name}");
            assert_eq!(step.replay(puzzle), Ok(()), "{name}");
            let by_uniqueness = [UniqueRectangle, UniqueLoop, Bug, HiddenRectangle, AvoidableRectangle];
            assert!(may_swap || !by_uniqueness.contains(&step.technique()), "{name}");
        }
    }
}

#[test]
fn it_reads_back_from_its_code_its_bytes_its_json_and_its_link_to_f_puzzles() {
    let read = |text: &str| text::scan(text).remove(0).unwrap_or_else(|error| panic!("{text}: {error}")).setup();
    for puzzle in PUZZLES.iter() {
        let (setup, layout) = (puzzle.setup(), puzzle.layout());
        assert_eq!(setup.to_string().parse().as_ref(), Ok(&setup));
        assert_eq!(Puzzle::from_bytes(&puzzle.to_bytes()).as_ref(), Ok(puzzle));
        assert_eq!(read(&serde_json::to_string(&Fields::of(&setup)).unwrap()), setup);
        assert_eq!(layout.rules().word().parse(), Ok(layout.rules()));
        let linked = read(&Writer::new(Format::Fpuzzles).entry_in(layout, puzzle.givens(), None, None).unwrap());
        // That form has one sort of cage, and no word for both diagonals.
        let is_renamed = [Rule::INNER_CAGES, Rule::FALLING_DIAGONAL, Rule::RISING_DIAGONAL, Rule::CANDIDATES];
        assert!(linked == setup || is_renamed.iter().any(|&rule| layout.has(rule)), "{linked:?} for {setup:?}");
        assert_eq!(linked.prove().unwrap().solution(), puzzle.solution());
    }
}

#[test]
fn it_has_an_example_that_is_drawn_and_described_and_words_and_keys_of_its_own() {
    let (mut words, mut drawings) = (Vec::new(), Vec::new());
    for &rule in Rule::ALL {
        let (example, definition) = (Rules::of(rule).example(), rule.definition());
        assert_eq!((example.rules(), example.fault()), (Rules::of(rule), None));
        let digits = Size::Four.parse(&format!("{:.<16}", definition.example_digits.replace('×', "."))).unwrap();
        assert_eq!(example.conflicts(&digits), CellSet::EMPTY, "{rule}");
        for (cell, _) in Size::Four.cells().iter().zip(definition.example_digits.chars()).filter(|own| own.1 == '×') {
            assert!(!example.candidates(&digits, cell).meets(digits.digits_in(example.cells())), "{rule}");
        }
        assert!(!drawings.contains(&Rules::of(rule).picture()), "{rule} has the picture of another rule");
        drawings.push(Rules::of(rule).picture());
        let is_drawn = example.drawing() != Layout::new(Size::Four).drawing();
        assert!(is_drawn || rule.place() == Place::Grid, "{rule}");
        assert_eq!(example.unseen_rules() == Rules::CLASSIC, is_drawn, "{rule}");
        // A cell's block is said with its row and column.
        let is_described = example.cells().iter().any(|cell| !example.describe(cell).is_empty());
        assert_eq!(is_described, is_drawn && rule.place() != Place::Blocks, "{rule}");
        let sentence = |language: Language| {
            format!("{language:?}: {}", language.speak(|| rule.sentence(Size::Nine, Symbols::Digits)))
        };
        let names = [rule.to_string(), format!("{}:", definition.key), format!("--{}", definition.word)];
        for own in Language::all().map(sentence).chain(names) {
            assert!(!words.contains(&own), "{rule} has the words of another rule: {own}");
            words.push(own);
        }
    }
}

#[test]
fn shapes_can_stand_for_the_digits_only_if_any_two_can_be_swapped() {
    for puzzle in PUZZLES.iter().filter(|puzzle| !puzzle.layout().rules().need_digits()) {
        let (size, mut turned) = (puzzle.layout().size(), Grid::EMPTY);
        size.cells()
            .iter()
            .for_each(|cell| turned.set(cell, size.digit(puzzle.solution().value(cell) % size.side() + 1)));
        assert!(holds(puzzle.layout(), &turned), "{:?}", puzzle.layout());
    }
}
