//! The puzzles that the game offers and their names, and the editor of one's own.

mod cards;
pub mod chapters;
mod editor;
pub mod scramble;
pub mod towers;

pub use cards::*;
pub use chapters::{PuzzleName, Title};
pub use editor::*;
