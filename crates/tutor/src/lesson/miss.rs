//! Why a tapped point is not one of those asked for.

use twoeyes_rules::{Color, Group, Point, PointSet};

use twoeyes_content::claim::{Context, PointKind};
use twoeyes_scene::{Scene, Tone};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Miss {
    Occupied,
    Vacant,
    /// It touches the group only across a diagonal.
    Diagonal(Group),
    NotBeside(Group),
    OtherColor(Color),
    NotJoined(Group),
    HasLiberties(Group),
    /// A stone may go there, and would capture so many and have so many liberties.
    Playable {
        color: Color,
        captured: usize,
        liberties: usize,
    },
    CapturesNothing,
    Territory(Color),
    TouchesBoth(PointSet),
    FalseEye,
    RealEye,
    Other,
}

impl Miss {
    pub(super) fn of(point: Point, wanted: PointKind, context: &Context) -> Miss {
        let board = context.board();
        let is_diagonal_to = |group: &Group| {
            point
                .diagonals(board.size())
                .any(|other| group.stones.contains(other))
        };
        let holds = |claim: &str| {
            context
                .finding(&format!("{claim} {point}"))
                .is_ok_and(|finding| finding.holds)
        };
        match (wanted, board.group_at(point)) {
            (PointKind::Other, _) => Miss::Other,
            (PointKind::StoneOf(_) | PointKind::InAtari, None) => Miss::Vacant,
            (PointKind::StoneOf(group), Some(tapped)) if tapped.color != group.color => {
                Miss::OtherColor(tapped.color)
            }
            (PointKind::StoneOf(group), Some(_)) if is_diagonal_to(&group) => Miss::Diagonal(group),
            (PointKind::StoneOf(group), Some(_)) => Miss::NotJoined(group),
            (PointKind::InAtari, Some(tapped)) if tapped.in_atari() => {
                Miss::OtherColor(tapped.color)
            }
            (PointKind::InAtari, Some(tapped)) => Miss::HasLiberties(tapped),
            (_, Some(_)) if !context.dead.contains(point) => Miss::Occupied,
            (PointKind::LibertyOf(group), _) if is_diagonal_to(&group) => Miss::Diagonal(group),
            (PointKind::LibertyOf(group), _) => Miss::NotBeside(group),
            (PointKind::RefusedTo(color), _) => {
                context
                    .position
                    .preview(color, point)
                    .map_or(Miss::Other, |effect| Miss::Playable {
                        color,
                        captured: effect.captured.len(),
                        liberties: effect.group.liberties.len(),
                    })
            }
            (PointKind::CapturingFor(color), _)
                if context.position.preview(color, point).is_ok() =>
            {
                Miss::CapturesNothing
            }
            (PointKind::TerritoryOf(_) | PointKind::Dame, _) => {
                let count = context.count();
                let owner = Color::BOTH
                    .into_iter()
                    .find(|&color| count.territory[color].contains(point));
                owner.map_or(
                    Miss::TouchesBoth(PointSet::from(point).flood(count.dame)),
                    Miss::Territory,
                )
            }
            (PointKind::Eye, _) if holds("false-eye") => Miss::FalseEye,
            (PointKind::FalseEye, _) if holds("eye") => Miss::RealEye,
            _ => Miss::Other,
        }
    }

    pub(super) fn draw(&self, scene: &mut Scene) {
        match *self {
            Miss::Diagonal(group) | Miss::NotBeside(group) => {
                scene.outline(group.stones, Tone::Neutral)
            }
            Miss::HasLiberties(group) => {
                scene.outline(group.stones, Tone::Neutral);
                scene.liberties |= group.liberties;
            }
            Miss::TouchesBoth(area) => scene.shaded |= area,
            _ => {}
        }
    }
}
