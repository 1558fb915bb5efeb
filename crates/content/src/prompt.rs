//! The sentence that sets an exercise's task.

use twoeyes_locale::{capitalised, player, t};
use twoeyes_rules::Color;
use twoeyes_search::solver::{Goal, Outcome, Problem};

use crate::CustomExercise;
use crate::claim::Status;

/// "Black to play. Capture the marked stones."
pub fn task(problem: &Problem, expected: Outcome) -> String {
    let aim = aim(problem, problem.to_play);
    let best = match expected {
        Outcome::Ko => " The best you can get is a ko.",
        Outcome::Seki if problem.goal == Goal::Live => " Two eyes are not the only way.",
        Outcome::Seki => " The best you can get is a seki.",
        _ => "",
    };
    let aim = capitalised(&aim);
    format!("{} to play. {aim}.{best}", player(problem.to_play))
}

/// What `color` is to do.
pub fn aim(problem: &Problem, color: Color) -> String {
    let group = problem.board.group_at(problem.target);
    let is_lone = group.is_some_and(|group| group.stones.len() == 1);
    let stones = if is_lone { "stone" } else { "stones" };
    let whose = problem.defender();
    match (problem.goal_of(color), problem.other) {
        (Goal::Capture, None) => format!("capture the marked {whose} {stones}"),
        (Goal::Capture, Some(_)) => format!("capture one of the two marked {whose} groups"),
        (Goal::Escape, None) => format!("save the marked {whose} {stones}"),
        (Goal::Escape, Some(_)) => format!("save both marked {whose} groups"),
        (Goal::Kill, _) => format!("kill the marked {whose} group"),
        (Goal::Live, _) => format!("make the marked {whose} group live"),
        (Goal::Connect, _) => format!("connect the two marked {whose} groups"),
        (Goal::Cut, _) => format!("keep the two marked {whose} groups apart"),
    }
}

pub fn status_question(owner: Color) -> String {
    format!("Is the marked {owner} group alive, dead or unsettled?")
}

/// Whose turn it is and what the solver asks for, and then the author's words.
pub(crate) fn custom(exercise: &CustomExercise) -> String {
    let own = exercise.text().unwrap_or_default();
    let turn = format!("{} to play", player(exercise.to_play()));
    let opening = match exercise {
        CustomExercise::Proved(puzzle) if puzzle.asks_status => {
            status_question(puzzle.problem.defender())
        }
        CustomExercise::Proved(puzzle) => task(&puzzle.problem, puzzle.outcome),
        CustomExercise::Book(_) if own.is_empty() => format!("{turn}. Find the best move."),
        CustomExercise::Book(_) if own.starts_with(&turn) => return own.to_owned(),
        CustomExercise::Book(_) => format!("{turn}."),
    };
    // Only what repeats our own sentences to the letter is left out.
    let sentences = opening.split_inclusive('.').map(str::trim);
    let rest = sentences.fold(own, |rest, said| {
        rest.strip_prefix(said).unwrap_or(rest).trim()
    });
    let rest = if rest == turn { "" } else { rest };
    format!("{opening} {rest}").trim_end().to_owned()
}

pub fn status_name(status: Status) -> &'static str {
    match status {
        Status::Alive => t!("words-alive"),
        Status::Dead => t!("words-dead"),
        Status::Unsettled => t!("words-unsettled"),
    }
}
