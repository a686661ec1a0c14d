//! Views whose code is not in the first download. A release fetches them once the page works.

use super::{Button, Notice, Tone};
use crate::platform::clock;
use futures_util::{FutureExt, future::LocalBoxFuture};
use leptos::{either::EitherOf3, prelude::*, task::spawn_local};
use ninefold_text::{Text, t};

type Component = fn() -> AnyView;

#[derive(Clone, Copy)]
pub struct Part {
    /// Fetches the view's code, unless it is here, and gives the view. `None` if the download failed.
    pub fetch: fn() -> LocalBoxFuture<'static, Option<Component>>,
}

/// Makes a [`Part`] of a component without props. `$file` names the download that holds it.
macro_rules! part {
    ($file:ident, $component:path) => {{
        use leptos::{prelude::*, wasm_split::SplitLoaderError};

        #[cfg(split)]
        #[leptos::wasm_split::wasm_split($file, fallible, wasm_split_path = leptos::wasm_split)]
        fn $file() -> Result<fn() -> AnyView, SplitLoaderError> {
            Ok(|| $component().into_any())
        }

        #[cfg(not(split))]
        async fn $file() -> Result<fn() -> AnyView, SplitLoaderError> {
            Ok(|| $component().into_any())
        }

        $crate::components::Part { fetch: || Box::pin(async { $file().await.ok() }) }
    }};
}
pub(crate) use part;

/// Fetches parts ahead and in turn, so that they open at once, and after the connection is lost. Only the one that
/// most visitors open does not wait for the page to be idle.
pub fn prefetch(usual: Part, others: &'static [Part]) {
    spawn_local(async move {
        (usual.fetch)().await;
        clock::idle().await;
        for part in others {
            (part.fetch)().await;
        }
    });
}

#[component]
pub fn Lazy(part: Part) -> impl IntoView {
    // A part that is here is shown in the same frame.
    let outcome = RwSignal::new((part.fetch)().now_or_never());
    let fetch = move || {
        outcome.set(None);
        spawn_local(async move { _ = outcome.try_set(Some((part.fetch)().await)) });
    };
    if outcome.get_untracked().is_none() {
        fetch();
    }
    move || match outcome.get() {
        Some(Some(view)) => EitherOf3::A(untrack(view)),
        Some(None) => EitherOf3::B(view! {
            <div class="stack waiting">
                <Notice tone=Tone::Error text=Some(t(Text::PartFailed)) />
                <div class="actions">
                    <Button on_press=fetch>{t(Text::TryAgain)}</Button>
                </div>
            </div>
        }),
        None => EitherOf3::C(view! { <p class="muted waiting late" role="status">{t(Text::Loading)}</p> }),
    }
}
