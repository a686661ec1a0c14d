//! Steps and names in each language.

use ninefold_engine::{Language, Size, Technique};
use std::collections::HashSet;

#[test]
fn no_two_techniques_or_cells_share_a_name() {
    for language in Language::all() {
        let names = Technique::ALL
            .iter()
            .map(Technique::to_string)
            .chain(Size::Nine.cells().iter().map(|cell| cell.to_string()));
        assert_eq!(language.speak(|| names.collect::<HashSet<_>>()).len(), Technique::ALL.len() + 81, "{language}");
    }
}

#[test]
fn every_technique_is_explained_in_whole_sentences_that_name_the_same_cells() {
    let steps =
        Technique::taught().chain(Technique::taught_for_kinds()).map(|technique| technique.practice(1).unwrap().1);
    for step in steps {
        let told = || (step.explanation(), step.nudge());
        let named =
            |text: &str| Size::Nine.cells().iter().filter(|cell| text.contains(&cell.to_string())).collect::<Vec<_>>();
        let cells = named(&told().0);
        for language in Language::all().skip(1) {
            let (explanation, nudge) = language.speak(told);
            assert!(explanation != told().0 && nudge != told().1, "{language}: {explanation}");
            assert_eq!(language.speak(|| named(&explanation)), cells, "{language}: {explanation}");
            for sentence in explanation.split(". ").chain([&*nudge]) {
                let first_word = sentence.split(' ').next().unwrap();
                let is_a_cell = first_word.contains(|letter: char| letter.is_ascii_digit());
                assert!(is_a_cell || !first_word.starts_with(char::is_lowercase), "{language}: {sentence}");
            }
        }
    }
}
