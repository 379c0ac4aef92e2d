//! The few words whose meaning is known. Any other is known only by where it stands.

pub type Words = &'static [&'static str];

pub const PLACES: [Words; 3] = [&["left"], &["middle", "centre", "center"], &["right"]];
pub const ROLES: [Words; 3] = [
    &["source", "src", "start"],
    &["auxiliary", "aux", "spare", "temp", "tmp", "helper"],
    &["destination", "dest", "dst", "target", "goal"],
];
/// The same in other words, which are too common to be taken for pegs until they stand where pegs do.
pub const OTHER_PLACES: [Words; 3] = [
    &["first", "one", "izquierda", "esquerda", "gauche", "links", "левый", "左"],
    &["mid", "second", "two", "centro", "milieu", "mitte", "средний", "中", "中央"],
    &["third", "three", "derecha", "direita", "droite", "rechts", "правый", "右"],
];
pub const OTHER_ROLES: [Words; 3] = [
    &[
        "from",
        "origin",
        "begin",
        "origen",
        "origem",
        "départ",
        "quelle",
        "anfang",
        "nguồn",
        "起始柱",
    ],
    &["via", "buffer", "middle", "auxiliar", "auxiliaire", "intermédiaire", "hilfe", "辅助柱"],
    &["to", "end", "final", "finish", "destino", "arrivée", "ziel", "đích", "目标柱"],
];
pub const FROM: Words = &["from", "source", "src", "de", "desde", "von", "vom", "van", "из", "从"];
pub const TO: Words = &["to", "onto", "into", "destination", "dest", "dst", "target"];
pub const DISC: Words = &["disk", "disc", "ring", "disco", "disque", "scheibe", "диск"];
pub const DISCS: Words =
    &["disks", "discs", "rings", "discos", "disques", "dischi", "scheiben", "диска", "дисков"];
pub const MOVES: Words = &[
    "moves",
    "steps",
    "movements",
    "movimientos",
    "movimentos",
    "pasos",
    "coups",
    "züge",
    "ходов",
];
/// Words that speak of the whole task, and so of no one move.
pub const WHOLE: Words =
    &["hanoi", "puzzle", "solve", "solving", "solved", "solution", "all", "everything", "task"];
pub const VIA: Words = &["using", "via", "through", "way", "auxiliary", "spare", "usando"];
/// Words that a move may have without being prose.
pub const USUAL: Words = &["move", "moving", "moved", "the", "top", "step"];
pub const PEG: Words = &["peg", "rod", "tower", "pole"];
pub const CRASH: Words = &[
    "error",
    "exception",
    "traceback",
    "segmentation",
    "panicked",
    "fatal",
    "aborted",
    "killed",
    "terminated",
    "interrupt",
    "overflow",
];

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
