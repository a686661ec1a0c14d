//! The source of `src/messages.rs`.

use super::locale::{Locale, Message};
use crate::{Group, catalogue::capitalised};
use std::fmt::Debug;

impl Locale {
    /// Declares the languages, and a variant for each of this file's messages.
    pub fn declarations(&self, tags: &[impl Debug]) -> String {
        let mut source =
            String::from("// `cargo run --bin declare-messages` writes this file from those in `locales`.\n");
        source += &format!("\nuse crate::Value;\n\nlanguages! {{ {tags:?} }}\n");
        for group in Group::ALL {
            let messages = self.messages.iter().filter(|message| Group::of(message.id) == Some(group));
            let variants: String = messages.map(|message| variant(group, message)).collect();
            let lifetime = if variants.contains("Value") { "<'a>" } else { "" };
            source += &format!("\nmessages! {{\n    {}{lifetime} in {group:?}:\n{variants}}}\n", group.type_name());
        }
        source
    }
}

fn variant(group: Group, Message { id, arguments, .. }: &Message) -> String {
    let name: String = id[group.prefix().len()..].split('-').map(capitalised).collect();
    let fields = arguments
        .iter()
        .map(|argument| format!("{}: {}", argument.name, if argument.is_count { "usize" } else { "Value<'a>" }));
    match fields.collect::<Vec<_>>().join(", ") {
        fields if fields.is_empty() => format!("    {name},\n"),
        fields => format!("    {name} {{ {fields} }},\n"),
    }
}
