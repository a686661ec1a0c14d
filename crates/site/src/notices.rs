//! `licences.txt`. A release adds the notices of the crates that it links.

use anyhow::Result;
use std::fs;

const RULE: &str = "--------------------------------------------------------------------------------";

pub fn own() -> Result<String> {
    let mut text = String::from("Ninefold's licence notices\n\n");
    text += "Ninefold is under the MIT licence or the Apache License 2.0, at your option. So is Rust's standard\n";
    text += "library, which it includes: copyright The Rust Project Contributors.\n";
    text += &section("Ninefold", &fs::read_to_string("LICENSE-MIT")?);
    text += &section("The fonts Inter and Noto Serif", &fs::read_to_string("crates/sheet/fonts/OFL.txt")?);
    Ok(text)
}

pub fn section(heading: &str, notice: &str) -> String {
    format!("\n{RULE}\n{heading}\n{RULE}\n\n{}\n", notice.trim_matches('\n'))
}
