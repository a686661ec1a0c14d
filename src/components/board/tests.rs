use super::*;
use crate::state::board_view::Marks;
use ninefold_engine::{Clue, Digit, Grid, Rule, Setup};
use wasm_bindgen_test::wasm_bindgen_test;

#[wasm_bindgen_test]
async fn a_board_draws_any_shape_and_follows_its_view() {
    crate::platform::tests::install_words();
    let cage = Clue::cage(11, [7, 8].into_iter().filter_map(|place| Size::Six.cell(place)).collect());
    let layout = Layout::new(Size::Six).switched(Rule::DIAGONALS, true).with(cage).unwrap();
    let view = RwSignal::new(BoardView::of_setup(&Setup::default()));
    let _mounted = leptos::mount::mount_to(document().body().unwrap(), move || {
        view! { <Board label=Text::SudokuBoard view /> }
    });
    view.set(BoardView::of_setup(&Setup::new(layout, Grid::EMPTY)));
    view.write().cells[Size::Six.cell(15).unwrap()].marks = Marks { digit: Digit::new(5), ..Marks::default() };
    gloo_timers::future::TimeoutFuture::new(0).await;
    let find =
        |selector: &str| document().query_selector(&format!(".size-6.corner-labels {selector}")).unwrap().unwrap();
    let cell = find(".row:nth-child(3):nth-last-child(4) > :nth-child(4):nth-last-child(3)");
    assert_eq!(cell.get_attribute("aria-label").unwrap(), "Row 3, column 4, box 4, 5, on the rising diagonal");
    assert_eq!([cell.text_content().unwrap(), find(".lines text").text_content().unwrap()], ["5", "11"]);
    let lines =
        [".heavy", ".faint", ".dashed"].map(|class| find(class).get_attribute("d").unwrap().matches('M').count());
    assert_eq!(lines, [7, 2, 6]);
}
