//! The terms that should make the next game even.

use twoeyes_rules::{Color, Komi, max_handicap};

use super::{GameResult, GameSpec, Opponent, Record};

/// How many steps of advantage lie between Easy, Normal and Hard. Between the ten it is one.
const STEPS_A_LEVEL: i32 = 2;
/// One lopsided game says little, so it changes the terms by this much at most.
const MOST_STEPS: i32 = 3;

/// The same terms again if the game was close.
pub fn rematch(record: &Record) -> GameSpec {
    rematch_among(record, record.spec.opponents())
}

/// As [`rematch`], with no other opponent than these, the weakest first.
///
/// An advantage is counted in steps: the first takes away the komi, and each further one is a handicap
/// stone. It is positive when the learner gets it and negative when the learner gives it.
pub fn rematch_among(record: &Record, opponents: &[Opponent]) -> GameSpec {
    let (spec, surplus) = (record.spec.renewed(), surplus(record));
    if surplus == 0 {
        return spec;
    }
    let place = opponents.iter().position(|&it| it == spec.opponent);
    let stronger = |by: isize| opponents.get(place?.checked_add_signed(by)?).copied();
    let is_plain = spec.capture.is_none() && spec.board.is_none() && spec.first.is_none();
    if !is_plain {
        let opponent = stronger(surplus.signum() as isize).unwrap_or(spec.opponent);
        return GameSpec { opponent, ..spec };
    }

    let usual = max_handicap(spec.size).min(if spec.size < 13 { 5 } else { 9 });
    let most = i32::from(usual.max(spec.handicap).max(1));
    let had = advantage(&spec);
    let is_coarse = opponents == Opponent::LEVELS;
    let (steps_apart, farthest) = if is_coarse {
        (STEPS_A_LEVEL, 1)
    } else {
        (1, 2)
    };
    // Where opponents lie close together, whoever played without a handicap goes on without one.
    let stays_even = !is_coarse && had == 0;
    let surplus = match stronger(2 * surplus.signum() as isize) {
        Some(_) if stays_even => surplus.clamp(-2, 2),
        _ => surplus,
    };
    let most_wanted = if stays_even { 0 } else { most };
    let (mut advantage, mut opponent) = (had - surplus, spec.opponent);
    for distance in 1..=farthest {
        if let Some(next) = stronger(distance).filter(|_| advantage < 0 && surplus > 0) {
            (advantage, opponent) = (advantage + steps_apart, next);
        } else if let Some(next) = stronger(-distance).filter(|_| advantage > most_wanted) {
            (advantage, opponent) = (advantage - steps_apart, next);
        }
    }
    let steps = advantage.abs().min(most) as u8;
    let mut next = GameSpec {
        learner: match advantage.signum() {
            1 => Color::Black,
            -1 => Color::White,
            _ => spec.learner,
        },
        handicap: if steps < 2 { 0 } else { steps },
        opponent,
        ..spec
    };
    next.set_plain_komi(if steps == 0 {
        Komi::STANDARD
    } else {
        Komi::HALF
    });
    next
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
    let steps = i32::from(spec.handicap.max((spec.plain_komi() <= Komi::HALF).into()));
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
