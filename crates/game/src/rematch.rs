//! The terms that should make the next game even.

use twoeyes_rules::{Color, Komi, max_handicap};

use super::{GameResult, GameSpec, Opponent, Record};

const LEVELS: [Opponent; 3] = [Opponent::Easy, Opponent::Normal, Opponent::Hard];
/// How many steps of advantage make up for one level.
const STEPS_A_LEVEL: i32 = 2;
/// One lopsided game says little, so it changes the terms by this much at most.
const MOST_STEPS: i32 = 3;

/// The same terms again if the game was close.
///
/// An advantage is counted in steps: the first takes away the komi, and each further one is a handicap
/// stone. It is positive when the learner gets it and negative when the learner gives it.
pub fn rematch(record: &Record) -> GameSpec {
    let spec = &record.spec;
    let surplus = surplus(record);
    if surplus == 0 {
        return spec.clone();
    }
    let level = LEVELS.iter().position(|&level| level == spec.opponent);
    let stronger = |by: isize| LEVELS.get(level?.checked_add_signed(by)?).copied();
    let is_plain = spec.capture.is_none() && spec.board.is_none() && spec.first.is_none();
    if !is_plain {
        let opponent = stronger(surplus.signum() as isize).unwrap_or(spec.opponent);
        return GameSpec {
            opponent,
            ..spec.clone()
        };
    }

    let most = i32::from(max_handicap(spec.size).min(if spec.size < 13 { 5 } else { 9 })).max(1);
    let (mut advantage, mut opponent) = (advantage(spec) - surplus, spec.opponent);
    if let Some(level) = stronger(1).filter(|_| advantage < 0 && surplus > 0) {
        (advantage, opponent) = (advantage + STEPS_A_LEVEL, level);
    } else if let Some(level) = stronger(-1).filter(|_| advantage > most) {
        (advantage, opponent) = (advantage - STEPS_A_LEVEL, level);
    }
    let steps = advantage.abs().min(most) as u8;
    GameSpec {
        learner: match advantage.signum() {
            1 => Color::Black,
            -1 => Color::White,
            _ => spec.learner,
        },
        komi: if steps == 0 {
            Komi::STANDARD
        } else {
            Komi::HALF
        },
        handicap: if steps < 2 { 0 } else { steps },
        opponent,
        ..spec.clone()
    }
}

impl GameSpec {
    /// The terms that the form for a new game opens with. It has no place for a start position.
    pub fn proposed_after(last: Option<&Record>) -> GameSpec {
        GameSpec {
            board: None,
            first: None,
            ..last.map(rematch).unwrap_or_default()
        }
    }
}

fn advantage(spec: &GameSpec) -> i32 {
    let steps = i32::from(spec.handicap.max((spec.komi <= Komi::HALF).into()));
    if spec.learner == Color::Black {
        steps
    } else {
        -steps
    }
}

/// By how many steps the learner was the stronger.
fn surplus(record: &Record) -> i32 {
    let (learner, size) = (record.spec.learner, record.position.size());
    let sign = record
        .winner()
        .map_or(0, |winner| if winner == learner { 1 } else { -1 });
    match (record.result, record.margin()) {
        (Some(GameResult::Counted { .. }), Some(margin)) => {
            // A stone is worth about 14 points on any board, but long games swing further.
            let step = f32::from(size) + 9.0;
            ((margin.lead(learner) / step).round() as i32).clamp(-MOST_STEPS, MOST_STEPS)
        }
        // Resigning at once is only a way of leaving.
        (Some(GameResult::Resigned { .. }), _) if record.moves() < size.into() => 0,
        _ => sign * STEPS_A_LEVEL,
    }
}
