use twoeyes_authoring::{
    Draft, Editor, Finding, Missing, SolverReport, Tool, Warning, infer, text,
};
use twoeyes_content::BookVerdict;
use twoeyes_content::CustomExercise;
use twoeyes_rules::Color;
use twoeyes_scene::{Mark, Tone};
use twoeyes_search::solver::{Goal, Outcome};

use super::{at, moves};

fn tap(editor: &mut Editor, tool: Tool, points: &str) {
    editor.choose_tool(tool);
    points
        .split_whitespace()
        .for_each(|point| editor.tap(at(point)));
}

fn with_stones(black: &str, white: &str) -> Editor {
    let mut editor = Editor::new(Draft::default());
    tap(&mut editor, Tool::Stone(Color::Black), black);
    tap(&mut editor, Tool::Stone(Color::White), white);
    editor
}

fn to_kill(black: &str, white: &str) -> (Editor, SolverReport) {
    let mut editor = with_stones(black, white);
    editor.set_goal(Goal::Kill);
    tap(&mut editor, Tool::Target, "B2");
    let report = SolverReport::full(&editor.draft().problem().unwrap());
    (editor, report)
}

#[test]
fn every_first_move_gets_a_verdict() {
    let (editor, report) = to_kill("A3 B3 C3 D3 E3 E2 E1", "A2 B2 C2 D2 D1");
    assert_eq!(
        text::verdicts(&report).unwrap(),
        "Right: B1. Every other move fails."
    );
    let marks = editor.scene(Some(&report)).marks;
    assert_eq!(
        ["A1", "B1", "C1"].map(|point| marks[&at(point)].clone()),
        [Mark::Wrong, Mark::Right, Mark::Wrong]
    );
    assert!(matches!(
        editor.draft().exercise(Some(&report)),
        Ok(CustomExercise::Proved(_))
    ));
}

#[test]
fn a_quick_report_has_the_same_verdicts_but_is_no_ground_for_saving() {
    let (editor, report) = to_kill("A3 B3 C3 D3 E3 E2 E1", "A2 B2 C2 D2 D1");
    let quick = SolverReport::quick(&editor.draft().problem().unwrap());
    assert_eq!(text::verdicts(&quick), text::verdicts(&report));
    assert_eq!(editor.draft().exercise(Some(&quick)), Err(Missing::Proof));
}

#[test]
fn an_unsound_position_is_warned_of_and_cannot_be_saved() {
    let alive = to_kill("A3 B3 C3 D3 E3 F3 F2 F1", "A2 B2 C2 D2 E2 E1");
    let dead = to_kill("A3 B3 C3 D3 D2 D1", "A2 B2 C2 C1");
    for ((editor, report), warning) in
        [(alive, Warning::NoSolution), (dead, Warning::AlreadySolved)]
    {
        assert_eq!(report.warnings, [warning]);
        assert_eq!(text::verdicts(&report), None);
        assert_eq!(editor.draft().exercise(Some(&report)), Err(Missing::Proof));
    }
}

#[test]
fn a_ko_and_several_answers_are_warned_of_and_can_be_saved() {
    // Bent four in the corner, with no outside liberty.
    let (editor, ko) = to_kill("A4 B4 C4 C3 D3 E3 E2 E1", "A3 B3 B2 C2 D2 D1");
    assert_eq!(ko.warnings, [Warning::OnlyKo]);
    let saved = editor.draft().exercise(Some(&ko));
    assert!(matches!(saved, Ok(CustomExercise::Proved(puzzle)) if puzzle.outcome == Outcome::Ko));

    let mut editor = with_stones("E5 C6 D6 F6 G6 C3 D3 E3 F3 G3", "E6 D5 F5");
    tap(&mut editor, Tool::Target, "E5");
    let two_ways = SolverReport::full(&editor.draft().problem().unwrap());
    assert_eq!(two_ways.warnings, [Warning::SeveralAnswers]);
    assert!(editor.draft().exercise(Some(&two_ways)).is_ok());
}

#[test]
fn goal_target_and_turn_always_agree() {
    let mut editor = with_stones("C3 E3", "D4");
    let terms = |editor: &Editor| (editor.draft().goal, editor.draft().to_play);
    assert_eq!(editor.draft().problem(), Err(Missing::Target));
    tap(&mut editor, Tool::Target, "C3");
    assert_eq!(terms(&editor), (Goal::Escape, Color::Black));
    editor.set_goal(Goal::Cut);
    assert_eq!(
        (terms(&editor), editor.draft().problem()),
        ((Goal::Cut, Color::White), Err(Missing::SecondTarget))
    );
    tap(&mut editor, Tool::Target, "E3");
    editor.change(|draft| draft.to_play = Color::Black);
    assert_eq!(terms(&editor), (Goal::Connect, Color::Black));
    tap(&mut editor, Tool::Stone(Color::Black), "D3");
    assert_eq!(editor.draft().problem(), Err(Missing::SecondTarget));
    editor.undo();
    assert_eq!(editor.draft().problem().unwrap().validate(), Ok(()));
}

#[test]
fn a_smaller_board_drops_stones_and_undo_brings_them_back_but_keeps_the_words() {
    let mut editor = with_stones("B2 H8", "G7");
    tap(&mut editor, Tool::Target, "G7");
    editor.resize(5);
    assert_eq!(
        (editor.draft().board.occupied().len(), editor.draft().target),
        (1, None)
    );
    *editor.words()[1] = "Mine".into();
    editor.undo();
    assert_eq!(
        (editor.draft().target, editor.draft().text.as_str()),
        (Some(at("G7")), "Mine")
    );
}

#[test]
fn an_author_writes_lines_and_is_told_when_one_no_longer_fits() {
    let mut editor = with_stones("C7", "G3");
    editor.change(|draft| draft.by_author = true);
    assert_eq!(
        (editor.tool(), editor.draft().exercise(None)),
        (Tool::Stone(Color::White), Err(Missing::Answer))
    );
    tap(&mut editor, Tool::Answer, "G7 G7 C3");
    editor.judge_line(Some(BookVerdict::Right));
    editor.comment_line("Even. ");
    let Ok(CustomExercise::Book(book)) = editor.draft().exercise(None) else {
        panic!("it has a right line")
    };
    assert_eq!(
        (&book.lines[0].moves, book.lines[0].text.as_deref()),
        (&moves("G7 C3"), Some("Even."))
    );
    tap(&mut editor, Tool::Stone(Color::White), "C3");
    let missing = editor.draft().exercise(None).unwrap_err();
    assert_eq!(
        text::missing(&missing),
        "The line G7 C3 no longer fits: C3 is an illegal move: occupied."
    );
}

fn said(editor: &Editor) -> String {
    let sentences: Vec<String> = editor.findings().iter().map(text::finding).collect();
    sentences.join(" ")
}

#[test]
fn the_verdict_follows_the_reports_and_drops_one_on_other_stones() {
    let (mut editor, full) = to_kill("A3 B3 C3 D3 E3 E2 E1", "A2 B2 C2 D2 D1");
    let problem = editor.problem().unwrap();
    assert_eq!(editor.findings(), [Finding::Reading]);
    editor.take_report(problem, SolverReport::quick(&problem));
    assert_eq!(
        said(&editor),
        "Right: B1. Every other move fails. Reading further…"
    );
    assert_eq!(editor.exercise(), None);
    editor.take_report(problem, full);
    assert_eq!(editor.findings()[0].tone(), Some(Tone::Good));
    assert!(editor.exercise().is_some());

    tap(&mut editor, Tool::Stone(Color::White), "B1");
    assert_eq!(
        (editor.findings(), editor.exercise()),
        (vec![Finding::Reading], None)
    );
    let problem = editor.problem().unwrap();
    editor.take_report(problem, SolverReport::full(&problem));
    assert_eq!(
        said(&editor),
        "No solution: no move reaches the goal. Check the target and whose turn it is, or change a stone."
    );
}

#[test]
fn a_goal_is_sought_until_it_is_found_or_the_stones_change() {
    let seek = |editor: &mut Editor| {
        editor.seek_goal();
        assert_eq!(editor.findings(), [Finding::SeekingGoal]);
        let inference = infer(editor.goal_question().unwrap());
        editor.take_goal(inference.as_ref());
        assert_eq!(editor.goal_question(), None);
    };
    let mut editor = with_stones("A3 B3 C3 D3 E3 E2 E1 B4 D4", "A2 B2 C2 D2 D1");
    seek(&mut editor);
    assert_eq!(editor.problem().unwrap().goal, Goal::Kill);

    let mut editor = with_stones("C7", "G3");
    seek(&mut editor);
    assert_eq!(editor.findings(), [Finding::NoGoal]);
    editor.seek_goal();
    editor.tap(at("E5"));
    editor.undo();
    assert_eq!(editor.findings(), [Finding::Missing(Missing::Target)]);
}
