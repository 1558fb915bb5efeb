//! Depth-first proof-number search in one arena.
//!
//! One side is the prover: it must reach its goal, and loses if play goes round in circles. That
//! is the defender when two eyes are asked for, and the attacker when mere survival is.

use super::arena::{Arena, each};
use super::effort::efforts;
use super::eyes::settled;
use super::state::{Groups, PASS, State};
use crate::solver::budget::{Meter, Unfinished};
use crate::solver::table::Table;

const INFINITE: u32 = 1 << 30;
/// Longer lines count as going round in circles. This also bounds the stack.
const LONGEST_LINE: usize = 160;
/// Marks a result that rests on no repetition.
const NO_LOOP: u16 = u16::MAX;

/// What it would take to prove that the mover wins, and that it loses. Once one is 0, the other
/// is `INFINITE` plus the size of the proof.
#[derive(Clone, Copy, Default)]
pub struct Numbers {
    win: u32,
    loss: u32,
}

impl Numbers {
    fn proved(mover_wins: bool, size: u32) -> Numbers {
        let other = INFINITE + size.min(INFINITE);
        let (win, loss) = if mover_wins { (0, other) } else { (other, 0) };
        Numbers { win, loss }
    }

    pub fn mover_wins(self) -> bool {
        self.win == 0
    }

    fn is_proved(self) -> bool {
        self.win == 0 || self.loss == 0
    }

    pub fn size(self) -> u32 {
        self.win.max(self.loss) - INFINITE
    }
}

#[derive(Clone, Copy)]
struct Child {
    state: State,
    key: u64,
    numbers: Numbers,
    /// The depth of the highest ancestor whose repetition the result rests on.
    rests_on: u16,
    node: u8,
}

/// The children of a position, taken together.
struct Summary {
    numbers: Numbers,
    best: usize,
    /// The `loss` of the second most promising child.
    runner_up: u32,
}

pub struct Search<'a, 'm> {
    arena: &'a Arena,
    table: &'a mut Table<Numbers>,
    meter: &'a mut Meter<'m>,
    defender_proves: bool,
    salt: u64,
    path: Vec<u64>,
    /// How many keys on the path end in each byte, to skip most searches of it.
    path_bytes: [u8; 256],
    /// The children of every position on the path.
    children: Vec<Child>,
    groups: Groups,
    expanded: u64,
    /// The move that last won at each depth.
    killers: [u8; LONGEST_LINE + 1],
}

impl<'a, 'm> Search<'a, 'm> {
    pub fn new(
        arena: &'a Arena,
        table: &'a mut Table<Numbers>,
        meter: &'a mut Meter<'m>,
        defender_proves: bool,
    ) -> Self {
        Search {
            arena,
            table,
            meter,
            defender_proves,
            salt: arena.salt.rotate_left(u32::from(defender_proves)),
            path: Vec::new(),
            path_bytes: [0; 256],
            children: Vec::new(),
            groups: Groups::default(),
            expanded: 0,
            killers: [u8::MAX; LONGEST_LINE + 1],
        }
    }

    /// The proved numbers of `state`, and the node of a winning move if the mover has one.
    pub fn prove(mut self, state: State) -> Result<(Numbers, Option<usize>), Unfinished> {
        if let Some(lives) = settled(self.arena, &state) {
            return Ok((Numbers::proved(lives == state.defender_moves, 1), None));
        }
        let key = state.key(self.salt);
        if let Some(&known) = self.table.get(key).filter(|known| known.loss == 0) {
            return Ok((known, None));
        }
        let (numbers, _) = self.explore(&state, key, INFINITE, INFINITE)?;
        let by = numbers.mover_wins().then_some(self.killers[0].into());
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
        self.expand(state);

        let Summary { numbers, best, .. } = loop {
            let summary = summarise(&self.children[first..]);
            let Numbers { win, loss } = summary.numbers;
            if win >= win_limit || loss >= loss_limit {
                break summary;
            }
            let child = self.children[first + summary.best];
            let child_win_limit = loss_limit - loss + child.numbers.win;
            // Overshooting the runner-up saves switching back and forth between near equals.
            let child_loss_limit = win_limit.min(summary.runner_up + summary.runner_up / 2 + 1);
            let found = self.explore(&child.state, child.key, child_win_limit, child_loss_limit)?;
            let child = &mut self.children[first + summary.best];
            (child.numbers, child.rests_on) = found;
        };

        let children = &self.children[first..];
        let rests_on = if numbers.mover_wins() {
            self.killers[depth] = children[best].node;
            children[best].rests_on
        } else if numbers.is_proved() {
            children
                .iter()
                .map(|child| child.rests_on)
                .min()
                .unwrap_or(NO_LOOP)
        } else {
            NO_LOOP
        };
        self.children.truncate(first);
        self.path.pop();
        self.path_bytes[key as u8 as usize] -= 1;
        if usize::from(rests_on) < depth {
            return Ok((numbers, rests_on));
        }
        self.table.put(key, numbers, self.expanded - expanded);
        Ok((numbers, NO_LOOP))
    }

    fn expand(&mut self, state: &State) {
        let arena = self.arena;
        self.groups.read(arena, state);
        let mut has_free_move = false;
        for node in each(state.candidates(arena, &self.groups)) {
            if let Some(next) = state.after(arena, &self.groups, node) {
                has_free_move |= state.anchored >> node & 1 != 0 && next.empty & !state.empty == 0;
                if self.add_child(next, node) {
                    return;
                }
            }
        }
        if self.may_pass(state, has_free_move) {
            self.add_child(state.after_pass(), PASS);
        }
    }

    fn may_pass(&self, state: &State, has_free_move: bool) -> bool {
        let banned = state.ko != 0 && !state.has_threat();
        match (state.defender_moves, self.defender_proves) {
            (true, true) => banned,
            (true, false) => true,
            // Adding a stone to the wall is never worse than passing.
            (false, true) => !has_free_move,
            // With three stones inside, the attacker may wait until the ko threats are gone:
            // this is what kills bent four in the corner.
            (false, false) => banned || state.threats > 0 && state.attackers.count_ones() >= 3,
        }
    }

    /// Returns whether the move is already known to win.
    #[inline]
    fn add_child(&mut self, state: State, node: usize) -> bool {
        let key = state.key(self.salt);
        let mut rests_on = NO_LOOP;
        let known = self.table.get(key).copied();
        let numbers = if let Some(proved) = known.filter(|known| known.is_proved()) {
            proved
        } else if let Some(ancestor) = self.repeated(key) {
            rests_on = ancestor as u16;
            Numbers::proved(state.defender_moves != self.defender_proves, 1)
        } else if let Some(known) = known {
            known
        } else if let Some(lives) = settled(self.arena, &state) {
            Numbers::proved(lives == state.defender_moves, 1)
        } else {
            self.guess(&state, node)
        };
        self.children.push(Child {
            state,
            key,
            numbers,
            rests_on,
            node: node as u8,
        });
        numbers.loss == 0 && rests_on == NO_LOOP
    }

    #[inline]
    fn repeated(&self, key: u64) -> Option<usize> {
        if self.path.len() >= LONGEST_LINE {
            return Some(0);
        }
        if self.path_bytes[key as u8 as usize] == 0 {
            return None;
        }
        self.path.iter().position(|&earlier| earlier == key)
    }

    #[inline]
    fn guess(&self, state: &State, node: usize) -> Numbers {
        let (defender, attacker) = efforts(self.arena, state);
        let (win, mut loss) = if state.defender_moves {
            (defender, attacker)
        } else {
            (attacker, defender)
        };
        if usize::from(self.killers[self.path.len() - 1]) == node {
            loss = loss.div_ceil(2);
        }
        Numbers { win, loss }
    }
}

/// The mover wins if one child loses, and loses if all of them win. Summing the children would
/// count shared lines many times over, so the hardest counts in full and the others in part.
#[inline]
fn summarise(children: &[Child]) -> Summary {
    let (mut best, mut least, mut runner_up) = (0, u32::MAX, INFINITE);
    let (mut hardest, mut total, mut size) = (0, 0_u64, 1_u32);
    for (at, child) in children.iter().enumerate() {
        let Numbers { win, loss } = child.numbers;
        if loss < least || loss == 0 && child.rests_on > children[best].rests_on {
            runner_up = runner_up.min(least);
            (best, least) = (at, loss);
        } else {
            runner_up = runner_up.min(loss);
        }
        if win == 0 {
            size = size.saturating_add(child.numbers.size());
        }
        hardest = hardest.max(win);
        total += u64::from(win);
    }
    let numbers = if least == 0 {
        Numbers::proved(true, children[best].numbers.size() + 1)
    } else if hardest == 0 {
        Numbers::proved(false, size)
    } else {
        let loss = u64::from(hardest) + (total - u64::from(hardest)).div_ceil(2);
        Numbers {
            win: least,
            loss: loss.min(u64::from(INFINITE - 1)) as u32,
        }
    };
    Summary {
        numbers,
        best,
        runner_up,
    }
}
