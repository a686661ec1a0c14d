//! `print` and `draw`.

use super::*;

#[test]
#[ignore = "needs Poppler and qpdf; scripts/test runs it"]
fn print_writes_a_pdf_or_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("book.pdf");
    let flags = format!("print --out {} --per-page 2 --answers end", path.display());
    assert!(run(NINEFOLD, &format!("{flags} --title 数独"), PUZZLE).err.contains("The font has no '数'"));
    assert!(run(NINEFOLD, &flags, format!("{PUZZLE}\n").repeat(501)).err.contains("1 to 500"));
    assert!(!path.exists());
    output(&format!("{flags} --title Cafe\u{301}"), format!("{PUZZLE}\n").repeat(5));
    assert_eq!(run("pdftotext", &format!("{} -", path.display()), "").out.matches("Café").count(), 4);
}

/// Runs a shell line in a folder that holds `list.txt` and `old.pdf`.
#[cfg(unix)]
fn in_folder(line: &str) -> (Run, tempfile::TempDir) {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("list.txt"), format!("{PUZZLE}\n")).unwrap();
    std::fs::write(folder.path().join("old.pdf"), "old").unwrap();
    (run("sh", "", format!("cd {}; {}", folder.path().display(), line.replace("ninefold", NINEFOLD))), folder)
}

#[cfg(unix)]
#[test]
fn print_never_replaces_its_input() {
    for line in [
        "ninefold print list.txt --out ./list.txt",
        "ninefold print --out list.txt <list.txt",
        "ln -s list.txt link; ninefold print list.txt --out link",
    ] {
        let (run, folder) = in_folder(line);
        assert!(!run.succeeded && run.err.contains("is the input"), "{line}: {}", run.err);
        assert_eq!(std::fs::read_to_string(folder.path().join("list.txt")).unwrap().trim_end(), PUZZLE);
    }
}

#[cfg(unix)]
#[test]
fn a_failed_write_leaves_the_old_pdf_and_nothing_else() {
    let (run, folder) = in_folder("trap '' XFSZ; ulimit -f 1; ninefold print list.txt --out old.pdf");
    assert!(run.err.contains("cannot write old.pdf"), "{}", run.err);
    assert_eq!(std::fs::read(folder.path().join("old.pdf")).unwrap(), b"old");
    assert_eq!(folder.path().read_dir().unwrap().count(), 2);
}

#[cfg(unix)]
#[test]
fn print_writes_through_a_link_and_into_a_pipe() {
    let (run, _) = in_folder("ln -s old.pdf link; ninefold print list.txt --out link; head -c 4 old.pdf");
    assert_eq!(run.out, "%PDF");
    assert_eq!(in_folder("ninefold print list.txt --out /dev/stdout | head -c 4").0.out, "%PDF");
}

#[cfg(unix)]
#[test]
fn print_says_that_it_wrote_the_pdf_despite_a_bad_line() {
    let (run, _) = in_folder(&format!("echo 55{} >>list.txt; ninefold print list.txt --out new.pdf", &PUZZLE[2..]));
    assert!(!run.succeeded && run.err.contains("Line 2") && run.err.contains("new.pdf was written with 1 puzzle"));
}

#[test]
fn wrong_arguments_for_paper_exit_with_2_and_name_the_cause() {
    for (flags, cause) in [
        ("print --out a.pdf --qr=", "starting with https://"),
        ("print --out a.pdf --qr example.org/sudoku", "starting with https://"),
        ("print --out a.pdf --qr javascript://a", "starting with https://"),
        ("print --out a.pdf --qr https://example.org/#p", "leave out the #"),
        ("print --out a.pdf --part key", "--part needs --answers end"),
        ("print --out a.pdf --answers-per-page 4", "needs --answers end"),
        ("print --out a.pdf --paper 17x24", "Add the unit"),
        ("print --out a.pdf --margin 1mm", "5 to 50 mm"),
        ("print --out a.pdf --author Zoë", "--book"),
        ("print --out a.pdf --book --first-page 2", "must be odd"),
        ("print", "--out"),
        ("draw --out a.gif", ".png or .svg"),
    ] {
        let run = run(NINEFOLD, flags, PUZZLE);
        assert!(run.code == Some(2) && run.err.contains(cause), "{flags}: {}", run.err);
    }
}

#[cfg(unix)]
#[test]
#[ignore = "needs Poppler and qpdf; scripts/test runs it"]
fn a_book_is_named_after_its_title_and_has_bookmarks() {
    let (run, _) = in_folder(
        "(ninefold generate --level hard --count 3; ninefold generate --kind killer --size 6 --level easy) |
        ninefold print --book --paper 8x10 --title 'My Book/2' --author Zoë --copyright 'All mine' &&
        pdfinfo my-book-2.pdf && pdftotext my-book-2.pdf - && qpdf --json --json-key=outlines my-book-2.pdf",
    );
    let (text, outline) = run.out.split_at(run.out.find('{').unwrap());
    for part in
        ["576 x 720", "Pages:           12", "Author:          Zoë", "All mine", "Killer 6×6", "Solution on page 12"]
    {
        assert!(text.contains(part), "{part}: {}{text}", run.err);
    }
    let outline: Value = serde_json::from_str(outline).unwrap();
    let marks = outline["outlines"]
        .as_array()
        .unwrap()
        .iter()
        .map(|mark| format!("{} {}", mark["title"], mark["destpageposfrom1"]));
    assert_eq!(marks.collect::<Vec<_>>(), [r#""How to play" 4"#, r#""Hard" 7"#, r#""Easy" 9"#, r#""Solutions" 11"#]);
}

#[cfg(unix)]
#[test]
#[ignore = "needs Poppler and qpdf; scripts/test runs it"]
fn blank_grids_need_no_input_and_follow_any_that_is_piped_in() {
    let pages = |input| {
        let line = format!("ninefold print --blank-grids 5 --paper 170x240mm --out a.pdf <{input} && pdfinfo a.pdf");
        let info = in_folder(&line).0.out;
        assert!(info.contains("481.89 x 680.3"), "{info}");
        info.lines().find_map(|line| line.strip_prefix("Pages:")?.trim().parse::<usize>().ok())
    };
    assert_eq!(["/dev/null", "list.txt"].map(pages), [Some(2), Some(3)]);
}

#[cfg(unix)]
#[test]
fn a_drawn_picture_reads_back_as_its_puzzle_or_solution() {
    for (flags, digits) in [("", PUZZLE), ("--solution", SOLUTION)] {
        let (run, folder) = in_folder(&format!("ninefold draw list.txt --out a.PNG {flags} && ninefold convert a.PNG"));
        assert_eq!((run.out.trim(), &*run.err), (digits, ""));
        let image = image::open(folder.path().join("a.PNG")).unwrap().into_luma8();
        assert_eq!((image.dimensions(), image[(0, 0)].0, image[(30, 30)].0), ((1500, 1500), [255], [0]));
    }
    let svg = in_folder("ninefold draw --out a.svg <list.txt && cat a.svg").0.out;
    assert!(svg.starts_with("<svg") && !svg.contains("<text") && !svg.contains("font"));
}

#[cfg(unix)]
#[test]
fn draw_takes_one_of_several_puzzles_when_told_which() {
    let draw = |flags| {
        in_folder(&format!(
            "(ninefold generate --seed 1; cat list.txt) | ninefold draw --out a.png {flags}; ninefold convert a.png"
        ))
        .0
    };
    assert!(draw("--puzzle 3").err.contains("only 2 puzzles, so a.png was not written"));
    assert_eq!(draw("--puzzle 2").out.trim(), PUZZLE);
}

#[cfg(unix)]
#[test]
#[ignore = "needs Poppler and qpdf; scripts/test runs it"]
fn print_words_its_pages_and_its_file_s_name_in_a_language() {
    let (run, _) =
        in_folder("ninefold print list.txt --language de --title A --answers end --part puzzles; pdftotext a-*.pdf -");
    assert!(run.out.contains("Rätsel 1") && run.err.contains("wrote a-raetsel.pdf"), "{}{}", run.out, run.err);
}

#[cfg(unix)]
#[test]
fn a_picture_gives_its_cages_and_is_refused_with_its_digits_if_it_has_lines() {
    let read_back = |kind| {
        let made = format!("ninefold generate --kind {kind} --seed 3 | tee a.json | ninefold draw --out a.png");
        in_folder(&format!("{made}; ninefold solve a.json; ninefold solve a.png")).0
    };
    let (killer, thermo) = (read_back("killer"), read_back("thermo"));
    assert!(matches!(killer.out.lines().collect::<Vec<_>>()[..], [own, read] if own == read), "{}", killer.err);
    assert!(thermo.code == Some(1) && thermo.err.contains("may be rules") && thermo.err.contains("Its digits are "));
}

#[cfg(unix)]
#[test]
fn draw_numbers_the_files_of_a_batch_and_writes_none_if_one_is_no_puzzle() {
    let (run, _) = in_folder("(ninefold generate --size 4 --count 9; cat list.txt) | ninefold draw --out a.svg; ls a*");
    assert_eq!(
        run.out.lines().collect::<Vec<_>>(),
        (1..=10).map(|number| format!("a-{number:02}.svg")).collect::<Vec<_>>()
    );
    let (run, _) = in_folder("(ninefold generate; cat list.txt) | ninefold draw --out a.png; ninefold convert a-2.png");
    assert_eq!((run.out.trim(), run.err.contains("wrote a-1.png to a-2.png")), (PUZZLE, true));
    let (run, _) = in_folder(&format!("(cat list.txt; echo 55{}) | ninefold draw --out a.png; ls", &PUZZLE[2..]));
    assert!(run.err.contains("Line 2") && !run.out.contains("a-"), "{}{}", run.out, run.err);
}

#[cfg(unix)]
#[test]
#[ignore = "needs Poppler and qpdf; scripts/test runs it"]
fn a_book_gets_its_cover_and_its_copy_for_the_printer() {
    let book = "ninefold generate --count 100 --seed 1 --level easy | ninefold print --book --paper 5.5x8.5 --per-page 1 --serif";
    let look = "qpdf --check c.pdf; pdfinfo c.pdf; pdftotext c.pdf -; pdffonts c.pdf; pdftotext -l 2 a.pdf -; qpdf --json a.pdf";
    let (run, _) = in_folder(&format!(
        "{book} --title Frost --author Zoë --stock cream --cover c.pdf --out a.pdf && {{ {look}; }}"
    ));
    // 124 pages of cream are 0.31 in, and with two trims and the bleed 11.56 in.
    for part in [
        "No syntax",
        "832.32 x 630 pts",
        "FROST",
        "100 puzzles",
        "+NotoSerif-Bold",
        "Copyright © 20",
        r#""outlines": []"#,
    ] {
        assert!(run.out.contains(part), "{part}: {}", run.err);
    }
    assert!(run.err.contains("Pages: 124\n") && run.err.contains("Spine: 0.31 in"), "{}", run.err);
    for cover in ["./old.pdf", "list.txt"] {
        let (run, _) = in_folder(&format!("ninefold print list.txt --book --out old.pdf --cover {cover}; cat old.pdf"));
        assert!(run.out == "old" && run.err.contains("another name"), "{}", run.err);
    }
}

#[cfg(unix)]
#[test]
#[ignore = "needs Poppler and qpdf; scripts/test runs it"]
fn daily_puzzles_print_with_their_dates_and_as_columns() {
    let print = "ninefold generate --daily 2027-02-28 --count 2 | ninefold print --first-day 2027-02-28 --language fr --out a.pdf";
    let (run, _) = in_folder(&format!("{print} --column 2in; pdfinfo a.pdf; pdftotext a.pdf -"));
    for part in ["144 x ", "Dimanche 28 février 2027", "Lundi 1er mars 2027", ": Dimanche 28 février\n"] {
        assert!(run.out.contains(part), "{part}: {}{}", run.out, run.err);
    }
}
