use std::{fmt::Write, iter};

use hanoi_core::Move;

use super::results::{Finished, Results};
use crate::{
    board::Assist,
    moves::{Log, Timed},
};

const HEADER: &str = "game,finished,pegs,rules,discs,par,total_moves,help,move,disc,from,to,time_ms,gap_ms,puzzle\r\n";

/// The header, and then the rows of each game that is kept move by move.
pub fn csv(results: Results) -> impl Iterator<Item = String> {
    let games = (results.first_logged()..results.games().len()).filter_map(move |index| {
        Some(rows(index + 1, &results.games()[index], results.log(index)?))
    });
    iter::once(HEADER.to_owned()).chain(games)
}

/// No cell is the player's text, or has a comma, so none needs quoting.
fn rows(number: usize, Finished { score, date, assist, .. }: &Finished, log: &Log) -> String {
    let (rules, discs) = (score.puzzle.rules(), score.puzzle.start().discs());
    let (pegs, rules) = (rules.pegs().len(), rules.to_string().replace(',', " "));
    let help = match assist {
        Assist::None => "none",
        Assist::Hint => "hint",
        Assist::Solver => "auto-solve",
        Assist::Practice => "practice",
    };
    let game =
        format!("{number},{date},{pegs},{rules},{discs},{},{},{help}", score.par, score.moves);
    let (code, mut rows, mut last) = (score.puzzle.to_string(), String::new(), 0);
    for (Timed { step: Move { disc, from, to }, at_ms }, k) in
        log.replay(score.puzzle).0.into_iter().zip(1..)
    {
        _ = write!(rows, "{game},{k},{disc},{from},{to},{at_ms},{},{code}\r\n", at_ms - last);
        last = at_ms;
    }
    rows
}
