//! Each way in which content can be wrong is caught, on the line where it is.

use twoeyes_authoring::check::{self, Totals};
use twoeyes_content::{self as content, ContentError};

const CHAPTER: &str = include_str!("../../fixtures/chapter-1.toml");

fn checked(text: &str) -> (Totals, Vec<ContentError>) {
    let files = [content::load("chapter-1.toml", text.as_bytes())];
    let checked: Vec<_> = check::items(&files).iter().map(|it| it.check()).collect();
    let mut errors = files[0].errors.clone();
    errors.extend(checked.iter().flat_map(|it| it.errors.clone()));
    errors.extend(check::across(&files));
    (Totals::of(&files, &checked, errors.len()), errors)
}

#[test]
fn a_format_1_file_opens_whole_and_passes() {
    let (totals, errors) = checked(CHAPTER);
    assert_eq!(errors, []);
    let counts = (totals.lessons, totals.interactive_steps, totals.puzzles);
    assert_eq!(counts, (1, 2, 1));
    assert_eq!(totals.themes["vital-point"], 1);
    assert!(totals.moves_judged > 80);
    // Its 5x5 board leaves a runner too little room for every escape to be proved.
    assert!(totals.moves_unknown * 10 < totals.moves_judged);
}

#[test]
fn each_mistake_is_named_with_its_line() {
    // What is written, what it becomes, the start of the line that is blamed, and part of the cause.
    let mistakes = [
        ("|atari C3}", "|atari C4}", "text = \"The white", "atari C4"),
        (
            "{in atari|atari C3}",
            "in atari",
            "text = \"The white",
            "in atari",
        ),
        (
            "{in atari|atari C3}",
            "{dead|atari C3}",
            "text = \"The white",
            "dead",
        ),
        ("only {liberties C3}", "only two", "done =", "two"),
        (
            "count = \"liberties C3",
            "count = \"libertys C3",
            "count =",
            "libertys",
        ),
        (
            "goal = \"capture\"",
            "goal = \"catch\"",
            "goal = \"catch",
            "catch",
        ),
        (
            "target = \"C3\"",
            "target = \"A5\"",
            "target = \"A5",
            "no stone at A5",
        ),
        ("\"vital-point\"", "\"ladder\"", "[[puzzle]]", "ladder"),
        ("themes =", "outcome = \"ko\"\nthemes =", "[[puzzle]]", "ko"),
        ("themes =", "theems =", "theems", "theems"),
        (". . . O X .", ". O . O X .", "[[puzzle]]", ""),
        (". . . O X .", ". . Q O X .", ". . Q", "Q"),
        (". . . O X .", "O O O O X .", "board", "libert"),
        ("format = 1", "format = 2", "format", "format 2"),
        ("size = 5", "size = ", "size = ", ""),
    ];
    for (right, wrong, blamed, cause) in mistakes {
        let text = CHAPTER.replacen(right, wrong, 1);
        let (_, errors) = checked(&text);
        let is_it = |error: &ContentError| {
            let line = text.lines().nth(error.line as usize - 1).unwrap();
            line.starts_with(blamed) && error.cause.contains(cause) && !error.fix.is_empty()
        };
        assert!(errors.iter().any(is_it), "{wrong}: {errors:#?}");
    }
}

#[test]
fn a_broken_entry_does_not_take_the_others_with_it() {
    let (totals, _) = checked(&CHAPTER.replace("kind = \"count\"", "kind = \"guess\""));
    assert_eq!((totals.errors, totals.steps, totals.puzzles), (1, 1, 1));
}

#[test]
fn an_exercise_that_is_solved_already_is_refused() {
    let (_, errors) = checked(&CHAPTER.replace(". . . O X .", ". . O O X ."));
    assert_eq!(errors.len(), 1, "{errors:#?}");
}

#[test]
fn a_term_may_not_come_before_its_lesson() {
    let early = "[[lesson]]\nid = \"first\"\ntitle = \"First\"\n[[lesson.step]]\nid = \"any\"\n\
        kind = \"move\"\nsize = 5\ntext = \"Play where there are liberties.\"\n\n[[lesson]]";
    let (_, errors) = checked(&CHAPTER.replacen("[[lesson]]", early, 1));
    assert_eq!(errors.len(), 1, "{errors:#?}");
    assert!(errors[0].cause.contains("\"liberties\" is used before"));
}

#[test]
fn a_puzzle_that_is_another_mirrored_and_recoloured_is_a_repeat() {
    let twin = "[[puzzle]]\nid = \"twin\"\ngoal = \"kill\"\ntarget = \"H2\"\nto_play = \"white\"\n\
        size = 9\norigin = \"E1\"\nboard = \"OOOOO\\nOXXXX\\nOX...\"\n";
    let (_, errors) = checked(&format!("{CHAPTER}\n{twin}"));
    assert_eq!(errors.len(), 1, "{errors:#?}");
    assert!(errors[0].cause.contains("same position"));
}
