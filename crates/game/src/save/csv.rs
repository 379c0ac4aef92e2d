use hanoi_core::Move;

use crate::{Assist, log::Timed, records::Finished};

const HEADER: &str = "game,finished,pegs,rules,discs,par,total_moves,help,move,disc,from,to,time_ms,gap_ms,puzzle\r\n";

/// No cell holds a comma or a quote, or begins as a formula does, so none needs escaping.
pub(super) fn write(games: &[Finished]) -> String {
    let mut csv = String::from(HEADER);
    for (game, number) in games.iter().zip(1..) {
        let Finished { score, date, assist, log: Some(log) } = game else { continue };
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
        let (code, mut last) = (score.puzzle.to_string(), 0);
        for (Timed { step: Move { disc, from, to }, at_ms }, k) in
            log.replay(score.puzzle).0.into_iter().zip(1..)
        {
            csv += &format!("{game},{k},{disc},{from},{to},{at_ms},{},{code}\r\n", at_ms - last);
            last = at_ms;
        }
    }
    csv
}
