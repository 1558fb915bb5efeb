//! The tree search over evaluators that, like a network, have a policy and play nothing out.

use twoeyes_search::evaluator::{Evaluation, Evaluator, Leaf};
use twoeyes_search::opponent::{Choice, Clock, look_ahead};

use super::*;

/// Evaluates by a function of the game so far, and keeps what it was asked.
struct ByRule<F> {
    rule: F,
    asked: Vec<Situation>,
}

fn by_rule<F: Fn(&Situation) -> Evaluation>(rule: F) -> ByRule<F> {
    let asked = Vec::new();
    ByRule { rule, asked }
}

impl<F: Fn(&Situation) -> Evaluation> Evaluator for ByRule<F> {
    fn evaluate(&mut self, leaf: Leaf) -> Evaluation {
        let game = leaf.situation();
        let evaluation = (self.rule)(&game);
        self.asked.push(game);
        evaluation
    }
}

fn with_policy(win_rate: f32, policy: &[(&str, f32)]) -> Evaluation {
    let mut evaluation = Evaluation::new(win_rate, 20.0 * (win_rate - 0.5));
    let moves = policy.iter().map(|&(mv, p)| (mv.parse().unwrap(), p));
    evaluation.policy = moves.collect();
    evaluation
}

fn moves(game: &Situation) -> String {
    let turns = game.position.turns().iter();
    let moves: Vec<String> = turns.map(|turn| turn.played.to_string()).collect();
    moves.join(" ")
}

fn empty(size: u8, to_play: Color) -> Situation {
    situation(Board::new(size).unwrap(), to_play)
}

fn best(
    opponent: &mut Opponent,
    evaluator: &mut dyn Evaluator,
    game: &Situation,
    visits: u32,
    clock: Clock,
) -> Choice {
    opponent.best_among(
        evaluator,
        game,
        game.position.board().points(),
        visits,
        clock,
    )
}

fn choice(evaluator: &mut dyn Evaluator, game: &Situation, visits: u32) -> String {
    let choice = best(
        &mut Opponent::default(),
        evaluator,
        game,
        visits,
        &mut || 0.0,
    );
    choice.mv.to_string()
}

#[test]
fn the_policy_decides_between_moves_of_equal_value() {
    for (size, liked) in [(9, "F6"), (19, "Q16")] {
        let mut evaluator = by_rule(|_| with_policy(0.5, &[(liked, 0.9), ("D4", 0.001)]));
        assert_eq!(
            choice(&mut evaluator, &empty(size, Color::Black), 20),
            liked
        );
    }
}

#[test]
fn play_prefers_a_sure_win_and_advice_the_most_points() {
    let mut evaluator = by_rule(|game| {
        let mut evaluation = with_policy(0.5, &[("E5", 0.5), ("F6", 0.5)]);
        (evaluation.win_rate, evaluation.lead) = match moves(game).get(..2) {
            Some("E5") => (0.95, 2.0),
            Some("F6") => (0.6, 5.0),
            _ => (0.5, 0.0),
        };
        evaluation
    });
    let game = empty(9, Color::Black);
    assert_eq!(choice(&mut evaluator, &game, 100), "E5");
    assert_eq!(
        look_ahead(&mut evaluator, &game, 100).line[0].to_string(),
        "F6"
    );
}

#[test]
fn a_refutation_overrules_the_policy_for_either_colour() {
    for color in Color::BOTH {
        let mut evaluator = by_rule(|game| {
            let line = moves(game);
            let ours = match &line {
                _ if line.starts_with("E5 C3") => 0.05,
                _ if line.starts_with("E5") => 0.8,
                _ => 0.6,
            };
            let blacks = if color == Color::Black {
                ours
            } else {
                1.0 - ours
            };
            let policy = [("E5", 0.7), ("F6", 0.2), ("C3", 0.1)];
            with_policy(blacks, if line.starts_with("C3") { &[] } else { &policy })
        });
        assert_eq!(choice(&mut evaluator, &empty(9, color), 1), "E5", "{color}");
        assert_eq!(
            choice(&mut evaluator, &empty(9, color), 300),
            "F6",
            "{color}"
        );
    }
}

#[test]
fn each_position_is_evaluated_once_and_comes_with_its_history() {
    let mut game = empty(13, Color::White);
    game.position
        .make(Color::Black, "D4".parse().unwrap())
        .unwrap();
    let mut evaluator = by_rule(|_| with_policy(0.5, &[("K10", 0.5), ("K4", 0.3), ("D10", 0.2)]));
    look_ahead(&mut evaluator, &game, 50);
    assert_eq!(evaluator.asked[0], game);
    for asked in &evaluator.asked {
        let last = asked.position.last_turn().unwrap();
        assert_eq!(
            (asked.to_play, asked.komi),
            (last.color.opponent(), game.komi)
        );
        assert!(moves(asked).starts_with("D4"));
    }
    let lines: std::collections::BTreeSet<String> = evaluator.asked.iter().map(moves).collect();
    assert_eq!((lines.len(), evaluator.asked.len()), (51, 51));
    assert!(lines.contains("D4 K10 K4 D10"));
}

#[test]
fn an_outlook_gives_the_evaluators_figures_from_blacks_side() {
    let corner = "A1".parse().unwrap();
    for color in Color::BOTH {
        let mut evaluator = by_rule(|_| {
            let mut evaluation = with_policy(0.75, &[("E5", 0.6), ("F6", 0.2), ("D4", 0.2)]);
            evaluation.ownership = vec![(corner, -0.5)];
            evaluation
        });
        let outlook = look_ahead(&mut evaluator, &empty(9, color), 100);
        assert_eq!((outlook.lead, outlook.ownership.len()), (5.0, 81));
        assert!(outlook.ownership.contains(&(corner, -0.5)));
    }
}

#[test]
fn a_nonsensical_evaluator_still_plays_a_legal_game() {
    let policy = [
        ("A1", 9.0),
        ("B2", 1.0),
        ("T19", 1.0),
        ("A2", f32::NAN),
        ("B1", -1.0),
    ];
    let mut evaluator = by_rule(|_| with_policy(f32::NAN, &policy));
    let mut game = empty(3, Color::Black);
    let mut opponent = Opponent::default();
    for _ in 0..20 {
        let choice = best(&mut opponent, &mut evaluator, &game, 600, &mut || 0.0);
        assert!((choice.win_rate - 0.5).abs() < 0.01);
        game.position.make(game.to_play, choice.mv).unwrap();
        game.to_play = game.to_play.opponent();
    }
    // An illegal move in the tree would have cut the history short.
    let is_whole = |asked: &Situation| asked.position.start().occupied().is_empty();
    assert!(evaluator.asked.iter().all(is_whole));
}

#[test]
fn the_clock_is_read_after_every_evaluation() {
    let mut evaluator = by_rule(|_| with_policy(0.5, &[]));
    let game = empty(9, Color::Black);
    let choice = best(
        &mut Opponent::default(),
        &mut evaluator,
        &game,
        600,
        &mut || 1.0,
    );
    assert_eq!((choice.playouts, evaluator.asked.len()), (1, 2));
}

#[test]
fn a_tree_is_kept_unless_the_lead_has_moved_or_playouts_take_over() {
    let request = request(empty(9, Color::Black), Level::Hard, 1);
    let mut opponent = Opponent::default();
    let mut asks_about_e5 = |win_rate| {
        let mut evaluator = by_rule(|_| with_policy(win_rate, &[("E5", 0.9)]));
        best(
            &mut opponent,
            &mut evaluator,
            &request.situation,
            20,
            &mut || 0.0,
        );
        evaluator.asked.iter().any(|asked| moves(asked) == "E5")
    };
    assert_eq!(
        [0.5, 0.55, 0.9].map(&mut asks_about_e5),
        [true, false, true]
    );
    assert_eq!(
        opponent.choose(&request, &mut || 0.0),
        Opponent::default().choose(&request, &mut || 0.0)
    );
}
