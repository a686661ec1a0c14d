use super::icons;
use super::pieces::{element, icon, labelled, live};
use crate::platform::site;
use leptos::prelude::*;
use leptos_router::hooks::use_location;

#[component]
pub fn Masthead() -> impl IntoView {
    let path = use_location().pathname;
    let tab = |(route, name): (&'static str, &'static str)| {
        let is_current = move || path.read().trim_end_matches('/') == site::path(route).trim_end_matches('/');
        view! { <a href=site::path(route) aria-current=live(move || is_current().then(|| "page".to_owned()))>{name}</a> }.into_any()
    };
    let tabs = [("", "Play"), ("solve/", "Solve"), ("learn/", "Learn"), ("print/", "Print")].map(tab);
    let brand = element("span", "brand", vec![icon(icons::LOGO), labelled("span", "", "Ninefold")]);
    element("header", "masthead", vec![brand, element("nav", "", tabs.into())])
}
