//! Trunk's `post_build` hook. It turns the staging folder into a site that any static host can
//! serve: a page for each route, this release's files in one folder named by their hash, and the
//! service worker.

mod address;
mod content;
mod first_page;
mod languages;
mod notices;
mod pages;
#[cfg(feature = "release")]
mod release;
mod template;

use anyhow::{Context, Result};
use sha2::{Digest, Sha256};
use std::collections::{BTreeMap, HashMap};
use std::{env, fs, path::Path};

/// A site's files by their paths.
type Files = BTreeMap<String, Vec<u8>>;
/// The files that each part of the app needs, by its name.
type Parts = HashMap<String, Vec<String>>;

const COPIED: [&str; 9] = [
    "public/boot.js",
    "public/start.js",
    "public/worker.js",
    "public/words.js",
    "crates/sheet/fonts/Inter-Regular.ttf",
    "crates/sheet/fonts/Inter-SemiBold.ttf",
    "crates/sheet/fonts/NotoSerif-Regular.ttf",
    "crates/sheet/fonts/NotoSerif-Bold.ttf",
    "crates/sheet/fonts/OFL.txt",
];

/// What the pages say, load or link to.
struct Assets {
    files: Files,
    parts: Parts,
    notices: String,
    contents: Vec<content::Content>,
}

fn main() -> Result<()> {
    #[cfg(feature = "release")]
    if let [_, flag, target, path] = &env::args().collect::<Vec<_>>()[..]
        && flag == "--notices-of-command"
    {
        return Ok(fs::write(path, release::notices_of_command(target)?)?);
    }
    let staging = env::var("TRUNK_STAGING_DIR").context("Trunk runs this; use `trunk build`")?;
    let mut files = files_in(Path::new(&staging), "")?;
    files.keys().try_for_each(|name| fs::remove_file(Path::new(&staging).join(name)))?;
    let template = String::from_utf8(files.remove("index.html").context("Trunk did not write index.html")?)?;
    for path in COPIED {
        files.insert(path.rsplit('/').next().unwrap_or(path).into(), fs::read(path)?);
    }
    files.insert("style.css".into(), styles()?.into());
    files.extend(languages::downloads()?);
    files.insert("language.js".into(), languages::script(&pages::texts(&template))?.into());
    #[cfg_attr(not(feature = "release"), expect(unused_mut))]
    let mut assets = Assets { files, parts: Parts::new(), notices: notices::own()?, contents: content::of_tabs() };
    #[cfg(feature = "release")]
    release::finish(&mut assets)?;
    for (path, content) in site(&template, assets)? {
        let path = Path::new(&staging).join(path);
        fs::create_dir_all(path.with_file_name(""))?;
        fs::write(path, content)?;
    }
    Ok(())
}

/// The sheets that `style/index.css` imports, as one and without comments, since the first paint waits for them.
fn styles() -> Result<String> {
    let index = fs::read_to_string("style/index.css")?;
    let names = index.lines().filter_map(|line| line.strip_prefix("@import \"")?.strip_suffix("\";"));
    let sheets = names.map(|name| fs::read_to_string(Path::new("style").join(name)).context(name.to_owned()));
    let joined: String = sheets.collect::<Result<_>>()?;
    Ok(joined.split("/*").map(|part| part.split_once("*/").map_or(part, |(_, rest)| rest)).collect())
}

fn site(template: &str, Assets { files: assets, parts, notices, contents }: Assets) -> Result<Files> {
    // Trunk's live reloading is an inline script, and needs every build to reach the browser.
    let is_live = template.contains(".well-known/trunk");
    let is_local = is_live || !cfg!(feature = "release");
    let (public_url, address) = (&env::var("TRUNK_PUBLIC_URL")?, address::Address::from_environment()?);
    let pages =
        pages::Pages { template, contents: &contents, public_url, address: address.as_ref(), parts, is_live, is_local };
    let mut files = files_in(Path::new("public/icons"), "icons/")?;
    files.insert("manifest.webmanifest".into(), pages::manifest()?.into());
    files.insert("licences.txt".into(), notices.into());

    let service_worker = fs::read_to_string(if is_local { "public/sw-retired.js" } else { "public/sw.js" })?;
    let folder = folder_for(&service_worker, [&assets, &files, &pages.render("")?]);
    files.extend(assets.into_iter().map(|(name, content)| (format!("{folder}/{name}"), content)));
    files.extend(pages.render(&folder)?);

    let addresses =
        files.keys().map(|path| if path == "index.html" { "./" } else { path.trim_end_matches("index.html") });
    let values = [("assets", &*folder), ("files", &addresses.collect::<Vec<_>>().join(" "))];
    let service_worker = template::fill(&service_worker, &values)?;
    files.insert("sw.js".into(), service_worker.into());
    // The rest is of no use offline.
    files.insert(pages::PREVIEW.into(), fs::read(Path::new("public").join(pages::PREVIEW))?);
    files.extend(address.iter().flat_map(|address| address.for_crawlers(contents.iter().map(|page| &*page.route))));
    files.insert("404.html".into(), pages::not_found()?.into());
    Ok(files)
}

/// A name that changes with any file, so that hosts and browsers may keep the folder for ever.
fn folder_for(service_worker: &str, files: [&Files; 3]) -> String {
    let mut hash = Sha256::new_with_prefix(service_worker);
    files.into_iter().flat_map(Files::values).for_each(|content| hash.update(content));
    format!("app-{:.12x}", hash.finalize())
}

fn files_in(folder: &Path, prefix: &str) -> Result<Files> {
    let mut files = Files::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        files.insert(format!("{prefix}{}", entry.file_name().display()), fs::read(entry.path())?);
    }
    Ok(files)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_change_to_any_file_renames_the_folder() {
        let [old, new] = ["old", "new"].map(|content| Files::from([("name".to_owned(), content.into())]));
        let names = [
            folder_for("old", [&old, &old, &old]),
            folder_for("new", [&old, &old, &old]),
            folder_for("old", [&new, &old, &old]),
            folder_for("old", [&old, &new, &old]),
            folder_for("old", [&old, &old, &new]),
        ];
        assert_eq!(std::collections::BTreeSet::from(names).len(), 5);
    }
}
