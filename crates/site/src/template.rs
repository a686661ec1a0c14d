use anyhow::{Context, Result};

/// Replaces each `{{ name }}` by its value or, if it has none, by the catalogue's message of that id.
pub fn fill(template: &str, values: &[(&str, &str)]) -> Result<String> {
    let mut parts = template.split("{{ ");
    let mut filled = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let (name, rest) = part.split_once(" }}").context("a placeholder is not closed")?;
        let value = values.iter().find(|(known, _)| *known == name).map(|(_, value)| (*value).to_owned());
        filled += &value.or_else(|| ninefold_text::by_id(name)).with_context(|| format!("{name} has no value"))?;
        filled += rest;
    }
    Ok(filled)
}
