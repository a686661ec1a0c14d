//! What someone meets who types the command for the first time.

use super::{NINEFOLD, PUZZLE, SOLUTION, output, run};
use std::io::{Read, Write};
use std::{fs::File, process::Command};

/// All that a program shows on a terminal, at which `typed` is typed.
pub fn shown_by(mut command: Command, typed: &str) -> String {
    let terminal = nix::pty::openpty(None, None).unwrap();
    let end = || terminal.slave.try_clone().unwrap();
    let mut child = command.stdin(end()).stdout(end()).stderr(end()).spawn().unwrap();
    drop((command, terminal.slave));
    let (mut screen, mut shown) = (File::from(terminal.master), Vec::new());
    screen.write_all(typed.as_bytes()).unwrap();
    // Linux reports the end of a terminal as an error.
    _ = screen.read_to_end(&mut shown);
    let shown = String::from_utf8(shown).unwrap().replace('\r', "");
    assert!(child.wait().unwrap().success(), "{shown}");
    shown
}

fn on_terminal(flags: &str, typed: &str) -> String {
    let mut command = Command::new(NINEFOLD);
    command.args(flags.split(' ')).env("TERM", "xterm");
    shown_by(command, typed)
}

#[test]
fn a_puzzle_or_a_link_is_taken_as_the_argument() {
    let zeros = PUZZLE.replace('.', "0");
    let of_setter = output("convert --format fpuzzles", PUZZLE);
    for argument in [PUZZLE, &zeros, &format!("https://example.org/sudoku/#p={zeros}"), of_setter.trim()] {
        assert_eq!(output(&format!("solve {argument}"), ""), format!("{SOLUTION}\n"));
    }
    let large = output("generate --size 16 --level easy --seed 1", "");
    assert_eq!(output(&format!("convert {large}"), ""), large);
}

#[test]
fn a_damaged_argument_gets_the_reader_s_message_and_a_missing_file_its_own() {
    for (argument, wanted) in [
        (&PUZZLE[2..], "ninefold: Found 79 cells"),
        (&PUZZLE.replacen('.', "5", 1), "ninefold: The digit 5 appears twice"),
        ("sudokupad.app/abc123", "short link"),
        ("puzzles.txt", "cannot open puzzles.txt"),
        ("thermo-and-killer", "cannot open"),
        ("2027.01.04.txt", "cannot open"),
        ("scans/20270104_120000.JPG", "cannot open"),
    ] {
        let run = run(NINEFOLD, &format!("solve {argument}"), "");
        assert!(run.code == Some(1) && run.err.contains(wanted), "{argument}: {}", run.err);
    }
}

#[test]
fn a_file_wins_over_the_puzzle_that_it_is_named_after() {
    let (folder, other) = (tempfile::tempdir().unwrap(), output("generate --seed 1", ""));
    std::fs::write(folder.path().join(PUZZLE), &other).unwrap();
    let shown = Command::new(NINEFOLD).args(["convert", PUZZLE]).current_dir(&folder).output().unwrap();
    assert_eq!(shown.stdout, other.as_bytes());
}

#[test]
fn a_terminal_gets_grids_that_read_back_unless_a_format_is_asked_for() {
    let solved = on_terminal(&format!("solve {PUZZLE}"), "");
    assert!(solved.starts_with("+-------+-------+-------+\n| 5 3 4 | 6 7 8 | 9 1 2 |\n"), "{solved}");
    assert_eq!(
        output("convert", on_terminal("generate --seed 1 --count 2", "")),
        output("generate --seed 1 --count 2", "")
    );
    assert!(on_terminal("generate --size 4", "").starts_with("Puzzle 1 (Easy)\n+--"));
    for command in ["convert", "grade", "explain"] {
        assert!(on_terminal(&format!("{command} {PUZZLE}"), "").contains("| 5 3 . | . 7 . | . . . |\n"), "{command}");
    }
    assert_eq!(on_terminal(&format!("solve --format line {PUZZLE}"), ""), format!("{SOLUTION}\n"));
    assert_eq!(on_terminal(&format!("grade --json {PUZZLE}"), ""), output("grade --json", PUZZLE));
}

#[test]
fn a_terminal_is_told_that_the_command_waits_for_it() {
    let shown = on_terminal("solve", &format!("{PUZZLE}\n\x04"));
    assert!(shown.contains("end with Ctrl+D") && shown.contains("| 5 3 4 |"), "{shown}");
}

#[test]
fn effort_has_its_unit() {
    let seconds = super::objects(&output("grade --json", PUZZLE))[0]["effort"].as_u64().unwrap();
    assert!(output("grade", PUZZLE).contains("Effort (s)"));
    assert!(on_terminal(&format!("grade {PUZZLE}"), "").contains(&format!("{} min {} s", seconds / 60, seconds % 60)));
}

#[test]
fn bash_completes_commands_flags_and_their_values() {
    let complete = |words: &[&str]| {
        let (line, last, before) = (words.join(" "), words[words.len() - 1], words[words.len() - 2]);
        let call = format!("COMP_WORDS=({line}) COMP_CWORD={}; _ninefold ninefold {last} {before}", words.len() - 1);
        run("bash", "", format!("{}\n{call}; echo ${{COMPREPLY[@]}}", output("completions bash", ""))).out
    };
    assert_eq!(complete(&["ninefold", "gen"]), "generate\n");
    assert_eq!(complete(&["ninefold", "print", "--per"]), "--per-page\n");
    for (flag, start, wanted) in [
        ("--level", "ex", "expert\n"),
        ("--kind", "anti-", "anti-knight anti-king\n"),
        ("--symmetry", "h", "half-turn\n"),
        ("--format", "f", "fpuzzles\n"),
        ("--size", "1", "12 16\n"),
        ("--technique", "sw", "swordfish\n"),
    ] {
        assert_eq!(complete(&["ninefold", "generate", flag, start]), wanted);
    }
}
