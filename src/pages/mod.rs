//! One page for each route. A page turns the address into props, and names the tab.

mod learn;
mod not_found;
mod play;
mod print;
mod solve;

pub use learn::LearnPage;
pub use not_found::NotFoundPage;
pub use play::PlayPage;
pub use print::PrintPage;
pub use solve::SolvePage;

use leptos::prelude::*;
use leptos_meta::Title;

fn page(title: &str, content: Vec<AnyView>) -> AnyView {
    view! { <Title text=format!("{title} · Ninefold") /> {content} }.into_any()
}

fn introduction(heading: &'static str, lead: &'static str) -> AnyView {
    view! { <div class="introduction"><h1>{heading}</h1><p class="lead">{lead}</p></div> }.into_any()
}
