//! The review of a finished game.

use crate::components::step::{LessonLink, StepFigure};
use crate::components::ui::{Button, Card, Glyph, IconButton, Waiting};
use crate::state::play::{Play, Topic};
use crate::state::use_state;
use crate::words;
use leptos::{either::Either, prelude::*};
use ninefold_engine::{Candidate, Cell, Symbols};
use ninefold_game::Incident;
use ninefold_text::{Text, all_of, t};
use ninefold_worker::{MomentView, ReviewView};
use std::sync::Arc;

#[component]
pub fn Review(play: Play) -> impl IntoView {
    let review = play.tutor.review();
    let content = move || {
        let review = review.current()?;
        let topics = Topic::all(&review.moments);
        let opened = |place: usize| Some((place, topics.iter().find(|topic| topic.moments.contains(&place))?.clone()));
        Some(match play.panels.moment().get().and_then(opened) {
            Some((place, topic)) => {
                Either::Left(view! { <Moment play moment=review.moments[place].clone() place topic /> })
            }
            None => Either::Right(view! { <Overview play review topics /> }),
        })
    };
    let is_in_moment = Memo::new(move |_| play.panels.moment().get().is_some());
    view! {
        <Waiting query=review text=Text::Reviewing />
        {content}
        {move || is_in_moment.get().then(|| use_state().back.closes(Callback::new(move |()| play.panels.moment().set(None))))}
    }
}

#[component]
fn Overview(play: Play, review: Arc<ReviewView>, topics: Vec<Topic>) -> impl IntoView {
    let details = play.session.peek().details;
    let takeaway = match topics.first() {
        Some(Topic { technique, moments }) => t(Text::Takeaway { technique, count: moments.len() }),
        None if details.revealed || details.hints > 0 || !review.moments.is_empty() => t(Text::NoTakeaway),
        None => t(Text::NoMoments),
    };
    let row = |Topic { technique, moments }: &Topic| {
        let (first, incidents) = (moments[0], moments.iter().map(|&place| review.moments[place].incident).collect());
        view! { <Card name=technique.to_string() about=tally(incidents) on_press=move || play.panels.moment().set(Some(first)) /> }
    };
    view! {
        <div class="stack tight panel takeaway">
            <p class="lead">{takeaway}</p>
            {topics.first().map(|topic| view! { <LessonLink technique=topic.technique /> })}
        </div>
        <p>{details.revealed.then(|| t(Text::SawSolution))}</p>
        {(!topics.is_empty()).then(|| view! { <h3>{t(Text::Moments)}</h3> })}
        <div class="stack tight moments">{topics.iter().map(row).collect_view()}</div>
        <h3>{t(Text::WhereTimeWent)}</h3>
        <Laps laps=review.laps.clone() marked=review.moments.iter().map(|moment| moment.lap).collect() />
    }
}

/// `1 mistake and 2 hints`.
fn tally(incidents: Vec<Incident>) -> String {
    let sort = |incident: &Incident| match incident {
        Incident::Mistake(_) => 0,
        Incident::Hint | Incident::Reveal(_) => 1,
        Incident::LongThink(_) => 2,
        Incident::Leap(_) => 3,
    };
    let names: [fn(usize) -> Text<'static>; 4] = [
        |count| Text::TallyOfMistakes { count },
        |count| Text::TallyOfHints { count },
        |count| Text::TallyOfThinks { count },
        |count| Text::TallyOfLeaps { count },
    ];
    let counts = (0..).map(|own| incidents.iter().filter(|incident| sort(incident) == own).count());
    all_of(names.into_iter().zip(counts).filter(|&(_, count)| count > 0).map(|(name, count)| t(name(count))))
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

/// One of a topic's moments, with the way to its others.
#[component]
fn Moment(play: Play, moment: MomentView, place: usize, topic: Topic) -> impl IntoView {
    let go = move |place| play.panels.moment().set(place);
    let earlier = topic.moments.iter().copied().rfind(|&other| other < place);
    let later = topic.moments.iter().copied().find(|&other| other > place);
    let turn = move |glyph, label: Text, to: Option<usize>| {
        (earlier.or(later))
            .map(|_| view! { <IconButton glyph label=t(label) disabled=to.is_none() on_press=move || go(to) /> })
    };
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
            <div class="top-line">
                <h3 class="grow">{heading}</h3>
                {turn(Glyph::Previous, Text::EarlierMoment, earlier)}
                {turn(Glyph::Next, Text::LaterMoment, later)}
            </div>
            <StepFigure label=Text::PositionThen setup step symbols outlined=own_cell.into_iter().collect()>
                <div class="actions">
                    <Button small=true on_press=move || go(None)>{t(Text::BackToReview)}</Button>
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
