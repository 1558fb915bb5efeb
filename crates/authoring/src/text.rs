//! The sentences for what this crate yields, from `locales/en/authoring.ftl`.

use twoeyes_content::{BookPuzzle, BookVerdict, ContentError, CustomExercise};
use twoeyes_locale::{list, t};
use twoeyes_rules::Move;
use twoeyes_search::solver::{Outcome, Problem};
use twoeyes_text::{problem_error, records, refusal};

use crate::draft::Missing;
use crate::editor::Finding;
use crate::import::{Cause, MAX_PROBLEMS, Note, OpenError};
use crate::report::{SolverReport, Warning};
use crate::sheet::{Place, Remark};

fn move_name(played: &Move) -> String {
    played
        .point()
        .map_or_else(|| t!("words-pass").into(), |point| point.to_string())
}

/// "C3 D4 pass"
pub fn moves(moves: &[Move]) -> String {
    moves.iter().map(move_name).collect::<Vec<_>>().join(" ")
}

/// The first few of a list of moves.
fn some_moves(moves: &[Move]) -> String {
    const MOST: usize = 6;
    let named = moves.iter().take(MOST).map(move_name);
    let rest = (moves.len() > MOST).then(|| t!("authoring-more-moves", count = moves.len() - MOST));
    list(named.chain(rest))
}

/// The `$goal`, `$target` and `$other` of a message that names a goal.
fn terms(problem: &Problem) -> (&'static str, String, String) {
    let other = problem.other.map_or("none".into(), |it| it.to_string());
    (problem.goal.name(), problem.target.to_string(), other)
}

/// A goal's name, such as "kill B2".
pub fn goal(problem: &Problem) -> String {
    let (goal, target, other) = terms(problem);
    t!("authoring-goal", goal, target, other)
}

/// Who judges an exercise, and by what.
pub fn judge(exercise: &CustomExercise) -> String {
    match exercise {
        CustomExercise::Proved(puzzle) if puzzle.asks_status => {
            t!("authoring-judge-status", target = puzzle.problem.target)
        }
        CustomExercise::Proved(puzzle) => {
            let (goal, target, other) = terms(&puzzle.problem);
            t!(
                "authoring-judge-solver",
                color = puzzle.problem.to_play,
                goal,
                target,
                other
            )
        }
        CustomExercise::Book(book) => t!("authoring-judge-author", count = book.lines.len()),
    }
}

pub fn line_verdict(verdict: Option<BookVerdict>) -> &'static str {
    match verdict {
        Some(BookVerdict::Right) => t!("authoring-line-right"),
        Some(BookVerdict::Wrong) => t!("authoring-line-wrong"),
        None => t!("authoring-line-comment"),
    }
}

pub fn finding(finding: &Finding) -> String {
    match finding {
        Finding::Refused(refused) => refusal(refused),
        Finding::Missing(what) => missing(what),
        Finding::Ready {
            is_writing_lines: true,
        } => t!("authoring-ready-for-more").into(),
        Finding::Ready { .. } => t!("authoring-ready").into(),
        Finding::SeekingGoal => t!("authoring-seeking-goal").into(),
        Finding::NoGoal => t!("authoring-no-goal").into(),
        Finding::Reading => t!("authoring-reading").into(),
        Finding::ReadingFurther => t!("authoring-reading-further").into(),
        Finding::FirstMoves(report) => verdicts(report).unwrap_or_default(),
        Finding::Warning(problem, it) => {
            let warning = warning_about(problem, it);
            remedy(it)
                .map(|remedy| format!("{warning} {remedy}"))
                .unwrap_or(warning)
        }
    }
}

/// What the first moves do, if any of them is right.
pub fn verdicts(report: &SolverReport) -> Option<String> {
    if !report.has_answer() {
        return None;
    }
    let reaching = |outcome| -> Vec<Move> {
        let ranked = report.first_moves.iter().filter(|it| it.outcome == outcome);
        ranked.map(|ranked| ranked.played).collect()
    };
    let mut sentences = vec![t!(
        "authoring-moves-right",
        moves = some_moves(&report.right)
    )];
    for outcome in [Outcome::Ko, Outcome::Seki, Outcome::Unknown] {
        let moves = reaching(outcome);
        if outcome != report.outcome && !moves.is_empty() {
            sentences.push(t!(
                "authoring-moves-lesser",
                outcome = outcome.name(),
                moves = some_moves(&moves)
            ));
        }
    }
    if !reaching(Outcome::Fails).is_empty() {
        sentences.push(t!("authoring-moves-failing").into());
    }
    Some(sentences.join(" "))
}

pub fn warning(warning: &Warning) -> String {
    match warning {
        Warning::Invalid(reason) => t!("authoring-reason", reason),
        Warning::NoSolution => t!("authoring-warning-no-solution").into(),
        Warning::AlreadySolved => t!("authoring-warning-already-solved").into(),
        Warning::TooOpen(line) if line.is_empty() => t!("authoring-warning-too-open").into(),
        Warning::TooOpen(line) => t!("authoring-warning-too-open-after", moves = moves(line)),
        Warning::Unstable(played) => t!("authoring-warning-unstable", played),
        Warning::OnlyKo => t!("authoring-warning-only-ko").into(),
        Warning::OnlySeki => t!("authoring-warning-only-seki").into(),
        Warning::SeveralAnswers => t!("authoring-warning-several-answers").into(),
    }
}

/// [`Warning::Invalid`] holds a programmer's text, so its reason is taken from the problem.
fn warning_about(problem: &Problem, it: &Warning) -> String {
    match problem.validate() {
        Err(error) => t!("authoring-reason", reason = problem_error(&error)),
        Ok(()) => warning(it),
    }
}

/// What to do about a warning that keeps an exercise from being saved.
pub fn remedy(warning: &Warning) -> Option<&'static str> {
    match warning {
        Warning::NoSolution => Some(t!("authoring-remedy-no-solution")),
        Warning::AlreadySolved => Some(t!("authoring-remedy-already-solved")),
        Warning::TooOpen(_) => Some(t!("authoring-remedy-too-open")),
        Warning::Unstable(_) => Some(t!("authoring-remedy-unstable")),
        _ => None,
    }
}

pub fn missing(missing: &Missing) -> String {
    match missing {
        Missing::Stones => t!("authoring-missing-stones").into(),
        Missing::Liberty(why) => t!("authoring-reason", reason = records::board_error(why)),
        Missing::Target => t!("authoring-missing-target").into(),
        Missing::SecondTarget => t!("authoring-missing-second-target").into(),
        Missing::Answer => t!("authoring-missing-answer").into(),
        Missing::Line(line, why) => t!(
            "authoring-line-broken",
            moves = moves(line),
            reason = why.to_string()
        ),
        Missing::Proof => t!("authoring-missing-proof").into(),
    }
}

/// A message of the checker, about a file whose name is shown already.
pub fn content_error(error: &ContentError) -> String {
    t!(
        "authoring-content-error",
        line = error.line,
        cause = error.cause,
        fix = error.fix
    )
}

pub fn open_error(error: &OpenError) -> String {
    match error {
        OpenError::Unreadable(why) => t!("authoring-reason", reason = records::file_error(why)),
        OpenError::Refused(cause) => import_cause(cause),
        OpenError::NotRead => t!("authoring-file-not-read").into(),
        OpenError::NotKept => t!("authoring-file-not-kept").into(),
    }
}

/// Why a problem cannot be imported.
pub fn import_cause(cause: &Cause) -> String {
    t!("authoring-reason", reason = reason(cause))
}

/// Why a game's position cannot be drawn.
pub fn position_not_shown(cause: &Cause) -> String {
    t!("authoring-position-not-shown", reason = reason(cause))
}

fn reason(cause: &Cause) -> String {
    match cause {
        Cause::Sgf(error) => records::sgf_error(error),
        Cause::Position(error) => t!(
            "authoring-cause-position",
            reason = records::board_error(error)
        ),
        Cause::Empty => t!("authoring-cause-empty").into(),
        Cause::TooManyProblems => t!("authoring-cause-too-many-problems", most = MAX_PROBLEMS),
        Cause::TooManyVariations => t!(
            "authoring-cause-too-many-variations",
            most = BookPuzzle::MAX_LINES
        ),
        Cause::ShorterGame(count) => t!("authoring-cause-shorter-game", count),
        Cause::NoAnswer => t!("authoring-cause-no-answer").into(),
    }
}

pub fn import_note(note: &Note) -> String {
    match note {
        Note::MainLineTaken => t!("authoring-note-main-line").into(),
        Note::GameMoveTaken(played) => t!("authoring-note-game-move", played),
        Note::IllegalMove {
            before,
            played,
            why,
        } => {
            let reason = records::illegal(why);
            if before.is_empty() {
                t!("authoring-note-illegal-start", played, reason)
            } else {
                t!(
                    "authoring-note-illegal-move",
                    moves = moves(before),
                    played,
                    reason
                )
            }
        }
        Note::SetUpInVariation => t!("authoring-note-set-up").into(),
        Note::OtherSideFirst => t!("authoring-note-other-side").into(),
        Note::LongVariation => t!("authoring-note-long", most = BookPuzzle::MAX_MOVES),
        Note::CutOff => t!("authoring-note-cut-off").into(),
        Note::AlsoRight(moves) => t!("authoring-note-also-right", moves = some_moves(moves)),
        Note::WronglyRejected(moves) => {
            t!("authoring-note-wrongly-rejected", moves = some_moves(moves))
        }
        Note::Refuted {
            problem,
            played,
            outcome,
            right,
            is_sure,
        } => {
            let (goal, target, other) = terms(problem);
            let (outcome, moves) = (outcome.name(), some_moves(right));
            if *is_sure {
                t!(
                    "authoring-note-refuted",
                    played,
                    outcome,
                    goal,
                    target,
                    other,
                    moves
                )
            } else {
                t!(
                    "authoring-note-doubted",
                    played,
                    outcome,
                    goal,
                    target,
                    other,
                    moves
                )
            }
        }
        Note::Solver(problem, Warning::NoSolution) => {
            let (goal, target, other) = terms(problem);
            t!("authoring-note-no-solution", goal, target, other)
        }
        Note::Solver(problem, fault) if fault.is_fatal() => {
            let declined = t!("authoring-note-goal-declined", name = goal(problem));
            format!("{declined} {}", warning_about(problem, fault))
        }
        Note::Solver(_, remark) => warning(remark),
        Note::NoGoal => t!("authoring-note-no-goal").into(),
    }
}

/// The caption under a diagram of the answer key.
pub fn key_caption(remarks: &[Remark]) -> String {
    let remark = |remark: &Remark| match remark {
        Remark::At(number, at) => t!("authoring-key-at", number, label = at.label()),
        Remark::Passes(number) => t!("authoring-key-pass", number),
        Remark::AlsoRight(places) => t!(
            "authoring-key-also-right",
            labels = list(places.iter().map(Place::label))
        ),
        Remark::Result(outcome) => t!("authoring-key-result", outcome = outcome.name()),
    };
    remarks.iter().map(remark).collect::<Vec<_>>().join(" ")
}
