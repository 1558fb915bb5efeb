//! The computer's play: tree search at three levels, and analysis for the coach.
//!
//! [`Opponent::choose`] and [`analyse`] judge positions by playouts. [`Opponent::best_among`] and
//! [`look_ahead`] take any [`Evaluator`], and follow its policy.

mod analysis;
mod opening;
mod options;
mod outlook;
mod reason;
mod request;
mod search;
mod think;
mod tree;

pub use analysis::{Analysis, Candidate, analyse};
pub use outlook::{Outlook, look_ahead};
pub use reason::{Reason, Tactic, points_using, reason_for};
pub use request::{Choice, Clock, Level, MoveRequest};

use twoeyes_rules::PointSet;

use self::options::Options;
use self::search::Search;
use self::think::Budget;
use self::tree::{Selection, Tree};
use crate::evaluator::{Evaluator, Playouts};
use crate::fast::{Bits, Cell, FastBoard, LARGE, PASS, SMALL, fits_small};
pub use crate::situation::{Objective, Situation, lead_for};
use crate::tuning::{LAST_MOVES, LAST_MOVES_PLAYOUTS, WIN_SHARE};

/// Chooses moves. Asked about the same game again, Hard carries on from its last search; apart from
/// that and the clock, an answer depends on the request alone.
///
/// ```
/// use twoeyes_rules::{Color, Komi, Position};
/// use twoeyes_search::opponent::{Level, MoveRequest, Objective, Opponent, Situation};
///
/// let situation = Situation {
///     position: Position::empty(9)?,
///     to_play: Color::Black,
///     komi: Komi::STANDARD,
///     objective: Objective::Area,
/// };
/// let request = MoveRequest {
///     situation,
///     level: Level::Hard,
///     withheld: vec![],
///     cleanup: false,
///     seed: 1,
///     playouts: 200,
/// };
/// let choice = Opponent::default().choose(&request, &mut || 0.0);
/// assert!(choice.mv.point().is_some());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Default)]
pub struct Opponent {
    tree: Tree,
    /// What the root of the tree stands for.
    searched: Option<Situation>,
}

impl Opponent {
    /// A legal move, or a pass when nothing is left to play for.
    pub fn choose(&mut self, request: &MoveRequest, clock: Clock) -> Choice {
        if fits_small(request.situation.position.size()) {
            self.choose_on::<SMALL>(request, clock)
        } else {
            self.choose_on::<LARGE>(request, clock)
        }
    }

    fn choose_on<const W: usize>(&mut self, request: &MoveRequest, clock: Clock) -> Choice {
        let MoveRequest {
            situation, seed, ..
        } = request;
        let board = FastBoard::<W>::from_position(&situation.position, situation.to_play);
        let mut options = Options::new(&board, situation, request.cleanup, *seed);
        let is_withheld = |&cell: &Cell| {
            let mut withheld = request.withheld.iter();
            !request.cleanup && withheld.any(|tactic| tactic.is_used_by(&board, cell))
        };
        let moves = options.all().without(PASS).into_iter();
        options.avoid(moves.filter(is_withheld).collect());
        if request.level != Level::Hard {
            options.respect_borders(&board);
        }
        if request.level != Level::Easy {
            options.heed_captures(&board, situation.objective);
        }

        let restraint = request.level.restraint().filter(|_| !request.cleanup);
        let (mut fresh, mut playouts) = (Tree::default(), Playouts);
        let tree = match restraint {
            Some(_) => &mut fresh,
            None => self.tree_for::<W>(situation, Selection::Rave),
        };
        let mut search = Search::new(&mut playouts, &board, situation, tree, *seed);
        let mut budget = Budget {
            visits: request.playouts,
            clock,
            stop_when_clear: true,
        };
        let cell = match restraint {
            Some(restraint) if options.worthwhile.exceeds(LAST_MOVES) => {
                think::casual_move(&mut search, &options, &restraint, budget)
            }
            _ => {
                if restraint.is_some() {
                    budget.visits = budget.visits.min(LAST_MOVES_PLAYOUTS);
                }
                think::best_move(&mut search, &options, budget)
            }
        };
        choice(&search, cell)
    }

    /// The best of some legal `points`, or a pass if there are none, after at most `visits` more
    /// evaluations. It is for a caller that knows by itself what is worth playing.
    pub fn best_among(
        &mut self,
        evaluator: &mut dyn Evaluator,
        situation: &Situation,
        points: PointSet,
        visits: u32,
        clock: Clock,
    ) -> Choice {
        let budget = Budget {
            visits,
            clock,
            stop_when_clear: true,
        };
        if fits_small(situation.position.size()) {
            self.best_on::<SMALL>(evaluator, situation, points, budget)
        } else {
            self.best_on::<LARGE>(evaluator, situation, points, budget)
        }
    }

    fn best_on<const W: usize>(
        &mut self,
        evaluator: &mut dyn Evaluator,
        situation: &Situation,
        points: PointSet,
        budget: Budget,
    ) -> Choice {
        let board = FastBoard::<W>::from_position(&situation.position, situation.to_play);
        let legal = points & situation.position.legal_points(situation.to_play);
        let tree = self.tree_for::<W>(situation, Selection::Puct);
        let mut search = Search::new(evaluator, &board, situation, tree, 0);
        search.win_share = WIN_SHARE;
        let cell = think::best_move(&mut search, &Options::of(Bits::from_points(legal)), budget);
        choice(&search, cell)
    }

    /// What the last search found out about `situation`, if it was of the same kind.
    fn tree_for<const W: usize>(
        &mut self,
        situation: &Situation,
        selection: Selection,
    ) -> &mut Tree {
        let earlier = self.searched.replace(situation.clone());
        let earlier = earlier.filter(|_| self.tree.selection == selection);
        match earlier.and_then(|earlier| line_between::<W>(&earlier, situation)) {
            Some(line) => self.tree.advance(line),
            None => self.tree.clear(),
        }
        self.tree.selection = selection;
        &mut self.tree
    }
}

fn choice<const W: usize>(search: &Search<W>, cell: Cell) -> Choice {
    Choice {
        mv: Bits::<W>::move_at(cell),
        win_rate: search.tally(cell).win_rate(),
        playouts: search.visits,
    }
}

/// The moves that lead from one situation to a later one of the same game, if turns alternated.
fn line_between<const W: usize>(earlier: &Situation, now: &Situation) -> Option<Vec<Cell>> {
    let played = earlier.position.turns();
    let since = now.position.turns().strip_prefix(played)?;
    let colors = since.iter().map(|turn| turn.color).chain([now.to_play]);
    let turns = [earlier.to_play, earlier.to_play.opponent()]
        .into_iter()
        .cycle();
    let same_game = earlier.position.start() == now.position.start()
        && (earlier.komi, earlier.objective) == (now.komi, now.objective)
        && colors.zip(turns).all(|(color, expected)| color == expected);
    let cells = since
        .iter()
        .map(|turn| Bits::<W>::cell_of_move(turn.played));
    same_game.then(|| cells.collect())
}
