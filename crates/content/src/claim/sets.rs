//! Formulas that stand for a set of points.

use serde::{Deserialize, Serialize};
use twoeyes_rules::{Color, Effect, Group, Point, PointSet, Rect, star_points};
use twoeyes_search::solver::ladder;

use super::words::Words;
use super::{ClaimError, ClaimResult, Context};
use twoeyes_judge::eyes::Eyes;
use twoeyes_locale::t;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Selection {
    pub points: PointSet,
    pub kind: PointKind,
}

/// What the points of a set have in common, so that a point outside it can be explained.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PointKind {
    LibertyOf(Group),
    StoneOf(Group),
    InAtari,
    RefusedTo(Color),
    CapturingFor(Color),
    TerritoryOf(Color),
    Dame,
    Eye,
    FalseEye,
    Other,
}

impl Context<'_> {
    /// Sets joined by `+`, `-` and `&`, from left to right.
    pub(super) fn read_set(&self, words: &mut Words) -> ClaimResult<Selection> {
        let mut selection = self.read_simple_set(words)?;
        loop {
            let combine: fn(PointSet, PointSet) -> PointSet = match words.peek() {
                "+" => |a, b| a | b,
                "-" => |a, b| a - b,
                "&" => |a, b| a & b,
                _ => return Ok(selection),
            };
            words.take();
            selection = Selection {
                points: combine(selection.points, self.read_simple_set(words)?.points),
                kind: PointKind::Other,
            };
        }
    }

    fn read_simple_set(&self, words: &mut Words) -> ClaimResult<Selection> {
        let start = words.clone();
        let board = self.board();
        let (points, kind) = match words.take() {
            "group" => self
                .read_group(words)
                .map(|group| (group.stones, PointKind::StoneOf(group)))?,
            "liberties" => self
                .read_group(words)
                .map(|group| (group.liberties, PointKind::LibertyOf(group)))?,
            "in-atari" => {
                let color: Option<Color> = words.maybe();
                let groups = board.groups().filter(|group| {
                    group.in_atari() && color.is_none_or(|color| color == group.color)
                });
                (
                    groups.map(|group| group.stones).collect(),
                    PointKind::InAtari,
                )
            }
            "refused" => words.color().map(|color| {
                (
                    board.empty() - self.position.legal_points(color),
                    PointKind::RefusedTo(color),
                )
            })?,
            "capturing" => words.color().map(|color| {
                (
                    self.moves_where(color, |_, effect| !effect.captured.is_empty()),
                    PointKind::CapturingFor(color),
                )
            })?,
            "territory" => words
                .color()
                .map(|color| (self.count().territory[color], PointKind::TerritoryOf(color)))?,
            "dame" => (self.count().dame, PointKind::Dame),
            "eye-points" => self.read_group(words).map(|group| {
                (
                    Eyes::all(board, group.color).real_points_of(group.stones),
                    PointKind::Eye,
                )
            })?,
            "false-eyes" => (
                Eyes::all(board, words.color()?).false_points(),
                PointKind::FalseEye,
            ),
            _ => {
                *words = start;
                (self.read_other_set(words)?, PointKind::Other)
            }
        };
        Ok(Selection { points, kind })
    }

    fn read_other_set(&self, words: &mut Words) -> ClaimResult<PointSet> {
        let start = words.clone();
        let (board, size) = (self.board(), self.board().size());
        let matching = |wanted: &dyn Fn(Point) -> bool| {
            board
                .points()
                .iter()
                .filter(|&point| wanted(point))
                .collect()
        };
        Ok(match words.take() {
            "board" => board.points(),
            "vacant" => board.empty(),
            "stones" => board.stones(words.color()?),
            "stars" => star_points(size),
            "corners" => matching(&|point| point.neighbours(size).count() == 2),
            "line" => words
                .need(t!("content-want-line"))
                .map(|line: u8| matching(&|point| point.line(size) == line))?,
            "beside" => board.beside(self.read_simple_set(words)?.points),
            "taken" => self
                .position
                .last_turn()
                .map(|turn| turn.captured)
                .unwrap_or_default(),
            "self-atari" => self.moves_where(words.color()?, |_, effect| {
                effect.group.in_atari() && effect.captured.is_empty()
            }),
            "joining" => words.color().map(|color| {
                self.moves_where(color, |point, _| {
                    board.groups_in(color, board.beside(point.into())).count() > 1
                })
            })?,
            "double-atari" => words.color().map(|color| {
                self.moves_where(color, |point, _| self.new_ataris(color, point) > 1)
            })?,
            "breakers" => self.ladder_breakers(self.read_group(words)?),
            "right" => self
                .prover()?
                .right_moves(&self.read_problem(words)?, &self.position)?,
            "dead-stones" => self.prover()?.ending(board)?.dead,
            _ => {
                *words = start;
                self.read_listed_points(words)?
            }
        })
    }

    /// Points and rectangles: `C3 D4 A1-B7`.
    fn read_listed_points(&self, words: &mut Words) -> ClaimResult<PointSet> {
        let mut points = PointSet::EMPTY;
        loop {
            if let Some(area) = words.maybe::<Rect>() {
                points |= area.points();
            } else if words.peek() == "it" || words.peek().parse::<Point>().is_ok() {
                points.insert(self.read_point(words)?);
            } else if points.is_empty() {
                return Err(words.expected(t!("content-want-points")));
            } else {
                return (points - self.board().points())
                    .first()
                    .map_or(Ok(points), |point| Err(ClaimError::OffBoard(point)));
            }
        }
    }

    fn moves_where(&self, color: Color, wanted: impl Fn(Point, Effect) -> bool) -> PointSet {
        let is_wanted = |&point: &Point| {
            self.position
                .preview(color, point)
                .is_ok_and(|effect| wanted(point, effect))
        };
        self.board().empty().iter().filter(is_wanted).collect()
    }

    fn new_ataris(&self, color: Color, point: Point) -> usize {
        let Ok((next, _)) = self.board().after(color, point) else {
            return 0;
        };
        next.groups_in(color.opponent(), next.beside(point.into()))
            .filter(Group::in_atari)
            .count()
    }

    /// Whether the runner is caught: chased from two liberties, or running from atari.
    pub(super) fn ladder_works(board: &twoeyes_rules::Board, runner: &Group) -> bool {
        let mover = if runner.in_atari() {
            runner.color
        } else {
            runner.color.opponent()
        };
        runner
            .stones
            .first()
            .is_some_and(|stone| ladder(board, stone, mover).captured)
    }

    /// The runner's groups without which a failing ladder would work.
    fn ladder_breakers(&self, runner: Group) -> PointSet {
        let board = self.board();
        if Self::ladder_works(board, &runner) {
            return PointSet::EMPTY;
        }
        let friends = board
            .groups_in(runner.color, board.points() - runner.stones)
            .map(|group| group.stones);
        friends
            .filter(|&stones| Self::ladder_works(&board.without(stones), &runner))
            .collect()
    }
}
