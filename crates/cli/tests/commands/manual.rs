//! The manual's commands run and print what it shows, its links lead somewhere, and its buttons exist.

use super::{NINEFOLD, first_minute::shown_by};
use ninefold_engine::{Grid, Rule, Rules, Setup, text::Fields};
use std::path::{Path, PathBuf};
use std::{env, fs, process::Command};

const PROJECT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

fn pages() -> Vec<(PathBuf, String)> {
    let in_folder = |folder| fs::read_dir(Path::new(PROJECT).join(folder)).unwrap().map(|entry| entry.unwrap().path());
    let paths = [".", "docs", "docs/guide", "docs/reference"].into_iter().flat_map(in_folder);
    let paths = paths.filter(|path| path.extension().is_some_and(|extension| extension == "md"));
    paths.map(|path| (path.clone(), fs::read_to_string(path).unwrap())).collect()
}

/// What stands between each two of these marks.
fn between<'a>(text: &'a str, mark: &'a str) -> impl Iterator<Item = &'a str> {
    text.split(mark).skip(1).step_by(2)
}

/// Each line of a `sh` block, and each `$` line of a `console` block with what it prints.
fn commands(page: &str) -> Vec<(&str, Option<String>)> {
    let mut commands = Vec::new();
    for (language, block) in between(page, "```").filter_map(|block| block.split_once('\n')) {
        for line in block.lines() {
            match (language, line.strip_prefix("$ ")) {
                ("sh", _) => commands.push((line, None)),
                ("console", Some(command)) => commands.push((command, Some(String::new()))),
                ("console", None) => commands.last_mut().unwrap().1.as_mut().unwrap().extend([line, "\n"]),
                _ => {}
            }
        }
    }
    commands
}

#[test]
fn its_commands_run_on_a_terminal_and_print_what_it_shows() {
    let path = format!("{}:{}", Path::new(NINEFOLD).parent().unwrap().display(), env::var("PATH").unwrap());
    let mut count = 0;
    for (_, page) in pages() {
        let folder = tempfile::tempdir().unwrap();
        for (line, wanted) in commands(&page) {
            // These build the project, as its own tests and `.ci/run` do.
            if let Some(script) = line.split(' ').find(|word| word.starts_with("scripts/")) {
                assert!(Path::new(PROJECT).join(script).is_file(), "{line}");
            } else if !line.starts_with("cargo ") {
                let mut bash = Command::new("bash");
                // A dumb terminal gets no progress bar.
                bash.args(["-o", "pipefail", "-c", line]).current_dir(&folder).env("PATH", &path).env("TERM", "dumb");
                let (shown, wanted) = (shown_by(bash, ""), wanted.unwrap_or("…\n".into()));
                let is_start = wanted.strip_suffix("…\n").is_some_and(|start| shown.starts_with(start));
                assert!(shown == wanted || is_start, "{line}\n{shown}");
                count += 1;
            }
        }
    }
    assert!(count > 15, "{count}");
}

#[test]
fn its_links_lead_to_files_and_headings() {
    let anchor = |line: &str| {
        let heading = line.strip_prefix('#')?.trim_start_matches(['#', ' ']).to_lowercase().replace(' ', "-");
        Some(heading.replace(|letter: char| !letter.is_alphanumeric() && letter != '-', ""))
    };
    for (path, page) in pages() {
        let links = page.split("](").skip(1).map(|rest| rest.split_once(')').unwrap().0);
        for link in links.filter(|link| !link.starts_with("https://")) {
            let (file, heading) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { path.clone() } else { path.with_file_name(file) };
            let has_heading =
                || fs::read_to_string(&target).unwrap().lines().filter_map(anchor).any(|own| own == heading);
            assert!(target.exists() && (heading.is_empty() || has_heading()), "{}: {link}", path.display());
        }
    }
}

#[test]
fn what_it_sets_in_bold_is_a_name_in_the_app() {
    let catalogue = fs::read_to_string(format!("{PROJECT}/crates/text/locales/en.ftl")).unwrap();
    let texts = catalogue.lines().filter_map(|line| Some(line.split_once(" = ")?.1));
    // Such as "Earlier batches (3)" and "Classic 9×9 · Edit rules".
    let names: Vec<_> = texts
        .flat_map(|text| text.split(" · "))
        .flat_map(|text| text.split([':', '(']).next())
        .map(str::trim)
        .collect();
    let pages = pages();
    let bold = pages.iter().flat_map(|(_, page)| between(page, "**")).map(|name| name.replace('\n', " "));
    assert_eq!(bold.filter(|name| !names.contains(&name.as_str())).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn it_has_the_json_field_of_each_rule() {
    let page = fs::read_to_string(format!("{PROJECT}/docs/reference/formats.md")).unwrap();
    for &rule in Rule::ALL {
        let setup = Setup::new(Rules::of(rule).example(), Grid::EMPTY);
        let object = serde_json::to_value(Fields::of(&setup)).unwrap();
        object.as_object().unwrap().keys().for_each(|key| assert!(page.contains(&format!("`{key}`")), "{key}"));
    }
}
