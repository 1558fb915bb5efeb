//! Works out from a position what is at stake, and where the search starts.

use twoeyes_rules::{Board, Color, Point, PointSet};

use crate::benson;

/// A neighbour of the core that commands more points than this is alive by itself.
const ROOMY: usize = 16;
/// An attacker's group with no more liberties than this may not keep two groups apart.
const WEAK_LIBERTIES: usize = 3;
/// A dead end of this size is always part of the fight.
const POCKET: usize = 4;

pub struct Survey {
    /// The groups that stand or fall with the target.
    pub core: PointSet,
    /// The target's group, and the longer ones of the core.
    pub heart: PointSet,
    /// The points nearer to the core than to the attacker's wall, and one step more.
    pub inside: PointSet,
    /// The defender's stones that are alive, or have room to live, without any reading.
    pub friends: PointSet,
}

impl Survey {
    pub fn new(board: &Board, defender: Color, target: Point) -> Survey {
        let (core, friends) = core_and_friends(board, defender, target);
        let camp = core | allies(board, defender, core, friends);
        let inner = inner_stones(board, defender, camp);
        let passable = board.empty() | inner;
        let wall = board.stones(defender.opponent()) - inner;
        let mut inside = nearer_to(camp, wall | friends, passable).grown(passable | camp);
        let caught = inside.flood(inner);
        inside |= caught | board.liberties(caught);
        inside |= pockets(inside, camp, passable);

        let groups = || board.groups_in(defender, core).map(|group| group.stones);
        let longest = groups().map(PointSet::len).max().unwrap_or(0);
        let heart = groups()
            .filter(|group| group.contains(target) || group.len() * 2 > longest)
            .collect();
        Survey {
            core,
            heart,
            inside,
            friends,
        }
    }
}

/// The points of `passable` that `ours` reaches strictly before `theirs`, with `ours` itself.
pub fn nearer_to(mut ours: PointSet, mut theirs: PointSet, passable: PointSet) -> PointSet {
    loop {
        theirs |= theirs.grown(passable - ours);
        let further = ours | ours.grown(passable - theirs);
        if further == ours {
            return ours;
        }
        ours = further;
    }
}

pub fn within_steps(steps: usize, stones: PointSet, passable: PointSet) -> PointSet {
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
