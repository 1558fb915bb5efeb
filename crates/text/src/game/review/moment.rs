//! What is said of a moment. Costs are estimates, and only a proof is stated as a fact.

use twoeyes_game::Record;
use twoeyes_game::review::{Consequence, Fate, Moment, Zone};
use twoeyes_locale::t;
use twoeyes_rules::{Color, Move, Point, PointSet};
use twoeyes_search::opponent::Reason;

use crate::game::{coach, largest_group, point_or_pass, sentences};

/// A move as the subject of a sentence: "C3", or "passing".
pub(super) fn name(played: Move) -> String {
    t!("review-move", point = point_or_pass(played))
}

/// Short enough for one of seven buttons in a row: "−12".
pub fn label(moment: &Moment) -> String {
    t!(
        "review-label",
        find = moment.is_find,
        points = moment.contrast.cost.round()
    )
}

pub fn spoken_label(moment: &Moment) -> String {
    let (number, points) = (moment.at + 1, moment.contrast.cost.round());
    t!(
        "review-spoken-label",
        find = moment.is_find,
        number,
        points,
        color = moment.color
    )
}

/// For the button that shows one of the two lines.
pub fn line_label(moment: &Moment, is_better: bool) -> String {
    let point = moment.contrast.line(is_better).first;
    match (is_better == moment.is_find, is_better) {
        (true, _) => t!("review-line-played", point),
        (false, true) => t!("review-line-better", point),
        (false, false) => t!("review-line-worse", point),
    }
}

/// The verdict on the game's move, which does not give the better one away.
pub(super) fn cost(moment: &Moment) -> String {
    let (worse, better) = moves(moment);
    let points = moment.contrast.cost.round();
    match moment.is_find {
        true => t!("review-find", worse, better, points),
        false => t!("review-cost", worse, points),
    }
}

/// All that there is to say: the cost, the better move, and what it changes on the board.
pub fn comment(moment: &Moment, record: &Record) -> String {
    let (worse, better) = moves(moment);
    let points = moment.contrast.cost.round();
    let verdict = match moment.is_find {
        true => cost(moment),
        false => t!("review-better", worse, better, points),
    };
    sentences([&verdict, &consequence(moment, record)])
}

fn moves(moment: &Moment) -> (String, String) {
    let contrast = &moment.contrast;
    (name(contrast.worse.first), name(contrast.better.first))
}

pub(super) fn consequence(moment: &Moment, record: &Record) -> String {
    let Some(consequence) = moment.contrast.consequence else {
        return String::new();
    };
    let ((worse, better), color) = (moves(moment), moment.color);
    let stones = consequence.stones();
    let owner = stones
        .first()
        .and_then(|stone| record.position.earlier_boards()[moment.at].get(stone));
    let (count, near) = (stones.len(), moment.contrast.better.first.point());
    let point = nearest(stones, near)
        .map(|it| it.to_string())
        .unwrap_or_default();
    let groups = stones.components().count();
    let them = t!(
        "review-stones",
        color = owner.unwrap_or(color),
        stones = count,
        groups,
        point
    );
    match consequence {
        Consequence::Loses { fate, .. } => {
            t!(
                "review-loses",
                fate = fate_key(fate),
                worse,
                better,
                color,
                them,
                count
            )
        }
        Consequence::Spares { fate, .. } => {
            t!(
                "review-spares",
                fate = fate_key(fate),
                worse,
                better,
                them,
                count
            )
        }
        Consequence::Wasted { .. } => t!("review-wasted", worse, them, count),
        Consequence::AlreadyDead { larger, .. } => {
            t!(
                "review-already-dead",
                worse,
                them,
                count,
                zone = zone(larger)
            )
        }
        Consequence::AlreadyOwned { larger } => {
            t!("review-already-owned", worse, color, zone = zone(larger))
        }
        Consequence::Elsewhere { larger, .. } => {
            t!("review-elsewhere", worse, better, zone = zone(larger))
        }
        Consequence::KeyPoint { reason, .. } => match purpose(reason, color.opponent()) {
            Some(does) => t!("review-key-point-by", worse, better, color, does),
            None => t!("review-key-point", worse, better, color),
        },
        Consequence::Ground {
            centre: point,
            reason,
            ..
        } => match purpose(reason, color) {
            Some(does) => t!("review-ground-by", better, does, color, point),
            None => t!("review-ground", better, color, point),
        },
    }
}

/// What a move by `color` does, if that is more than taking ground.
fn purpose(reason: Reason, color: Color) -> Option<String> {
    let is_plain = matches!(
        reason,
        Reason::Corner | Reason::Side | Reason::Territory | Reason::NothingLeft
    );
    let (reason, stones) = coach::purpose(reason);
    let does = t!("game-purpose", reason, stones);
    (!is_plain).then(|| t!("review-purpose", reason, does, color))
}

/// The stone by which several are named: of the largest group, the one closest to the action.
fn nearest(stones: PointSet, to: Option<Point>) -> Option<Point> {
    let most = largest_group(stones)?.len();
    let largest = stones.components().filter(|group| group.len() == most);
    largest
        .flatten()
        .min_by_key(|&stone| to.map(|to| to.distance(stone)))
}

const fn fate_key(fate: Fate) -> &'static str {
    match fate {
        Fate::Captured => "captured",
        Fate::Killed => "killed",
        Fate::Dies => "dies",
        Fate::Endangered => "endangered",
    }
}

fn zone(Zone { across, up }: Zone) -> String {
    const KEYS: [[&str; 3]; 3] = [
        ["lower-left", "bottom", "lower-right"],
        ["left", "centre", "right"],
        ["upper-left", "top", "upper-right"],
    ];
    t!(
        "review-zone",
        zone = KEYS[usize::from(up)][usize::from(across)]
    )
}
