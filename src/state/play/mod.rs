//! The Play page, in parts that each have one job. A part uses only those that [`Play::new`] builds before it.

mod advice;
mod aids;
mod archive;
mod cage_tints;
mod clues;
mod cue;
mod daily;
mod glow;
mod identify;
mod importing;
mod input;
mod language_change;
mod marks;
mod moves;
mod opener;
mod outcome;
mod panels;
mod rules;
mod selection;
mod session;
mod shortcuts;
mod stock;
mod sums;
mod tutor;
mod view;

pub use advice::{Advice, Stage};
pub use archive::{Archive, Listed, Target};
pub use daily::Daily;
pub use opener::Opener;
pub use outcome::Outcome;
pub use panels::{Analysis, Overlay, Tool};
pub use session::Session;
pub use shortcuts::Finish;
pub use stock::{CLUE_COUNTS, Choice};
pub use sums::Sums;
pub use tutor::Topic;

use super::{
    State, draft::Draft, editor::Editor, intake::Intake, keys::Mode, language::LanguageChoice, lasting,
    library::Library, notices::Notices, pen::Pen,
};
use crate::platform::{dom, site};
use aids::Aids;
use clues::Clues;
use enumset::EnumSet;
use leptos::{ev, prelude::*};
use marks::Marks;
use moves::Moves;
use ninefold_engine::Cell;
use ninefold_game::{Action, link};
use ninefold_text::Text;
use outcome::Results;
use panels::Panels;
use rules::Rules;
use selection::Selection;
use shortcuts::Shortcuts;
use tutor::Tutor;
use view::View;

#[derive(Clone, Copy)]
pub struct Play {
    pub session: &'static Session,
    pub daily: &'static Daily,
    pub aids: &'static Aids,
    pub panels: &'static Panels,
    pub selection: &'static Selection,
    pub clues: &'static Clues,
    pub view: &'static View,
    pub results: &'static Results,
    pub marks: &'static Marks,
    pub shortcuts: &'static Shortcuts,
    pub tutor: &'static Tutor,
    pub rules: &'static Rules,
    pub opener: &'static Opener,
    moves: &'static Moves,
    archive: Archive,
    explained_modes: StoredValue<EnumSet<Mode>>,
    notices: Notices,
    library: Library,
    language: LanguageChoice,
}

impl Play {
    pub(super) fn new(state @ State { notices, library, settings, language, .. }: State) -> Self {
        let (session, daily) = (lasting(Session::new(library)), lasting(Daily::new(library)));
        let aids = lasting(Aids::new(state, session));
        let panels = lasting(Panels::new(state, session, aids));
        let selection = lasting(Selection::new(state, session, aids, panels));
        let view = lasting(View::new(state, session, aids, panels, selection));
        let results = lasting(Results::new(state, session, daily));
        let moves = lasting(Moves::new(state, session, aids, panels, view, results));
        let rules = lasting(Rules::new(state, session, aids, panels, view));
        let start_afresh = move |()| {
            let open = session.peek().puzzle().layout().cells() - session.peek().board().digits().filled();
            selection.set_pen(Pen::at(open.first().unwrap_or(Cell::FIRST)));
            panels.make_way();
            panels.take_tool(None);
            view.glow.stop();
            rules.follow_new_game();
        };
        start_afresh(());
        let play = Self {
            session,
            daily,
            aids,
            panels,
            selection,
            clues: lasting(Clues::new(session, aids, selection)),
            view,
            results,
            marks: lasting(Marks::new(state, session, aids, panels, moves)),
            shortcuts: lasting(Shortcuts::new(state, session, panels, moves)),
            tutor: lasting(Tutor::new(state, session, aids, panels, selection, moves)),
            rules,
            opener: lasting(Opener::new(state, session, aids, panels, daily, Callback::new(start_afresh))),
            moves,
            archive: Archive::new(library, settings, notices),
            explained_modes: StoredValue::default(),
            notices,
            library,
            language,
        };
        play.outlast_language_change();
        play.tell_of_import_before_reload();
        // Advice is about one position, which another tab can change too.
        session.on_moves_elsewhere(move || panels.dismiss_advice());
        dom::listen(ev::visibilitychange, move |_| {
            if !dom::is_hidden() {
                play.opener.greet_new_day();
            }
        });
        play
    }

    /// Does something from the menu, on a board that is in sight.
    pub fn choose_from_menu(self, action: impl FnOnce(Self)) {
        self.panels.close_overlay();
        self.session.set_paused(false);
        action(self);
    }

    pub fn restart(self) {
        self.panels.set_shows_solution(false);
        if self.session.is_finished() {
            self.opener.play_again();
        } else if self.moves.act(&Action::Restart) {
            self.notices.tell(Text::Restarted);
        }
    }

    pub fn copy_link(self, with_position: bool) {
        let (setup, board) = (self.session.peek().puzzle().setup(), self.aids.shown_board());
        let fragment = if with_position { link::to_position(&setup, &board) } else { link::to_setup(&setup) };
        self.panels.close_overlay();
        self.notices.copy(site::address(&format!("#{fragment}")), Text::CopiedLink);
    }

    /// A line for another site's page, which shows the puzzle there.
    pub fn copy_html(self) {
        let fragment = link::in_symbols(link::to_setup(&self.session.peek().puzzle().setup()), self.aids.symbols());
        let address = site::address(&format!("{}#{fragment}", site::EMBEDDED)).replace('&', "&amp;");
        let size = r#"width="420" height="680" style="max-width:100%;border:0""#;
        self.panels.close_overlay();
        self.notices.copy(format!(r#"<iframe src="{address}" title="Sudoku" {size}></iframe>"#), Text::CopiedHtml);
    }

    /// The text of "Import a puzzle".
    pub fn open_import(self) -> (Intake, Editor) {
        let editor = Editor::new(self.notices, Draft("import-sheet"), Draft("import-picture"));
        (Intake::drafted(self.notices, Draft("import-text")).with_pictures_for(editor), editor)
    }

    /// The unfinished games, apart from the one on the board, with the last played first.
    pub fn games_to_continue(self) -> Vec<Listed> {
        let is_other =
            |game: &Listed| game.id != self.session.read().id() && !self.archive.is_deleted(&Target::Game(*game));
        self.archive.games(false).into_iter().filter(is_other).collect()
    }

    /// The lists of "Games and records", as that opens.
    pub fn open_archive(self) -> Archive {
        self.archive.start_afresh();
        self.archive
    }
}
