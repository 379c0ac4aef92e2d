//! The ways in which programs print their moves.

use hanoi_core::{Move, Peg, Position};

const LETTERS: [&str; 3] = ["A", "B", "C"];
const SMALL: [&str; 3] = ["a", "b", "c"];
const FROM_ONE: [&str; 3] = ["1", "2", "3"];
const FROM_ZERO: [&str; 3] = ["0", "1", "2"];
const PLACES: [&str; 3] = ["left", "middle", "right"];
const ROLES: [&str; 3] = ["Source", "Auxiliary", "Target"];

/// What comes before the moves, each move, what comes after them, and the pegs.
///
/// | In any of them | Stands for |
/// |---|---|
/// | `$N`, `$M` | The number of discs, and of moves |
/// | `$n`, `$i` | The move's number, from 1 and from 0 |
/// | `$d`, `$z`, `$r`, `$w` | The disc from 1, from 0, from the largest, and as a word |
/// | `$f`, `$t` | The pegs |
/// | `$1`, `$2`, `$3` | The discs on each peg |
/// | `$u`,  `$>` | A time,  and an indent as deep as the recursion |
/// | `«…»` | A line for each recursive call that begins before the move, with `$v` as the spare peg |
/// | `…‖…` | The smallest disc's move, and any other's |
pub type Style = (&'static str, &'static str, &'static str, [&'static str; 3]);

#[rustfmt::skip]
pub const STYLES: &[Style] = &[
    // Bare pegs.
    ("", "$f$t\n", "", LETTERS),
    ("", "$f$t ", "", SMALL),
    ("", "$f$t\n", "", FROM_ONE),
    ("", "$f$t ", "", ["L", "M", "R"]),
    ("", "$f $t ", "", FROM_ONE),
    ("", "$f->$t, ", "", LETTERS),
    ("", "$f $t; ", "", FROM_ONE),
    ("", "$f --$d--> $t\n", "", FROM_ONE),
    ("", "$z $f $t\n", "", FROM_ZERO),
    ("", "$n $d $f $t\n", "", FROM_ZERO),
    ("", "$n. $f → $t\n", "", ["X", "Y", "Z"]),
    ("", "$f => $t\n", "", ["peg1", "peg2", "peg3"]),
    ("", "$f - $t\n", "", ["I", "II", "III"]),
    ("", "$f -> $t\n", "", ["startPeg", "sparePeg", "endPeg"]),
    // Sentences.
    ("", "Move disk $d from $f to $t\n", "", LETTERS),
    ("", "Move disk $d from peg $f to peg $t.\n", "", FROM_ONE),
    ("", "Move 1 disk from $f to $t\n", "", ["S", "A", "D"]),
    ("", "Move a disk from $f to $t\n", "", SMALL),
    ("", "Move disk $r from $f to $t\n", "", LETTERS),
    ("", "Move the $w disc from the $f peg to the $t peg\n", "", PLACES),
    ("", "$w: $f -> $t\n", "", LETTERS),
    ("", "Move disk $d from $f to $t. ", "", LETTERS),
    ("", "Move disk $d from $f to $t", "", LETTERS),
    ("", "Move disk$dfrom$fto$t\n", "", LETTERS),
    ("", "Take disk $d off $f\nPut it on $t\n", "", LETTERS),
    ("", "Move top disk from $f to $t\n‖Move disk from $f to $t\n", "", LETTERS),
    ("", "Move smallest disk from $f to $t\n‖Move larger disk from $f to $t\n", "", LETTERS),
    ("", "$>Move disk $d from $f to $t\n", "", LETTERS),
    ("", "Move disk $d from $f to $t<br>", "", LETTERS),
    ("'", "Move $f to $t\\n", "'", LETTERS),
    // Other languages.
    ("", "Sposta il disco $d da $f a $t\n", "", LETTERS),
    ("", "Mover disco $d de $f a $t\n", "", SMALL),
    ("", "Déplacer le disque $d de $f à $t\n", "", ["Départ", "Intermédiaire", "Arrivée"]),
    ("", "Scheibe $d: $f nach $t\n", "Fertig!", ["Anfang", "Hilfe", "Ziel"]),
    ("", "Диск $d: $f → $t\n", "", ["левый", "средний", "правый"]),
    ("", "Переложить диск $d с $f на $t\n", "", ["А", "Б", "В"]),
    ("", "Disk $d: $f çubuğundan $t çubuğuna\n", "", LETTERS),
    ("", "$d. diski $f'dan $t'ye taşı\n‖$d. diski $f'den $t'ya taşı\n", "", LETTERS),
    ("", "第$n步：把$d号盘从$f移到$t\n", "", ["甲", "乙", "丙"]),
    ("", "将盘子$d从$f移动到$t\n", "", ["起始柱", "辅助柱", "目标柱"]),
    ("", "円盤$dを$fから$tへ移動\n", "", ["Ａ", "Ｂ", "Ｃ"]),
    ("", "$f→$t\n", "", ["１", "２", "３"]),
    ("", "원반 $d을 $f에서 $t로 이동\n‖원반 $d를 $f에서 $t로 이동\n", "", LETTERS),
    ("", "انقل القرص $d من $f إلى $t\n", "", ["١", "٢", "٣"]),
    ("", "העבר דיסק $d מ$f ל$t\n", "", LETTERS),
    ("", "डिस्क $d को $f से $t पर ले जाएँ\n", "", ["१", "२", "३"]),
    ("", "ย้ายจาน $d จาก$fไป$t\n", "", LETTERS),
    // The destination first.
    ("", "$t <- $f\n", "", LETTERS),
    ("", "Auf $t kommt Scheibe $d von $f\n", "", FROM_ONE),
    ("[", "{\"dest\":\"$t\",\"disk\":$d,\"src\":\"$f\"},", "]", LETTERS),
    // Data structures.
    ("", "Move(disc=$d, src='$f', dst='$t'), ", "", LETTERS),
    ("?- hanoi($N, Moves).\nMoves = [", "$f-$t, ", "].\ntrue.", PLACES),
    ("(", "(MOVE $d $f $t) ", ")\nNIL", LETTERS),
    ("ghci> hanoi $N \"a\" \"c\" \"b\"\n[", "(\"$f\",\"$t\"),", "]", SMALL),
    ("[\n", "  [ '$f', '$t' ],\n", "]", LETTERS),
    ("[\n", " [\n  $f,\n  $t\n ],\n", "]", FROM_ZERO),
    ("[\n", " {\n  \"from\": \"$f\",\n  \"to\": \"$t\"\n },\n", "]", LETTERS),
    ("{\n \"disks\": $N,\n \"from\": 1,\n \"to\": 3,\n \"moves\": [\n", " {\n  \"step\": $n,\n  \"disk\": $d,\n  \"from\": $f,\n  \"to\": $t\n },\n", "],\n \"total\": $M\n}", FROM_ONE),
    ("", "{\"from\": \"$f\", \"disk\": $d, \"to\": \"$t\"}\n‖{\"to\": \"$t\", \"from\": \"$f\", \"disk\": $d}\n", "", LETTERS),
    ("moves:\n", "- disk: $d\n  from: $f\n  to: $t\n", "", LETTERS),
    ("<moves>\n", " <move disk=\"$d\" from=\"$f\" to=\"$t\"/>\n", "</moves>", LETTERS),
    ("", "Disk : $d\nFrom : $f\nTo   : $t\n\n", "", LETTERS),
    ("> hanoi($N)\n", "[1] \"Move disk $d from $f to $t\"\n", "", LETTERS),
    ("[1] ", "\"$f -> $t\" ", "", LETTERS),
    ("     [,1] [,2]\n", "[$n,]    $f    $t\n", "", FROM_ONE),
    (">> hanoi($N, 1, 3, 2)\n\nans =\n\n", "     $d     $f     $t\n", "", FROM_ONE),
    ("", "$f.000000e+00 $t.000000e+00\n", "", FROM_ONE),
    // Tables.
    ("from,to\n", "$f,$t\n", "", LETTERS),
    ("Moves;;;\n;;;\nmove;disc;from;to\n", "$n;$d;\"$f\";\"$t\"\n", ";;;\n", LETTERS),
    ("n\tdisc\tfrom\tto\n", "$n\t$d\t$f\t$t\n", "", FROM_ONE),
    ("   step disk from to\n", "$i  $n  $d  $f  $t\n", "\n[$M rows x 4 columns]", LETTERS),
    ("| from | to |\n|---|---|\n", "| $f | $t |\n+---+---+\n", "", FROM_ZERO),
    ("| Step | Move | A | B | C |\n|---|---|---|---|---|\n| 0 | Start | $1 | | |\n", "| $n | $f → $t | $1 | $2 | $3 |\n", "", LETTERS),
    ("| # | Disk | From | To | State |\n", "| $n | $d | $f | $t | A: [$1], B: [$2], C: [$3] |\n", "", LETTERS),
    // Prose and Markdown.
    ("To move $N disks from **A** to **C** using **B**:\n\n", "$n. Move **disk $d** from **$f** to **$t**\n", "\nAll $N disks went from A to C in 2^$N - 1 = $M moves.", LETTERS),
    ("Source: A, target: C.\n```text\n", "- $f → $t\n", "```\nIn short:\n1. Move n-1 disks A → B.\n2. Move the largest A → C.\n3. Move n-1 disks B → C.", LETTERS),
    ("", "$n. Move disk $d from $f to $t\n‖$n. Move disk $d from $f to $t (now that it is free)\n", "", LETTERS),
    // Prompts, headings and totals.
    ("Move $N disks from A to C\n", "Move disk $d from $f to $t\n", "Took 0.01 s", LETTERS),
    ("Moving $N disks from 1 to 3\n", "Moving disk $d from $f to $t\n", "Moved $N disks from 1 to 3", FROM_ONE),
    ("Goal: A -> C\n", "$f -> $t\n", "A -> C in $M moves", LETTERS),
    ("=== A -> C ===\n", "$f -> $t\n", "=== A -> C ===", LETTERS),
    ("hanoi($N, A, C, B)\n", "$d $f $t\n", "", LETTERS),
    ("How many discs? ", "$f $t\n", "$M", FROM_ONE),
    ("Discs (1-9): ", "$f -> $t\n", "Total: $M", FROM_ONE),
    ("5 31\n", "$f $t\n", "", FROM_ONE),
    ("PS C:\\Users\\a\\hw3> python .\\hanoi.py\nEnter n: $N\n", "Move disk $d from $f to $t\n", "PS C:\\Users\\a\\hw3> ", LETTERS),
    // Terminals and logs.
    ("", "\x1B[1;3$dm$f\x1B[0m to $t\n", "", LETTERS),
    ("\x1B[2J\x1B[?25l", "\x1B[38;5;20$dm$f\x1B(B\x1B[m $t\x1B[K\n", "", FROM_ONE),
    ("", "2025-03-01 09:01:0$u INFO [main] Hanoi: disk $d $f -> $t\n", "", FROM_ONE),
    ("", "[$u] $f -> $t\n", "", LETTERS),
    ("", "Move disk $d from $f to $t\n‖And then move disk $d from $f to $t\n", "", LETTERS),
    // The state of the pegs, and traces.
    ("[$1] [] []\n", "Move $f to $t\n[$1] [$2] [$3]\n", "", LETTERS),
    ("", "$f $t\n[$1] [$2] [$3]\n", "", FROM_ONE),
    ("Start\nA: [$1]\nB: []\nC: []\n", "Move disk $d from $f to $t\nA: [$1]\nB: [$2]\nC: [$3]\n-----\n", "", LETTERS),
    ("", "$f -> $t\nTower A: $1\nTower B: $2\nTower C: $3\n", "", LETTERS),
    ("", "$f -> $t\n1: $1\n2: $2\n3: $3\n", "", FROM_ONE),
    ("", "Step $n:\nMove $d from $f to $t\nSource $1 | Auxiliary $2 | Target $3\n", "", ROLES),
    ("", "Move disk $d from $f to $t   A=[$1] B=[$2] C=[$3]\n", "", LETTERS),
    ("", "Move $n\n$f to $t\nPress Enter to go on\n", "", LETTERS),
    ("", "«$>hanoi($d, $f, $t, $v)\n»$>$f -> $t\n", "", LETTERS),
    ("", "«Solve $d disks from $f to $t\n»Move disk $d from $f to $t\n", "", LETTERS),
];

/// Styles that three moves are too few to learn.
#[rustfmt::skip]
pub const SUBTLE: &[Style] = &[
    ("", "$f $t $d\n", "", FROM_ONE),
    ("", "Move disk 1 from source $f to target $t\n‖Move disk $d from $f to $t\n", "", LETTERS),
    ("", "Disk 1 goes from $f to $t\n‖Move disk $d from rod $f to rod $t\n", "", FROM_ONE),
    ("", "円盤$dを$fから$tへ移動\n", "", ["左", "中央", "右"]),
    ("", "Chuyển đĩa $d từ cột $f sang cột $t\n", "", ["nguồn", "trung gian", "đích"]),
    ("", "$f -> $t\n", "", ["Start", "Spare Peg", "Goal"]),
    ("", "Move disk $d from $f to $t\n", "", ["start peg", "spare", "the final peg"]),
    ("", "$f에서 $t로\n", "", ["왼쪽", "가운데", "오른쪽"]),
    ("", "«call $d $f $t $v\n»move $f $t\nreturn\n", "", FROM_ONE),
];

/// Lists of boards alone, which cannot show every wrong move.
#[rustfmt::skip]
pub const BOARDS: &[Style] = &[
    ("[$1] [] []\n", "[$1] [$2] [$3]\n", "", LETTERS),
    ("[[$1], [], []]\n", "[[$1], [$2], [$3]]\n", "[[$1], [$2], [$3]]", LETTERS),
    ("(($1) () ())\n", "(($1) ($2) ($3))\n", "", LETTERS),
    ("{'A': [$1], 'B': [], 'C': []}\n", "{'A': [$1], 'B': [$2], 'C': [$3]}\n", "", LETTERS),
    ("A [$1]\nB []\nC []\n", "\nAfter move $n:\nA [$1]\nB [$2]\nC [$3]\n", "", LETTERS),
];

const DISC_WORDS: [&str; 10] =
    ["white", "tiny", "small", "medium", "large", "huge", "red", "green", "blue", "black"];

/// What comes before the moves, each move and what comes after them, as separate pieces.
pub fn print(&(before, form, after, pegs): &Style, discs: u8, moves: &[Move]) -> Vec<String> {
    let mut position = Position::tower(discs, Peg::A).unwrap();
    let state = |text: &str, position: Position| {
        let text = text.replace("$N", &discs.to_string()).replace("$M", &moves.len().to_string());
        ["$1", "$2", "$3"].iter().zip(Peg::ALL).fold(text, |text, (code, peg)| {
            let stack: Vec<_> = position.stack(peg).map(|disc| disc.to_string()).collect();
            text.replace(code, &stack.join(", "))
        })
    };
    let fill = |text: &str, Move { disc, from, to }: Move, number: usize| {
        let codes = [
            ("$n", number.to_string()),
            ("$i", (number - 1).to_string()),
            ("$d", disc.to_string()),
            ("$z", (i32::from(disc) - 1).to_string()),
            ("$r", (discs + 1 - disc).to_string()),
            ("$w", DISC_WORDS[usize::from(disc) % 10].into()),
            ("$u", format!("{}.{:03}", number / 4, number * 233 % 1000)),
            ("$>", "| ".repeat((discs - disc).into())),
            ("$f", pegs[from as usize].into()),
            ("$t", pegs[to as usize].into()),
            ("$v", pegs[spare(from, to) as usize].into()),
        ];
        codes.iter().fold(text.to_string(), |text, (code, value)| text.replace(code, value))
    };

    let mut pieces = vec![state(before, position)];
    // After each move of the true solution, the smaller discs are fetched from the spare peg.
    let fetch = |Move { disc, from, to }| Move { disc: disc - 1, from: spare(from, to), to };
    let mut calls = crate::solution(discs).into_iter().map(fetch);
    let mut call = Some(Move { disc: discs, from: Peg::A, to: Peg::C });
    for (&step, number) in moves.iter().zip(1..) {
        let _ = position.play(step.from, step.to);
        let (smallest, other) = form.split_once('‖').unwrap_or((form, form));
        let form = if step.disc == 1 { smallest } else { other };
        let (trace, form) = form.trim_start_matches('«').split_once('»').unwrap_or(("", form));
        let mut piece = String::new();
        while let Some(Move { disc, from, to }) = call.filter(|call| call.disc > 0) {
            piece += &fill(trace, Move { disc, from, to }, number);
            call = Some(Move { disc: disc - 1, from, to: spare(from, to) });
        }
        call = calls.next();
        pieces.push(piece + &fill(&state(form, position), step, number));
    }
    pieces.push(state(after, position));
    pieces
}

pub fn spare(from: Peg, to: Peg) -> Peg {
    Peg::ALL.into_iter().find(|&peg| peg != from && peg != to).unwrap()
}
