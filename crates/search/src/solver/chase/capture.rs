//! The aim of capturing a group, or either of two.
//!
//! Costs in patience follow how seldom each kind of move proves to be the one that works.

use twoeyes_rules::Point;

use super::Horizon;
use super::aim::{Aim, BestTwo, Tries};
use super::bits::{Bits, union};
use super::grid::Side::{Chaser, Resister};
use super::grid::{Grid, Group, Played};

/// How many moves more than it has liberties a threat to a group may need.
const SLACK: u8 = 2;

#[derive(Clone, Copy)]
pub struct Capture<S> {
    /// The groups at stake, the one with fewer liberties first. They may be the same.
    groups: [Group<S>; 2],
}

impl<S: Bits> Capture<S> {
    #[inline]
    fn groups(&self) -> &[Group<S>] {
        let [first, second] = &self.groups;
        &self.groups[..if first.stones == second.stones { 1 } else { 2 }]
    }

    #[inline]
    fn fewest_liberties(&self) -> u8 {
        self.groups[0].count
    }
}

/// The liberties that `group` would have after a move on one of them, captures aside.
#[inline]
fn after_extending<S: Bits>(grid: &Grid<S>, group: &Group<S>, point: Point) -> usize {
    let stone = S::from(point);
    let added = stone.flood((grid.resisters - group.stones) | stone);
    ((group.liberties | added.grown(grid.empty)) - stone).len()
}

fn is_in_reach<S>(group: &Group<S>, horizon: Horizon) -> bool {
    group.count <= horizon.order + 1
}

/// How many empty points lie just beyond the liberties of `group`.
#[inline]
fn room<S: Bits>(grid: &Grid<S>, group: &Group<S>) -> u8 {
    grid.liberties(group.liberties).len().min(100) as u8
}

/// Adds the liberties, starting with those where extending would gain most, and returns these.
fn add_liberties<S: Bits>(grid: &Grid<S>, group: &Group<S>, tries: &mut Tries<S>) -> S {
    // The liberties by how many fewer an extension there leaves than the best one does.
    let mut behind = [S::EMPTY; 3];
    let mut most = 0;
    for point in group.liberties.points() {
        let liberties = after_extending(grid, group, point);
        for _ in 0..liberties.saturating_sub(most).min(2) {
            behind = [S::EMPTY, behind[0], behind[1] | behind[2]];
        }
        most = most.max(liberties);
        behind[(most - liberties).min(2)] |= point.into();
    }
    let costs = match group.count {
        ..=2 => [0, 0, 0],
        3 => [0, 1, 2],
        _ if room(grid, group) < 3 => [0, 1, 3],
        _ => [1, 3, 5],
    };
    for (points, cost) in behind.into_iter().zip(costs) {
        tries.add(points, cost);
    }
    behind[0]
}

/// Adds the moves that take no liberty: nets, and mending the chasing stones. `ways_out` are the
/// liberties where extending would gain most.
fn add_quiet_moves<S: Bits>(grid: &Grid<S>, group: &Group<S>, ways_out: S, tries: &mut Tries<S>) {
    let (beside, around) = (grid.around(group.stones), grid.around(group.liberties));
    let (mut weak, mut pressed) = (S::EMPTY, S::EMPTY);
    for chaser in grid.groups(Chaser, around | beside) {
        let touches = chaser.stones.intersects(beside);
        if chaser.count == 1 {
            let rescues = grid.captures(Resister, chaser.stones) | chaser.liberties;
            tries.add(rescues, u8::from(!touches));
        } else if chaser.count == 2 || chaser.count <= group.count && touches {
            weak |= chaser.stones;
            if touches && chaser.count == 2 {
                pressed |= chaser.liberties;
            }
        }
    }
    if !tries.can_afford(1) {
        return;
    }
    tries.add(grid.captures(Resister, group.liberties), 1);
    if !tries.can_afford(2) {
        return;
    }
    tries.add(grid.captures(Resister, weak), 1);
    let (mut next_to, mut between) = (S::EMPTY, S::EMPTY);
    for liberty in group.liberties.points() {
        let beyond = S::from(liberty).grown(grid.empty - group.liberties);
        between |= next_to & beyond;
        next_to |= beyond;
    }
    let cost = group.count + group.count.saturating_sub(3);
    tries.add(between, cost);
    tries.add(pressed, (group.count - 1).max(2));
    if !tries.can_afford(cost) {
        return;
    }
    tries.add(ways_out.grown(next_to), cost);
    for helper in grid.groups(Resister, (grid.around(weak) | around) - group.stones) {
        if helper.count == 2 {
            tries.add(helper.liberties, cost);
        }
    }
    tries.add(grid.liberties(weak), cost);
    tries.add(next_to, cost + 2);
    if group.count == 2 && tries.can_afford(cost + 2) {
        let diagonals = |point: Point| point.diagonals(grid.size).map(S::from);
        let knight_moves = union(group.liberties.points().flat_map(diagonals));
        tries.add(knight_moves & grid.empty, cost + 2);
    }
}

impl<S: Bits> Aim<S> for Capture<S> {
    #[inline]
    fn survey(grid: &Grid<S>, [target, other]: [Point; 2]) -> Self {
        let first = grid.group(Resister, target);
        let mut groups = [first; 2];
        if other != target {
            let second = grid.group(Resister, other);
            groups[usize::from(second.count >= first.count)] = second;
        }
        Capture { groups }
    }

    #[inline]
    fn reached(&self) -> Option<S> {
        (self.fewest_liberties() == 0).then_some(S::EMPTY)
    }

    #[inline]
    fn out_of_reach(&self, _grid: &Grid<S>, horizon: Horizon) -> Option<S> {
        let mut groups = self.groups().iter();
        let liberties = self.groups[0].liberties | self.groups[1].liberties;
        (!groups.any(|group| is_in_reach(group, horizon))).then_some(liberties)
    }

    fn list_tries(&self, grid: &Grid<S>, tries: &mut Tries<S>) {
        let horizon = tries.horizon;
        let mut ways_out = S::EMPTY;
        for group in self.groups() {
            tries.looked_at |= group.liberties;
            if is_in_reach(group, horizon) {
                ways_out |= add_liberties(grid, group, tries);
            }
        }
        for group in self.groups() {
            if group.count <= horizon.order {
                add_quiet_moves(grid, group, ways_out, tries);
            }
        }
    }

    fn natural_replies(&self, grid: &Grid<S>) -> BestTwo {
        let group = &self.groups[0];
        let (mut captures, mut ataris, mut double_ataris) = (S::EMPTY, S::EMPTY, S::EMPTY);
        for chaser in grid.groups(Chaser, grid.around(group.stones)) {
            if chaser.count == 1 {
                captures |= chaser.liberties;
            } else if chaser.count == 2 && group.count >= 2 {
                double_ataris |= ataris & chaser.liberties;
                ataris |= chaser.liberties;
            }
        }
        let mut best = BestTwo::default();
        for point in (group.liberties | captures | double_ataris).points() {
            let Some(Played { grid, captured, .. }) = grid.after(Resister, point) else {
                continue;
            };
            let after = grid.group_of(Resister, group.stones);
            let doubles = double_ataris.contains(point) && grid.group(Resister, point).count > 1;
            if after.count > group.count || captures.contains(point) || doubles {
                let score = 2 * usize::from(after.count)
                    + usize::from(room(&grid, &after))
                    + 2 * usize::from(ataris.contains(point))
                    + 3 * (usize::from(!captured.is_empty()) + usize::from(doubles));
                best.offer(point, score);
            }
        }
        best
    }

    fn urgent_points(&self, grid: &Grid<S>) -> [S; 2] {
        let stones = self.groups[0].stones | self.groups[1].stones;
        let chasers = grid.groups(Chaser, grid.around(stones));
        let weak = chasers.filter(|chaser| chaser.count <= 2);
        let counter_attacks = union(weak.map(|chaser| chaser.liberties));
        [counter_attacks, grid.liberties(stones).grown(grid.empty)]
    }

    fn threat_order(&self) -> u8 {
        self.fewest_liberties() - 1 + SLACK
    }

    fn toll(&self, reply: &Played<S>, after: &Self) -> u8 {
        let (grid, group) = (&reply.grid, &after.groups[0]);
        if group.count < 2 {
            return 0;
        }
        let (mut counter_ataris, mut outpaced) = (0, 0_u8);
        for chaser in grid.groups(Chaser, grid.around(group.stones)) {
            let is_hit = chaser.stones.intersects(grid.around(reply.stone));
            counter_ataris += u8::from(chaser.count == 1 && is_hit);
            outpaced += u8::from(chaser.count < group.count);
        }
        if group.count == 2 {
            return counter_ataris + u8::from(!reply.captured.is_empty());
        }
        // A capture of one or two stones mostly makes an eye; of more, a dead shape may be left.
        let sacrifice = 2 * u8::from(matches!(reply.captured.len(), 1 | 2));
        if group.count <= self.fewest_liberties() {
            return sacrifice + counter_ataris;
        }
        // Crawling along the edge, or inside a wall, gains liberties but no room.
        let cramped = if group.count == 3 { 3 } else { 2 };
        let gain = group.count - 3 + room(grid, group).saturating_sub(cramped);
        sacrifice + gain + outpaced.saturating_sub(1)
    }
}
