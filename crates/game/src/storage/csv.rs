use hanoi_core::Move;

use crate::{
    moves::{Log, Timed},
    profile::records::{Finished, Records},
    protocol::Assist,
};

const HEADER: &str = "game,finished,pegs,rules,discs,par,total_moves,help,move,disc,from,to,time_ms,gap_ms,puzzle\r\n";

/// The header, and then the rows of each game.
pub(super) fn pieces(records: &Records) -> impl Iterator<Item = String> {
    let games = records.games().iter().enumerate();
    let games = games.filter_map(|(index, game)| Some(rows(index + 1, game, records.log(index)?)));
    [HEADER.to_owned()].into_iter().chain(games)
}

/// No cell holds a comma or a quote, or begins as a formula does, so none needs escaping.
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
    let (code, mut last, mut csv) = (score.puzzle.to_string(), 0, String::new());
    for (Timed { step: Move { disc, from, to }, at_ms }, k) in
        log.replay(score.puzzle).0.into_iter().zip(1..)
    {
        csv += &format!("{game},{k},{disc},{from},{to},{at_ms},{},{code}\r\n", at_ms - last);
        last = at_ms;
    }
    csv
}
