//! Depth-first proof-number search in one arena.
//!
//! One side must make progress, and loses if play goes round in circles. That is the defender when
//! two eyes are asked for, and the attacker when mere survival is.
//!
//! Each proof carries the nodes that it depends on. A move that loses to a proof which never
//! touches it was as good as a pass, and so is every other move outside that zone.

use fearless_simd::{Level, dispatch};

use super::arena::{Arena, Nodes, each};
use super::eyes::settled;
use super::guide::Guide;
use super::state::{Groups, PASS, State};
use crate::solver::budget::{Meter, Unfinished};
use crate::solver::numbers::{self, INFINITE};
use crate::solver::table::Table;

/// Stands for the numbers of a position until the guide has guessed them.
const UNSEEN: u32 = INFINITE - 1;
/// Longer lines count as going round in circles. This also bounds the stack.
const LONGEST_LINE: usize = 160;
/// Marks a result that rests on no repetition.
const NO_LOOP: u16 = u16::MAX;

pub type Numbers = numbers::Numbers<Nodes>;

/// The numbers of a position, and the node of a winning move if the mover has one.
pub type Found = (Numbers, Option<usize>);

#[derive(Clone, Copy)]
struct Child {
    state: State,
    key: u64,
    numbers: Numbers,
    /// The depth of the highest ancestor whose repetition the result rests on.
    rests_on: u16,
    node: u8,
}

impl Child {
    #[inline(always)]
    fn stone(&self) -> Nodes {
        1_u64.checked_shl(self.node.into()).unwrap_or(0)
    }
}

/// The children of a position, taken together.
struct Summary {
    win: u32,
    loss: u32,
    best: usize,
    /// The `loss` of the second most promising child.
    runner_up: u32,
}

/// The moves of a position that are still worth trying, and why the others are not.
struct MustPlay {
    nodes: Nodes,
    zone: Nodes,
    size: u32,
    rests_on: u16,
}

/// What one search leaves for the next.
pub struct Memory {
    table: Table<Numbers>,
    pub guide: Guide,
}

impl Memory {
    pub fn new(table_bytes: usize) -> Memory {
        Memory {
            table: Table::new(table_bytes),
            guide: Guide::default(),
        }
    }
}

pub struct Search<'a, 'm> {
    arena: &'a Arena,
    memory: &'a mut Memory,
    meter: &'a mut Meter<'m>,
    path: Vec<u64>,
    /// How many keys on the path end in each byte, to skip most searches of it.
    path_bytes: [u8; 256],
    /// The open children of every position on the path.
    children: Vec<Child>,
    groups: Groups,
    expanded: u64,
    level: Level,
    /// The node of the move that was last found to win.
    by: u8,
}

impl<'a, 'm> Search<'a, 'm> {
    pub fn new(arena: &'a Arena, memory: &'a mut Memory, meter: &'a mut Meter<'m>) -> Self {
        Search {
            arena,
            memory,
            meter,
            path: Vec::new(),
            path_bytes: [0; 256],
            children: Vec::new(),
            groups: Groups::default(),
            expanded: 0,
            level: Level::new(),
            by: 0,
        }
    }

    pub fn prove(self, state: State) -> Result<Found, Unfinished> {
        self.advance(state, true, INFINITE)
    }

    /// Like [`prove`](Self::prove), but it stops once a win for one side looks as dear as `limit`.
    pub fn advance(
        mut self,
        state: State,
        for_mover: bool,
        limit: u32,
    ) -> Result<Found, Unfinished> {
        if let Some((lives, zone)) = settled(self.arena, &state) {
            return Ok((
                Numbers::proved(lives == state.defender_moves, 1, zone),
                None,
            ));
        }
        let key = state.key(self.arena.salt);
        if let Some(&known) = self.memory.table.get(key).filter(|known| known.loss == 0) {
            return Ok((known, None));
        }
        let limit = limit.min(INFINITE);
        let limits = if for_mover {
            (limit, INFINITE)
        } else {
            (INFINITE, limit)
        };
        let (numbers, _) = self.explore(&state, key, limits.0, limits.1)?;
        let by = numbers.mover_wins().then_some(self.by.into());
        Ok((numbers, by))
    }

    /// Searches until the position is proved or one of its numbers reaches its limit.
    fn explore(
        &mut self,
        state: &State,
        key: u64,
        win_limit: u32,
        loss_limit: u32,
    ) -> Result<(Numbers, u16), Unfinished> {
        self.meter.tick()?;
        let (depth, first, expanded) = (self.path.len(), self.children.len(), self.expanded);
        self.expanded += 1;
        self.path.push(key);
        self.path_bytes[key as u8 as usize] += 1;
        let mut must = MustPlay {
            nodes: !0,
            zone: 0,
            size: 1,
            rests_on: NO_LOOP,
        };
        let mut winner = dispatch!(self.level, _simd => self.open(state, &mut must, first));
        let (numbers, rests_on) = loop {
            if let Some(child) = winner {
                self.by = child.node;
                break (self.won_by(state, &child), child.rests_on);
            }
            if self.children.len() == first {
                let zone = if must.nodes == !0 {
                    !0
                } else {
                    state.with_liberties(
                        self.arena,
                        must.zone | state.refusals(self.arena, must.nodes),
                    )
                };
                break (Numbers::proved(false, must.size, zone), must.rests_on);
            }
            let Summary {
                win,
                loss,
                best,
                runner_up,
            } = summarise(&self.children[first..]);
            if win >= win_limit || loss >= loss_limit {
                break (Numbers::open(win, loss), NO_LOOP);
            }
            // Overshooting the runner-up saves switching back and forth between near equals.
            let child_loss_limit = win_limit.min(2 * runner_up + runner_up / 2 + 1);
            let mut child = self.children[first + best];
            let child_win_limit = loss_limit - loss + child.numbers.win;
            (child.numbers, child.rests_on) =
                self.explore(&child.state, child.key, child_win_limit, child_loss_limit)?;
            self.children[first + best] = child;
            if child.numbers.loss == 0 {
                winner = Some(child);
            } else if child.numbers.win == 0 {
                self.children.remove(first + best);
                self.note_loss(state, &child, &mut must, first);
            }
        };
        self.children.truncate(first);
        self.path.pop();
        self.path_bytes[key as u8 as usize] -= 1;
        if usize::from(rests_on) < depth {
            return Ok((numbers, rests_on));
        }
        self.memory
            .table
            .put(key, numbers, self.expanded - expanded);
        Ok((numbers, NO_LOOP))
    }

    fn won_by(&self, state: &State, child: &Child) -> Numbers {
        let zone = child.numbers.zone | state.touched_by(self.arena, child.stone(), &child.state);
        let zone = state.with_breath(self.arena, child.stone(), &child.state, zone);
        Numbers::proved(true, child.numbers.size() + 1, zone)
    }

    /// Takes in a move that has lost, and drops those that it shows to be no better.
    #[inline(always)]
    fn note_loss(&mut self, state: &State, child: &Child, must: &mut MustPlay, first: usize) {
        let (zone, touched) = (
            child.numbers.zone,
            state.touched_by(self.arena, child.stone(), &child.state),
        );
        must.size = must.size.saturating_add(child.numbers.size());
        must.rests_on = must.rests_on.min(child.rests_on);
        if touched != child.stone() || zone & touched != 0 {
            must.zone |= zone | touched;
            return;
        }
        must.zone |= zone;
        must.nodes &= state.replies_to(self.arena, zone);
        let mut kept = first;
        for at in first..self.children.len() {
            if self.children[at].stone() & must.nodes != 0 {
                self.children[kept] = self.children[at];
                kept += 1;
            }
        }
        self.children.truncate(kept);
    }

    /// Nearly all the time goes here, so it is compiled for the processor at hand.
    #[inline(always)]
    fn open(&mut self, state: &State, must: &mut MustPlay, first: usize) -> Option<Child> {
        let winner = self.expand(state, must);
        if winner.is_none() {
            self.guess(state, first);
        }
        winner
    }

    /// Adds the open children, the pass first. Returns one that is already known to win.
    #[inline(always)]
    fn expand(&mut self, state: &State, must: &mut MustPlay) -> Option<Child> {
        let (arena, first) = (self.arena, self.children.len());
        self.groups.read(arena, state);
        let mut circular = None;
        let mut left = state.candidates(arena, &self.groups);
        let mut next = state.may_pass().then(|| (state.after_pass(), PASS));
        loop {
            if let Some((after, node)) = next.take() {
                let child = self.child(after, node);
                if child.numbers.loss == 0 && child.rests_on == NO_LOOP {
                    return Some(child);
                } else if child.numbers.loss == 0 {
                    circular = circular
                        .filter(|other: &Child| other.rests_on > child.rests_on)
                        .or(Some(child));
                } else if child.numbers.win == 0 {
                    self.note_loss(state, &child, must, first);
                } else {
                    self.children.push(child);
                }
            }
            left &= must.nodes;
            let Some(node) = each(left).next() else {
                return circular;
            };
            left &= left - 1;
            next = state
                .after(arena, &self.groups, node)
                .map(|after| (after, node));
        }
    }

    #[inline(always)]
    fn child(&mut self, state: State, node: usize) -> Child {
        let key = state.key(self.arena.salt);
        let mut rests_on = NO_LOOP;
        let known = self.memory.table.get(key).copied();
        let numbers = if let Some(proved) = known.filter(|known| known.is_proved()) {
            proved
        } else if let Some(ancestor) = self.repeated(key) {
            rests_on = ancestor as u16;
            Numbers::proved(state.defender_moves != state.defender_proves, 1, !0)
        } else if let Some(known) = known {
            known
        } else if let Some((lives, zone)) = settled(self.arena, &state) {
            Numbers::proved(lives == state.defender_moves, 1, zone)
        } else {
            Numbers::open(UNSEEN, UNSEEN)
        };
        Child {
            state,
            key,
            numbers,
            rests_on,
            node: node as u8,
        }
    }

    #[inline(always)]
    fn repeated(&self, key: u64) -> Option<usize> {
        if self.path.len() >= LONGEST_LINE {
            return Some(0);
        }
        if self.path_bytes[key as u8 as usize] == 0 {
            return None;
        }
        self.path.iter().position(|&earlier| earlier == key)
    }

    /// Gives the children that nothing is known of yet the guide's numbers.
    #[inline(always)]
    fn guess(&mut self, state: &State, first: usize) {
        let is_fresh = |child: &Child| child.numbers.win == UNSEEN;
        let children = &mut self.children[first..];
        let fresh = children
            .iter()
            .filter(|child| is_fresh(child))
            .fold(0, |all, child| all | 1 << child.node);
        if fresh == 0 {
            return;
        }
        let guesses = self
            .memory
            .guide
            .ask(self.arena, state, &self.groups, fresh);
        for child in children.iter_mut().filter(|child| is_fresh(child)) {
            let guess = guesses(child.node);
            (child.numbers.win, child.numbers.loss) = (guess.to_lose, guess.to_win);
        }
    }
}

/// The mover wins if one child loses, and loses if all of them win.
#[inline(always)]
fn summarise(children: &[Child]) -> Summary {
    let (mut best, mut least, mut runner_up) = (0, u32::MAX, INFINITE);
    let mut total = 0_u64;
    for (at, child) in children.iter().enumerate() {
        let Numbers { win, loss, .. } = child.numbers;
        if loss < least {
            runner_up = runner_up.min(least);
            (best, least) = (at, loss);
        } else {
            runner_up = runner_up.min(loss);
        }
        total += u64::from(win);
    }
    Summary {
        win: least,
        loss: total.min(u64::from(UNSEEN - 1)) as u32,
        best,
        runner_up,
    }
}
