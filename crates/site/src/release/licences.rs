//! The licence notices of all that is linked into a program.

use crate::notices::section;
use anyhow::{Context, Result, ensure};
use cargo_metadata::{DependencyKind, Metadata, Package};
use std::collections::{BTreeMap, BTreeSet};
use std::fs;

const NOTICE_FILES: [&str; 5] = ["LICENSE", "LICENCE", "COPYING", "COPYRIGHT", "NOTICE"];

pub fn of_linked_crates(metadata: &Metadata, program: &str) -> Result<String> {
    // Many crates share a text, which then stands once.
    let mut notices: BTreeMap<String, (BTreeSet<String>, String)> = BTreeMap::new();
    for package in linked_crates(metadata, program)? {
        for notice in texts_of(package).with_context(|| format!("no licence text for {}", package.name))? {
            let words = notice.split_whitespace().collect::<Vec<_>>().join(" ");
            let name =
                format!("{} {} ({})", package.name, package.version, package.license.as_deref().unwrap_or("own"));
            notices.entry(words).or_insert((BTreeSet::new(), notice)).0.insert(name);
        }
    }
    let mut notices: Vec<_> = notices.into_values().collect();
    notices.sort();
    Ok(notices.into_iter().map(|(crates, notice)| section(&Vec::from_iter(crates).join("\n"), &notice)).collect())
}

/// Other people's crates that the package depends on. Macros and build scripts only run in the build.
fn linked_crates<'a>(metadata: &'a Metadata, program: &str) -> Result<Vec<&'a Package>> {
    let nodes = &metadata.resolve.as_ref().context("cargo gave no dependency graph")?.nodes;
    let mut waiting = metadata.workspace_packages();
    waiting.retain(|package| package.name == program);
    let mut found = BTreeMap::new();
    while let Some(package) = waiting.pop() {
        if package.targets.iter().any(|target| target.is_proc_macro()) || found.insert(&package.id, package).is_some() {
            continue;
        }
        let dependencies = nodes.iter().filter(|node| node.id == package.id).flat_map(|node| &node.deps);
        let linked = dependencies.filter(|dep| dep.dep_kinds.iter().any(|info| info.kind == DependencyKind::Normal));
        waiting.extend(linked.map(|dep| &metadata[&dep.pkg]));
    }
    Ok(found.into_values().filter(|package| package.source.is_some()).collect())
}

/// The notices that a crate comes with or, if it has none, the standard texts of its licences.
fn texts_of(package: &Package) -> Result<Vec<String>> {
    let mut texts = Vec::new();
    for entry in package.manifest_path.with_file_name("").read_dir_utf8()? {
        let entry = entry?;
        let name = entry.file_name().to_ascii_uppercase();
        if NOTICE_FILES.iter().any(|start| name.starts_with(start)) && entry.path().is_file() {
            texts.push(fs::read_to_string(entry.path())?);
        }
    }
    if texts.is_empty() {
        let expression = package.license.as_deref().context("it names no licence")?;
        let holders = match &package.authors[..] {
            [] => format!("the authors of {}", package.name),
            authors => authors.join(", "),
        };
        let expression = spdx::Expression::parse_mode(expression, spdx::ParseMode::LAX)?;
        let licences = expression.requirements().filter_map(|term| term.req.license.id());
        texts.extend(licences.map(|licence| licence.text().replace("<year> <copyright holders>", &holders)));
    }
    ensure!(!texts.is_empty(), "its licence is not a known one");
    Ok(texts)
}
