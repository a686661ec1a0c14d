use super::*;
use crate::Column;

fn column(last: Option<Puzzle>) -> Options {
    Options { column: Some(Column { width: "3 in".parse().unwrap(), last }), first_puzzle: 8, ..Options::default() }
}

#[test]
fn a_column_has_its_puzzle_and_the_answer_to_the_one_before() {
    let (fonts, [last, first, second]) = (Fonts::bundled().unwrap(), [1, 2, 3].map(Puzzle::easy));
    let puzzles = [first, second].map(|puzzle| (puzzle, Level::Easy));
    let document = Document::new(&puzzles, &column(Some(last.clone())), &fonts).unwrap();
    let digits = |page: &Page| -> Vec<String> {
        let text = |mark: &Mark| match mark {
            Mark::Digits { digits, .. } => Some(digits.iter().map(|&(digit, ..)| digit).collect()),
            _ => None,
        };
        page.iter().filter_map(text).collect()
    };
    let givens = |puzzle: &Puzzle| puzzle.givens().to_string().replace('.', "");
    for (place, before) in [&last, &puzzles[0].0].into_iter().enumerate() {
        let page = document.page(place);
        assert_eq!(
            words(&page),
            [&format!("Puzzle {}", 8 + place), "Easy", &format!("Answer to puzzle {}", 7 + place)]
        );
        assert_eq!(digits(&page)[..2], [givens(&puzzles[place].0), givens(before)]);
        assert_eq!(digits(&page)[1..].concat().len(), 81);
        let (width, height) = document.paper_size();
        assert!(
            boxes(&page, &fonts).iter().all(|own| own[0] > 0.0 && own[1] > 0.0 && own[2] < width && own[3] < height)
        );
    }
    assert_eq!((document.page_count(), document.paper_size().0), (2, 216.0));
}

#[test]
fn a_column_s_picture_is_as_wide_as_was_asked_and_only_as_tall_as_it_needs() {
    let (fonts, puzzles) = (Fonts::bundled().unwrap(), of_levels([Level::Easy; 2]));
    let document = Document::new(&puzzles, &column(None), &fonts).unwrap();
    let [alone, with_answer] = [0, 1].map(|place| {
        let picture = document.column_picture(place).unwrap();
        assert!(picture.svg().contains(r#"width="216pt""#));
        png::Decoder::new(std::io::Cursor::new(picture.png())).read_info().unwrap().info().size()
    });
    assert!(alone.0 == 3 * 600 && with_answer.0 == alone.0 && with_answer.1 > alone.1 + 900);
}
