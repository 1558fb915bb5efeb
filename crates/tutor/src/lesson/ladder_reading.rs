//! Reading a ladder: the learner taps each atari, and the runner answers with a ghost stone.

use twoeyes_rules::{Color, Group, Move, Point, Position};
use twoeyes_search::solver::ladder;

use super::feedback::LadderNews;
use twoeyes_content::Setup;
use twoeyes_scene::Scene;
use twoeyes_scene::refusal::Refusal;

#[derive(Clone, Debug)]
pub struct LadderReading {
    imagined: Position,
    chaser: Color,
    target: Point,
    over: bool,
}

impl LadderReading {
    pub fn new(setup: &Setup, target: Point) -> LadderReading {
        let imagined = Position::new(*setup.position.board()).expect("a position's board is legal");
        LadderReading {
            imagined,
            chaser: setup.to_play,
            target,
            over: false,
        }
    }

    pub fn is_over(&self) -> bool {
        self.over
    }

    fn runner(&self) -> Option<Group> {
        self.imagined.board().group_at(self.target)
    }

    /// Why the rules would refuse the chaser this point, among the imagined stones.
    pub fn refusal(&self, point: Point) -> Option<Refusal> {
        let color = self.chaser;
        let why = self.imagined.preview(color, point).err()?;
        Some(Refusal { color, point, why })
    }

    /// Imagines an atari and the runner's answer, unless it spoils the ladder.
    pub fn chase(&mut self, point: Point) -> LadderNews {
        let Some((next, news)) = self.imagine(point) else {
            return LadderNews::NotAtari(point);
        };
        if self.good_ataris().contains(&point) {
            *self = next;
            news
        } else {
            LadderNews::WrongSide(point)
        }
    }

    /// The ataris that catch the runner or, if none does, that keep it running.
    pub fn good_ataris(&self) -> Vec<Point> {
        let ataris: Vec<(Point, LadderReading)> = self
            .runner()
            .into_iter()
            .flat_map(|runner| runner.liberties)
            .filter_map(|point| Some((point, self.imagine(point)?.0)))
            .collect();
        let merit = |(point, next): &(Point, LadderReading)| {
            let after_atari = self.imagined.board().after(self.chaser, *point);
            let catches = after_atari.is_ok_and(|(board, _)| {
                board.get(self.target).is_none()
                    || ladder(&board, self.target, self.chaser.opponent()).captured
            });
            (catches, !catches && !next.over)
        };
        let best = ataris.iter().map(merit).max();
        ataris
            .iter()
            .filter(|atari| Some(merit(atari)) == best)
            .map(|(point, _)| *point)
            .collect()
    }

    fn imagine(&self, point: Point) -> Option<(LadderReading, LadderNews)> {
        let before = self
            .runner()
            .filter(|runner| runner.liberties.len() <= 2 && runner.liberties.contains(point))?;
        let mut next = self.clone();
        next.imagined.play(self.chaser, point).ok()?;
        let news = match next.runner() {
            Some(runner) => next.run(&runner),
            None => LadderNews::Caught {
                stones: before.stones.len(),
            },
        };
        next.over = !matches!(news, LadderNews::Runs { .. });
        Some((next, news))
    }

    fn run(&mut self, group: &Group) -> LadderNews {
        let (runner, board) = (group.color, *self.imagined.board());
        let caught = LadderNews::Caught {
            stones: group.stones.len(),
        };
        if !ladder(&board, self.target, runner).captured {
            let loose = board
                .groups_in(self.chaser, board.beside(group.stones))
                .filter(Group::in_atari);
            let frees = |at: &Point| {
                board
                    .after(runner, *at)
                    .is_ok_and(|(next, _)| !ladder(&next, self.target, self.chaser).captured)
            };
            if let Some(at) = loose
                .filter_map(|chaser| chaser.liberties.first())
                .find(frees)
            {
                return LadderNews::CapturesChaser { runner, at };
            }
        }
        let Some(to) = group.liberties.first() else {
            return caught;
        };
        match self
            .imagined
            .play(runner, to)
            .map(|effect| effect.group.liberties.len())
        {
            Ok(liberties @ 3..) => LadderNews::Escapes { runner, liberties },
            Ok(_) => LadderNews::Runs { runner, to },
            Err(_) => caught,
        }
    }

    pub fn next_atari(&self) -> Option<Point> {
        self.good_ataris().first().copied().filter(|_| !self.over)
    }

    /// The taps that read it to the end.
    pub fn solution(mut self) -> Vec<Move> {
        std::iter::from_fn(|| {
            let point = self.next_atari()?;
            self.chase(point);
            Some(point.into())
        })
        .collect()
    }

    pub fn draw(&self, scene: &mut Scene) {
        scene.number_ghosts(self.imagined.turns());
        if let Some(runner) = self.runner().filter(|_| self.over) {
            scene.liberties |= runner.liberties;
        }
    }
}
