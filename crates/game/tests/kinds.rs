//! Games of the kinds other than classic 9×9.

use ninefold_engine::text::{Form, Problem};
use ninefold_engine::{Cell, Digit, Level, Puzzle, Recipe, Rule, Rules, Size, Variant};
use ninefold_game::link::{self, LinkError};
use ninefold_game::{Action, Game};

fn puzzle(kind: Rules, size: Size, seed: u64) -> Puzzle {
    let variant = Variant::new(kind, size);
    Recipe::level(variant.level_up_to(Level::Hard)).with_variant(variant).generate(seed, 0).unwrap()
}

fn enter(game: &mut Game, cell: Cell) {
    let digit = game.puzzle().solution().get(cell).unwrap();
    game.play(&Action::Enter { cells: cell.into(), digit, clear_notes: true });
}

#[test]
fn every_kind_is_saved_shared_and_won() {
    for Variant { rules: kind, size } in Variant::generated() {
        let mut game = Game::new(puzzle(kind, size, 1));
        let open = size.cells() - game.puzzle().givens().filled();
        game.play(&Action::FillCandidates);
        open.iter().take(3).for_each(|cell| enter(&mut game, cell));
        assert_eq!(Game::load(&game.save()), Ok(game.clone()));
        let link =
            link::read(&format!("#{}.", link::to_position(&game.puzzle().setup(), game.board()))).unwrap().unwrap();
        assert_eq!(link.game(link.setup.prove().unwrap()).unwrap().board(), game.board());
        open.iter().for_each(|cell| enter(&mut game, cell));
        assert!(game.is_won() && game.cells_left() == 0, "{kind} {size}");
    }
}

#[test]
fn games_with_no_givens_do_not_share_an_id() {
    let [one, other] = [1, 2].map(|seed| Game::new(puzzle(Rules::KILLER, Size::Nine, seed)));
    assert_eq!(one.puzzle().givens(), other.puzzle().givens());
    assert!(one.id() != other.id() && one.branch_id() != other.with_id(one.id()).branch_id());
}

#[test]
fn an_entry_clears_its_note_in_its_cage_and_no_move_leaves_the_grid() {
    let mut game = Game::new(puzzle(Rules::KILLER, Size::Six, 1));
    let layout = game.puzzle().layout().clone();
    let apart = |cell: Cell| {
        Some((cell, (layout.peers(cell) - layout.clone().switched(Rule::CAGES, false).peers(cell)).first()?))
    };
    let (cell, mate) = layout.cells().iter().find_map(apart).unwrap();
    game.play(&Action::FillCandidates);
    enter(&mut game, cell);
    assert_eq!(game.board()[mate].centre, Size::Six.digits() - game.puzzle().solution().get(cell).unwrap());
    let (outside, seven) = (Size::Nine.cells() - layout.cells(), Digit::new(7).unwrap());
    for action in [
        Action::Colour(outside, 1),
        Action::Centre(outside, Digit::new(1).unwrap()),
        Action::Corner(mate.into(), seven),
    ] {
        assert!(!game.play(&action), "{action:?}");
    }
}

#[test]
fn the_frozen_link_opens_and_a_program_that_knows_only_classic_links_passes_it_over() {
    let fragment = include_str!("fixtures/link-code-1.txt").trim_end();
    let link = link::read(fragment).unwrap().unwrap();
    let (layout, game) = (link.setup.layout().clone(), link.game(link.setup.prove().unwrap()).unwrap());
    assert!(layout.has(Rule::DIAGONALS) && layout.has(Rule::REGIONS));
    assert_eq!(
        (layout.sums()[0].to_string(), layout.size().line(&game.board().digits())),
        ("the 11 cage at r2c2".into(), "1234563652.4.5.3.1.1.5.3.4.6.5.3.1.2".into())
    );
    assert_eq!(link::to_position(&link.setup, game.board()), fragment);
    assert_eq!(link::read(&fragment[..12]), Some(Err(LinkError::Unreadable(Problem::Damaged(Form::Link)))));
}
