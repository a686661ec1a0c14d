//! Where each language's catalogue comes from: a download, or the Fluent files.

use crate::catalogue::Catalogue;
use crate::fill::Filled;
use crate::{Group, Language, TAGS, Value, fluent, language};
use std::fmt::{self, Display};
use std::sync::OnceLock;

static CATALOGUES: [OnceLock<Catalogue<'static>>; TAGS.len()] = [const { OnceLock::new() }; TAGS.len()];
/// For each language, a catalogue of only its universal messages. Every download brings them all.
static UNIVERSAL: OnceLock<Vec<Catalogue<'static>>> = OnceLock::new();

pub(crate) fn write(group: Group, place: usize, arguments: &[Value], f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let catalogue = match UNIVERSAL.get() {
        Some(all) if group == Group::Universal => &all[language().index()],
        _ => catalogue(language()),
    };
    Filled { catalogue, pattern: &catalogue.groups[group as usize][place], arguments }.fmt(f)
}

/// A message whose id is put together at run time, such as `technique-x-wing`.
pub fn by_id(id: &str) -> Option<String> {
    let catalogue = catalogue(language());
    let (_, pattern) = catalogue.keyed.iter().find(|(key, _)| *key == id)?;
    Some(Filled { catalogue, pattern, arguments: &[] }.to_string())
}

/// A language that is still on its way is spoken as one that is here.
#[cfg(feature = "downloaded")]
pub(crate) fn catalogue(language: Language) -> &'static Catalogue<'static> {
    let mut choices = [&CATALOGUES[language.index()]].into_iter().chain(&CATALOGUES);
    choices.find_map(OnceLock::get).expect("a program installs a language before it words anything")
}

#[cfg(not(feature = "downloaded"))]
pub(crate) fn catalogue(language: Language) -> &'static Catalogue<'static> {
    CATALOGUES[language.index()].get_or_init(|| {
        fluent::compile(source(Language::ENGLISH), language.tag(), source(language))
            .unwrap_or_else(|faults| panic!("{faults}"))
    })
}

#[cfg(not(any(feature = "downloaded", all(in_checkout, debug_assertions))))]
fn source(language: Language) -> &'static str {
    crate::messages::SOURCES[language.index()]
}

/// A debug build in Ninefold's own checkout reads the file as it runs, so that rewording it recompiles nothing.
#[cfg(all(not(feature = "downloaded"), in_checkout, debug_assertions))]
fn source(language: Language) -> &'static str {
    let path = format!("{}/locales/{}.ftl", env!("CARGO_MANIFEST_DIR"), language.tag());
    std::fs::read_to_string(&path).unwrap_or_else(|error| panic!("{path}: {error}")).leak()
}

/// Each language's file for [`install`], from the Fluent that `source` gives. An error has a line for each fault.
pub fn pack(source: impl Fn(Language) -> &'static str) -> Result<Vec<(Language, Vec<u8>)>, String> {
    let english = source(Language::ENGLISH);
    let compile = |language: Language| fluent::compile(english, language.tag(), source(language));
    let catalogues = Language::all().map(compile).collect::<Result<Vec<_>, _>>()?;
    let universal: Vec<_> = catalogues.iter().map(|catalogue| catalogue.only(Group::Universal)).collect();
    let file = |own| postcard::to_allocvec(&(own, &universal)).map_err(|error| error.to_string());
    Language::all().zip(&catalogues).map(|(language, own)| Ok((language, file(own)?))).collect()
}

/// Takes a file that [`pack`] gave.
pub fn install(language: Language, file: Vec<u8>) -> postcard::Result<()> {
    let (own, universal) = postcard::from_bytes(file.leak())?;
    _ = CATALOGUES[language.index()].set(own);
    _ = UNIVERSAL.set(universal);
    Ok(())
}

pub fn is_installed(language: Language) -> bool {
    CATALOGUES[language.index()].get().is_some()
}
