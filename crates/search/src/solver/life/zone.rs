//! Keeps a proof's zone wide enough that no move of the loser's outside it matters.

use super::arena::{Arena, Nodes, several};
use super::state::State;

impl State {
    /// The stones of the side that is not to move, and could be captured.
    #[inline(always)]
    fn waiting_side(&self) -> Nodes {
        if self.defender_moves {
            self.attackers
        } else {
            self.defenders
        }
    }

    /// The move's stone, and what it captured with the stones round that.
    #[inline(always)]
    pub fn touched_by(&self, arena: &Arena, stone: Nodes, next: &State) -> Nodes {
        let captured = self.waiting_side() & !(next.defenders | next.attackers);
        if captured == 0 {
            stone
        } else {
            stone | captured | arena.beside(captured)
        }
    }

    /// Widens the zone of a winning move so that its stone has a liberty, whatever is outside.
    #[inline(always)]
    pub fn with_breath(&self, arena: &Arena, stone: Nodes, next: &State, zone: Nodes) -> Nodes {
        let own = if self.defender_moves {
            self.defenders
        } else {
            self.attackers
        };
        let safe_at = if self.defender_moves {
            arena.havens
        } else {
            self.anchored
        };
        if stone == 0 || stone & safe_at != 0 && self.defender_moves {
            return zone;
        }
        let group = arena.flood(stone, own | stone);
        let liberties = arena.beside(group) & next.empty;
        let is_safe = group & safe_at != 0;
        zone | group
            | if is_safe || liberties & zone != 0 {
                0
            } else {
                liberties & liberties.wrapping_neg()
            }
    }

    /// The mover's moves that could upset the other side's proof with this zone.
    #[inline(always)]
    pub fn replies_to(&self, arena: &Arena, zone: Nodes) -> Nodes {
        let mut replies = zone;
        for group in arena.parts(arena.flood(zone, self.waiting_side())) {
            let liberties = arena.beside(group) & self.empty;
            if !several(liberties) {
                replies |= liberties;
            }
        }
        // Only one of the liberties that are all alike is ever tried.
        let alike = self.plain(arena) & self.empty;
        if replies & alike != 0 {
            replies | alike
        } else {
            replies
        }
    }

    /// The stones that make the mover's illegal moves among `nodes` illegal.
    #[inline(always)]
    pub fn refusals(&self, arena: &Arena, nodes: Nodes) -> Nodes {
        let own = if self.defender_moves {
            self.defenders
        } else {
            self.attackers
        };
        let enclosed = nodes & self.empty & !arena.beside(self.empty);
        let stones = arena.flood(enclosed | arena.beside(enclosed) & own, own | enclosed);
        let ko = arena.beside(self.ko & nodes);
        nodes & self.empty | stones | arena.beside(stones) | arena.beside(ko)
    }

    /// Widens the zone of a loss so that no stones outside it put the winner's in atari.
    #[inline(always)]
    pub fn with_liberties(&self, arena: &Arena, mut zone: Nodes) -> Nodes {
        for group in arena.parts(arena.flood(zone, self.waiting_side())) {
            zone |= group;
            let liberties = arena.beside(group) & self.empty;
            while !several(liberties & zone) && liberties & !zone != 0 {
                let spare = liberties & !zone;
                zone |= spare & spare.wrapping_neg();
            }
        }
        zone
    }
}
