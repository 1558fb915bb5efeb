//! Whatever is said is checked against the board, by the rules alone.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use twoeyes_judge::{Explanation, Fact, MoveKind};
use twoeyes_rules::Position;
use twoeyes_search::solver::Problem;

use super::*;

fn is_true(explanation: &Explanation, problem: &Problem, position: &Position) -> bool {
    let (board, turns) = (position.board(), position.turns());
    let (own, enemy) = (
        board.stones(problem.defender()),
        board.stones(problem.attacker()),
    );
    let was_taken = |stones| turns.iter().any(|turn| turn.captured == stones);
    let is_enclosed = |eye: PointSet| board.beside(eye).is_subset(own) && !eye.intersects(own);
    let move_holds = explanation.deed.is_none_or(|said| {
        let took = match said.kind {
            MoveKind::Captures(stones) => stones,
            _ => PointSet::EMPTY,
        };
        let mut turns = turns.iter();
        turns
            .any(|turn| (turn.color, turn.played, turn.captured) == (said.color, said.played, took))
    });
    let fact_holds = match &explanation.fact {
        Fact::Captured { stones, .. } => turns.last().unwrap().captured == *stones,
        Fact::Free { stones, liberties } => {
            stones.is_subset(own) && board.liberties(*stones) == *liberties
        }
        Fact::Breaker { stones, breaker } => {
            stones.contains(*breaker) && board.liberties(*stones).len() >= 3
        }
        Fact::Rescued { stones, taken } => stones.is_subset(own) && was_taken(*taken),
        Fact::TwoEyes { eyes, .. } => eyes.len() >= 2 && eyes.iter().all(|&eye| is_enclosed(eye)),
        Fact::Dead {
            eye,
            inside,
            false_eye,
            ..
        } => {
            eye.is_none_or(is_enclosed)
                && inside.is_subset(enemy)
                && false_eye.is_none_or(|eye| {
                    let diagonals = eye.point.diagonals(board.size()).collect();
                    eye.spoilers.is_subset(enemy & diagonals)
                })
        }
        Fact::BrokeOut { stones } | Fact::Cramped { stones, .. } => stones.is_subset(own),
        Fact::Seki { shared } => shared.is_subset(board.liberties(own) & board.liberties(enemy)),
        Fact::Ko { stone, mouth } => board.group_at(*stone).unwrap().liberties == (*mouth).into(),
        Fact::Joined { stones } => {
            stones.contains(problem.target) && stones.contains(problem.other.unwrap())
        }
        Fact::Linked { links } => {
            links.is_subset(board.group_at(problem.target).unwrap().liberties)
        }
        Fact::Cut { by } => {
            by.is_subset(enemy)
                && board.group_at(problem.target) != board.group_at(problem.other.unwrap())
        }
        Fact::Proved(_) => true,
    };
    move_holds && fact_holds
}

fn check(exercise: &Exercise) {
    let sentence = text::exercise_feedback(exercise);
    let (problem, position) = (exercise.problem(), exercise.position());
    let explanation = exercise.feedback().explanation();
    assert!(
        explanation.is_none_or(|explanation| is_true(explanation, problem, position)),
        "{sentence}\n{}",
        position.board()
    );
}

#[test]
fn wrong_moves_near_the_action_get_true_sentences_and_few_general_ones() {
    let (mut misses, mut general) = (0, 0);
    for puzzle in puzzles() {
        let mut table = Table::with(&puzzle, Options::default());
        let (start, whole) = (table.exercise.clone(), puzzle.problem.board.points());
        for point in start.stake().grown(whole).grown(whole) {
            table.exercise = start.clone();
            table.play(&point.to_string());
            check(&table.exercise);
            if let Feedback::Missed { account, .. } = table.exercise.feedback() {
                misses += 1;
                general += usize::from(!account.fact.is_specific());
            }
        }
    }
    assert!(general * 10 < misses, "{general} of {misses}");
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 40,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_order_of_taps_and_buttons_leads_to_a_falsehood_or_a_dead_end(
        puzzle in prop::sample::select(puzzles()),
        inputs in prop::collection::vec((any::<prop::sample::Index>(), any::<bool>(), 0..4u8), 20),
    ) {
        let mut table = Table::with(&puzzle, Options::default());
        let whole = puzzle.problem.board.points();
        let near: Vec<Point> = table.exercise.stake().grown(whole).grown(whole).iter().collect();
        for (index, taps, patience) in inputs {
            let exercise = &mut table.exercise;
            let asked = exercise.question();
            if taps {
                exercise.tap(*index.get(&near));
            } else {
                exercise.act(*index.get(&exercise.actions()));
            }
            // An answer can arrive after its question has been overtaken.
            if let Some(asked) = asked {
                exercise.receive(&asked, Some(table.judge.answer(&asked)));
            }
            if patience > 0 {
                table.settle();
                let exercise = &table.exercise;
                check(exercise);
                let has_button = exercise.actions().into_iter().any(|action| exercise.can(action));
                prop_assert!(has_button || exercise.scene().to_play.is_some());
            }
        }
    }
}
