use super::board::{Interaction, board, focus_cell};
use super::button::{Button, button};
use super::fields::checkbox;
use super::intake_box::{intake_box, puzzle_list};
use super::pieces::{element, group, icon, labelled, message, text, when};
use super::walkthrough::{grade_summary, walkthrough};
use super::{counted, icons, keypad::keypad};
use crate::platform::dom::{self, Keystroke};
use crate::state::keys::{Command, moved};
use crate::state::solver::{EXAMPLE, Solver};
use crate::state::{State, state};
use leptos::prelude::*;
use ninefold_engine::text::{Format, Writer};
use ninefold_engine::{Cell, Digit};
use ninefold_sheet::MOST_PUZZLES;
use ninefold_worker::{Diagnosis, FaultKind};
use std::sync::Arc;

#[component]
pub fn SolverPanel() -> impl IntoView {
    let state = state();
    let solver = state.solver;
    let solve = move || {
        // The answer follows the text by itself, so this only shows it, or says why there is none.
        if solver.diagnosis.read().is_some() && solver.failure.read().is_empty() {
            dom::reveal(".answer")
        } else {
            solver.intake.read()
        }
    };
    let actions = vec![
        button("primary", "Solve", solve),
        button("", "Example", move || solver.intake.take_text(EXAMPLE.to_owned())),
    ];
    let text_side = vec![
        labelled("h2", "", "Paste it"),
        intake_box(solver.intake, actions),
        when(move || solver.intake.count() > 1, move || collection(state)),
    ];
    group("solver", vec![element("section", "stack", text_side), entry_grid(solver), answer(state)])
}

fn collection(state: State) -> AnyView {
    let solver = state.solver;
    let print = move || {
        let grids: Vec<_> = (0..MOST_PUZZLES).map_while(|index| Some(solver.intake.grid(index)?.0)).collect();
        state.studio.print_own(&grids);
        state.navigator.go("print/");
    };
    let print_label = move || {
        if solver.intake.count() > MOST_PUZZLES {
            format!("Send the first {MOST_PUZZLES} to Print")
        } else {
            "Send to Print".to_owned()
        }
    };
    let actions = move |index, grid| {
        let solve = Button::new("small", vec![labelled("span", "", "Solve")], move || solver.choose(index));
        let solve = solve
            .named(move || format!("Solve puzzle {}", index + 1))
            .pressed(move || Some(solver.chosen.get() == index));
        vec![solve.view(), button("small", "Play", move || state.play.play_grid(&grid))]
    };
    let heading = element("h3", "grow", vec![text(move || counted(solver.intake.count(), "puzzle"))]);
    group(
        "stack",
        vec![
            group("actions", vec![heading, Button::new("", vec![text(print_label)], print).view()]),
            puzzle_list(solver.intake, Arc::new(actions)),
        ],
    )
}

fn entry_grid(solver: Solver) -> AnyView {
    // Typing runs on through the grid, as when copying from a newspaper.
    let step = move |by: isize| {
        solver.cursor.update(|cell| *cell = cell.index().checked_add_signed(by).and_then(Cell::new).unwrap_or(*cell))
    };
    let typed_up_to = StoredValue::new(None);
    let write = move |digit: Option<Digit>| {
        let cell = solver.cursor.get();
        solver.write(digit);
        step(1);
        typed_up_to.set_value(Some(solver.cursor.get()).filter(|&next| next != cell));
    };
    dom::listen(
        "keydown",
        Box::new(move |event| {
            let Some(stroke) = Keystroke::of(&event).filter(|_| dom::is_within(&event, "[role=grid]")) else { return };
            match Command::of(&stroke) {
                Some(Command::Digit(digit, None)) => write(Some(digit)),
                Some(Command::Erase) if stroke.key == "Backspace" => {
                    let cell = solver.cursor.get();
                    step(-isize::from(
                        typed_up_to.write_value().take() == Some(cell) || solver.grid.read().get(cell).is_none(),
                    ));
                    solver.write(None);
                }
                Some(Command::Erase) if stroke.key == "Delete" => solver.write(None),
                Some(Command::Erase | Command::NextMode) => write(None),
                Some(Command::Move { rows, columns, .. }) => {
                    solver.cursor.set(moved(solver.cursor.get(), rows, columns))
                }
                _ => return,
            }
            event.prevent_default();
            focus_cell(solver.cursor.get());
        }),
    );
    let interaction =
        Interaction { cursor: solver.cursor, on_press: Callback::new(move |(cell, _)| solver.cursor.set(cell)) };
    let blank = Button::new("", vec![icon(icons::ERASE), labelled("span", "", "Blank")], move || write(None));
    element(
        "section",
        "stack entry",
        vec![
            labelled("h2", "", "Or type it in"),
            board("Puzzle to solve", Arc::new(move || solver.entry_view()), Arc::new(Vec::new), Some(interaction)),
            keypad(&|digit, face| Button::new("", vec![face], move || write(Some(digit)))),
            blank.view(),
        ],
    )
}

fn answer(state: State) -> AnyView {
    let solver = state.solver;
    let fault = move |several: bool| match &*solver.diagnosis.read() {
        Some(Diagnosis::Fault { kind, message, .. }) if matches!(kind, FaultKind::SeveralSolutions(_)) == several => {
            message.clone()
        }
        _ => String::new(),
    };
    let is_puzzle = move || matches!(*solver.diagnosis.read(), Some(Diagnosis::Puzzle(_)));
    let copy = move || {
        let lines = solver.solution().map(|solution| Writer::new(Format::Grid).entry(&solution, None, None));
        state.notices.copy(lines.unwrap_or_default(), "Copied the solution.");
    };
    let solved = move || {
        let links = move || solver.current_step().map(|step| step.diagram.links).unwrap_or_default();
        let second = move || {
            checkbox(
                "Show the second solution",
                Arc::new(move || solver.shows_second_solution.get()),
                Box::new(move |is_on| solver.shows_second_solution.set(is_on)),
            )
        };
        let play = move || button("", "Open in Play", move || state.play.play_grid(&solver.grid.get()));
        group(
            "answer-body",
            vec![
                board("Answer", Arc::new(move || solver.answer_view()), Arc::new(links), None),
                group(
                    "stack",
                    vec![
                        when(is_puzzle, move || walkthrough(solver)),
                        group(
                            "actions",
                            vec![
                                button("", "Copy solution", copy),
                                when(is_puzzle, play),
                                when(move || !is_puzzle(), second),
                            ],
                        ),
                        when(is_puzzle, move || grade_summary(solver)),
                    ],
                ),
            ],
        )
    };
    let empty = || labelled("p", "empty", "The answer appears here as you type, with the steps that lead to it.");
    element(
        "section",
        "stack answer",
        vec![
            labelled("h2", "", "Answer"),
            message("error", move || fault(false) + &solver.failure.get()),
            message("note", move || fault(true)),
            message("unseen", move || if is_puzzle() { "Solved: the puzzle has one solution." } else { "" }.to_owned()),
            when(move || solver.solution().is_some(), solved),
            when(move || solver.diagnosis.read().is_none(), empty),
        ],
    )
}
