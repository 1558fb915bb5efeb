//! Closing words are held to every answer that a step accepts.

use twoeyes_authoring::check;
use twoeyes_content::load;

const KO_AND_SUICIDE: &str = "kind = 'try'\nlead_in = 'C2'
board = '''\n.O...\nO....\n..XO.\n.X.XO\n..XO.'''";

const LADDER: &str = "kind = 'play'\ngoal = 'capture'\ntarget = 'D4'\nlead_in = 'C4 D3 D2 C3'
board = '''\n.......\n.....O.\n...X...\n...OX..\n....X..\n.......\n.......'''";

/// The causes of the errors and of the warnings in a chapter of one step.
fn found(head: &str, step: &str) -> (Vec<String>, Vec<String>) {
    let text = format!(
        "[chapter]\nid = 'c'\ntitle = 'C'\n{head}\n[[lesson]]\nid = 'l'\ntitle = 'L'\n\
         [[lesson.step]]\nid = 's'\ntext = 'Go on.'\n{step}"
    );
    let files = [load("c.toml", text.as_bytes())];
    assert_eq!(files[0].errors, []);
    let entry = check::items(&files)[0];
    let (checked, mut warnings) = entry.check_with_warnings();
    warnings.extend(check::placement_warning(&files, &entry, &checked));
    let [errors, warnings] =
        [checked.errors, warnings].map(|all| all.into_iter().map(|it| it.cause).collect());
    (errors, warnings)
}

fn closing(step: &str, done: &str) -> (Vec<String>, Vec<String>) {
    found("", &format!("{step}\ndone = '{done}'"))
}

#[track_caller]
fn assert_only_warns((errors, warnings): (Vec<String>, Vec<String>), part: &str) {
    assert_eq!(errors, [""; 0]);
    assert!(
        matches!(&warnings[..], [warning] if warning.contains(part)),
        "{warnings:?}"
    );
}

#[test]
fn a_try_step_with_unlike_refusals_must_say_which_it_means() {
    assert_only_warns(closing(KO_AND_SUICIDE, "That is a ko."), "That is a ko.");
    let claimed = closing(KO_AND_SUICIDE, "That is {a ko|ko tried}.");
    assert_eq!(claimed, (vec![], vec![]));
}

#[test]
fn a_goal_with_a_second_answer_needs_claims_that_hold_for_both() {
    // Not every loose move in this chase can be proved, which is another matter.
    let closing = |step, done| {
        let (errors, mut warnings) = closing(step, done);
        warnings.retain(|it| !it.contains("too open") && !it.contains("no line is found"));
        (errors, warnings)
    };
    assert_only_warns(closing(LADDER, "White never gets a spare liberty."), "C2");
    let (errors, _) = closing(LADDER, "It is {a ladder|after tried: ladder D4}.");
    assert!(errors[0].starts_with("after the answer [C2]"), "{errors:?}");
    let held = closing(
        LADDER,
        "White {was caught|works tried to capture D4}. [A ladder is a chase.]",
    );
    assert_eq!(held, (vec![], vec![]));
}

#[test]
fn a_move_step_is_held_to_the_ways_that_waste_a_move() {
    let step = "kind = 'move'\nmoves = 2\naim = 'gone A1'\nboard = '''\n...\nX..\nO..'''";
    let warned = closing(step, "You needed {just a stone|stones black = 2}.");
    assert_only_warns(warned, "stones black = 2");
}

#[test]
fn a_placement_question_must_not_be_a_toss_of_a_coin() {
    let step = "kind = 'move'\naim = 'gone A1'\nboard = '''\n....\n....\nX...\nO...'''";
    let placed = |labels: &str| found("placement = 'l/s'", &format!("{step}\n{labels}"));
    assert_eq!(placed(""), (vec![], vec![]));
    assert_only_warns(placed("labels = 'A:B1 B:D4'"), "1 in 2 times");
}
