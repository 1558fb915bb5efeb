//! The sentence under the board during a game.

use twoeyes_rules::{Color, Move, PointSet};

use super::{agree, coach, counting, result, stones_at};
use crate::refusal;
use crate::words::{capitalised, list, player, stones};
use twoeyes_game::{Game, GameSpec, Notice, Phase};
use twoeyes_scene::Tone;

/// More open points than this are shown on the board but not read out.
const MOST_NAMED: usize = 6;

/// How the game is won.
pub fn goal(spec: &GameSpec) -> String {
    let mut goal = match spec.computer() {
        Some(_) => format!("You are {}. ", player(spec.learner)),
        None => String::new(),
    };
    goal += &match spec.capture {
        Some(1) => "The first to capture a stone wins.".to_owned(),
        Some(count) => format!("The first to capture {} wins.", stones(count as usize)),
        None => "Surround more of the board, and pass when the borders are closed.".to_owned(),
    };
    if spec.computer().is_some() && spec.board.map_or(spec.size, |board| board.size()) > 13 {
        goal += " On this big board the computer answers quickly and reads shallowly.";
    }
    goal
}

pub fn status(game: &Game) -> (Tone, String) {
    let record = game.record();
    let neutral = |text: &str| (Tone::Neutral, text.to_owned());
    match (game.phase(), game.notice()) {
        (Phase::Over, _) => {
            let has_lost = record.winner().is_none_or(|winner| !game.is_person(winner));
            (
                if has_lost { Tone::Neutral } else { Tone::Good },
                result(record),
            )
        }
        (Phase::Warned { loss, shown }, _) => (Tone::Bad, coach::warning(record, loss, *shown)),
        (Phase::Counting(counting), _) => counting::status(record, counting),
        (Phase::Judging(_), _) => neutral("Both have passed. Looking for dead stones…"),
        (Phase::Passing, _) => neutral("Looking at the borders…"),
        (Phase::Hinting, _) => neutral("Looking for a good move…"),
        (_, Some(Notice::Refused(refused))) => (Tone::Bad, refusal(refused)),
        (_, Some(Notice::Hint(hint))) => (Tone::Neutral, coach::hint(hint)),
        (_, Some(&Notice::Unfinished { open, unclear })) => (Tone::Bad, unfinished(open, unclear)),
        (_, notice) => {
            let parts = match notice {
                Some(Notice::TookBack) => ["Taken back.".to_owned(), turn(game), atari(game)],
                Some(Notice::Resumed(dispute)) => [
                    counting::resumed(record, *dispute),
                    turn(game),
                    String::new(),
                ],
                Some(Notice::Missed(missed)) => {
                    [last_move(game), coach::missed(missed), turn(game)]
                }
                _ => [last_move(game), turn(game), atari(game)],
            };
            let parts = parts.into_iter().filter(|part| !part.is_empty());
            (Tone::Neutral, parts.collect::<Vec<_>>().join(" "))
        }
    }
}

fn last_move(game: &Game) -> String {
    let record = game.record();
    let Some(last) = record.position.last_turn() else {
        return String::new();
    };
    let is_learner = record.spec.computer() == Some(last.color.opponent());
    let who = if is_learner {
        "You"
    } else {
        player(last.color)
    };
    match (last.played, last.captured.len()) {
        (Move::Play(point), 0) => format!("{who} played {point}."),
        (Move::Play(point), taken) => {
            format!("{who} played {point} and captured {}.", stones(taken))
        }
        (Move::Pass, _) if is_learner => "You passed.".to_owned(),
        (Move::Pass, _) if record.spec.capture.is_some() => {
            format!("{who} passed. Play on, or pass too to end the game.")
        }
        (Move::Pass, _) => {
            format!("{who} passed. If you have nothing left to do, pass too and count.")
        }
    }
}

fn turn(game: &Game) -> String {
    let record = game.record();
    let (color, position) = (record.to_play(), &record.position);
    let is_safe = |point| {
        position
            .preview(color, point)
            .is_ok_and(|effect| !effect.group.in_atari() || !effect.captured.is_empty())
    };
    if !game.is_person(color) {
        format!("{} is thinking…", player(color))
    } else if position.passes_in_a_row() == 0 && !position.board().empty().iter().any(is_safe) {
        format!("{} has no safe move left, and may pass.", player(color))
    } else if record.spec.computer().is_some() {
        "Your turn.".to_owned()
    } else {
        format!("{} to play.", player(color))
    }
}

/// Names the largest group in atari, the mover's own first.
fn atari(game: &Game) -> String {
    let Some(mover) = game.mover().filter(|_| game.aids().atari) else {
        return String::new();
    };
    let groups = game.record().position.board().groups();
    let worst = groups
        .filter(|group| group.in_atari())
        .max_by_key(|group| (group.color == mover, group.stones.len()));
    worst.map_or_else(String::new, |group| {
        let owner = owner(game, group.color);
        let stones = stones_at(group.stones).replacen("the", &owner, 1);
        format!("{stones} {} in atari.", agree(group.stones, "is", "are"))
    })
}

fn owner(game: &Game, color: Color) -> String {
    match game.record().spec.computer() {
        Some(computer) if computer != color => "Your".to_owned(),
        _ => format!("{}’s", player(color)),
    }
}

fn unfinished(open: PointSet, unclear: PointSet) -> String {
    let advice = match (
        open.len(),
        unclear.components().max_by_key(|group| group.len()),
    ) {
        (0, Some(group)) => format!(
            "{} {} not settled yet. Play on to settle {}",
            capitalised(&stones_at(group)),
            agree(group, "is", "are"),
            agree(group, "it", "them")
        ),
        (1..=MOST_NAMED, _) => format!("A border is still open at {}. Play there", list(open)),
        _ => "The borders are still open: nobody owns the shaded points yet. Play there".to_owned(),
    };
    format!("{advice}, or press Pass again to pass anyway.")
}
