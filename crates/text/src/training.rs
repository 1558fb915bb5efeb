//! Puzzle themes, review and advice.

use super::words::{capitalised, counted, number, player};
use twoeyes_judge::theme::Theme;
use twoeyes_progress::{Day, Mistake, MistakeKind, Outcome, Progress, RevisionQueue};
use twoeyes_tutor::syllabus::Completion;
use twoeyes_tutor::training::{Advice, Run, Trend};

pub const fn theme_name(theme: Theme) -> &'static str {
    about(theme).0
}

pub const fn theme_summary(theme: Theme) -> &'static str {
    about(theme).1
}

const fn about(theme: Theme) -> (&'static str, &'static str) {
    match theme {
        Theme::CaptureInOne => ("Capture in one", "Fill the last liberty."),
        Theme::Escape => ("Escape", "Get your stones out of danger."),
        Theme::DoubleAtari => ("Double atari", "Threaten two groups at once."),
        Theme::Ladder => ("Ladder", "Atari after atari, to the end."),
        Theme::Net => ("Net", "Block the way out from a distance."),
        Theme::Snapback => ("Snapback", "Give one stone, take back more."),
        Theme::ThrowIn => ("Throw-in", "Give a stone to spoil a shape."),
        Theme::ShortageOfLiberties => ("Shortage of liberties", "Leave no room to answer."),
        Theme::CapturingRace => ("Capturing race", "Count liberties, and get there first."),
        Theme::Connect => ("Connect", "Keep your stones together."),
        Theme::Cut => ("Cut", "Keep their stones apart."),
        Theme::MakeTwoEyes => ("Make two eyes", "Make your group safe for good."),
        Theme::VitalPoint => ("Vital point", "Find the one point that decides."),
        Theme::FalseEye => ("False eye", "Tell a real eye from a false one."),
        Theme::ReduceFromOutside => ("Reduce from outside", "Shrink the room for eyes."),
        Theme::Ko => ("Ko", "When a ko is the best there is."),
        Theme::Seki => ("Seki", "Live side by side without two eyes."),
        Theme::Status => ("Alive or dead?", "Judge a group, as you must in a game."),
        Theme::Classics => ("Classic shapes", "The ones that every player knows."),
    }
}

/// What happened in the game that a review problem comes from. It does not give the answer away.
pub fn mistake(mistake: &Mistake) -> String {
    let player = player(mistake.problem.to_play);
    let played = mistake
        .played
        .point()
        .map_or("passed".into(), |point| format!("played {point}"));
    let cost = match mistake.kind {
        MistakeKind::MissedCapture => "missed a capture",
        MistakeKind::ForcedLoss => "left stones to be captured",
    };
    format!("In your game, {player} {played} here and {cost}.")
}

pub fn nothing_due(queue: &RevisionQueue, today: Day) -> String {
    match queue.upcoming(today).min().map(|day| day.since(today)) {
        None => "What you miss in puzzles, lessons and games comes back here.".into(),
        Some(1) => "Nothing is due. The next comes back tomorrow.".into(),
        Some(days) => format!(
            "Nothing is due. The next comes back in {} days.",
            number(days.into())
        ),
    }
}

pub fn due(count: usize) -> String {
    capitalised(&counted(
        count,
        "position is ready for another try.",
        "positions are ready for another try.",
    ))
}

/// A title, and the reason.
pub fn advice(advice: Advice) -> (String, String) {
    let (title, reason) = match advice {
        Advice::Review { due: count } => return ("Review".into(), due(count)),
        Advice::WeakTheme(theme) => {
            let reason =
                "Of the themes that you often miss, this is the furthest below your rating.";
            return (format!("Practise: {}", theme_name(theme)), reason.into());
        }
        Advice::NewTheme(theme) => {
            let reason = "You have met the idea, but not yet its puzzles.";
            return (format!("Try: {}", theme_name(theme)), reason.into());
        }
        Advice::StartCourse => ("Start the course", "It begins with a single stone."),
        Advice::ContinueCourse => ("Continue the course", "Pick up where you stopped."),
        Advice::FirstGame => ("Play a game", "Put what you know to use on a small board."),
        Advice::Daily => ("Today’s puzzle", "The same one for everyone."),
        Advice::Rated => (
            "Rated puzzles",
            "Picked to suit you, so that you solve about three in four.",
        ),
    };
    (title.into(), reason.into())
}

/// `None` before the first rated attempt. A provisional rating is rounded: "≈850".
pub fn rating(progress: &Progress) -> Option<String> {
    let points = progress.rating().shown();
    (!progress.recent_ratings().is_empty()).then(|| match progress.rating().is_provisional() {
        true => format!("≈{points}"),
        false => points.to_string(),
    })
}

/// Said once it is solved, since the theme would give it away.
pub fn about_puzzle(theme: Theme, rating: u16) -> String {
    format!(
        "Theme: {}. Difficulty: {rating}.",
        theme_name(theme).to_lowercase()
    )
}

/// "+12", "−7".
pub fn change(points: i32) -> String {
    format!("{}{}", if points < 0 { '−' } else { '+' }, points.abs())
}

pub const fn outcome(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Solved => "solved",
        Outcome::Helped => "with help",
        Outcome::Missed => "missed",
    }
}

pub fn run_rules() -> [String; 3] {
    [
        format!(
            "Solve as many puzzles as you can in {} minutes. They start easy and get harder.",
            number(Run::MINUTES as usize)
        ),
        "Only first tries count, and there are no hints.".into(),
        "A miss costs only time. Your rating does not change.".into(),
    ]
}

pub fn best_run(best: u16) -> String {
    if best == 0 {
        String::new()
    } else {
        format!("Your best is {best}.")
    }
}

/// "1:45".
pub fn clock(seconds: u64) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

pub fn run_so_far(run: &Run) -> String {
    let left = clock(run.seconds_left());
    format!("You have solved {}, with {left} left.", run.solved())
}

pub const THEME_SEEN: &str =
    "You have seen every puzzle of this theme. From here on they come round again.";

pub fn course_completion(
    Completion {
        done, known, of, ..
    }: Completion,
) -> String {
    match known {
        0 => format!("{done} of {of} lessons and games done"),
        _ => format!("{done} of {of} lessons and games done, {known} marked as known"),
    }
}

pub fn chapter_completion(
    chapter: usize,
    Completion {
        done, known, of, ..
    }: Completion,
) -> String {
    match known {
        0 => format!("Chapter {chapter} · {done} of {of} done"),
        _ => format!("Chapter {chapter} · {done} of {of} done, {known} known"),
    }
}

/// `best` is the best before this run.
pub fn run_result(solved: u16, tried: usize, best: u16) -> String {
    match tried {
        0 => "No puzzle was finished this time.".into(),
        _ if solved > best && best > 0 => {
            format!("You solved {solved} of {tried}. That is your best yet!")
        }
        _ => format!("You solved {solved} of {tried}. {}", best_run(best))
            .trim_end()
            .into(),
    }
}

/// The rating chart, for those who cannot see it.
pub fn trend(trend: &Trend, from: &str, to: &str) -> String {
    let ratings = || trend.points.iter().map(|(_, rating)| *rating);
    let [first, last, lowest, highest] = [
        ratings().next(),
        ratings().next_back(),
        ratings().min(),
        ratings().max(),
    ]
    .map(Option::unwrap_or_default);
    format!("Rating from {first} ({from}) to {last} ({to}). Lowest {lowest}, highest {highest}.")
}

pub fn days(practised: usize, streak: usize) -> String {
    let all = capitalised(&counted(practised, "day", "days"));
    match (practised, streak) {
        (0, _) => "Each day with a lesson, puzzle or game puts a stone here.".into(),
        (_, 0 | 1) => format!("{all} so far. The more practice, the larger the stone."),
        _ => format!("{all} so far, and the last {} in a row.", number(streak)),
    }
}

/// Explains the chart of themes.
pub fn theme_key(overall: u16, unrated: usize) -> String {
    let key = format!("The upright line is your overall rating, {overall}.");
    match unrated {
        0 => key,
        _ => format!(
            "{key} {} a few more puzzles to show here.",
            capitalised(&counted(unrated, "theme needs", "themes need"))
        ),
    }
}

/// How a sitting went. What was skipped has no outcome.
pub fn sitting_result(outcomes: &[Option<Outcome>]) -> String {
    let count = |wanted| outcomes.iter().filter(|&&it| it == wanted).count();
    let (right, skipped) = (count(Some(Outcome::Solved)), count(None));
    let tried = outcomes.len() - skipped;
    if skipped == 0 || tried == 0 {
        return review_result(right, tried);
    }
    let missed = if right < tried {
        " What you missed returns tomorrow."
    } else {
        ""
    };
    format!(
        "You got {right} of {} at the first try, and skipped {skipped}. What you skipped is still waiting.{missed}",
        outcomes.len()
    )
}

pub fn review_result(right: usize, tried: usize) -> String {
    match (right, tried - right) {
        (0, 0) => "What you skipped is still waiting.".into(),
        (_, 0) => format!(
            "{} right at the first try. The longer you keep that up, the less often they return.",
            if right == 1 {
                "That was".into()
            } else {
                format!("All {} were", number(right))
            }
        ),
        _ => format!(
            "You got {right} of {tried} at the first try. What you missed returns tomorrow."
        ),
    }
}
