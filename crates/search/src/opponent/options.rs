//! Sorts the legal moves into those worth playing, those in settled ground, and those never played.

use twoeyes_rules::{Color, Count};

use super::opening::opening_points;
use super::{Objective, Situation};
use crate::ending;
use crate::fast::{Bits, Cell, FastBoard, PASS, by_size};
use crate::playout::Survey;
use crate::tuning::{
    MOST_STRAY_STONES, OWNED, OWNED_REGION, OWNED_STONES, SHARED, SURVEY_PLAYOUTS,
};

pub struct Options<const W: usize> {
    /// Moves on ground that is still open, or the pass if there are none.
    pub worthwhile: Bits<W>,
    /// Moves that are played only if the search shows that they gain: those in settled ground, and
    /// the pass.
    pub idle: Bits<W>,
    /// The opponent's settled ground.
    pub theirs: Bits<W>,
}

impl<const W: usize> Options<W> {
    pub fn new(board: &FastBoard<W>, situation: &Situation, cleanup: bool, seed: u64) -> Self {
        let (color, position) = (board.to_play, &situation.position);
        let legal = Bits::<W>::from_points(position.legal_points(color));
        let sensible = |&cell: &Cell| !board.is_eye(cell, color) && !is_reckless(board, cell);
        let moves: Bits<W> = legal.into_iter().filter(sensible).collect();
        if situation.objective != Objective::Area {
            let safe = |&cell: &Cell| board.is_sound(cell) || board.takes(cell, color);
            return Self::of(moves.into_iter().filter(safe).collect());
        }
        if board.passes > 0 && !cleanup && is_decided(situation, seed) {
            return Self::of(Bits::EMPTY);
        }
        let too_early = 6 * (board.points - board.empty).len() < board.points.len();
        if too_early && board.passes == 0 {
            let in_opening = opening_points(board).map(|points| points & moves);
            return Self::of(in_opening.filter(|points| points.any()).unwrap_or(moves));
        }
        let survey = Survey::of(board, by_size::<_, W>(SURVEY_PLAYOUTS), seed);
        let [ours, theirs] = [color, color.opponent()].map(|owner| settled(board, &survey, owner));
        let in_seki: Bits<W> = moves
            .into_iter()
            .filter(|&cell| survey.shared_rate(cell) > SHARED)
            .collect();
        let mut closed = ours | theirs | in_seki;
        if cleanup {
            closed -= (ours & board.stones(color.opponent())).grown();
        }
        let stones = board.points - board.empty;
        let is_one_sided = [ours, theirs].iter().any(|&own| (stones - own).is_empty());
        if is_one_sided && board.passes == 0 && 3 * stones.len() < board.points.len() {
            // Playouts give a small board to one side long before a person would.
            return Self::of(moves);
        }
        if (moves - closed).is_empty() {
            let ending = ending::judge(position.board(), seed);
            let unfinished = ending.open_borders | position.board().beside(ending.unclear);
            closed -= Bits::from_points(unfinished) - in_seki;
        }
        let mut options = Self::of(moves - closed);
        options.idle = moves.with(PASS) - options.worthwhile;
        options.theirs = theirs | in_seki;
        options
    }

    pub fn of(worthwhile: Bits<W>) -> Self {
        Options {
            worthwhile: if worthwhile.any() {
                worthwhile
            } else {
                Bits::single(PASS)
            },
            idle: Bits::EMPTY,
            theirs: Bits::EMPTY,
        }
    }

    pub fn all(&self) -> Bits<W> {
        self.worthwhile | self.idle
    }

    /// Leaves territories alone, but for answering an intruder. The gentler levels neither try
    /// their luck in the learner's ground nor reinforce their own.
    pub fn respect_borders(&mut self, board: &FastBoard<W>) {
        let answers = match self.is_intruded_on(board) {
            true => self.idle - self.theirs,
            false => Bits::EMPTY,
        };
        self.idle = self.idle & answers.with(PASS);
    }

    /// Whether the last move was played in or against the settled ground of the side to play.
    pub fn is_intruded_on(&self, board: &FastBoard<W>) -> bool {
        let ours = (self.idle - self.theirs) & board.empty;
        board.last != PASS && (board.group(board.last).liberties & ours).any()
    }

    /// Where captures win the game, keeps only the moves that win at once, or else those that do
    /// not lose at once.
    pub fn heed_captures(&mut self, board: &FastBoard<W>, objective: Objective) {
        if objective == Objective::Area {
            return;
        }
        let wins = |board: &FastBoard<W>, cell| {
            board.is_legal(cell) && objective.winner(&board.after(cell)) == Some(board.to_play)
        };
        let loses = |&cell: &Cell| {
            let next = board.after(cell);
            let mut captures = (next.in_atari.grown() & next.empty).into_iter();
            captures.any(|reply| wins(&next, reply))
        };
        let moves = (self.worthwhile & board.empty).into_iter();
        self.avoid(moves.filter(|&cell| !wins(board, cell)).collect());
        self.avoid(self.worthwhile.into_iter().filter(loses).collect());
    }

    /// Drops `cells`, unless that leaves nothing worth playing.
    pub fn avoid(&mut self, cells: Bits<W>) {
        if (self.worthwhile - cells).any() {
            self.worthwhile -= cells;
        }
        self.idle -= cells;
    }
}

/// Giving away more than two stones for nothing, which is how a seki is broken.
fn is_reckless<const W: usize>(board: &FastBoard<W>, cell: Cell) -> bool {
    board.is_pointless_sacrifice(cell)
        && !board.takes(cell, board.to_play)
        && board.group_after(cell, board.to_play).stones.exceeds(2)
}

/// Whether the game is finished, and the dame are too few to change who wins.
fn is_decided(situation: &Situation, seed: u64) -> bool {
    let position = &situation.position;
    let ending = ending::judge(position.board(), seed);
    let count = Count::new(
        position.board(),
        ending.dead,
        position.captures(),
        situation.komi,
    );
    ending.is_finished() && count.margin().lead(Color::Black).abs() > ending.dame.len() as f32
}

/// The ground that is `owner`'s beyond dispute: walled in, or owned along with all its neighbours.
fn settled<const W: usize>(board: &FastBoard<W>, survey: &Survey<W>, owner: Color) -> Bits<W> {
    let owned = survey.owned(board.points, owner, OWNED);
    let mut settled = owned - (board.points - owned).grown();
    // A region with a few stray stones is taken on less evidence than one with a group in it.
    for (wall_level, inside_level, most_stones) in [
        (OWNED_STONES, OWNED_REGION, MOST_STRAY_STONES),
        (OWNED, OWNED, u32::MAX),
    ] {
        let mut rest = board.points - survey.owned(board.stones(owner), owner, wall_level);
        while rest.any() {
            let region = Bits::single(rest.first()).flood(rest);
            rest -= region;
            let stones = region - board.empty;
            if stones.len() <= most_stones
                && survey.mean_ownership(region, owner) > inside_level
                && survey.owned(stones, owner, inside_level) == stones
            {
                settled |= region;
            }
        }
    }
    settled
}
