//! What `hanoi check` finds, as text and as JSON.

use hanoi_core::{
    Position, Puzzle,
    check::{Assumption, Fault, Mistake, Report, Verdict},
};
use serde_json::{Value, json};

use crate::failure::Failure;

pub type Outcome = Result<Report, Failure>;
/// A file's name, and what came of it.
pub type Row = (String, Outcome);

pub fn text(report: &Report) -> String {
    let Report { puzzle, position, .. } = report;
    let mut lines = vec![headline(report, Some(task(*puzzle, &report.ends)))];
    lines.extend(match &report.verdict {
        Verdict::Optimal => None,
        Verdict::Solved { first_slip } => {
            first_slip.as_ref().map(|slip| format!("First slip at {}", place(slip)))
        }
        Verdict::Unfinished => {
            Some(format!("The position is {position}, and the goal is {}", puzzle.goal()))
        }
        Verdict::Illegal(_) => Some(format!("The position before it is {position}")),
    });
    lines.extend(report.diagnosis().iter().map(|cause| format!("Likely cause: {cause}")));
    if report.mistakes.contains(&Mistake::MovesReversed) {
        lines.push("If the destination is meant to come first, add --destination-first".into());
    }
    lines.extend(report.assumptions.iter().map(|assumption| format!("Assumed: {assumption}")));
    lines.join("\n")
}

/// A row for each file, the puzzle and a summary.
pub fn table(class: &[Row], puzzle: Option<Puzzle>) -> String {
    // A line break or a colour code in a name must not make a row of its own.
    let plain = |text: &str| text.replace(char::is_control, "\u{FFFD}");
    let width = class.iter().map(|(name, _)| name.chars().count()).max().unwrap_or(0);
    let rows = class.iter().map(|(name, outcome)| {
        let said = match outcome {
            Ok(report) => [Some(headline(report, None)), diagnosis(report)],
            Err(failure) => [Some(format!("Unreadable: {failure}")), None],
        };
        let said: Vec<_> = said.into_iter().flatten().collect();
        plain(&format!("{name:width$}  {}", said.join(". "))) + "\n"
    });
    let counts = ["optimal", "solved", "unfinished", "illegal", "unreadable"].map(|verdict| {
        let name = |outcome: &Outcome| {
            outcome.as_ref().map_or("unreadable", |report| report.verdict.name())
        };
        format!(
            "{} {verdict}",
            class.iter().filter(|(_, outcome)| name(outcome) == verdict).count()
        )
    });
    let files = if class.len() == 1 { "file" } else { "files" };
    let letters = |end: Position| end.tower_peg().map_or(end.to_string(), |peg| peg.to_string());
    let judged = puzzle.map(|puzzle| {
        let task = task(puzzle, &[puzzle.start(), puzzle.goal()].map(letters));
        format!("Judged as {task}: {puzzle}\n")
    });
    let (rows, judged) = (rows.collect::<String>(), judged.unwrap_or_default());
    format!("{rows}\n{judged}{} {files}: {}", class.len(), counts.join(", "))
}

pub fn object(file: Option<&str>, outcome: Result<&Report, &Failure>) -> String {
    let mut fields: Vec<(&str, Value)> =
        file.map(|file| ("file", file.into())).into_iter().collect();
    match outcome {
        Ok(report) => {
            let fault = report.verdict.fault();
            let illegal = fault.filter(|_| matches!(report.verdict, Verdict::Illegal(_)));
            fields.extend([
                ("verdict", report.verdict.name().into()),
                ("discs", report.puzzle.start().discs().into()),
                ("moves", report.moves.to_string().into()),
                ("par", report.par.to_string().into()),
                ("line", illegal.map(|fault| fault.line).into()),
                ("move", fault.map(|fault| fault.number).into()),
                ("reason", fault.map(|fault| fault.reason.to_string()).into()),
                ("puzzle", report.puzzle.to_string().into()),
                ("assumed", report.assumptions.iter().map(ToString::to_string).collect()),
                ("diagnosis", diagnosis(report).into()),
            ]);
        }
        Err(failure) => {
            fields.extend([("error", failure.to_string().into()), ("line", json!(failure.line()))])
        }
    }
    // A map would put the fields in alphabetical order.
    let fields: Vec<_> =
        fields.iter().map(|(name, value)| format!(r#""{name}":{value}"#)).collect();
    format!("{{{}}}", fields.join(","))
}

fn task(puzzle: Puzzle, [from, to]: &[String; 2]) -> String {
    let (discs, fourth) = (puzzle.start().discs(), puzzle.rules().pegs().len() > 3);
    let [plural, pegs] =
        [(discs > 1, "s"), (fourth, " on four pegs")].map(|(is, it)| if is { it } else { "" });
    format!("{discs} disc{plural} from {from} to {to}{pegs}")
}

/// A row of a class has no task, since all have the same.
fn headline(report @ Report { moves, par, .. }: &Report, task: Option<String>) -> String {
    let count = format!("{moves} {}", if *moves == 1 { "move" } else { "moves" });
    let lead = task.as_ref().map_or(String::new(), |task| format!("{task}, "));
    let mut line = match &report.verdict {
        Verdict::Optimal => format!("Optimal: {lead}{count}"),
        Verdict::Solved { .. } => {
            format!("Solved: {lead}{count}, {} over the par of {par}", moves - par)
        }
        Verdict::Unfinished => format!("Unfinished: {lead}{count}, and par is {par}"),
        Verdict::Illegal(fault) if task.is_none() => format!("Illegal at {}", place(fault)),
        Verdict::Illegal(fault) => format!("Illegal: {lead}at {}", place(fault)),
    };
    if report.assumes_puzzle() && report.assumptions.contains(&Assumption::DestinationFirst) {
        line += ", assuming that each move names its destination first";
    }
    line
}

fn place(Fault { line, number, reason, .. }: &Fault) -> String {
    format!("line {line}, move {number}: {reason}")
}

fn diagnosis(report: &Report) -> Option<String> {
    report.diagnosis().into_iter().reduce(|all, next| all + " " + &next)
}
