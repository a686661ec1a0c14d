//! Steps and names in each language.

use ninefold_engine::{Language, Level, Recipe, Size, Technique, Variant};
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

/// The layout check of the app shows a text of this length whole on the smallest screen.
const LONGEST_SCENE: usize = 210;

#[test]
fn every_scene_is_short_enough_for_a_phone() {
    let taught = Technique::taught().chain(Technique::taught_for_kinds());
    let recipe = |variant: Variant| Recipe::level(variant.level_up_to(Level::Expert)).with_variant(variant);
    let games = Variant::generated().flat_map(|variant| recipe(variant).generate(1, 0).unwrap().walkthrough().steps);
    for step in taught.map(|technique| technique.practice(2).unwrap().1).chain(games) {
        for language in Language::all() {
            for scene in language.speak(|| step.scenes()) {
                assert!(scene.text.chars().count() <= LONGEST_SCENE, "{language}: {}", scene.text);
            }
        }
    }
}
