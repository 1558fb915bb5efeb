//! The projector board and the worksheet's diagrams.

use twoeyes_authoring::SolverReport;
use twoeyes_authoring::{Projector, ProjectorTool, sheet, text};
use twoeyes_content::CustomExercise;
use twoeyes_rules::Color;
use twoeyes_scene::Mark;

use super::{THREE, at, book, imported};

fn draw(projector: &mut Projector, tool: ProjectorTool, points: &str) {
    projector.choose_tool(tool);
    points
        .split_whitespace()
        .for_each(|point| projector.tap(at(point)));
}

#[test]
fn the_projector_plays_by_the_rules_and_undoes_anything() {
    let exercise = imported("(;SZ[9]AB[ed][de][fe]AW[ee][cg:gg];B[ef])");
    let mut projector = Projector::new(exercise.scene(), exercise.to_play()).unwrap();
    draw(&mut projector, ProjectorTool::Liberties, "E5");
    assert_eq!(
        (projector.liberties(), &projector.scene().marks[&at("E5")]),
        (Some(1), &Mark::Triangle)
    );
    draw(&mut projector, ProjectorTool::Play, "E4 E5");
    assert!(
        projector.refusal().is_some()
            && projector
                .scene()
                .marks
                .values()
                .all(|mark| *mark != Mark::Triangle)
    );
    assert_eq!(
        (projector.to_play(), projector.liberties()),
        (Color::White, None)
    );
    draw(&mut projector, ProjectorTool::Letter, "D4 F4");
    assert_eq!(projector.scene().marks[&at("F4")], Mark::Label("B".into()));
    let before = projector.scene();
    projector.clear(19);
    projector.undo();
    assert_eq!(projector.scene(), before);
    projector.redo();
    assert_eq!(projector.scene().board.size(), 19);
}

#[test]
fn redo_follows_what_was_done_last() {
    let exercise = imported(&format!("(;{THREE};B[bi])"));
    let mut projector = Projector::new(exercise.scene(), exercise.to_play()).unwrap();
    draw(&mut projector, ProjectorTool::Play, "G7 G8");
    projector.undo();
    draw(&mut projector, ProjectorTool::Triangle, "H7");
    assert!(!projector.can_redo());
    let last = projector.scene();
    (0..3).for_each(|_| projector.undo());
    assert!(!projector.can_undo());
    (0..3).for_each(|_| projector.redo());
    assert_eq!(projector.scene(), last);
}

#[test]
fn the_projector_comes_back_from_its_record_with_its_undo_and_redo() {
    let exercise = imported(&format!("(;{THREE};B[bi])"));
    let new = || Projector::new(exercise.scene(), exercise.to_play()).unwrap();
    let mut projector = new();
    draw(&mut projector, ProjectorTool::Play, "B1 B1 A1");
    projector.pass();
    projector.clear(13);
    draw(&mut projector, ProjectorTool::Letter, "N13 C3");
    projector.undo();
    projector.numbered = true;
    let stored = serde_json::to_string(&projector.record()).unwrap();
    let mut resumed = new();
    resumed.resume(serde_json::from_str(&stored).unwrap());
    assert_eq!(resumed, projector);
}

#[test]
fn a_question_marks_its_target_and_the_key_numbers_the_answer() {
    let exercise = imported(&format!("(;{THREE};B[bi])"));
    let question = sheet::question(&exercise);
    assert!(question.outlines.is_empty() && question.marks.len() == 5);
    let CustomExercise::Proved(puzzle) = &exercise else {
        panic!("it has a goal")
    };
    let (answer, _) = sheet::answer(&exercise, Some(&SolverReport::full(&puzzle.problem))).unwrap();
    assert_eq!(
        (answer.board.get(at("B1")), &answer.marks[&at("B1")]),
        (Some(Color::Black), &Mark::Label("1".into()))
    );
}

#[test]
fn moves_that_the_diagram_cannot_hold_go_in_the_caption() {
    let sgf =
        "(;SZ[9]AB[ab]AW[aa](;B[ba];W[tt];B[aa];W[ee]C[RIGHT])(;B[ee]C[RIGHT])(;B[ff]C[RIGHT]))";
    let (answer, remarks) = sheet::answer(&CustomExercise::Book(book(sgf)), None).unwrap();
    assert_eq!(
        text::key_caption(&remarks),
        "2 is a pass. 3 at a. Also right for 1: b and 4."
    );
    assert_eq!(
        (answer.board.get(at("A9")), &answer.marks[&at("A9")]),
        (Some(Color::White), &Mark::Label("a".into()))
    );
}

#[test]
fn the_paper_follows_the_region() {
    use sheet::Paper::{self, A4, Letter};
    assert_eq!(
        ["en-US", "fr-CA", "en-GB", "en"].map(Paper::usual_for),
        [Letter, Letter, A4, A4]
    );
}
