//! What a step has to say, as data, and how the board shows it.

use twoeyes_rules::{Color, Group, Move, Point, PointSet};

use super::{Miss, Status};
use twoeyes_content::claim::{Evidence, StatusProof};
use twoeyes_scene::refusal::Refusal;
use twoeyes_scene::{Mark, Scene, Tone};

/// What a step says back. Its sentence is `twoeyes_text::step_feedback`.
#[derive(Clone, Debug, PartialEq)]
pub enum Feedback {
    /// The task is done, and nothing more needs saying.
    Solved,
    Refused(Refusal),
    /// The learner found the refused move that was asked for.
    RefusedAsAsked(Refusal),
    /// The step asked for a refused move, and this one is legal.
    Allowed {
        point: Point,
        captured: usize,
        liberties: usize,
    },
    Captured(usize),
    Found {
        point: Point,
        left: usize,
    },
    Missed(Point, Miss),
    MovesLeft(u8),
    /// The moves did not reach the aim.
    Short(Option<Evidence>),
    Replied(Color, Move),
    WrongNumber {
        given: f32,
        too_high: bool,
    },
    RightNumber(f32),
    /// A finished sentence: the author's, or a message that only one kind of step has.
    Says(String, Tone),
    WrongChoice,
    Marked {
        group: Group,
        dead: bool,
    },
    MarkedLiving(Group),
    DeadLeft(usize),
    Status {
        given: Status,
        proof: StatusProof,
    },
    Ladder(LadderNews),
    /// The last hint: the answer is on the board.
    Shown(PointSet),
    /// The last hint, where the answer is not on the board.
    Told(String),
}

/// What a move did in a ladder that is being read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LadderNews {
    NotAtari(Point),
    /// After this atari the runner would get away, though it need not.
    WrongSide(Point),
    Runs {
        runner: Color,
        to: Point,
    },
    Caught {
        stones: usize,
    },
    Escapes {
        runner: Color,
        liberties: usize,
    },
    /// The runner is not caught, since it can capture one of its chasers.
    CapturesChaser {
        runner: Color,
        at: Point,
    },
}

impl Feedback {
    pub fn tone(&self) -> Tone {
        use Feedback::*;
        match self {
            Solved
            | RefusedAsAsked(_)
            | Captured(_)
            | Found { .. }
            | RightNumber(_)
            | Ladder(LadderNews::Caught { .. }) => Tone::Good,
            Refused(_)
            | Missed(..)
            | Short(_)
            | WrongNumber { .. }
            | WrongChoice
            | MarkedLiving(_)
            | DeadLeft(_) => Tone::Bad,
            Ladder(LadderNews::NotAtari(_) | LadderNews::WrongSide(_)) => Tone::Bad,
            Status { given, proof } => {
                if *given == proof.status {
                    Tone::Good
                } else {
                    Tone::Bad
                }
            }
            Says(_, tone) => *tone,
            Allowed { .. }
            | MovesLeft(_)
            | Replied(..)
            | Marked { .. }
            | Ladder(_)
            | Shown(_)
            | Told(_) => Tone::Neutral,
        }
    }

    /// Shows the stones and points that the sentence is about.
    pub(super) fn draw(&self, scene: &mut Scene) {
        match self {
            Feedback::Refused(refusal) | Feedback::RefusedAsAsked(refusal) => refusal.draw(scene),
            Feedback::Missed(point, miss) => {
                miss.draw(scene);
                scene.marks.insert(*point, Mark::Wrong);
            }
            Feedback::Allowed { point, .. }
            | Feedback::Ladder(LadderNews::NotAtari(point) | LadderNews::WrongSide(point)) => {
                scene.marks.insert(*point, Mark::Wrong);
            }
            Feedback::Short(Some(evidence)) => draw_evidence(evidence, scene),
            Feedback::MarkedLiving(group) => scene.outline(group.stones, Tone::Bad),
            Feedback::Status {
                proof:
                    StatusProof {
                        vital: Some((saves, kills)),
                        ..
                    },
                given: Status::Unsettled,
            } => {
                scene.mark([*saves, *kills].into_iter().collect(), &Mark::Focus);
            }
            Feedback::Ladder(LadderNews::CapturesChaser { at, .. }) => {
                scene.mark((*at).into(), &Mark::Focus)
            }
            Feedback::Shown(points) => scene.mark(*points, &Mark::Focus),
            _ => {}
        }
    }
}

fn draw_evidence(evidence: &Evidence, scene: &mut Scene) {
    match *evidence {
        Evidence::Liberties(group) => {
            scene.outline(group.stones, Tone::Neutral);
            scene.liberties = group.liberties;
        }
        Evidence::Apart(a, b) => scene
            .outlines
            .extend([(a.stones, Tone::Neutral), (b.stones, Tone::Neutral)]),
        Evidence::Open { area, .. } => scene.shaded = area,
        Evidence::Taken(_) => {}
    }
}
