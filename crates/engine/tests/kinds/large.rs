//! 12×12 and 16×16 grids.

use ninefold_engine::text::{self, Format, Problem, Writer};
use ninefold_engine::{
    Clue, Grid, Layout, Level, Puzzle, Recipe, Rule, Rules, Setup, Size, Solutions, Symbols, Variant,
};

const SIZES: [Size; 2] = [Size::Twelve, Size::Sixteen];

fn generated(size: Size, level: Level) -> Puzzle {
    Recipe::level(level).with_variant(Variant::new(Rules::CLASSIC, size)).generate(5, 0).unwrap()
}

/// Its rows, with each digit's value or 0 spelled by a function.
fn rows(puzzle: &Puzzle, spell: impl Fn(u8) -> String, between: &str) -> Vec<String> {
    let size = puzzle.layout().size();
    let cells: Vec<_> =
        size.cells().iter().map(|cell| spell(puzzle.givens().get(cell).map_or(0, |digit| digit.get()))).collect();
    cells.chunks(size.side()).map(|row| row.join(between)).collect()
}

/// The first is the blank.
fn by(alphabet: &'static str) -> impl Fn(u8) -> String {
    move |value| alphabet[value.into()..][..1].to_owned()
}

fn number_or(blank: &'static str) -> impl Fn(u8) -> String {
    move |value| if value == 0 { blank.to_owned() } else { value.to_string() }
}

fn read(text: &str) -> Vec<Result<Setup, Problem>> {
    text::scan(text).into_iter().map(|found| found.map(|found| found.setup()).map_err(|error| error.problem)).collect()
}

#[test]
fn every_alphabet_gives_the_same_puzzle_in_a_line_and_in_rows() {
    for puzzle in SIZES.map(|size| generated(size, Level::Hard)) {
        let alphabets = [
            ".123456789ABCDEFG",
            "0123456789ABCDEFG",
            "-123456789abcdefg",
            ".0123456789ABCDEF",
            "_0123456789abcdef",
            ".ABCDEFGHIJKLMNOP",
            "0ABCDEFGHIJKLMNOP",
        ];
        for alphabet in alphabets {
            let (packed, spaced) = (rows(&puzzle, by(alphabet), ""), rows(&puzzle, by(alphabet), " "));
            let line = packed.concat();
            let wrapped: Vec<_> = line.as_bytes().chunks(76).map(|part| str::from_utf8(part).unwrap()).collect();
            let in_json = format!("{{\"puzzle\": \"{line}\"}}");
            for text in
                [packed.join("\r\n"), spaced.join("\n"), wrapped.join("\n"), format!("Try {line} today"), in_json, line]
            {
                assert_eq!(read(&text), [Ok(puzzle.setup())], "{text}");
            }
        }
    }
}

#[test]
fn numbers_are_read_between_any_separators() {
    for puzzle in SIZES.map(|size| generated(size, Level::Medium)) {
        let (lists, tabbed) = (rows(&puzzle, number_or("0"), ", "), rows(&puzzle, number_or(""), "\t"));
        let side = puzzle.layout().size().side();
        let header: String = (1..=side).map(|column| format!("\t{column}")).collect();
        let labelled = tabbed.iter().zip(1..).map(|(row, number)| format!("\n{number}\t{row}"));
        let texts = [
            rows(&puzzle, number_or("."), "  ").join("\n"),
            rows(&puzzle, |value| format!("{value:02}"), " ").join("\n"),
            rows(&puzzle, number_or("--"), " ").join("\n"),
            rows(&puzzle, number_or(""), ";").join("\n"),
            format!("Challenge 12\n{}\nGood luck!", rows(&puzzle, number_or("0"), " ").join("\n")),
            format!("grid = [\n  [{}],\n]", lists.join("],\n  [")),
            format!("[[{}]]", lists.join("], [")),
            lists.join(", "),
            rows(&puzzle, |value| format!("{:.3}e+01", f64::from(value) / 10.0), " ").join("\n"),
            tabbed
                .chunks(4)
                .map(|band| band.join("\n"))
                .collect::<Vec<_>>()
                .join(&format!("\n{}\n", "\t".repeat(side - 1))),
            tabbed.iter().map(|row| row.trim_end()).collect::<Vec<_>>().join("\n"),
            header + &labelled.collect::<String>(),
            format!("| {} |", rows(&puzzle, number_or(" "), " | ").join(" |\n| ")),
            format!(
                "<table><tr><td>{}</td></tr></table>",
                rows(&puzzle, number_or(""), "</td><td>").join("</td></tr>\n<tr><td>")
            ),
        ];
        for text in texts {
            assert_eq!(read(&text), [Ok(puzzle.setup())], "{text}");
        }
    }
}

#[test]
fn each_format_reads_back_among_other_sizes_and_without_its_solutions() {
    let puzzles = [
        generated(Size::Sixteen, Level::Easy),
        Puzzle::easy(1),
        generated(Size::Twelve, Level::Hard),
        generated(Size::Four, Level::Easy),
    ];
    for &format in Format::ALL {
        let mut writer = Writer::new(format);
        let mut entry = |own: &Puzzle| writer.entry_in(own.layout(), own.givens(), Some(own.solution()), None).unwrap();
        let text = puzzles.iter().map(&mut entry).collect::<String>() + writer.finish();
        let found: Vec<_> =
            read(&text).into_iter().map(|setup| setup.map(|own| (own.layout().size(), *own.givens()))).collect();
        assert_eq!(found, puzzles.each_ref().map(|own| Ok((own.layout().size(), *own.givens()))), "{text}");
    }
}

#[test]
fn a_zero_that_could_be_either_is_named() {
    let (puzzle, size) = (generated(Size::Sixteen, Level::Hard), Size::Sixteen);
    let from_zero = rows(&puzzle, by(".0123456789ABCDEF"), "").concat();
    let with_zero_and_top = from_zero.replacen('F', "G", 1);
    for text in [from_zero.replace('.', "0"), from_zero.replacen('.', "0", 40), with_zero_and_top] {
        assert_eq!(read(&text), [Err(Problem::UnclearZero(size))], "{text}");
    }
    // A puzzle needs no given of its last digit.
    let without_top = size.line(puzzle.solution()).replace('G', "0").replacen('1', "0", 1);
    assert_eq!(read(&without_top)[0].as_ref().unwrap().prove().unwrap().solution(), puzzle.solution());
}

#[test]
fn a_slip_is_named_with_its_place() {
    let puzzle = generated(Size::Sixteen, Level::Easy);
    let (packed, numbers) = (rows(&puzzle, by(".123456789ABCDEFG"), ""), rows(&puzzle, number_or("."), " "));
    let with_row = |rows: &[String], row: String| [&rows[..3], &[row], &rows[4..]].concat().join("\n");
    for (text, words) in [
        (with_row(&packed, packed[3][1..].to_owned()), "row 4 has 15"),
        (with_row(&packed, format!("H{}", &packed[3][1..])), "'H' at row 4 column 1"),
        (with_row(&numbers, format!("17 {}", numbers[3].split_once(' ').unwrap().1)), "'17' at row 4 column 1"),
        (packed[1..].join("\n"), "Found 15 rows, but a 16×16 grid needs 16"),
        (packed.concat()[1..].to_owned(), "Found 255 cells, but a 16×16 grid needs 256"),
        (packed.concat().replace(char::is_alphabetic, "."), "digits above 9"),
    ] {
        let found = read(&text);
        assert!(matches!(&found[..], [Err(problem)] if problem.to_string().contains(words)), "{text}\n{found:?}");
    }
}

#[test]
fn a_checksum_beside_a_small_puzzle_is_no_large_grid() {
    let puzzle = Puzzle::easy(1);
    assert_eq!(read(&format!("{},{}", puzzle.givens(), "9f86d081884c7d65".repeat(8))), [Ok(puzzle.setup())]);
}

#[test]
fn a_step_says_letters_on_request_unless_digits_are_added_up() {
    let steps = generated(Size::Sixteen, Level::Easy).walkthrough().steps;
    let step = steps.into_iter().find(|step| step.placement().unwrap().digit.get() == 16).unwrap();
    assert!(step.conclusion().contains("16") && step.told_with(Symbols::Letters).conclusion().contains('G'));
    assert_eq!(Symbols::Letters.in_variant(Variant::new(Rules::KILLER, Size::Sixteen)), Symbols::Digits);
}

/// One of the layout's solutions, with as many of its digits taken out as a short search allows.
fn puzzle(layout: &Layout) -> Puzzle {
    let Some(Solutions::Several(full, _)) = Setup::new(layout.clone(), Grid::EMPTY).solve_within(100_000) else {
        panic!("no grid")
    };
    let size = layout.size();
    let scattered = (0..size.cell_count()).filter_map(|place| size.cell(place * 37 % size.cell_count()));
    scattered.fold(Setup::new(layout.clone(), full).prove().unwrap(), |puzzle, cell| {
        let mut givens = *puzzle.givens();
        givens.set(cell, None);
        Setup::new(layout.clone(), givens).prove_within(2).unwrap_or(puzzle)
    })
}

#[test]
fn with_further_rules_they_are_solved_explained_and_stored_as_steps() {
    for size in SIZES {
        let last = |count| size.cells().iter().skip(size.cell_count() - count).collect();
        let cage = Clue::cage(5 * size.side() / 2, last(5));
        for layout in [Layout::new(size), Layout::new(size).switched(Rule::DIAGONALS, true).with(cage).unwrap()] {
            let puzzle = puzzle(&layout);
            let (solution, walkthrough) = (puzzle.solution(), puzzle.walkthrough());
            assert!(layout.houses().iter().all(|house| solution.digits_in(house.cells()) == size.digits()));
            assert!(layout.sums().iter().all(|sum| sum.digits_in(solution).sum() == sum.total));
            assert!(puzzle.givens().clue_count() < size.cell_count() / 2);
            assert_eq!(&walkthrough.end, solution);
            assert_eq!(&serde_json::from_value::<Grid>(serde_json::json!(solution)).unwrap(), solution);
            assert!(puzzle.grade().effort > 0);
            let step = &walkthrough.steps[9];
            assert_eq!(puzzle.step_of(step.technique(), &step.key()).unwrap().explanation(), step.explanation());
        }
    }
}
