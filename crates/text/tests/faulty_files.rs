//! What is refused in a language's file.

use ninefold_text::fluent::Locale;

const ENGLISH: &str = "
put = Put { $digit } in { $cell }.
link = { $link ->
    [first] Suppose.
   *[next] Then.
}
";
const GERMAN: &str = "
link = { $link ->
    [first] Angenommen.
   *[next] Dann.
}
put = In { $cell } kommt { $digit }.
";

fn fault(tag: &str, source: String) -> Option<String> {
    Locale::english(ENGLISH).unwrap().translation(tag, source.leak()).err()
}

#[test]
fn a_translation_may_have_its_own_order_and_plurals_and_be_saved_on_windows() {
    let with_plural = GERMAN.replace("{ $digit }", "{ $digit ->\n [few] a\n *[other] b\n}");
    assert_eq!(fault("pl", with_plural), None);
    let as_saved = format!("\u{feff}-contractions =\n    in der = im\n    an der = am\n{GERMAN}").replace('\n', "\r\n");
    assert_eq!(fault("de-AT", as_saved), None);
}

#[test]
fn each_fault_is_named() {
    for (old, new, expected) in [
        ("put =", "# put =", "put is missing"),
        ("put =", "spare = x\nput =", "spare is not in en.ftl"),
        ("put =", "put = { $cell }{ $digit }\nput =", "put is there twice"),
        ("{ $digit }", "sie", "put lacks $digit"),
        ("{ $digit }", "{ $digit } { $house }", "put has $house, which the English lacks"),
        ("{ $digit }", "{ $digit", "line 6"),
        ("{ $digit }", "{ UPPER($digit) }", "put: the only functions"),
        ("{ $digit }", "{ link }", "put: only variables"),
        ("{ $digit }", "{ $digit ->\n [few] a\n *[other] b\n}", "put: this language has no plural form [few]"),
        ("[first]", "[erste]", "link selects by $link with other keywords"),
        ("put =", "-tausend = .\nput =", "the only terms"),
        ("put =", "-contractions = in dem im\nput =", "write a contraction as"),
    ] {
        let fault = fault("de", GERMAN.replace(old, new)).unwrap_or_default();
        assert!(fault.starts_with(&format!("de.ftl: {expected}")), "{new}: {fault}");
    }
    assert!(fault("de copy", GERMAN.into()).unwrap().contains("no language tag"));
}

#[test]
fn rewording_or_moving_a_message_changes_no_declaration() {
    let declarations = |source| Locale::english(source).unwrap().declarations(&["en"]);
    assert_eq!(declarations(ENGLISH), declarations(GERMAN));
    assert!(declarations(ENGLISH).contains("Put { cell: Value<'a>, digit: Value<'a> },"));
}

#[test]
fn a_new_message_must_be_declared() {
    let with_another: &str = format!("{ENGLISH}another = Another.\n").leak();
    assert!(ninefold_text::pack(|_| with_another).unwrap_err().contains("cargo run --bin declare-messages"));
}
