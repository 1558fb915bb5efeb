//! A game's terms and result, on screen and in its SGF file.

use twoeyes_rules::{ByColor, Color, Komi};
use twoeyes_sgf::GameInfo;

use super::points;
use crate::words::{capitalised, counted, player, stones};
use twoeyes_game::{GameResult, GameSpec, Opponent, Record};

pub const fn opponent_name(opponent: Opponent) -> &'static str {
    match opponent {
        Opponent::Easy => "Easy",
        Opponent::Normal => "Normal",
        Opponent::Hard => "Hard",
        Opponent::Person => "Two people",
    }
}

/// "9×9 against Easy".
pub fn title(record: &Record) -> String {
    let size = record.position.size();
    match record.spec.opponent {
        Opponent::Person => format!("{size}×{size}, two people"),
        level => format!("{size}×{size} against {}", opponent_name(level)),
    }
}

/// "Two handicap stones, komi 0.5".
pub fn terms(spec: &GameSpec) -> String {
    let ending = match spec.capture {
        Some(1) => "first capture".to_owned(),
        Some(count) => format!("first to capture {}", stones(count as usize)),
        None => format!("komi {}", spec.komi),
    };
    capitalised(&match spec.handicap {
        0 => ending,
        count => format!("{}, {ending}", handicap(count)),
    })
}

fn handicap(count: u8) -> String {
    counted(count.into(), "handicap stone", "handicap stones")
}

pub fn result(record: &Record) -> String {
    let Some(result) = record.result else {
        return "This game was not finished.".to_owned();
    };
    let Some(winner) = record.winner() else {
        return "The game is a draw.".to_owned();
    };
    let learner = record.spec.computer().map(Color::opponent);
    let name = |color| {
        if learner == Some(color) {
            "You"
        } else {
            player(color)
        }
    };
    let (who, end) = (
        name(winner),
        if learner == Some(winner) { "!" } else { "." },
    );
    let captured = stones(record.position.captures()[winner] as usize);
    match (result, record.margin()) {
        (GameResult::Resigned { loser }, _) if record.is_forfeit() => {
            format!(
                "{} resigned without playing a stone, so this game does not count.",
                name(loser)
            )
        }
        (GameResult::Resigned { loser }, _) => format!("{} resigned. {who} won.", name(loser)),
        (GameResult::Captured { .. }, _) => format!("{who} captured {captured} and won{end}"),
        (GameResult::Stalled, None) => format!("Both passed. {who} won with more captures{end}"),
        (GameResult::Stalled, Some(_)) => {
            format!("Both passed, level on captures. {who} won with more of the board{end}")
        }
        (GameResult::Counted { .. }, margin) => {
            let lead = margin.map_or(0.0, |margin| margin.lead(winner));
            format!("{who} won by {}{end}", points(lead))
        }
    }
}

/// What resigning now would mean.
pub fn resignation(record: &Record) -> String {
    let winner = record
        .spec
        .computer()
        .unwrap_or(record.to_play().opponent());
    format!(
        "The game ends, and {} wins. This cannot be undone.",
        player(winner)
    )
}

/// Suggests `next` after a game on the terms `last`. `None` if they are the same.
pub fn offer(last: &GameSpec, next: &GameSpec) -> Option<String> {
    if next == last {
        return None;
    }
    let level = opponent_name(next.opponent);
    let is_same_start =
        (next.handicap, next.komi, next.learner) == (last.handicap, last.komi, last.learner);
    let start = match (next.handicap, next.komi) {
        (0, Komi::HALF) => "komi 0.5".to_owned(),
        (0, _) => "no handicap".to_owned(),
        (count, _) => handicap(count),
    };
    let advice = match next.computer() {
        Some(_) if is_same_start => format!("try {level}"),
        Some(Color::White) => format!("try {level} with {start}"),
        Some(Color::Black) => format!("try White against {level}, with {start}"),
        None if next.learner == last.learner => format!("play with {start}"),
        None => format!("swap colours and play with {start}"),
    };
    Some(format!("For an even game, {advice}."))
}

/// The game as an SGF file. `date` is `YYYY-MM-DD`.
pub fn sgf(record: &Record, date: &str) -> String {
    let spec = &record.spec;
    let winner = record.winner().map(|winner| &player(winner)[..1]);
    let info = GameInfo {
        players: ByColor::from_fn(|color| match spec.computer() {
            Some(computer) if computer == color => {
                format!("Two Eyes ({})", opponent_name(spec.opponent))
            }
            _ => player(color).to_owned(),
        }),
        komi: record.komi(),
        handicap: spec.handicap,
        result: match (record.result, record.margin(), winner) {
            (_, Some(margin), _) => margin.to_string(),
            (Some(GameResult::Resigned { .. }), _, Some(winner)) => format!("{winner}+R"),
            (.., Some(winner)) => format!("{winner}+"),
            (.., None) => String::new(),
        },
        date: date.to_owned(),
        comment: spec.capture.map(|_| terms(spec)).unwrap_or_default(),
    };
    twoeyes_sgf::write(&record.position, &info)
}
