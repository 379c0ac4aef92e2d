//! A board being played, whatever it is for: a hand, a history, a clock, playback and advice, under
//! a policy.

mod advice;
mod aim;
mod attempt;
mod change;
mod clock;
mod event;
mod hand;
mod history;
mod intent;
pub mod limits;
mod mode;
mod playback;
mod policy;
mod rules;
mod score;
mod search;
mod session;
mod solver;
mod timeline;
mod turn;
mod typed;
mod view;

pub use aim::Aim;
pub use attempt::{Attempt, AttemptState, Award};
pub use change::{Change, Sight};
pub use event::{BoardEvent, Cause};
pub use history::History;
pub use intent::{BoardIntent, Step};
pub use mode::Mode;
pub use playback::{DEFAULT_SPEED, SPEEDS};
pub use policy::Policy;
pub use rules::*;
pub use score::{Assist, Outcome, kept_stars};
pub use search::{Found, Search};
pub use session::Session;
pub use solver::SharedSolver;
pub use timeline::Timeline;
pub use turn::*;
pub use view::*;
