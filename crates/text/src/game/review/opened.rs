//! A game to review, wherever it was played: its title and result, and the faults of its record.

use twoeyes_game::review::{Break, BreakCause, Header, MOST_MOVES, OpenError, Transcript};
use twoeyes_locale::t;
use twoeyes_rules::Color;

use crate::game::{self, sentences};
use crate::records::file_error;

/// "Ana (12k)", or else "Black".
fn player(game: &Transcript, color: Color) -> String {
    let known =
        (game.header.as_ref()).map(|it| (it.players[color].as_str(), it.ranks[color].as_str()));
    match known {
        None | Some(("", _)) => twoeyes_locale::player(color).to_owned(),
        Some((name, "" | "?")) => name.to_owned(),
        Some((name, rank)) => t!("review-ranked-player", name, rank),
    }
}

/// An answer to "Which side were you?".
pub fn side_label(game: &Transcript, side: Option<Color>) -> String {
    let Some(color) = side else {
        return t!("review-neither-side").into();
    };
    match player(game, color) {
        name if name == twoeyes_locale::player(color) => name,
        name => t!("review-named-side", color, name),
    }
}

pub fn title(game: &Transcript) -> String {
    let [black, white] = Color::BOTH.map(|color| player(game, color));
    match game.header {
        Some(_) => t!("review-title", black, white),
        None => game::title(&game.record),
    }
}

pub fn terms(game: &Transcript) -> String {
    let Some(Header { handicap, komi, .. }) = game.header else {
        return game::terms(&game.record.spec);
    };
    let (size, moves) = (game.record.position.size(), game.record.moves());
    t!("review-terms", size, moves, handicap, komi = komi.points())
}

pub fn result(game: &Transcript) -> String {
    let Some(header) = &game.header else {
        return game::result(&game.record);
    };
    let (color, how) = match header.result.to_lowercase().split_once('+') {
        Some(("b", how)) => (Color::Black, how.to_owned()),
        Some(("w", how)) => (Color::White, how.to_owned()),
        _ => return t!("review-no-result", moves = game.record.moves()),
    };
    match (how.parse::<f32>(), how.chars().next()) {
        (Ok(points), _) if points.is_finite() => t!("review-won-by", color, points),
        (_, Some('r')) => t!("review-won", color, how = "resignation"),
        (_, Some('t')) => t!("review-won", color, how = "time"),
        _ => t!("review-won", color, how = "other"),
    }
}

/// What of the file is left out. It is empty if nothing is.
pub fn caveat(game: &Transcript) -> String {
    let Some(Header { games, broken, .. }) = game.header else {
        return String::new();
    };
    let several = (games > 1).then(|| t!("review-first-of", games));
    let broken = broken.map(|it| {
        t!(
            "review-up-to",
            reason = break_reason(it),
            moves = it.number - 1
        )
    });
    sentences([&several.unwrap_or_default(), &broken.unwrap_or_default()])
}

fn break_reason(Break { number, cause, .. }: Break) -> String {
    let (why, point) = match cause {
        BreakCause::Occupied(point) => ("occupied", point),
        BreakCause::Suicide(point) => ("suicide", point),
        BreakCause::Ko(point) => ("ko", point),
        BreakCause::Superko(point) => ("superko", point),
        BreakCause::OffBoard => return t!("review-off-board", number),
        BreakCause::SetUp => return t!("review-set-up", number),
        BreakCause::CutOff => return t!("review-cut-off").into(),
    };
    t!("review-illegal", number, point, why)
}

/// A reason, like those of [`records`](crate::records).
pub fn open_error(error: &OpenError) -> String {
    match error {
        OpenError::File(error) => file_error(error),
        OpenError::TooLong => t!("records-too-many-moves", most = MOST_MOVES),
        OpenError::FirstMove(fault) => break_reason(*fault),
        _ => t!("review-no-moves").into(),
    }
}
