//! Works out from a position which stones are at stake and where the fight is.
//!
//! The groups that stand or fall with the target are the `core`.
//! Going outward from it: the `open` points, nearer to the core than to the wall, and one
//! step more; the `fringe`, where play wakes when stones come near; the `rim`, where the attacker
//! may fill liberties and the defender may only step out; and the outside.

use twoeyes_rules::{Board, Color, Group, Point, PointSet};

use crate::benson;

/// A neighbour of the core that commands more points than this is alive by itself.
const ROOMY: usize = 16;
/// An attacker's group with no more liberties than this may not keep two groups apart.
const WEAK_LIBERTIES: usize = 3;
/// A dead end of this size is always part of the fight.
const POCKET: usize = 4;

#[derive(Clone, Debug)]
pub struct Region {
    /// The position from which the region was worked out.
    pub board: Board,
    pub defender: Color,
    /// The stones at stake in that position.
    pub core: PointSet,
    /// The stones that must get out for the core to count as out.
    pub heart: PointSet,
    pub outline: Outline,
    /// The defender's stones that are alive by themselves.
    friends: PointSet,
}

/// Everything about a region that the search depends on, apart from the stones in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Outline {
    /// Where eyes can be, and play is always considered.
    pub open: PointSet,
    pub fringe: PointSet,
    pub rim: PointSet,
    /// The points of the rim that lead into the open.
    pub exits: PointSet,
    /// The points beside a living friend.
    pub friendly: PointSet,
    /// The attacker's stones, beside or diagonal to the fight, that are taken to be safe.
    pub wall: PointSet,
}

impl Outline {
    pub fn playable(&self) -> PointSet {
        self.open | self.fringe
    }

    pub fn points(&self) -> PointSet {
        self.playable() | self.rim
    }
}

impl Region {
    pub fn survey(board: &Board, defender: Color, target: Point) -> Region {
        let (core, friends) = core_and_friends(board, defender, target);
        let camp = core | allies(board, defender, core, friends);
        let inner = inner_stones(board, defender, camp);
        let passable = board.empty() | inner;
        let wall = board.stones(defender.opponent()) - inner;
        let mut open = nearer_to(camp, wall | friends, passable).grown(passable | camp);
        let caught = open.flood(inner);
        open |= caught | board.liberties(caught);
        open |= pockets(open, camp, passable);

        let groups = || board.groups_in(defender, core).map(|group| group.stones);
        let longest = groups().map(PointSet::len).max().unwrap_or(0);
        let heart = groups()
            .filter(|group| group.contains(target) || group.len() * 2 > longest)
            .collect();
        Region {
            board: *board,
            defender,
            core,
            heart,
            outline: outline(board, defender, open, friends),
            friends,
        }
    }

    /// The stones at stake on a later board.
    pub fn stake(&self, board: &Board) -> PointSet {
        let own = board.stones(self.defender) - self.friends;
        (self.core | self.outline.open & self.board.empty()).flood(own)
    }

    /// The points where a stone could change the region or what happens in it.
    pub fn halo(&self) -> PointSet {
        let all = self.board.points();
        let near = self.outline.points().grown(all);
        near.flood(self.board.occupied()).grown(all).grown(all) | near
    }

    /// The region for a later board, if play outside this one has made it wrong.
    pub fn redrawn(&self, board: &Board) -> Option<Region> {
        let (defender, attacker) = (self.defender, self.defender.opponent());
        let old = &self.outline;
        let changed = |color| self.board.stones(color) ^ board.stones(color);
        let outside = (changed(defender) - old.playable()) | (changed(attacker) - old.points());
        if outside.is_empty() || !outside.intersects(self.halo()) {
            return None;
        }
        if outside.is_subset(old.exits & self.heart.flood(board.stones(defender))) {
            return None;
        }
        if !outside.intersects(old.rim) {
            let mut outside_only = self.board;
            for point in outside {
                outside_only.set(point, board.get(point));
            }
            let open = old.open - self.board.stones(attacker);
            if outline(&outside_only, defender, open, self.friends) == *old {
                return None;
            }
        }
        let stake = self.stake(board);
        let open = (old.open - board.stones(attacker)) | stake | board.liberties(stake);
        let friends = self.friends & board.stones(defender);
        Some(Region {
            board: *board,
            core: self.core & stake,
            outline: outline(board, defender, open, friends),
            friends,
            ..*self
        })
    }
}

/// The points of `passable` that `ours` reaches strictly before `theirs`, with `ours` itself.
fn nearer_to(mut ours: PointSet, mut theirs: PointSet, passable: PointSet) -> PointSet {
    loop {
        theirs |= theirs.grown(passable - ours);
        let further = ours | ours.grown(passable - theirs);
        if further == ours {
            return ours;
        }
        ours = further;
    }
}

fn within_steps(steps: usize, stones: PointSet, passable: PointSet) -> PointSet {
    (0..steps).fold(stones, |reached, _| reached | reached.grown(passable))
}

fn is_roomy(board: &Board, group: PointSet, rivals: PointSet) -> bool {
    nearer_to(group, rivals, board.empty()).len() > ROOMY + group.len()
}

/// The defender's groups behind a weak cutting group, whose capture would join them to the core.
fn allies(board: &Board, defender: Color, core: PointSet, friends: PointSet) -> PointSet {
    let attacker = defender.opponent();
    let cutters: PointSet = board
        .groups_in(attacker, board.beside(core))
        .filter(|group| group.liberties.len() <= WEAK_LIBERTIES)
        .map(|group| group.stones)
        .collect();
    board
        .groups_in(defender, board.beside(cutters) - core - friends)
        .map(|group| group.stones)
        .filter(|&group| !is_roomy(board, group, board.stones(attacker) | core))
        .collect()
}

/// The groups that stand or fall with the target, and those nearby that live by themselves.
fn core_and_friends(board: &Board, defender: Color, target: Point) -> (PointSet, PointSet) {
    let own = board.stones(defender);
    let enemy = board.stones(defender.opponent());
    let mut core = PointSet::from(target).flood(own);
    let mut friends = benson::life(board, defender).stones - core;
    loop {
        let passable = board.empty() | inner_stones(board, defender, core);
        let reach = within_steps(2, core, passable).grown(own);
        let before = core;
        for group in board.groups_in(defender, reach - core - friends) {
            if is_roomy(board, group.stones, enemy | before) {
                friends |= group.stones;
            } else {
                core |= group.stones;
            }
        }
        if core == before {
            return (core, friends);
        }
    }
}

/// The attacker's stones that have no room of their own away from the core.
fn inner_stones(board: &Board, defender: Color, core: PointSet) -> PointSet {
    let enemy = board.stones(defender.opponent());
    let near = within_steps(2, core, board.empty());
    let far = board.empty() - near;
    let mut inner = PointSet::EMPTY;
    let mut unseen = near.grown(enemy);
    while let Some(stone) = unseen.first() {
        let camp = PointSet::from(stone).flood(enemy | far);
        if (camp & far).len() < 3 {
            inner |= camp & enemy;
        }
        unseen -= camp;
    }
    inner - benson::life(board, defender.opponent()).stones
}

/// The dead ends that branch off `open`.
fn pockets(open: PointSet, core: PointSet, passable: PointSet) -> PointSet {
    let rest = passable - open;
    let close = within_steps(4, core, passable);
    open.grown(rest)
        .flood(rest)
        .components()
        .filter(|area| area.len() <= POCKET || area.is_subset(close) && area.len() * 2 < rest.len())
        .collect()
}

fn outline(board: &Board, defender: Color, mut open: PointSet, friends: PointSet) -> Outline {
    let attacker = defender.opponent();
    let mut fringe = board.liberties(open);
    let fight = open | fringe;
    let immortal = benson::life(board, attacker).stones;
    let mut wall = board.stones(attacker);
    for group in board.groups_in(attacker, open.grown(board.points())) {
        if group.stones.intersects(immortal) || is_sturdy(board, &group, open, fight) {
            open -= group.stones;
        } else {
            wall -= group.stones;
            open |= group.stones;
            fringe |= group.liberties - open;
        }
    }

    let mut friends = friends.flood(board.stones(defender));
    loop {
        let beside = board.beside(open | fringe) - friends;
        let Some(stray) = board.groups_in(defender, beside).next() else {
            break;
        };
        if stray.stones.len() > 1 && (stray.liberties - fight).len() >= 4 {
            friends |= stray.stones;
        } else {
            fringe |= (stray.stones | stray.liberties) - open;
        }
    }

    let playable = open | fringe;
    let rim = board.liberties(playable);
    let beyond = board.empty() - playable;
    let leads_out = |&point: &Point| {
        let ways = PointSet::from(point).grown(beyond).len() - 1;
        point.line(board.size()) > 1 && ways >= 2
    };
    let friendly = friends.grown(playable | rim);
    let points = playable | rim;
    let diagonal = |point: Point| point.diagonals(board.size());
    let around = board.beside(points) | open.iter().flat_map(diagonal).collect();
    Outline {
        open,
        fringe,
        rim,
        exits: rim.iter().filter(leads_out).collect::<PointSet>() | friendly & rim,
        friendly,
        wall: wall & around,
    }
}

/// Whether a wall group has so much room outside the fight that attacking it is pointless.
fn is_sturdy(board: &Board, group: &Group, open: PointSet, fight: PointSet) -> bool {
    let outside = group.liberties - fight;
    let room_after_extending = |point: Point| {
        let own = board.stones(group.color) | point.into();
        let extended = group.stones.flood(own);
        (board.liberties(extended) - outside - open).len()
    };
    match outside.len() {
        0 | 1 => false,
        2 => outside.iter().all(|point| room_after_extending(point) >= 3),
        _ => true,
    }
}
