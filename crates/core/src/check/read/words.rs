//! The few words whose meaning is known. Any other is known only by where it stands.

pub type Words = &'static [&'static str];

pub const PLACES: [Words; 3] = [&["left"], &["middle", "centre", "center"], &["right"]];
pub const ROLES: [Words; 3] = [
    &["source", "src", "start"],
    &["auxiliary", "aux", "spare", "temp", "tmp", "helper"],
    &["destination", "dest", "dst", "target", "goal"],
];
pub const FROM: Words = &["from", "source", "src", "de", "desde", "von", "vom", "van", "из", "从"];
pub const TO: Words = &["to", "onto", "into", "destination", "dest", "dst", "target"];
pub const DISC: Words = &["disk", "disc", "ring", "disco", "disque", "scheibe", "диск"];
pub const DISCS: Words =
    &["disks", "discs", "rings", "discos", "disques", "dischi", "scheiben", "диска", "дисков"];

/// Whether two words differ at most in case.
#[inline]
pub fn same(this: &str, that: &str) -> bool {
    this.len() == that.len()
        && (this.eq_ignore_ascii_case(that) || !this.is_ascii() && same_in_any_script(this, that))
}

#[cold]
fn same_in_any_script(this: &str, that: &str) -> bool {
    this.to_lowercase() == that.to_lowercase()
}

pub fn is_in(words: Words, word: &str) -> bool {
    words.iter().any(|known| same(known, word))
}

/// Which of the three pegs a word stands for, among the places or the roles.
pub fn meaning(pegs: &[Words; 3], word: &str) -> Option<usize> {
    pegs.iter().position(|words| is_in(words, word))
}
