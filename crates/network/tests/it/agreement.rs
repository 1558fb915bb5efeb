//! One wrong input still plays plausibly, so only KataGo's own answers show that ours are right.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use twoeyes_network::{Estimate, Network, compact};
use twoeyes_rules::{Position, Symmetry};

use crate::games::{Case, game};
use crate::katago::{KataGo, RawAnswer};
use crate::{setting, six_blocks};

/// The largest differences.
#[derive(Debug, Default)]
struct Gaps {
    policy: f32,
    win_rate: f32,
    lead: f32,
    ownership: f32,
}

impl Gaps {
    fn add(&mut self, ours: &Estimate, theirs: &RawAnswer) {
        let widen = |gap: &mut f32, difference: f32| {
            assert!(difference.is_finite());
            *gap = gap.max(difference.abs());
        };
        assert_eq!(
            (ours.policy.len(), ours.ownership.len()),
            (theirs.policy.len(), theirs.ownership.len())
        );
        ours.policy
            .iter()
            .for_each(|(played, ours)| widen(&mut self.policy, ours - theirs.policy[played]));
        ours.ownership
            .iter()
            .for_each(|(point, ours)| widen(&mut self.ownership, ours - theirs.ownership[point]));
        widen(&mut self.win_rate, ours.win_rate - theirs.win_rate);
        widen(&mut self.lead, ours.lead - theirs.lead);
    }

    fn are_within(&self, share: f32, points: f32) -> bool {
        self.policy.max(self.win_rate).max(self.ownership) <= share && self.lead <= points
    }
}

fn estimate(network: &mut Network, case: &Case) -> Estimate {
    network.estimate(&case.position, case.to_play, case.komi, Symmetry::IDENTITY)
}

/// Of one size: twelve each with a ladder, a ko, a pass and a handicap, and 32 of any kind.
fn cases(network: &mut Network, size: u8, games: u64) -> Vec<Case> {
    let all: Vec<Case> = (0..games)
        .flat_map(|seed| game(network, size, seed))
        .collect();
    let random = &mut Xoshiro256PlusPlus::seed_from_u64(size.into());
    let mut cases = all.iter().sample(random, 32);
    for has in [
        Case::has_ladder,
        Case::has_ko,
        Case::has_pass,
        Case::has_handicap,
    ] {
        cases.extend(all.iter().filter(|case| has(case)).sample(random, 12));
    }
    assert_eq!(cases.len(), 80, "too few of some kind on {size}x{size}");
    cases.into_iter().cloned().collect()
}

#[test]
fn the_six_block_network_answers_as_katago_does_and_nearly_so_when_compacted() {
    let mut full = Network::read(&six_blocks()).unwrap();
    let mut compacted = Network::read(&compact(&six_blocks()).unwrap()).unwrap();
    let mut katago = KataGo::start(&setting("TWO_EYES_NETWORK"));
    let (mut gaps, mut compacted_gaps) = (Gaps::default(), Gaps::default());
    for (size, games) in [(9, 12), (13, 6), (19, 4)] {
        for case in cases(&mut full, size, games) {
            let theirs = katago.raw(&case);
            gaps.add(&estimate(&mut full, &case), &theirs);
            assert!(
                gaps.are_within(0.001, 0.01),
                "{gaps:?} after {:?}",
                case.position.turns()
            );
            compacted_gaps.add(&estimate(&mut compacted, &case), &theirs);
        }
    }
    println!("full: {gaps:?}\ncompacted: {compacted_gaps:?}");
    assert!(compacted_gaps.are_within(0.03, 0.3), "{compacted_gaps:?}");
}

#[test]
fn the_ten_block_network_answers_as_katago_does_on_boards_of_other_sizes() {
    let path = setting("TWO_EYES_LARGER_NETWORK");
    let mut larger = Network::read(&std::fs::read(&path).unwrap()).unwrap();
    let (mut player, mut katago) = (Network::read(&six_blocks()).unwrap(), KataGo::start(&path));
    let mut gaps = Gaps::default();
    for size in [2, 3, 5, 6, 7, 8, 10, 11, 15] {
        let cases = game(&mut player, size, 0);
        for case in cases.iter().step_by(cases.len().div_ceil(3)) {
            gaps.add(&estimate(&mut larger, case), &katago.raw(case));
            assert!(gaps.are_within(0.001, 0.01), "{gaps:?} on {size}x{size}");
        }
    }
}

#[test]
fn asking_under_a_symmetry_is_asking_about_the_turned_game() {
    let mut network = Network::read(&six_blocks()).unwrap();
    let case = game(&mut network, 9, 2).swap_remove(40);
    for symmetry in Symmetry::ALL {
        let mut turned = Position::new(symmetry.board(case.position.start())).unwrap();
        for turn in case.position.turns() {
            turned
                .make(turn.color, symmetry.played(turn.played, 9))
                .unwrap();
        }
        let direct = network.estimate(&turned, case.to_play, case.komi, Symmetry::IDENTITY);
        let under = network.estimate(&case.position, case.to_play, case.komi, symmetry);
        assert_eq!(under.lead, direct.lead);
        assert_eq!(symmetry.played(under.policy[0].0, 9), direct.policy[0].0);
        for (point, owner) in under.ownership {
            assert!(
                direct
                    .ownership
                    .contains(&(symmetry.point(point, 9), owner))
            );
        }
    }
}
