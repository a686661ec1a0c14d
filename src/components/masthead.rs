use super::icons;
use super::pieces::{element, icon, labelled, live};
use crate::platform::site;
use leptos::prelude::*;

#[component]
pub fn Masthead(route: Memo<String>) -> impl IntoView {
    let tab = |(target, name): (&'static str, &'static str)| {
        let is_current = move || *route.read() == target.trim_end_matches('/');
        view! { <a href=site::path(target) aria-current=live(move || is_current().then(|| "page".to_owned()))>{name}</a> }.into_any()
    };
    let tabs = [("", "Play"), ("solve/", "Solve"), ("learn/", "Learn"), ("print/", "Print")].map(tab);
    let brand = element("span", "brand", vec![icon(icons::LOGO), labelled("span", "", "Ninefold")]);
    element("header", "masthead", vec![brand, element("nav", "", tabs.into())])
}
