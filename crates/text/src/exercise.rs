//! The task, the verdicts, the hints and the buttons of an exercise.

use twoeyes_rules::Point;
use twoeyes_search::solver::{Goal, Outcome};

use super::account::Voice;
use super::words::{list, player};
use twoeyes_content::prompt::aim;
use twoeyes_judge::theme::Theme;
use twoeyes_tutor::exercise::{Action, Exercise, Feedback};

/// The standing prompt of free play.
pub fn free_play_task(exercise: &Exercise) -> String {
    let side = exercise.side();
    let aim = aim(exercise.problem(), side);
    format!("You play {}. Try to {aim}.", player(side))
}

pub const fn exercise_action(action: Action) -> &'static str {
    match action {
        Action::Restart => "Restart",
        Action::Hint => "Hint",
        Action::ShowSolution => "Solution",
        Action::TakeBack => "Take back",
        Action::PlayOn => "Play on",
        Action::Map => "All moves",
        Action::StepBack => "Back",
        Action::StepForward => "Forward",
        Action::TryIt => "Try it",
        Action::Undo => "Undo",
        Action::Pass => "Pass",
        Action::SwapSides => "Swap",
        Action::Return => "Done",
    }
}

pub fn exercise_feedback(exercise: &Exercise) -> String {
    let (problem, options) = (exercise.problem(), exercise.options());
    let goal = problem.goal_of(exercise.side());
    let voice = Voice {
        problem,
        you: exercise.side(),
        theme: options.theme,
    };
    match exercise.feedback() {
        Feedback::Nothing => String::new(),
        Feedback::Refused(refusal) => super::refusal(refusal),
        Feedback::Watch => "Watch what happens…".into(),
        Feedback::GoesOn(deed) => format!("Good. {} Your move.", voice.deed(deed)),
        Feedback::Solved(account) => format!("Right! {}", voice.account(account)),
        Feedback::Missed { outcome, account } => {
            let verdict = shortfall(goal, *outcome, options.expected);
            format!("{verdict} {}", voice.account(account))
        }
        Feedback::Unknown => {
            "The computer cannot read that move to the end, so it does not count. Try another."
                .into()
        }
        Feedback::Interrupted => {
            "The computer could not think just now. Nothing was counted: try again.".into()
        }
        Feedback::AuthorsIdea(idea) => idea.clone(),
        Feedback::Idea(theme) => idea(*theme, goal).into(),
        Feedback::Area => {
            let area = list(exercise.scene().shaded).replace(" and ", " or ");
            format!("Look at the shaded points: {area}.")
        }
        Feedback::Move(point) => format!("Play {point}."),
        Feedback::NoAdvice => "The computer cannot read this position to the end.".into(),
        Feedback::SolutionStart => "Press Forward to see the first move.".into(),
        Feedback::SolutionStep(deed) => voice.deed(deed),
        feedback @ Feedback::Replied(account) if feedback.tells_of_capture() => {
            format!("{} Undo to try something else.", voice.account(account))
        }
        Feedback::SolutionEnd(account) | Feedback::Replied(account) => voice.account(account),
        Feedback::Playing(side) => {
            let other = player(side.opponent());
            format!("Try anything: the computer answers as {other}, and nothing is scored.")
        }
        Feedback::Map { outcomes, best } => legend(outcomes, best),
    }
}

fn shortfall(goal: Goal, outcome: Outcome, expected: Outcome) -> String {
    if !outcome.succeeds(goal) {
        return "Not quite.".into();
    }
    let works = match goal {
        Goal::Capture => "captures",
        Goal::Escape => "escapes",
        Goal::Kill => "kills",
        Goal::Live => "lives",
        Goal::Connect => "connects",
        Goal::Cut => "cuts",
    };
    let (how, better) = match (outcome, expected) {
        (Outcome::Seki, _) => ("in seki", "There is a way to make two eyes."),
        (_, Outcome::Clean) => ("through ko", "There is a clean way."),
        _ => ("through ko", "There is a surer way."),
    };
    format!("This {works} only {how}. {better}")
}

fn legend(outcomes: &[Outcome], best: &[Point]) -> String {
    let keys = [
        (Outcome::Clean, "a tick works"),
        (Outcome::Ko, "“ko” makes a ko"),
        (Outcome::Seki, "“=” makes a seki"),
        (Outcome::Fails, "a cross fails"),
        (Outcome::Unknown, "“?” is too hard to read"),
    ];
    let shown = keys
        .iter()
        .filter(|(outcome, _)| outcomes.contains(outcome));
    let legend = list(shown.map(|(_, key)| key));
    let best = match best.len() {
        0 => "No move works here.".into(),
        1..=4 => format!("Best: {}.", list(best)),
        _ => "Many moves work here.".into(),
    };
    format!("{best} On the board, {legend}. Tap a point to see why.")
}

/// In plain words: the learner may not have met the tactic's name yet.
const fn idea(theme: Option<Theme>, goal: Goal) -> &'static str {
    let Some(theme) = theme else {
        return match goal {
            Goal::Capture => "Count their liberties. Where would they run to gain more?",
            Goal::Escape => "Look for more liberties, or for a neighbour that you can capture.",
            Goal::Kill => "Where would your opponent play to make two eyes?",
            Goal::Live => "Where would your opponent play to stop your second eye?",
            Goal::Connect => "Where would your opponent cut?",
            Goal::Cut => "Where would your opponent connect?",
        };
    };
    match (theme, goal) {
        (Theme::CaptureInOne, _) => "Only one liberty is left. Find it.",
        (Theme::Escape, _) => idea(None, Goal::Escape),
        (Theme::Connect, _) => idea(None, Goal::Connect),
        (Theme::Cut, _) => idea(None, Goal::Cut),
        (Theme::DoubleAtari, _) => "One stone can put two groups in atari at once.",
        (Theme::Ladder, _) => "Give atari so that running never gains more than two liberties.",
        (Theme::Net, _) => "Do not touch the stones. Stand where they would run to.",
        (Theme::Snapback, _) => "Let one stone be captured, and look at what you can take back.",
        (Theme::ThrowIn, _) => "Giving up a stone can cost your opponent a liberty or an eye.",
        (Theme::ShortageOfLiberties, _) => {
            "Your opponent is short of liberties. Make the move they need impossible."
        }
        (Theme::CapturingRace, _) => "Both sides are shut in. Count liberties, and be the quicker.",
        (Theme::MakeTwoEyes, _) => "You need two separate eyes. Where can the second one be?",
        (Theme::VitalPoint, Goal::Kill) => {
            "One point would divide the space in two. Take it first."
        }
        (Theme::VitalPoint, _) => "Find the point that divides your space in two.",
        (Theme::FalseEye, Goal::Kill) => {
            "One of the eyes can be made false. Look at its diagonals."
        }
        (Theme::FalseEye, _) => "One of your eyes could be made false. Look at its diagonals.",
        (Theme::ReduceFromOutside, _) => "First make the space smaller, from the outside.",
        (Theme::Ko, _) => "There is no clean way here. Look for a ko.",
        (Theme::Seki, _) => "Aim for shared liberties that neither side dares to fill.",
        (Theme::Status | Theme::Classics, _) => "Try each side's best move first.",
    }
}
