//! The English for a teacher's own exercises.

use twoeyes_course::text::{self, words};
use twoeyes_rules::Move;

use super::{BookNote, BookRun, OwnExercise};

pub(super) fn task(exercise: &OwnExercise) -> String {
    match (exercise, exercise.text()) {
        (_, Some(text)) => text.to_owned(),
        (OwnExercise::Proved(puzzle), None) if puzzle.asks_status => {
            text::status_question(puzzle.problem.defender())
        }
        (OwnExercise::Proved(puzzle), None) => text::task(&puzzle.problem, puzzle.outcome),
        (OwnExercise::Book(book), None) => {
            format!(
                "{} to play. Find the best move.",
                words::player(book.to_play)
            )
        }
    }
}

pub fn book_feedback(run: &BookRun) -> String {
    let last_move = match run.last_move() {
        Some((color, Move::Play(point))) => format!("{} plays {point}.", words::player(color)),
        Some((color, Move::Pass)) => format!("{} passes.", words::player(color)),
        None => "This is the start.".to_owned(),
    };
    let verdict = match run.note() {
        BookNote::Nothing => return String::new(),
        BookNote::Refused(refusal) => return text::refusal(&refusal),
        BookNote::Idea => return run.puzzle().hint.clone().unwrap_or_default(),
        BookNote::Move(Move::Play(point)) => return format!("The author plays {point}."),
        BookNote::Move(Move::Pass) => return "The author passes here.".to_owned(),
        BookNote::GoesOn => format!("Good. {last_move} Your move."),
        BookNote::Solved => "Right! That is the author’s answer.".to_owned(),
        BookNote::Wrong => "The author shows that this move fails.".to_owned(),
        BookNote::Unlisted(played) => {
            let played = words::capitalised(&played.to_string());
            format!("{played} is not in the author’s answer. Try another move.")
        }
        BookNote::Solution => last_move,
    };
    match run.comment() {
        Some(comment) => format!("{verdict} “{comment}”"),
        None => verdict,
    }
}
