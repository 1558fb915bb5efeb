//! Proof-number search on the whole board, in which each side has a goal that can be proved.
//!
//! A proof carries its *zone*, the points that it depends on. A side has lost once it loses after
//! a pass, and after every move in the zone of that proof: any other move is as good as a pass. So
//! no move is left out by guess, and the moves that a fight suggests only come first.

use twoeyes_rules::Point;

use super::Horizon;
use super::aim::Tries;
use super::bits::{Bits, union};
use super::children::{Child, Entry, HOPELESS, MustPlay, NO_LOOP, choose, must_play};
use super::grid::Side;
use super::state::State;
use super::zone::with_liberties;
use crate::solver::budget::{Meter, Unfinished};
use crate::solver::table::Table;

/// A line that is longer than any ladder proves nothing.
const LONGEST_LINE: usize = 200;
/// How far to look for likely moves.
const LIKELY: Horizon = Horizon::new(7, 3);
/// How unpromising a move is that only the zone suggests, and a pass: the chaser's to wait for a
/// ko, the resister's, and the chaser's with no such reason.
const ZONE_COST: u32 = 6;
const WAITING_COST: u32 = 12;
const RESTING_COST: u32 = 300;
const IDLING_COST: u32 = 10_000;

pub struct Search<'a, 'm, S> {
    table: &'a mut Table<Entry<S>>,
    meter: &'a mut Meter<'m>,
    /// The key of each position on the way here, and its empty points.
    path: Vec<(u64, S)>,
    /// The children of every position on the path.
    children: Vec<Child<S>>,
    /// The move that last won at each depth.
    killers: [Option<Point>; LONGEST_LINE + 1],
    spare_list: Vec<(Point, u8)>,
    expanded: u64,
}

impl<'a, 'm, S: Bits> Search<'a, 'm, S> {
    pub fn new(table: &'a mut Table<Entry<S>>, meter: &'a mut Meter<'m>) -> Self {
        Search {
            table,
            meter,
            path: Vec::new(),
            children: Vec::new(),
            killers: [None; LONGEST_LINE + 1],
            spare_list: Vec::new(),
            expanded: 0,
        }
    }

    pub fn prove(mut self, state: &State<S>) -> Result<Entry<S>, Unfinished> {
        if let Some((claimed, witness)) = state.claim() {
            let entry = self.settle(&claimed)?;
            if !entry.numbers.mover_wins() {
                return Ok(entry.with(witness));
            }
        }
        self.settle(state)
    }

    fn settle(&mut self, state: &State<S>) -> Result<Entry<S>, Unfinished> {
        let mut entry = self.look_up(state);
        if !entry.numbers.is_proved() {
            entry = self.explore(state, HOPELESS, HOPELESS)?;
        }
        entry.numbers.is_proved().then_some(entry).ok_or(Unfinished)
    }

    /// What is known of a position without searching it.
    #[inline]
    fn look_up(&self, state: &State<S>) -> Entry<S> {
        let key = state.key();
        let known = self.table.get(key).copied();
        if let Some(proved) = known.filter(|entry| entry.numbers.is_proved()) {
            return proved;
        }
        if self.path.len() >= LONGEST_LINE {
            return Entry::open(HOPELESS, HOPELESS);
        }
        // A chaser who only goes round in circles has lost.
        if let Some(depth) = self.path.iter().position(|earlier| earlier.0 == key) {
            let grid = &state.grid;
            let changed = union(
                self.path[depth..]
                    .iter()
                    .map(|&(_, empty)| (empty - grid.empty) | (grid.empty - empty)),
            );
            let zone = grid.around(changed) | state.fight.guard(grid);
            return Entry {
                rests_on: depth as u8,
                ..Entry::proved(state.mover == Side::Resister, 1, zone)
            };
        }
        known.unwrap_or_else(|| match state.fight.assess(&state.grid, state.mover) {
            Ok((winner, zone)) => Entry::proved(winner == state.mover, 1, zone),
            Err((win, loss)) => Entry::open(win, loss),
        })
    }

    /// Searches until the position is proved or one of its numbers reaches its limit.
    fn explore(
        &mut self,
        state: &State<S>,
        win_limit: u32,
        loss_limit: u32,
    ) -> Result<Entry<S>, Unfinished> {
        let key = state.key();
        let (depth, first, expanded) = (self.path.len(), self.children.len(), self.expanded);
        self.expanded += 1;
        self.path.push((key, state.grid.empty));
        let mut listed = self.expand(state)?;
        let mut must = None;
        let mut has_news = true;
        let entry = loop {
            if let Some(child) = self.children[first..]
                .iter()
                .find(|child| child.entry.numbers.loss == 0)
            {
                self.killers[depth] = child.point.or(self.killers[depth]);
                break self.won_by(state, child);
            }
            if std::mem::take(&mut has_news) {
                must = must_play(state, &self.children[first..]);
                let missing = must.map_or(S::EMPTY, |must| must.points - listed);
                for point in missing.points() {
                    listed |= point.into();
                    has_news = true;
                    if self.add_move(state, point, ZONE_COST)?
                        || self.children.last().is_some_and(Child::was_a_pass)
                    {
                        break;
                    }
                }
                if has_news {
                    continue;
                }
            }
            let mut choice = choose(&self.children[first..], must);
            if let Some(must) = must.filter(|_| state.resting) {
                choice.loss = (choice.loss + (2 << must.points.len().min(20))).min(HOPELESS);
            }
            let Some((at, runner_up)) = choice.next else {
                break self.lost(state, first, must);
            };
            if choice.win >= win_limit || choice.loss >= loss_limit {
                break Entry::open(choice.win, choice.loss);
            }
            let child = self.children[first + at];
            let child_win_limit = if child.is_claim {
                HOPELESS
            } else {
                (loss_limit - choice.loss).saturating_add(child.entry.numbers.win)
            };
            let child_loss_limit = win_limit.min(runner_up + runner_up / 2 + 1) - child.cost;
            let found = self.explore(
                &child.state,
                child_win_limit.min(HOPELESS),
                child_loss_limit,
            )?;
            self.children[first + at].entry = found;
            has_news = found.numbers.is_proved();
        };
        self.children.truncate(first);
        self.path.pop();
        if usize::from(entry.rests_on) < depth {
            return Ok(entry);
        }
        let entry = Entry {
            rests_on: NO_LOOP,
            ..entry
        };
        self.table.put(key, entry, self.expanded - expanded);
        Ok(entry)
    }

    /// Adds the pass and the likely moves, and returns the points of those.
    fn expand(&mut self, state: &State<S>) -> Result<S, Unfinished> {
        self.meter.tick()?;
        let mut tries = Tries::new(LIKELY, std::mem::take(&mut self.spare_list));
        state.fight.list_tries(&state.grid, state.mover, &mut tries);
        let killer = self.killers[self.path.len() - 1];
        let mut listed = S::EMPTY;
        if !state.resting {
            let cost = match state.mover {
                Side::Chaser if state.ko.is_some() => WAITING_COST,
                Side::Chaser => IDLING_COST,
                Side::Resister => RESTING_COST,
            };
            self.add_child(state.after_pass(), None, S::EMPTY, cost);
        }
        for &(point, cost) in &tries.moves {
            listed |= point.into();
            let cost = if killer == Some(point) {
                0
            } else {
                1 + 2 * u32::from(cost)
            };
            if self.add_move(state, point, cost)? {
                break;
            }
        }
        self.spare_list = tries.moves;
        Ok(listed)
    }

    /// Returns whether the move is already known to win.
    #[inline]
    fn add_move(&mut self, state: &State<S>, point: Point, cost: u32) -> Result<bool, Unfinished> {
        self.meter.tick()?;
        let Some((next, captured)) = state.after(point) else {
            self.children.push(Child {
                state: *state,
                entry: Entry::proved(true, 0, state.refusal(point)),
                point: Some(point),
                captured: S::EMPTY,
                cost,
                is_claim: false,
            });
            return Ok(false);
        };
        Ok(self.add_child(next, Some(point), captured, cost))
    }

    #[inline]
    fn add_child(&mut self, state: State<S>, point: Option<Point>, captured: S, cost: u32) -> bool {
        let entry = self.look_up(&state);
        let child = Child {
            state,
            entry,
            point,
            captured,
            cost,
            is_claim: false,
        };
        if let Some((state, _)) = (!entry.numbers.is_proved())
            .then(|| state.claim())
            .flatten()
        {
            let entry = self.look_up(&state);
            self.children.push(Child {
                state,
                entry,
                is_claim: true,
                ..child
            });
        }
        self.children.push(child);
        entry.numbers.loss == 0
    }

    fn won_by(&self, state: &State<S>, child: &Child<S>) -> Entry<S> {
        let grid = &child.state.grid;
        let mut zone = child.zone();
        if child.is_claim {
            zone |= state
                .fight
                .simplified(grid)
                .map_or(S::EMPTY, |(_, witness)| witness);
        }
        // The stone needs a liberty, whatever is outside.
        let group = grid.group_of(state.mover, child.stone());
        if !grid.liberties(child.stone()).intersects(zone) {
            zone |= group.stones;
            if !group.liberties.intersects(zone) {
                zone |= group.liberties.first().map_or(S::EMPTY, S::from);
            }
        }
        Entry {
            by: child.point,
            rests_on: child.entry.rests_on,
            ..Entry::proved(true, child.entry.numbers.size() + 1, zone)
        }
    }

    fn lost(&self, state: &State<S>, first: usize, must: Option<MustPlay<S>>) -> Entry<S> {
        let Some(MustPlay { points, mut zone }) = must else {
            return Entry::open(HOPELESS, HOPELESS);
        };
        let (mut size, mut rests_on) = (1_u32, NO_LOOP);
        for child in self.children[first..]
            .iter()
            .filter(|child| !child.is_claim)
        {
            if points.intersects(child.stone()) {
                zone |= child.zone();
            }
            if child.entry.numbers.mover_wins() {
                rests_on = rests_on.min(child.entry.rests_on);
                size = size.saturating_add(child.entry.numbers.size());
            }
        }
        let zone = with_liberties(&state.grid, state.mover.other(), zone);
        Entry {
            rests_on,
            ..Entry::proved(false, size, zone)
        }
    }
}
