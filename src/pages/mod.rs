//! One page for each route. A page turns the address into props, and names the tab.

mod help;
mod learn;
mod not_found;
mod play;
mod print;
mod solve;

pub use help::HelpPage;
pub use learn::LearnPage;
pub use not_found::NotFoundPage;
pub use play::PlayPage;
pub use print::PrintPage;
pub use solve::SolvePage;
