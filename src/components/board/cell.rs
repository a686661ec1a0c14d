use super::{Interaction, Symbol};
use crate::platform::dom;
use crate::state::board_view::{CellView, Flag, Marks, Press};
use leptos::{either::EitherOf4, ev::PointerEvent, html, prelude::*};
use ninefold_engine::{Cell, Digit, DigitSet, Layout, Role, Symbols};

#[derive(Clone, Copy)]
pub struct CellSignals {
    pub node: NodeRef<html::Div>,
    look: RwSignal<CellView>,
    /// The view without highlights, which sweep over many cells and change only their class.
    content: RwSignal<CellView>,
}

impl CellSignals {
    pub fn new(shown: CellView) -> Self {
        Self { node: NodeRef::new(), look: RwSignal::new(shown), content: RwSignal::new(shown.without_highlights()) }
    }

    /// The small digit that is drawn nearest to the pointer.
    pub fn digit_near(self, event: &PointerEvent) -> Option<Digit> {
        let Marks { digit: None, candidates, centre, roles, .. } = self.content.get_untracked().marks else {
            return None;
        };
        let (digits, node) = (if candidates.is_empty() { centre } else { candidates }, self.node.get_untracked());
        let distance = |digit: Digit| {
            let selector = format!(".notes .n{digit}, .candidates > :nth-child({digit})");
            dom::first_in(node.as_ref(), &selector).map(|drawn| dom::distance_from(&drawn, event))
        };
        // A lone digit to be placed is drawn large.
        let lone = digits.only().filter(|digit| roles[digit.index()].is_some());
        lone.or_else(|| digits.iter().filter_map(|digit| Some((distance(digit)?, digit))).min().map(|(_, digit)| digit))
    }

    pub fn show(self, before: &CellView, shown: &CellView) {
        if before != shown {
            self.look.set(*shown);
            if before.without_highlights() != shown.without_highlights() {
                self.content.set(shown.without_highlights());
            }
        }
    }
}

pub fn cell_class(view: &CellView) -> String {
    let mut class = String::from("cell");
    class.extend((view.colour > 0).then(|| format!(" colour-{}", view.colour)));
    class.extend((view.cage_tint > 0).then(|| format!(" cage-{}", view.cage_tint)));
    view.flags.iter().for_each(|flag| class.extend([" ", flag.into()]));
    class
}

#[component]
pub fn BoardCell(
    cell: Cell,
    signals: CellSignals,
    layout: ReadSignal<Layout>,
    interaction: Option<Interaction>,
) -> impl IntoView {
    let CellSignals { node, look, content } = signals;
    let has = move |flag| content.read().flags.contains(flag);
    let on_focus = move |_| {
        if let Some(Interaction { cursor, on_press, .. }) = interaction
            && cursor.get_untracked() != cell
        {
            on_press.run((cell, Press::Focus));
        }
    };
    view! {
        <div
            node_ref=node
            role=if interaction.is_some() { "gridcell" } else { "cell" }
            class=move || cell_class(&look.read())
            tabindex=move || interaction.map(|_| if has(Flag::Cursor) { "0" } else { "-1" }.to_owned())
            aria-label=move || Some(content.read().description(&layout.read(), cell))
            aria-selected=move || interaction.map(|_| has(Flag::Selected).to_string())
            aria-invalid=move || has(Flag::Conflict).then(|| true.to_string())
            on:focus=on_focus
        >
            <div class="marks">{move || view! { <CellMarks marks=content.read().marks /> }}</div>
        </div>
    }
}

#[component]
pub fn CellMarks(marks: Marks) -> impl IntoView {
    let placed = marks.candidates.only().filter(|digit| marks.roles[digit.index()] == Some(Role::Placed));
    let symbols = marks.symbols;
    match (marks.digit, placed) {
        (Some(digit), _) => EitherOf4::A(view! { <Symbol digit symbols /> }),
        (None, Some(digit)) => EitherOf4::B(view! { <span class="single"><Symbol digit symbols /></span> }),
        _ if !marks.candidates.is_empty() => EitherOf4::C(view! { <Candidates marks /> }),
        _ => EitherOf4::D(view! {
            <Notes kind="corner" digits=marks.corner tints=[0; _] symbols />
            <Notes kind="notes" digits=marks.centre tints=marks.tints symbols />
        }),
    }
}

#[component]
fn Notes(kind: &'static str, digits: DigitSet, tints: [u8; Digit::MOST], symbols: Symbols) -> impl IntoView {
    let note = |digit: Digit| {
        let class = match tints[digit.index()] {
            0 => format!("n{digit}"),
            tint => format!("n{digit} tint-{tint}"),
        };
        view! { <i class=class><Symbol digit symbols /></i> }
    };
    // In a large grid, notes run on like words, and shrink as they grow long.
    let length: usize = digits.iter().map(|digit| 1 + symbols.of(digit).len()).sum();
    let fullness = [(8, ""), (15, " full"), (24, " fuller")].into_iter().find(|&(most, _)| length <= most);
    let class = format!("{kind} count-{}{}", digits.len(), fullness.map_or(" fullest", |(_, class)| class));
    (!digits.is_empty()).then(|| view! { <span class=class>{digits.iter().map(note).collect_view()}</span> })
}

/// Each digit has the place that it has as a note, so that arrows can point at it.
#[component]
fn Candidates(marks: Marks) -> impl IntoView {
    let place = |digit: Digit| {
        let class = match marks.roles[digit.index()] {
            None => "",
            Some(Role::Pattern) => "on",
            Some(Role::Contrast) => "off",
            Some(Role::Placed) => "placed",
            Some(Role::Removed) => "removed",
        };
        let symbol = marks.candidates.contains(digit).then(|| view! { <Symbol digit symbols=marks.symbols /> });
        let is_wide = digit.get() > 9 && marks.symbols == Symbols::Digits;
        view! { <i class=format!("{class}{}", if is_wide { " wide" } else { "" })>{symbol}</i> }
    };
    let last = marks.candidates.iter().last();
    let places = DigitSet::ALL.iter().take_while(|&digit| Some(digit) <= last);
    view! { <span class="candidates">{places.map(place).collect_view()}</span> }
}
