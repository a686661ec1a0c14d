//! Where the site will be, for a build that is told. Search engines and previews of links need whole addresses.

use crate::Files;
use anyhow::{Result, ensure};
use std::env;

const VARIABLE: &str = "NINEFOLD_ADDRESS";

/// It ends in a slash, and has nothing that HTML or XML would have to escape.
pub struct Address(String);

impl Address {
    pub fn from_environment() -> Result<Option<Self>> {
        env::var(VARIABLE).ok().filter(|text| !text.is_empty()).map(|text| Self::new(&text)).transpose()
    }

    fn new(text: &str) -> Result<Self> {
        let rest = ["https://", "http://"].iter().find_map(|scheme| text.trim().strip_prefix(scheme));
        let is_plain = |letter: char| letter.is_ascii_alphanumeric() || "-._~%:/".contains(letter);
        ensure!(
            rest.is_some_and(|rest| rest.starts_with(char::is_alphanumeric) && rest.chars().all(is_plain)),
            "{VARIABLE} is {text:?}; give the site's folder, such as https://example.org/my%20sudoku/"
        );
        Ok(Self(format!("{}/", text.trim().trim_end_matches('/'))))
    }

    pub fn of(&self, route: &str) -> String {
        format!("{}{route}", self.0)
    }

    /// The sitemap and, at a host's root, where alone it is read, the `robots.txt` that names it.
    pub fn for_crawlers<'a>(&self, routes: impl Iterator<Item = &'a str>) -> Files {
        let entries: String = routes.map(|route| format!("<url><loc>{}</loc></url>\n", self.of(route))).collect();
        let sitemap = format!(
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n\
             <urlset xmlns=\"http://www.sitemaps.org/schemas/sitemap/0.9\">\n{entries}</urlset>\n"
        );
        let mut files = Files::from([("sitemap.xml".into(), sitemap.into())]);
        if self.0.matches('/').count() == 3 {
            files.insert("robots.txt".into(), format!("Sitemap: {}\n", self.of("sitemap.xml")).into());
        }
        files
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sitemap_has_each_route_and_only_a_root_has_robots() {
        let files = |address| Address::new(address).unwrap().for_crawlers(["", "learn/x-wing/"].into_iter());
        let in_folder = files(" https://example.org/my%20sudoku");
        let sitemap = str::from_utf8(&in_folder["sitemap.xml"]).unwrap();
        assert!(sitemap.contains("<loc>https://example.org/my%20sudoku/</loc>"), "{sitemap}");
        assert!(sitemap.contains("<loc>https://example.org/my%20sudoku/learn/x-wing/</loc>") && in_folder.len() == 1);
        assert_eq!(files("https://example.org/")["robots.txt"], b"Sitemap: https://example.org/sitemap.xml\n");
    }

    #[test]
    fn what_is_not_a_folder_s_address_is_refused() {
        for text in ["example.org", "https://", "https:///a", "https://example.org/?a=1&b", "https://example.org/a\"b"]
        {
            assert!(Address::new(text).is_err(), "{text}");
        }
    }
}
