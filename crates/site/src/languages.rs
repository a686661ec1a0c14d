//! Each language's download, and the script that picks one.

use crate::{Files, template::fill};
use anyhow::{Error, Result};
use miniz_oxide::deflate::compress_to_vec_zlib;
use ninefold_text::Language;
use std::{collections::HashMap, fs};

/// Gives a text of the HTML, in whatever language is being spoken.
pub type Wording = Box<dyn Fn() -> String>;

pub fn downloads() -> Result<Files> {
    let read = |language: Language| fs::read_to_string(format!("crates/text/locales/{}.ftl", language.tag()));
    let sources = Language::all().map(|language| Ok((language, &*read(language)?.leak())));
    let sources = sources.collect::<Result<HashMap<_, _>>>()?;
    let files = ninefold_text::pack(|language| sources[&language]).map_err(Error::msg)?;
    let deflated =
        |(language, file): (Language, Vec<u8>)| (format!("{}.words", language.tag()), compress_to_vec_zlib(&file, 9));
    Ok(files.into_iter().map(deflated).collect())
}

/// `public/language.js`, for a page with these texts.
pub fn script(texts: &[Wording]) -> Result<String> {
    let tags: Vec<_> = Language::all().map(Language::tag).collect();
    let row = |text: &Wording| Language::all().map(|language| language.speak(text)).collect::<Vec<_>>();
    let table = serde_json::to_string(&texts.iter().map(row).collect::<Vec<_>>())?;
    // It stands in a string, in a script that may stand in a page.
    let quoted = serde_json::to_string(&table)?.replace('<', "\\u003c");
    let values = [("languages", &*tags.join(" ")), ("texts", &quoted[1..quoted.len() - 1])];
    fill(&fs::read_to_string("public/language.js")?, &values)
}
