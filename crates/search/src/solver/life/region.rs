//! The rings round a fight, and what counts as safe for either side beyond them.
//!
//! Going outward from the core: the inside, with every weak group that touches it; a ring round
//! that; and further rings, whose points in the open are exits.

use twoeyes_rules::{Board, Color, Point, PointSet};

use super::survey::{Survey, nearer_to, within_steps};
use crate::solver::chase::escape_zone;

/// How many rings round the inside a search can take in.
pub const RINGS: usize = 5;
/// The first ring that has exits.
pub const EXIT_RING: usize = 2;
/// The edge leads somewhere if a stone of the defender's lies just beyond this many steps.
const SHORE_STEPS: usize = 2;

#[derive(Clone, Debug)]
pub struct Region {
    /// The position from which the region was worked out.
    pub board: Board,
    pub defender: Color,
    /// The stones at stake in that position.
    pub core: PointSet,
    /// The stones that must get out for the core to count as out.
    pub heart: PointSet,
    /// Where the fight is, with the attacker's stones that are caught up in it.
    pub open: PointSet,
    /// `open` with more and more rings round it. None goes through the wall, a friend or an exit.
    pub rings: [PointSet; RINGS],
    /// Open ground: a stone of either side is safe there.
    pub exits: PointSet,
    /// The edge below open ground. It leads nowhere.
    pub shore: PointSet,
    /// The attacker's stones that are proved to be safe without the inside.
    pub wall: PointSet,
    /// The defender's stones that are safe by themselves.
    pub friends: PointSet,
    inside: PointSet,
    /// The points that a safe group must do without.
    barred: PointSet,
    /// The stones that are alive, or have room to live, without any reading.
    roomy: PointSet,
    /// Each group of the wall and each friend, and the points that show it to be safe.
    guarantees: Vec<(PointSet, PointSet)>,
}

impl Region {
    pub fn survey(board: &Board, defender: Color, target: Point) -> Region {
        let Survey {
            core,
            heart,
            inside,
            friends,
        } = Survey::new(board, defender, target);
        Region::draw(board, defender, [core, heart], inside, friends)
    }

    fn draw(
        board: &Board,
        defender: Color,
        [core, heart]: [PointSet; 2],
        inside: PointSet,
        roomy: PointSet,
    ) -> Region {
        let mut region = Region {
            board: *board,
            defender,
            core,
            heart,
            open: inside,
            rings: [PointSet::EMPTY; RINGS],
            exits: PointSet::EMPTY,
            shore: PointSet::EMPTY,
            wall: PointSet::EMPTY,
            friends: PointSet::EMPTY,
            inside,
            barred: inside,
            roomy: roomy.flood(board.stones(defender)),
            guarantees: Vec::new(),
        };
        let attackers = board.stones(defender.opponent());
        region.open = region.with_weak_groups(inside) & (inside | attackers);
        // A move on a liberty of a weak group must be no threat to the wall either.
        loop {
            let weak_liberties = board.liberties(region.open & attackers);
            if weak_liberties.is_subset(region.barred) {
                break;
            }
            (region.wall, region.friends) = (PointSet::EMPTY, PointSet::EMPTY);
            region.guarantees.clear();
            region.barred |= weak_liberties;
            let caught = region.with_weak_groups(region.open | weak_liberties);
            region.open |= caught & attackers;
        }
        region.rings[0] =
            region.with_weak_groups(region.open | board.liberties(region.open & attackers));
        let mut reached = region.open;
        for ring in 1..RINGS {
            let before = reached;
            reached |= board.liberties(reached - region.exits - region.shore);
            if ring >= EXIT_RING {
                region.mark_open_ground(reached - before, before);
            }
            reached |= region.with_weak_groups(reached - region.exits - region.shore);
            if ring < EXIT_RING {
                reached |= board.liberties(reached & board.stones(defender));
            }
            region.rings[ring] = reached;
        }
        // The stones beside the exits matter to their neighbours alone.
        region.with_weak_groups(region.exits);
        region
    }

    /// Finds the exits and the shore among the `fresh` points of a ring round `before`.
    fn mark_open_ground(&mut self, fresh: PointSet, before: PointSet) {
        let (board, size) = (&self.board, self.board.size());
        let (empty, beyond) = (board.empty(), board.empty() - before);
        let strangers = board.stones(self.defender) - before.flood(board.stones(self.defender));
        for point in fresh {
            let onward = PointSet::from(point).grown(beyond).len() - 1;
            if point.line(size) > 1 {
                self.exits.extend((onward > 1).then_some(point));
                continue;
            }
            let is_open_above = point
                .neighbours(size)
                .all(|next| next.line(size) == 1 || empty.contains(next));
            let reach = within_steps(SHORE_STEPS, point.into(), beyond).grown(board.points());
            self.shore.extend(
                (onward > 0 && is_open_above && !reach.intersects(strangers)).then_some(point),
            );
        }
    }

    /// `points`, less the safe groups among them and with all other groups beside them.
    fn with_weak_groups(&mut self, mut points: PointSet) -> PointSet {
        let (board, defender) = (self.board, self.defender);
        let camp = self.open.flood(board.stones(defender)) - self.roomy;
        let judged = self.wall | self.friends | self.core | camp;
        let near = points.grown(board.points());
        points |= (near & judged).flood(judged & board.stones(defender));
        for color in Color::BOTH {
            for group in board.groups_in(color, near - judged) {
                let is_known_weak = self.rings.iter().any(|ring| ring.intersects(group.stones))
                    || self.open != self.inside && self.open.intersects(group.stones);
                let zone = (!is_known_weak)
                    .then(|| self.guarantee(&board, group.stones))
                    .flatten();
                match zone {
                    Some(_) if color == defender => self.friends |= group.stones,
                    Some(_) => self.wall |= group.stones,
                    None => points |= group.stones,
                }
                self.guarantees
                    .extend(zone.map(|zone| (group.stones, zone)));
            }
        }
        points - self.wall - self.friends
    }

    /// The points that show a group to be safe, whatever happens inside.
    fn guarantee(&self, board: &Board, stones: PointSet) -> Option<PointSet> {
        let stone = stones.first()?;
        if self.roomy.contains(stone) {
            let rivals = board.stones(self.defender.opponent()) | self.core;
            return Some(nearer_to(stones, rivals, board.empty()).grown(board.points()));
        }
        escape_zone(board, stone, self.barred & board.empty())
    }

    /// The stones at stake on a later board.
    pub fn stake(&self, board: &Board) -> PointSet {
        let own = board.stones(self.defender) - self.friends;
        (self.core | self.open & self.board.empty()).flood(own)
    }

    /// What a proof inside `points` depends on: those, and what makes the stones round them safe.
    pub fn zone(&self, points: PointSet) -> PointSet {
        let (all, size) = (self.board.points(), self.board.size());
        let diagonals: PointSet = (points & self.open)
            .iter()
            .flat_map(|point| point.diagonals(size))
            .collect();
        let near = points.grown(all) | diagonals;
        let relied_on = self
            .guarantees
            .iter()
            .filter(|(stones, _)| stones.intersects(near));
        points
            | (points & self.exits).grown(all)
            | within_steps(SHORE_STEPS, points & self.shore, self.board.empty()).grown(all)
            | relied_on.map(|&(stones, zone)| stones | zone).collect()
    }

    /// The region for a later board, if play has made this one wrong.
    pub fn redrawn(&self, board: &Board) -> Option<Region> {
        let (defender, attacker) = (self.defender, self.defender.opponent());
        let changed = |color| self.board.stones(color) ^ board.stones(color);
        let changed = changed(defender) | changed(attacker);
        let stepped_out = self.exits & self.heart.flood(board.stones(defender));
        let outside = changed - self.rings[1] - stepped_out;
        let still_holds = |&(stones, zone): &(PointSet, PointSet)| {
            let color = if stones.intersects(self.wall) {
                attacker
            } else {
                defender
            };
            !(changed - board.stones(color) - self.barred).intersects(zone)
                || stones.is_subset(board.stones(color)) && self.guarantee(board, stones).is_some()
        };
        let widest = self.rings[RINGS - 1].grown(board.points());
        if !outside.intersects(widest) && self.guarantees.iter().all(still_holds) {
            return None;
        }
        let stake = self.stake(board);
        let inside = self.inside | stake | board.liberties(stake);
        let roomy = self.roomy & board.stones(defender);
        Some(Region::draw(
            board,
            defender,
            [self.core & stake, self.heart],
            inside,
            roomy,
        ))
    }
}
