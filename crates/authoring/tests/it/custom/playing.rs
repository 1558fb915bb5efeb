use twoeyes_judge::Grade;
use twoeyes_rules::Move;
use twoeyes_scene::Tone;
use twoeyes_text::author_feedback;
use twoeyes_tutor::exercise::Action;
use twoeyes_tutor::exercise::{ByAuthor, Exercise};

use super::{OPEN, SHAPE, at, book, moves};

fn run() -> Exercise<ByAuthor> {
    Exercise::by_author(book(SHAPE), true).unwrap()
}

fn play(run: &mut Exercise<ByAuthor>, point: &str) -> String {
    run.tap(at(point));
    run.show_all();
    author_feedback(run)
}

#[test]
fn the_authors_line_solves_it_and_a_restart_meets_the_next_defence() {
    let mut run = run();
    assert_eq!(
        play(&mut run, "G7"),
        "Good. White plays C3. Your move. “Now?”"
    );
    assert!(!run.is_done());
    assert_eq!(
        play(&mut run, "E5"),
        "Right! That is the author’s answer. “Balance.”"
    );
    assert!(run.is_done() && run.attempt().first_try());
    assert!(
        run.puzzle().solves(&moves("G7 C3"), at("E5").into())
            && !run.puzzle().solves(&[], at("G7").into())
    );
    run.act(Action::Restart);
    assert_eq!(play(&mut run, "G7"), "Good. White plays E5. Your move.");
}

#[test]
fn an_unlisted_move_is_never_called_wrong() {
    let mut run = run();
    assert_eq!(
        play(&mut run, "H2"),
        "H2 is not in the author’s answer. Try another move."
    );
    assert_eq!(
        (run.tone(), run.scene().board),
        (Tone::Neutral, run.puzzle().board)
    );
    assert_eq!(
        play(&mut run, "D6"),
        "D6 is not in the author’s answer. Try another move. “Slow.”"
    );
    assert!(
        run.attempt()
            .tried
            .iter()
            .all(|tried| tried.grade == Grade::Unknown)
    );
}

#[test]
fn a_wrong_move_is_answered_on_the_board_and_can_be_taken_back() {
    let mut run = run();
    assert_eq!(
        play(&mut run, "A9"),
        "The author shows that this move fails. “Too low.”"
    );
    assert_eq!(run.scene().last_move, Some(at("G7")));
    run.act(Action::TakeBack);
    assert_eq!(run.scene().board, run.puzzle().board);
    assert!(run.attempt().missed());
}

#[test]
fn help_leads_to_the_solution_unless_it_is_withheld() {
    let mut run = run();
    run.act(Action::Hint);
    assert_eq!(author_feedback(&run), "The author plays G7.");
    for action in [
        Action::ShowSolution,
        Action::StepForward,
        Action::StepForward,
    ] {
        assert!(!run.is_done());
        run.act(action);
    }
    assert!(run.is_done() && run.attempt().solution_seen && !run.attempt().solved);
    assert_eq!(
        Exercise::by_author(book(SHAPE), false).unwrap().actions(),
        [Action::Restart]
    );
}

#[test]
fn a_pass_is_offered_where_the_answer_has_one() {
    let mut run = Exercise::by_author(book(&format!("(;{OPEN};B[tt]C[RIGHT])")), true).unwrap();
    run.act(Action::Pass);
    assert!(run.attempt().solved && run.attempt().tried[0].played == Move::Pass);
}
