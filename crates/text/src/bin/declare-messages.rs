//! Writes `src/messages.rs` from the files in `locales`. Run it after adding or removing a message, a variable or a
//! language.

use ninefold_text::fluent::Locale;
use std::{fs, io, path::Path, process::ExitCode};

fn main() -> io::Result<ExitCode> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR"));
    let mut tags = Vec::new();
    for entry in fs::read_dir(folder.join("locales"))? {
        tags.extend(entry?.file_name().to_string_lossy().strip_suffix(".ftl").map(str::to_owned));
    }
    tags.sort_by_key(|tag| (tag != "en", tag.clone()));
    match Locale::english(fs::read_to_string(folder.join("locales/en.ftl"))?.leak()) {
        Ok(english) => {
            let (path, declarations) = (folder.join("src/messages.rs"), english.declarations(&tags));
            // Touching the file would recompile every crate.
            if fs::read_to_string(&path)? != declarations {
                fs::write(path, declarations)?;
            }
            Ok(ExitCode::SUCCESS)
        }
        Err(faults) => {
            eprintln!("{faults}");
            Ok(ExitCode::FAILURE)
        }
    }
}
