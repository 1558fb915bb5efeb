use twoeyes_authoring::import::{self, Cause, Found, Note};
use twoeyes_authoring::text;
use twoeyes_authoring::{Warning, check};
use twoeyes_content::{self as content, BookVerdict};
use twoeyes_content::{CustomExercise, library};
use twoeyes_judge::Grade;
use twoeyes_rules::{Color, Move};
use twoeyes_search::solver::Outcome;

use super::{OPEN, THREE, at, book, candidate, found, imported, moves, settled, verdicts};

fn notes(sgf: &str) -> Vec<String> {
    settled(&candidate(sgf))
        .notes
        .iter()
        .map(text::import_note)
        .collect()
}

#[test]
fn answers_are_known_by_every_usual_mark() {
    let right = [
        "C[RIGHT]",
        "C[Well done RIGHT]",
        "C[Correct.]",
        "C[Also correct, but slow]",
        "C[+]",
        "C[正解図]",
        "N[정답]",
        "TE[1]",
        "GB[1]",
    ];
    for mark in right {
        assert_eq!(
            verdicts(&format!("(;B[aa])(;B[bb]{mark})")),
            ["Wrong A9", "Right B8"],
            "{mark}"
        );
    }
    let wrong = [
        "C[Incorrect]",
        "C[Not correct.]",
        "C[Black fails]",
        "C[失败]",
        "C[不正解]",
        "BM[1]",
        "WV[]",
        "GW[1]",
    ];
    for mark in wrong {
        assert_eq!(
            verdicts(&format!("(;B[aa]{mark})(;B[bb])")),
            ["Wrong A9", "Right B8"],
            "{mark}"
        );
    }
}

#[test]
fn a_comment_that_only_uses_the_words_is_no_verdict() {
    for comment in [
        "The right side is open.",
        "The correct move is A.",
        "White's mistake.",
        "White fails",
        "Bright idea",
    ] {
        assert_eq!(
            verdicts(&format!("(;B[aa])(;B[bb]C[{comment}])")),
            ["Right A9", "Comment B8"],
            "{comment}"
        );
    }
}

#[test]
fn without_marks_the_main_line_is_right_against_every_defence_and_nothing_is_wrong() {
    let variations = "(;B[aa](;W[bb](;B[dd])(;B[ee]))(;W[dd];B[bb]))(;B[ff])";
    assert_eq!(
        verdicts(variations),
        [
            "Right A9 B8 D6",
            "Comment A9 B8 E5",
            "Right A9 D6 B8",
            "Comment F4"
        ]
    );
    assert_eq!(
        settled(&candidate(format!("(;{OPEN}{variations})"))).notes,
        [Note::MainLineTaken, Note::NoGoal]
    );
}

#[test]
fn odd_variations_are_kept_as_far_as_they_go() {
    assert_eq!(verdicts(";B[aa];B[bb]"), ["Right A9 pass B8"]);
    assert_eq!(verdicts(";B[aa];C[Correct]"), ["Right A9"]);
    assert_eq!(verdicts("PL[B](;W[aa])(;B[bb])"), ["Right B8"]);
    assert_eq!(verdicts(";B[aa];AW[bb];W[dd]"), ["Right A9"]);
    let sgf = format!("(;{OPEN};B[aa];W[cc];B[bb]C[RIGHT])");
    assert_eq!(book(&sgf).lines[0].moves, moves("A9"));
    assert_eq!(
        notes(&sgf)[0],
        "The variation A9 stops before C7 (illegal move: occupied)."
    );
}

#[test]
fn whose_turn_it_is_comes_from_the_moves_then_the_property_then_the_text() {
    let turn = |rest: &str| book(&format!("(;{OPEN}{rest})")).to_play;
    assert_eq!(
        [
            ";W[aa]",
            "PL[W]",
            "C[White to live]",
            "C[白先]",
            "PL[B];W[aa]"
        ]
        .map(turn),
        [Color::White; 5]
    );
    let led_in = book(&format!("(;{OPEN}C[Black to play];W[aa](;B[bb])(;B[dd]))"));
    assert_eq!(
        (led_in.to_play, led_in.board.get(at("A9"))),
        (Color::Black, Some(Color::White))
    );
}

#[test]
fn each_goal_is_inferred_and_passes_the_check() {
    let cases = [
        (format!("(;{THREE};B[bi])"), "Black to kill D1"),
        (format!("(;{THREE};W[bi])"), "White to make D1 live"),
        (format!("(;{THREE})"), "Black to kill D1"),
        (
            "(;SZ[9]AB[ed][de][fe]AW[ee][cg:gg];B[ef])".into(),
            "Black to capture E5",
        ),
        (
            "(;SZ[9]AB[ed][de][fe]AW[ee][cg:gg];W[ef])".into(),
            "White to save E5",
        ),
        (
            "(;SZ[9]AB[ce:de][fe:ge]AW[ec:ed][ef:eg]C[Black to connect.];B[ee])".into(),
            "Black to connect C5 and F5",
        ),
    ];
    for (sgf, goal) in cases {
        let exercise = imported(&sgf);
        assert_eq!(text::judge(&exercise), format!("Solver: {goal}"));
        let files = [content::load(
            "imported.toml",
            library::to_toml(&[exercise]).as_bytes(),
        )];
        assert_eq!(check::items(&files)[0].check().errors, [], "{goal}");
    }
}

#[test]
fn the_teacher_is_told_when_the_solver_refutes_the_answer() {
    let sgf = format!("(;{THREE};B[ai]C[RIGHT])");
    assert_eq!(
        notes(&sgf),
        ["The solver refutes the file’s answer: A1 fails. To kill D1, play B1."]
    );
    assert!(matches!(imported(&sgf), CustomExercise::Proved(_)));
}

#[test]
fn the_teacher_is_told_of_other_right_moves() {
    // Black can connect at E4, or capture at E7.
    let two_ways = "SZ[9]AB[ee][cd:dd][fd:gd][cg:gg]AW[ed][de][fe]TR[ee]";
    let told = notes(&format!("(;{two_ways};B[ec]C[RIGHT])"));
    assert!(
        told[0].starts_with("The solver finds more right moves than the file: E4"),
        "{told:?}"
    );
    let told = notes(&format!("(;{two_ways}(;B[ec]C[RIGHT])(;B[ef]C[Wrong]))"));
    assert_eq!(
        told[0],
        "The solver finds right what the file does not accept: E4."
    );
}

#[test]
fn a_problem_with_no_solution_stays_the_authors_and_says_so() {
    let four = "SZ[9]AB[ag:fg][fh][fi][bf][df]AW[ah:eh][ei]C[Black to kill.]";
    let imported = settled(&candidate(format!("(;{four};B[bi]C[RIGHT])")));
    assert!(
        matches!(imported.notes[..], [Note::Solver(_, Warning::NoSolution)]),
        "{:?}",
        imported.notes
    );
    assert!(matches!(imported.exercise, Ok(CustomExercise::Book(_))));
}

#[test]
fn where_the_solver_cannot_judge_the_author_does() {
    let CustomExercise::Book(book) = imported(super::SHAPE) else {
        panic!("there is nothing to prove")
    };
    let grades = ["G7", "A9", "D6", "E5"].map(|point| book.grade(&[], at(point).into()));
    assert_eq!(
        grades,
        [Grade::Right, Grade::Wrong, Grade::Unknown, Grade::Unknown]
    );
    assert_eq!(book.labels, [(at("E5"), "A".to_owned())]);
    let last = book.lines.iter().find(|line| line.is_right()).unwrap();
    assert_eq!(last.text.as_deref(), Some("Balance."));
}

#[test]
fn collections_are_read_as_trees_or_as_branches_and_one_bad_problem_spoils_no_other() {
    let trees = format!("(;{THREE};B[bi])(;SZ[9]AB[zz])(;{OPEN};W[aa])");
    let branches = "(;SZ[9]C[My book](;AB[aa]AW[ee];B[bb])(;AB[zz])(;C[Third];AB[cc]AW[gg];W[aa]))";
    for sgf in [&trees, branches] {
        let [
            Found::Problem(first),
            Found::Refused { id, cause },
            Found::Problem(third),
        ] = &found(sgf)[..]
        else {
            panic!("{:?}", found(sgf));
        };
        assert_eq!(
            [&first.book.id, id, &third.book.id],
            ["my-file-1", "my-file-2", "my-file-3"]
        );
        assert!(
            cause.to_string().ends_with("AB[zz] is not on a 9x9 board"),
            "{cause}"
        );
        assert_eq!(
            (third.book.board.occupied().len(), &first.book.text),
            (2, &None)
        );
    }
}

#[test]
fn a_position_is_taken_from_a_game() {
    let sgf = "(;SZ[9]RE[B+R];B[ed];W[ee];B[de];W[aa];B[fe];W[ab];B[ii];W[ef])";
    let [Found::Game(game)] = &found(sgf)[..] else {
        panic!("it is a game")
    };
    assert_eq!(game.position(9).unwrap_err(), Cause::ShorterGame(8));
    let escape = settled(&game.position(7).unwrap()).exercise.unwrap();
    assert_eq!(
        (escape.id(), text::judge(&escape).as_str()),
        ("my-file-move-7", "Solver: White to save E5")
    );
    let opening = settled(&game.position(1).unwrap());
    assert_eq!(
        opening.notes.last(),
        Some(&Note::GameMoveTaken(Move::Play(at("E5"))))
    );
}

#[test]
fn a_problem_may_be_set_up_by_moves() {
    let book = book("(;SZ[9];B[cc];W[gg](;B[aa])(;B[gc]C[Correct]))");
    assert_eq!(book.board.occupied().len(), 2);
    assert_eq!(book.lines[1].verdict, Some(BookVerdict::Right));
}

#[test]
fn refusals_name_their_cause() {
    let cause = |sgf: &str| match &found(sgf)[0] {
        Found::Refused { cause, .. } => cause.to_string(),
        Found::Problem(candidate) => settled(candidate).exercise.unwrap_err().to_string(),
        Found::Game(_) => panic!("{sgf} is no game"),
    };
    assert_eq!(cause("(;SZ[9])"), "it has no stones and no moves");
    assert!(cause("(;SZ[25]AB[aa])").contains("SZ[25] is not a square board"));
    assert!(cause("(;SZ[9]AB[ab][ba]AW[aa])").contains("A9"));
    assert_eq!(cause(&format!("(;{OPEN})")), Cause::NoAnswer.to_string());
    let letters = || 'a'..='s';
    let answers = |a| {
        letters().flat_map(move |b| letters().map(move |c| format!("(;B[{a}a];W[{b}b];B[{c}c])")))
    };
    let bush: String = letters().flat_map(answers).collect();
    assert_eq!(
        cause(&format!("(;AB[ss]AW[rr]{bush})")),
        "it has more than 2000 variations"
    );
    let many = "(;AB[aa])".repeat(import::MAX_PROBLEMS + 1);
    let trees = twoeyes_sgf::read(many.as_bytes()).unwrap();
    assert_eq!(
        import::read("many.sgf", trees).unwrap_err(),
        Cause::TooManyProblems
    );
}

#[test]
fn the_view_is_the_files_own_or_else_the_corner() {
    assert_eq!(
        imported(&format!("(;{THREE};B[bi])")).view().to_string(),
        "A1-F5"
    );
    assert_eq!(
        imported(&format!("(;{THREE}VW[ac:gi];B[bi])"))
            .view()
            .to_string(),
        "A1-G7"
    );
}

#[test]
fn the_task_states_the_goal_and_any_ko_whatever_the_author_writes() {
    let task = |comment| imported(&format!("(;{THREE}C[{comment}];B[bi])")).task();
    let goal = "Black to play. Kill the marked white group.";
    for repeated in ["Black to play", "Black to play.", goal] {
        assert_eq!(task(repeated), goal);
    }
    assert_eq!(task("Black to play. Easy!"), format!("{goal} Easy!"));
    let CustomExercise::Proved(mut puzzle) = imported(&format!("(;{THREE};B[bi])")) else {
        panic!("it has a goal")
    };
    puzzle.outcome = Outcome::Ko;
    for text in [
        "White has just cut. What now?",
        "Kill it.",
        "Can White live?",
    ] {
        puzzle.text = Some(text.into());
        assert_eq!(
            CustomExercise::Proved(puzzle.clone()).task(),
            format!("{goal} The best you can get is a ko. {text}")
        );
    }
}

#[test]
fn an_authors_task_always_says_whose_turn_it_is() {
    let task = |comment| CustomExercise::Book(book(&format!("(;{OPEN}C[{comment}];B[aa])"))).task();
    assert_eq!(
        task("White plays G3. And now?"),
        "Black to play. White plays G3. And now?"
    );
    assert_eq!(task("Black to play and win"), "Black to play and win");
}

#[test]
fn only_a_sentence_that_adds_nothing_is_left_out_of_the_task() {
    let task = |comment| imported(&format!("(;{THREE}C[{comment}];B[bi])")).task();
    let goal = "Black to play. Kill the marked white group.";
    assert_eq!(task("BLACK TO PLAY. Kill the marked stones."), goal);
    for added in [
        "Kill the marked group without a ko.",
        "Black to play first at the top.",
    ] {
        assert_eq!(task(added), format!("{goal} {added}"));
    }
}
