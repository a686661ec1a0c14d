//! The code in a sheet's footer.

use ninefold_engine::{Level, Rules, Size, Symbols, Symmetry};
use ninefold_store::{Batch, CodeError, Form, Kind, Origin, Remake};

fn batch(form: &Form, seed: u64, replaced: &[(usize, u64)]) -> Batch {
    let origin = Origin { seed: Some(seed), is_edited: !replaced.is_empty(), ..Origin::default() };
    Batch { entries: Vec::new(), origin, replaced: replaced.to_vec(), form: Some(form.clone()) }
}

fn class() -> String {
    let form = Form { level: Level::Easy, count: "30".into(), ..Form::default() };
    batch(&form, 987_654_321, &[]).code(&form.pages).unwrap()
}

#[test]
fn a_code_asks_for_the_same_puzzles_with_the_same_numbers() {
    let plain = Form { clues: "26".into(), symmetry: Symmetry::Mirror, matched: true, ..Form::default() };
    let mut mixed = Form { mix: ["3", "", "17", "0", "1"].map(String::from), ..plain.clone() };
    (mixed.kinds.kinds, mixed.kinds.sizes) = (vec![Rules::KILLER, Rules::CLASSIC], vec![Size::Nine, Size::Four]);
    (mixed.pages.first_puzzle, mixed.pages.is_book, mixed.pages.symbols) = ("31".into(), true, Symbols::Shapes);
    for base in [Form { level_clues: "38".into(), ..plain.clone() }, plain, mixed] {
        for (kind, seed) in [(Kind::Level, 0), (Kind::Clues, 7), (Kind::Ramp, u64::MAX), (Kind::Mix, 123_456_789)] {
            let (form, replaced) = (Form { kind, ..base.clone() }, [(2, 502), (0, 1500)]);
            let remake: Remake = batch(&form, seed, &replaced).code(&form.pages).unwrap().parse().unwrap();
            assert!(form.recipes().is_ok() && remake.form.asks_as(&form), "{form:?}");
            let numbering = |Form { pages, .. }: Form| (pages.first_puzzle, pages.is_book, pages.symbols);
            assert_eq!(
                (remake.seed, remake.replaced, numbering(remake.form)),
                (seed, replaced.to_vec(), numbering(form))
            );
        }
    }
}

#[test]
fn the_frozen_code_opens_however_it_is_typed() {
    let code = "0HVR PYXT 314Y 10X3 V";
    assert_eq!(class(), code);
    for typed in [
        code.to_lowercase(),
        code.replace(' ', "-").replace('0', "O").replace('1', "l"),
        format!("Ninefold code: {code}.\n"),
    ] {
        assert_eq!(
            typed.parse().map(|remake: Remake| (remake.seed, remake.form.count)),
            Ok((987_654_321, "30".into()))
        );
    }
}

#[test]
fn any_one_slip_in_a_code_is_noticed() {
    let code: Vec<char> = class().replace(' ', "").chars().collect();
    for place in 0..code.len() {
        let mut slips = vec![code[..place].to_vec(), [&code[..place], &code[place + 1..]].concat()];
        slips.extend(
            "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
                .chars()
                .map(|other| [&code[..place], &[other], &code[place + 1..]].concat()),
        );
        slips.extend(
            (place > 0).then(|| [&code[..place - 1], &[code[place], code[place - 1]], &code[place + 1..]].concat()),
        );
        for slip in slips.into_iter().filter(|slip| *slip != code) {
            assert_eq!(String::from_iter(slip).parse::<Remake>(), Err(CodeError::Mistyped));
        }
    }
}

#[test]
fn there_is_no_code_for_what_a_seed_cannot_make_again() {
    let mut edited = batch(&Form::default(), 1, &[]);
    edited.origin.is_edited = true;
    let own = batch(&Form { kind: Kind::Own, ..Form::default() }, 1, &[]);
    assert_eq!([edited, own].map(|batch| batch.code(&Form::default().pages)), [None, None]);
}
