//! The review of a finished game.

use crate::components::step::{Gloss, LessonLink, StepFigure};
use crate::components::ui::{Button, Kind, Waiting};
use crate::state::play::{Play, key_moments};
use crate::words;
use leptos::{either::Either, prelude::*};
use ninefold_engine::{Candidate, Cell, Symbols};
use ninefold_game::Incident;
use ninefold_text::{Text, t};
use ninefold_worker::{MomentView, ReviewView};
use std::sync::Arc;

#[component]
pub fn Review(play: Play) -> impl IntoView {
    let (review, opened, shows_all) = (play.tutor.review(), RwSignal::new(None), RwSignal::new(false));
    let content = move || {
        let review = review.current()?;
        Some(match opened.get().and_then(|place: usize| review.moments.get(place).cloned()) {
            Some(moment) => {
                Either::Left(view! { <Moment play moment on_back=Callback::new(move |()| opened.set(None)) /> })
            }
            None => Either::Right(
                view! { <Overview play review shows_all on_open=Callback::new(move |place| opened.set(Some(place))) /> },
            ),
        })
    };
    view! {
        <Waiting query=review text=Text::Reviewing />
        {content}
    }
}

#[component]
fn Overview(play: Play, review: Arc<ReviewView>, shows_all: RwSignal<bool>, on_open: Callback<usize>) -> impl IntoView {
    let (key, total, symbols) = (key_moments(&review.moments), review.moments.len(), untrack(|| play.aids.symbols()));
    let details = play.session.peek().details;
    let without_moments = if details.revealed || details.hints > 0 { Text::NoMomentsWithHelp } else { Text::NoMoments };
    let has_more = key.len() < total;
    let chart =
        view! { <Laps laps=review.laps.clone() marked=review.moments.iter().map(|moment| moment.lap).collect() /> };
    let rows: Vec<_> = review
        .moments
        .iter()
        .map(|moment| (heading(moment, symbols), moment.step.as_ref().map(|step| step.technique)))
        .collect();
    let gloss: String = rows.iter().map(|(heading, _)| heading.as_str()).collect();
    let row = move |place: usize| {
        let (heading, technique) = rows[place].clone();
        view! {
            <Button kind=Kind::Card disabled=technique.is_none() on_press=move || on_open.run(place)>
                <b>{heading}</b>
                <span class="muted">{technique.map(|technique| t(Text::MomentStep { technique: &technique }))}</span>
            </Button>
        }
    };
    view! {
        <h3>{t(Text::WhereTimeWent)}</h3>
        {chart}
        <h3>{t(Text::Moments)}</h3>
        <p>{(total == 0).then(|| t(without_moments))}</p>
        <p>{details.revealed.then(|| t(Text::SawSolution))}</p>
        <div class="stack tight moments">
            {move || (0..total).filter(|place| shows_all.get() || key.contains(place)).map(&row).collect_view()}
        </div>
        <Gloss text=gloss />
        <Show when=move || has_more && !shows_all.get()>
            <Button on_press=move || shows_all.set(true)>{t(Text::AllMoments { count: &total })}</Button>
        </Show>
    }
}

/// A bar for each digit, in the order of play.
#[component]
fn Laps(laps: Vec<u32>, marked: Vec<usize>) -> impl IntoView {
    let longest = laps.iter().copied().max().unwrap_or_default();
    let bars = |is_marked: bool| -> String {
        let chosen = laps.iter().enumerate().filter(|(lap, _)| marked.contains(lap) == is_marked);
        chosen
            .map(|(lap, &seconds)| {
                format!("M{} 100h8v-{}h-8z", lap * 10, 2 + u64::from(seconds) * 98 / u64::from(longest.max(1)))
            })
            .collect()
    };
    let time = |seconds: u32| words::duration(u64::from(seconds) * 1000);
    let mean = laps.iter().fold(0, |sum: u32, &lap| sum.saturating_add(lap)) / laps.len().max(1) as u32;
    view! {
        <svg class="laps" viewBox=format!("0 0 {} 100", laps.len().max(1) * 10) preserveAspectRatio="none" aria-hidden="true">
            <path d=bars(false) />
            <path class="marked" d=bars(true) />
        </svg>
        <p class="muted">{t(Text::LapsAbout { mean: &time(mean), longest: &time(longest) })}</p>
    }
}

#[component]
fn Moment(play: Play, moment: MomentView, on_back: Callback<()>) -> impl IntoView {
    let (setup, symbols) = (play.session.peek().puzzle().setup(), untrack(|| play.aids.symbols()));
    let heading = heading(&moment, symbols);
    let own_cell = match moment.incident {
        Incident::Mistake(entry) | Incident::Reveal(entry) | Incident::Leap(entry) => Some(entry.cell),
        _ => None,
    };
    moment.step.map(|step| {
        let technique = step.technique;
        let had_to_wait = |&cell: &Cell| step.placement.is_none_or(|placed| placed.cell != cell);
        let other_cell = own_cell.filter(|_| !moment.was_solved).filter(had_to_wait);
        view! {
            <h3>{heading}</h3>
            <StepFigure label=Text::PositionThen setup step symbols outlined=own_cell.into_iter().collect()>
                <div class="actions">
                    <Button small=true on_press=on_back>{t(Text::BackToReview)}</Button>
                    <LessonLink technique />
                </div>
                {other_cell.map(|cell| view! { <p>{t(Text::MomentElsewhere { cell: &cell })}</p> })}
            </StepFigure>
        }
    })
}

fn heading(moment: &MomentView, symbols: Symbols) -> String {
    let time = &words::duration(u64::from(moment.seconds) * 1000);
    let entry = |Candidate { cell, digit }| t(Text::Candidate { digit: &words::symbol(digit, symbols), cell: &cell });
    match moment.incident {
        Incident::Mistake(wrong) => t(Text::MomentMistake { time, entry: &entry(wrong) }),
        Incident::Reveal(shown) => t(Text::MomentReveal { time, cell: &shown.cell }),
        Incident::Leap(early) => t(Text::MomentLeap { time, entry: &entry(early) }),
        Incident::LongThink(seconds) => {
            t(Text::MomentThink { time, length: &words::duration(u64::from(seconds) * 1000) })
        }
        Incident::Hint => t(Text::MomentHint { time }),
    }
}
