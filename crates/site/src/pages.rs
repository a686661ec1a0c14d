//! The HTML pages, and the manifest.

use crate::content::{Content, TABS};
use crate::languages::{self, Wording};
use crate::{Files, Parts, address::Address, first_page, template::fill};
use anyhow::{Context, Result};
use base64::{Engine, engine::general_purpose::STANDARD};
use html_escape::encode_double_quoted_attribute as attribute;
use ninefold_text::{Text, by_id, t};
use sha2::{Digest, Sha256};
use std::fs;

/// The picture that a shared link shows.
pub const PREVIEW: &str = "preview.png";
const POLICY: &str = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; \
    img-src 'self' data: blob:; font-src 'self'; connect-src 'self'; worker-src 'self'; manifest-src 'self'; \
    base-uri 'self'; form-action 'none'";
/// For Trunk's live reloading.
const LAX_POLICY: &str = "base-uri 'self'";

pub struct Pages<'a> {
    pub template: &'a str,
    pub contents: &'a [Content],
    pub public_url: &'a str,
    pub address: Option<&'a Address>,
    pub parts: Parts,
    /// Whether Trunk reloads them after each build.
    pub is_live: bool,
    /// Whether they are only for this machine, and so register no service worker.
    pub is_local: bool,
}

impl Pages<'_> {
    /// A page for each route, whose files are in the folder `assets`.
    pub fn render(&self, assets: &str) -> Result<Files> {
        let page = |content @ Content { route, title, description, .. }: &Content| {
            let depth = route.matches('/').count();
            let base = if self.public_url.starts_with('.') && depth > 0 {
                "../".repeat(depth)
            } else {
                self.public_url.into()
            };
            let first_page = if route.is_empty() { first_page::html()? } else { String::new() };
            let whole = |path| self.address.map_or_else(|| format!("./{path}"), |address| address.of(path));
            let title = t(Text::TabTitle { page: title });
            let values = [
                ("assets", assets),
                ("build", if self.is_local { "local" } else { "release" }),
                ("policy", if self.is_live { LAX_POLICY } else { POLICY }),
                ("base", &base),
                ("title", &attribute(&title)),
                ("description", &attribute(description)),
                ("canonical", &whole(route)),
                ("preview", &self.address.map_or_else(|| base.clone() + PREVIEW, |address| address.of(PREVIEW))),
                ("loading", &t(Text::Loading)),
                ("text", &content.html()),
                ("first-page", &first_page),
                ("preloads", &self.preloads(assets, route)),
            ];
            Ok((format!("{route}index.html"), fill(self.template, &values)?.into()))
        };
        self.contents.iter().map(page).collect()
    }

    /// Links to the route's part of the app, so that it is downloaded beside the first one.
    fn preloads(&self, assets: &str, route: &str) -> String {
        let files = self.parts.get(route.split('/').next().unwrap_or_default()).into_iter().flatten();
        let parts =
            files.map(|file| format!(r#"<link rel="preload" href="{assets}/{file}.wasm" as="fetch" crossorigin>"#));
        let loader =
            (!self.parts.is_empty()).then(|| format!(r#"<link rel="modulepreload" href="{assets}/parts.js">"#));
        parts.chain(loader).collect()
    }
}

/// What the pages say before the app has loaded, or if it fails to.
pub fn texts(template: &str) -> Vec<Wording> {
    // The head's own texts are for search engines.
    let body = template.split_once("<body>").map_or(template, |(_, body)| body);
    let ids = body.split("{{ site-").skip(1).filter_map(|rest| Some(format!("site-{}", rest.split_once(' ')?.0)));
    let own = ids.map(|id| Box::new(move || by_id(&id).unwrap_or_default()) as Wording);
    let on_first_page = first_page::TEXTS.map(|(_, text)| wording(text));
    own.chain(TABS.map(|(.., title)| tab_title(title))).chain(on_first_page).collect()
}

fn wording(text: Text<'static>) -> Wording {
    Box::new(move || t(text))
}

fn tab_title(page: Text<'static>) -> Wording {
    Box::new(move || t(Text::TabTitle { page: &page }))
}

pub fn not_found() -> Result<String> {
    let template = fs::read_to_string("public/404.html")?;
    let content = |tag: &str| {
        let (_, element) = template.split_once(&format!("<{tag}"))?;
        Some(element.split_once('>')?.1.split_once(&format!("</{tag}>"))?.0)
    };
    let (style, script) = content("style").zip(content("script")).context("404.html needs a style and a script")?;
    let texts =
        [tab_title(Text::NotFound), wording(Text::NotFound), wording(Text::NotFoundLead), wording(Text::PlayAPuzzle)];
    let language_script = languages::script(&texts)?;
    let [style_hash, script_hash, language_hash] =
        [style, script, &language_script].map(|content| format!("sha256-{}", STANDARD.encode(Sha256::digest(content))));
    let [title, heading, lead, way_on] = texts.map(|text| text());
    let values = [
        ("style-hash", &*style_hash),
        ("script-hash", &script_hash),
        ("language-hash", &language_hash),
        ("language-script", &language_script),
        ("title", &title),
        ("heading", &heading),
        ("lead", &lead),
        ("way-on", &way_on),
    ];
    fill(&template, &values)
}

pub fn manifest() -> Result<String> {
    fill(&fs::read_to_string("public/manifest.webmanifest")?, &[])
}
