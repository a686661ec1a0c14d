//! The rules that have a page, and the lessons that go with each.

use ninefold_engine::{Rule, Rules, Size, Symbols, Technique, Technique::*, Variant};
use ninefold_text::{HelpText, t};

/// The lessons for each modern kind, in the order that its puzzles call for them.
pub const PATHS: &[(Rules, &[Technique])] = &[
    (Rules::of(Rule::THERMOMETER), &[ClueSingle, ThermoBounds, RequiredDigit, ClueTrial]),
    (Rules::of(Rule::ARROW), &[ClueSingle, SumBounds, RequiredDigit, ClueTrial]),
    (Rules::KROPKI, &[ClueSingle, PartnerDigits, RequiredDigit, ClueChain]),
    (Rules::of(Rule::XV), &[ClueSingle, PartnerDigits, NakedPair]),
    (Rules::of(Rule::WHISPERS), &[ClueSingle, HighsAndLows, ClueTrial]),
    (Rules::of(Rule::RENBAN), &[ClueSingle, RenbanRuns, RequiredDigit]),
    (Rules::of(Rule::REGION_SUM), &[ClueSingle, SumBounds, ClueTrial]),
    (Rules::of(Rule::BETWEEN), &[ClueSingle, BetweenBounds, ClueTrial]),
    (Rules::of(Rule::PALINDROME), &[ClueSingle, PartnerDigits, ClueChain]),
    (Rules::of(Rule::QUADRUPLE), &[ClueSingle, QuadrupleDigits, RequiredDigit]),
    (Rules::of(Rule::LITTLE_KILLER), &[ClueSingle, SumBounds, RequiredDigit]),
    (Rules::of(Rule::SANDWICH), &[SandwichRoom, ClueLimits, ClueTrial]),
    (Rules::of(Rule::ANTI_KNIGHT), &[HiddenSingle, CommonPeer]),
    (Rules::of(Rule::NON_CONSECUTIVE), &[ClueSingle, PartnerDigits, ClueChain]),
];

/// The kinds that are generated, and then every other rule.
pub fn kinds() -> impl Iterator<Item = Rules> {
    let others = Rule::ALL.iter().copied().map(Rules::of).filter(|rule| !Rules::GENERATED.contains(rule));
    Rules::GENERATED.iter().copied().chain(others)
}

/// All of a kind's rules, for someone who has not met it.
pub fn rules_of(kind: Rules) -> String {
    if kind == Rules::CLASSIC {
        t(HelpText::RulesGoal)
    } else {
        Variant::new(kind, Size::Nine).sentences(Symbols::Digits)
    }
}

/// The lessons to start on for any of the [`kinds`].
pub fn path_for(kind: Rules) -> &'static [Technique] {
    match PATHS.iter().find(|(own, _)| kind != Rules::CLASSIC && own.include(kind)) {
        Some((_, path)) => path,
        None if kind == Rules::CLASSIC => &[LastCell, HiddenSingle, NakedSingle, Pointing, NakedPair],
        None if kind == Rules::KILLER => &[CageRemainder, CageCombination, RuleOf45, LockedInCage, InniesAndOuties],
        None if kind == Rules::JIGSAW => &[HiddenSingle, CommonPeer, LawOfLeftovers],
        None if kind.need_digits() => &[ClueSingle, ClueLimits, RequiredDigit, ClueTrial],
        None => &[HiddenSingle, CommonPeer],
    }
}
