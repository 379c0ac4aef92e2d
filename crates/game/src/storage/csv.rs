use std::fmt::{Display, Write};

use csv::{Terminator, WriterBuilder};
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
    [HEADER.to_owned()].into_iter().chain(games.map(|rows| rows.expect("a vector can be written")))
}

fn rows(
    number: usize,
    Finished { score, date, assist, .. }: &Finished,
    log: &Log,
) -> csv::Result<String> {
    let (rules, discs) = (score.puzzle.rules(), score.puzzle.start().discs());
    let (pegs, rules) = (rules.pegs().len(), rules.to_string().replace(',', " "));
    let help = match assist {
        Assist::None => "none",
        Assist::Hint => "hint",
        Assist::Solver => "auto-solve",
        Assist::Practice => "practice",
    };
    let game: [&dyn Display; 8] =
        [&number, date, &pegs, &rules, &discs, &score.par, &score.moves, &help];
    let (game, code) = (game.map(ToString::to_string), score.puzzle.to_string());
    let mut sheet = WriterBuilder::new().terminator(Terminator::CRLF).from_writer(Vec::new());
    let (mut last, mut cell) = (0, String::new());
    for (Timed { step: Move { disc, from, to }, at_ms }, k) in
        log.replay(score.puzzle).0.into_iter().zip(1..)
    {
        game.iter().try_for_each(|cell| sheet.write_field(cell))?;
        // One buffer for every cell, since there may be tens of millions.
        for value in [&k as &dyn Display, &disc, &from, &to, &at_ms, &(at_ms - last)] {
            cell.clear();
            _ = write!(cell, "{value}");
            sheet.write_field(&cell)?;
        }
        sheet.write_record([&code])?;
        last = at_ms;
    }
    sheet.flush()?;
    Ok(String::from_utf8_lossy(sheet.get_ref()).into_owned())
}
