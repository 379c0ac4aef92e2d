use hanoi_core::{Peg, Rules};

use crate::numbers::plain;

/// Words that may surround the pegs, as a person or a dictation program would put them.
const FILLERS: [&str; 4] = ["move", "from", "to", "peg"];

/// The two pegs of a move such as "ac", "1 3" or "From A to C."
pub(super) fn read_move(text: &str, rules: Rules) -> Option<(Peg, Peg)> {
    let text = text.to_ascii_lowercase();
    let words =
        text.split(|symbol: char| !symbol.is_alphanumeric()).filter(|word| !FILLERS.contains(word));
    let mut pegs =
        words.flat_map(str::chars).map(as_latin).map(|symbol| match symbol.to_digit(10) {
            Some(number) => Peg::ALL.get(number.checked_sub(1)? as usize).copied(),
            None => Peg::try_from(symbol).ok(),
        });
    let (from, to) = (pegs.next()??, pegs.next()??);
    (from != to && rules.pegs().contains(&from.max(to)) && pegs.next().is_none())
        .then_some((from, to))
}

/// What a keyboard without our letters and digits gives for them.
fn as_latin(symbol: char) -> char {
    match symbol {
        // Cyrillic, which look the same, and then full-width.
        'А' | 'а' | 'Ａ' | 'ａ' => 'a',
        'В' | 'в' | 'Ｂ' | 'ｂ' => 'b',
        'С' | 'с' | 'Ｃ' | 'ｃ' => 'c',
        'Д' | 'д' | 'Ｄ' | 'ｄ' => 'd',
        _ => plain(symbol),
    }
}
