//! The English for a teacher's own exercises.

use crate::{Study, Warning};
use twoeyes_content::{BookVerdict, ContentError};
use twoeyes_rules::Move;
use twoeyes_search::solver::{Goal, Outcome, Problem};
use twoeyes_text::words;

use super::import::Note;
use super::sheet::{Place, Remark};
use crate::Missing;
use twoeyes_content::CustomExercise;

pub fn moves(moves: &[Move]) -> String {
    moves
        .iter()
        .map(Move::to_string)
        .collect::<Vec<_>>()
        .join(" ")
}

/// The first few of a list of moves.
fn some_moves(moves: &[Move]) -> String {
    const MOST: usize = 6;
    let named = moves.iter().take(MOST).map(Move::to_string);
    let rest = (moves.len() > MOST).then(|| format!("{} more", moves.len() - MOST));
    words::list(named.chain(rest))
}

/// "kill B2"
pub fn goal(problem: &Problem) -> String {
    let Problem { goal, target, .. } = problem;
    match (goal, problem.other) {
        (Goal::Live, _) => format!("make {target} live"),
        (Goal::Escape, None) => format!("save {target}"),
        (Goal::Escape, Some(other)) => format!("save {target} and {other}"),
        (Goal::Capture, Some(other)) => format!("capture {target} or {other}"),
        (Goal::Cut, Some(other)) => format!("cut {target} from {other}"),
        (_, Some(other)) => format!("{goal} {target} and {other}"),
        (_, None) => format!("{goal} {target}"),
    }
}

/// Who judges an exercise, and by what.
pub fn judge(exercise: &CustomExercise) -> String {
    match exercise {
        CustomExercise::Proved(puzzle) if puzzle.asks_status => {
            format!("Solver: the status of {}", puzzle.problem.target)
        }
        CustomExercise::Proved(puzzle) => format!(
            "Solver: {} to {}",
            words::player(puzzle.problem.to_play),
            goal(&puzzle.problem)
        ),
        CustomExercise::Book(book) => format!(
            "Author: {}",
            words::counted(book.lines.len(), "variation", "variations")
        ),
    }
}

pub const fn line_verdict(verdict: Option<BookVerdict>) -> &'static str {
    match verdict {
        Some(BookVerdict::Right) => "Right",
        Some(BookVerdict::Wrong) => "Wrong",
        None => "Comment",
    }
}

/// What the first moves do, if any of them is right.
pub fn verdicts(study: &Study) -> Option<String> {
    if study.right.is_empty() || study.right.contains(&Move::Pass) {
        return None;
    }
    let mut sentence = format!("Right: {}.", some_moves(&study.right));
    let kinds = [
        (Outcome::Ko, "Only a ko"),
        (Outcome::Seki, "Only a seki"),
        (Outcome::Unknown, "Not read to the end"),
    ];
    for (outcome, label) in kinds
        .into_iter()
        .filter(|&(outcome, _)| outcome != study.outcome)
    {
        let reaching = study
            .first_moves
            .iter()
            .filter(|ranked| ranked.outcome == outcome);
        let moves: Vec<Move> = reaching.map(|ranked| ranked.played).collect();
        if !moves.is_empty() {
            sentence += &format!(" {label}: {}.", some_moves(&moves));
        }
    }
    if study
        .first_moves
        .iter()
        .any(|ranked| ranked.outcome == Outcome::Fails)
    {
        sentence += " Every other move fails.";
    }
    Some(sentence)
}

pub fn warning(warning: &Warning) -> String {
    match warning {
        Warning::Invalid(why) => format!("{}.", words::capitalised(why)),
        Warning::NoSolution => "No solution: no move reaches the goal.".into(),
        Warning::AlreadySolved => "Already solved: even a pass does as well as any move.".into(),
        Warning::TooOpen(line) if line.is_empty() => {
            "Too open: the solver cannot read this position to the end.".into()
        }
        Warning::TooOpen(line) => format!(
            "Too open: the solver cannot read to the end after {}.",
            moves(line)
        ),
        Warning::Unstable(played) => {
            format!("Unclear: reading further changes the verdict on {played}.")
        }
        Warning::OnlyKo => {
            "Only ko: the best that can be forced is a ko, and the task will say so.".into()
        }
        Warning::OnlySeki => "Only seki: the best that can be forced is a seki.".into(),
        Warning::SeveralAnswers => "Several answers: each of them will be accepted.".into(),
    }
}

/// What to do about a warning that keeps an exercise from being saved.
pub const fn remedy(warning: &Warning) -> Option<&'static str> {
    match warning {
        Warning::NoSolution => Some("Check the target and whose turn it is, or change a stone."),
        Warning::AlreadySolved => Some("Give the other side a stone or a liberty more."),
        Warning::TooOpen(_) => Some("Close the wall, or let your own answer judge."),
        Warning::Unstable(_) => Some("Give the stones that get away a clearer way out."),
        _ => None,
    }
}

pub fn missing(missing: &Missing) -> String {
    match missing {
        Missing::Stones => "Tap the board to place stones. A second tap takes one off.".into(),
        Missing::Liberty(why) => format!("{}.", words::capitalised(&why.to_string())),
        Missing::Target => "Choose Target, then tap a stone of the group at stake.".into(),
        Missing::SecondTarget => "With Target chosen, tap a stone of the second group.".into(),
        Missing::Answer => {
            "Choose Answer, play both sides’ moves, then mark the line as right.".into()
        }
        Missing::Line(line, why) => format!("The line {} no longer fits: {why}.", moves(line)),
        Missing::Proof => "The solver has not accepted this position yet.".into(),
    }
}

/// A message of the checker, about a file whose name is shown already.
pub fn content_error(error: &ContentError) -> String {
    format!("Line {}: {}. Fix: {}.", error.line, error.cause, error.fix)
}

pub fn import_note(note: &Note) -> String {
    match note {
        Note::MainLineTaken => {
            "No variation is marked as right, so the first is taken as the file’s answer.".into()
        }
        Note::GameMoveTaken(played) => {
            format!("The answer is the game’s move, {played}. The solver does not vouch for it.")
        }
        Note::IllegalMove {
            before,
            played,
            why,
        } if before.is_empty() => {
            format!("The variation at {played} is left out ({why}).")
        }
        Note::IllegalMove {
            before,
            played,
            why,
        } => {
            format!(
                "The variation {} stops before {played} ({why}).",
                moves(before)
            )
        }
        Note::SetUpInVariation => {
            "A variation stops where it adds or removes stones, and keeps the verdict that follows."
                .into()
        }
        Note::OtherSideFirst => {
            "Variations in which the other side moves first are left out.".into()
        }
        Note::LongVariation => "A variation of 100 moves or more is cut short.".into(),
        Note::CutOff => "The file ends before its last “)”, so variations may be missing.".into(),
        Note::AlsoRight(moves) => format!(
            "The solver finds more right moves than the file: {}.",
            some_moves(moves)
        ),
        Note::WronglyRejected(moves) => {
            format!(
                "The solver finds right what the file does not accept: {}.",
                some_moves(moves)
            )
        }
        Note::Refuted {
            problem,
            played,
            outcome,
            right,
            is_sure,
        } => {
            let result = match outcome {
                Outcome::Ko | Outcome::Seki => format!("only gets a {outcome}"),
                _ => "fails".to_owned(),
            };
            let (goal, right) = (goal(problem), some_moves(right));
            if *is_sure {
                format!(
                    "The solver refutes the file’s answer: {played} {result}. To {goal}, play {right}."
                )
            } else {
                format!(
                    "If the goal is to {goal}, the file’s answer {played} {result}. The solver plays {right}."
                )
            }
        }
        Note::Solver(problem, Warning::NoSolution) => {
            format!(
                "If the goal is to {}, the solver refutes the problem: no move reaches it.",
                goal(problem)
            )
        }
        Note::Solver(problem, fault) if fault.is_fatal() => {
            format!(
                "The solver does not take on the goal “{}”. {}",
                goal(problem),
                warning(fault)
            )
        }
        Note::Solver(_, remark) => warning(remark),
        Note::NoGoal => {
            "The solver finds no goal that it can judge, so the file’s variations do.".into()
        }
    }
}

/// The caption under a diagram of the answer key.
pub fn key_caption(remarks: &[Remark]) -> String {
    let place = |place: &Place| match place {
        Place::Number(number) => number.to_string(),
        Place::Letter(letter) => letter.to_string(),
    };
    let remark = |remark: &Remark| match remark {
        Remark::At(number, at) => format!("{number} at {}.", place(at)),
        Remark::Passes(number) => format!("{number} is a pass."),
        Remark::AlsoRight(places) => format!(
            "Also right for 1: {}.",
            words::list(places.iter().map(place))
        ),
        Remark::Result(outcome) => format!("The result is a {outcome}."),
    };
    remarks.iter().map(remark).collect::<Vec<_>>().join(" ")
}
