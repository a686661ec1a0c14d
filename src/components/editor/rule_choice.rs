use crate::components::board::RulePicture;
use crate::components::ui::{Button, Dialog};
use crate::state::editor::Editor;
use leptos::prelude::*;
use ninefold_engine::{Place, Rule, Rules, Size};
use ninefold_text::{Text, t};

/// The first so many rules stand above the groups.
const MOST_USED: usize = 8;
const GROUPS: [(Text, &[Place]); 5] = [
    (Text::RulesOnCells, &[Place::Groups, Place::Blocks, Place::Cells, Place::Sets, Place::Copies]),
    (Text::RulesOnLines, &[Place::Lines]),
    (Text::RulesBetweenCells, &[Place::Edges, Place::Corners]),
    (Text::RulesOutside, &[Place::Slants, Place::Sides]),
    (Text::RulesOfGrid, &[Place::Grid]),
];

/// The grid's size, and every rule by its picture.
#[component]
pub fn RuleChoice(editor: Editor) -> impl IntoView {
    let tools = editor.tools;
    let size = move |&size: &Size| {
        view! {
            <Button pressed=move || Some(editor.layout().size() == size) on_press=move || tools.set_size(size)>
                {size.to_string()}
            </Button>
        }
    };
    let choice = move |&rule: &Rule| {
        let is_on = move || (rule.place() == Place::Grid).then(|| editor.layout().has(rule));
        view! {
            <Button pressed=is_on on_press=move || tools.choose(rule)>
                <RulePicture rules=Rules::of(rule) />
                {rule.label()}
            </Button>
        }
    };
    let group = move |name: Text<'static>, rules: Vec<&Rule>| {
        view! {
            <div class="rule-choices" role="group" aria-label=t(name)>
                <h3>{t(name)}</h3>
                {rules.into_iter().map(choice).collect_view()}
            </div>
        }
    };
    let (usual, others) = Rule::ALL.split_at(MOST_USED);
    let placed = |places: &[Place]| others.iter().filter(|rule| places.contains(&rule.place())).collect();
    view! {
        <Dialog title=Text::ChooseRule on_close=move || tools.set_choosing(false)>
            <div class="segments grid-sizes" role="group" aria-label=t(Text::SizeOfGrid)>
                {Size::ALL.iter().map(size).collect_view()}
            </div>
            {group(Text::RulesMostUsed, usual.iter().collect())}
            {GROUPS.map(|(name, places)| group(name, placed(places))).into_iter().collect_view()}
        </Dialog>
    }
}
