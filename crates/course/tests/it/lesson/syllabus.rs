use twoeyes_content::load;
use twoeyes_progress::{Event, LogEntry, Moment, Outcome, Progress};
use twoeyes_tutor::syllabus::{
    Completion, PlacementCheck, PlacementPhase, Standing, Stop, Syllabus,
};

/// Chapters `a`, `b` and `c`, each with one lesson of two steps and a game. `b` has no placement step.
fn syllabus() -> Syllabus {
    let chapter = |id: &str| {
        let placement = if id == "b" {
            String::new()
        } else {
            format!("placement = '{id}1/y'")
        };
        let step = |id| format!("{{ id = '{id}', kind = 'move', text = 'Play.', size = 5 }}");
        let text = format!(
            "[chapter]\nid = '{id}'\ntitle = 'A chapter'\n{placement}\n\
             [[lesson]]\nid = '{id}1'\ntitle = 'A lesson'\nstep = [{}, {}]\n\
             [game]\ntitle = 'A game'\ntext = 'Play.'\nsize = 5",
            step("x"),
            step("y")
        );
        let file = load(id, text.as_bytes());
        assert_eq!(file.errors, []);
        file.chapter.unwrap()
    };
    Syllabus {
        chapters: ["a", "b", "c"].map(chapter).into(),
        terms: Vec::new(),
    }
}

fn after(events: impl IntoIterator<Item = Event>) -> Progress {
    let mut progress = Progress::default();
    events
        .into_iter()
        .for_each(|event| progress.apply(&LogEntry::new(Moment::new(1, 0), &event)));
    progress
}

fn solved(id: &str) -> Event {
    Event::Step {
        id: id.into(),
        outcome: Outcome::Solved,
    }
}

#[test]
fn the_learner_continues_after_the_last_step_and_then_returns_to_those_skipped() {
    let syllabus = syllabus();
    let next = |done: &[&str]| {
        syllabus
            .resume(&after(done.iter().copied().map(solved)))
            .map(Stop::id)
    };
    assert_eq!(next(&[]), Some("a1/x"));
    assert_eq!(next(&["a1/x", "a1/y"]), Some("a/game"));
    assert_eq!(next(&["a1/x", "b1/x", "a1/x"]), Some("b1/y"));
    assert_eq!(next(&["a1/x", "c/game"]), Some("a1/y"));
    assert_eq!(
        next(&syllabus.stops().map(Stop::id).collect::<Vec<_>>()),
        None
    );
}

#[test]
fn placement_covers_every_chapter_up_to_the_last_right_answer() {
    let syllabus = syllabus();
    for (right, start, behind) in [(0, Some("a1/x"), 0), (1, Some("b1/x"), 2), (2, None, 6)] {
        let progress = after([Event::Placement {
            lessons: syllabus.known_after_placement(right),
        }]);
        assert_eq!(syllabus.start_after_placement(right).map(Stop::id), start);
        assert_eq!(syllabus.resume(&progress).map(Stop::id), start);
        let completion = Completion::of(syllabus.units(), &progress);
        assert_eq!(
            (completion.done + completion.known, completion.of),
            (behind, 6)
        );
    }
}

#[test]
fn a_lesson_opens_at_its_first_open_step_and_a_finished_one_at_its_start() {
    let syllabus = syllabus();
    let lesson = syllabus.units().next().unwrap();
    let state = |progress: Progress| (lesson.standing(&progress), lesson.entrance(&progress).id());
    assert_eq!(
        state(after([solved("a1/x"), solved("a1/removed")])),
        (Standing::Started { done: 1, of: 2 }, "a1/y")
    );
    assert_eq!(
        state(after([solved("a1/x"), solved("a1/y")])),
        (Standing::Done, "a1/x")
    );
}

/// Takes the placement check with these answers, as far as they go.
fn take_check(syllabus: &Syllabus, progress: &mut Progress, answers: &[bool]) {
    for (index, &is_right) in answers.iter().enumerate() {
        let right = index + usize::from(is_right);
        for event in syllabus.placement_events(right, !is_right, progress) {
            progress.apply(&LogEntry::new(Moment::new(1, 0), &event));
        }
    }
}

#[test]
fn a_lower_retake_moves_the_learner_back_unless_it_is_left_half_way() {
    let (syllabus, mut progress) = (syllabus(), Progress::default());
    for (answers, start) in [
        (&[true, true][..], None),
        (&[true], None),
        (&[true, false], Some("b1/x")),
        (&[false], Some("a1/x")),
        (&[true], Some("b1/x")),
    ] {
        take_check(&syllabus, &mut progress, answers);
        assert_eq!(
            syllabus.resume(&progress).map(Stop::id),
            start,
            "{answers:?}"
        );
    }
}

#[test]
fn what_is_known_is_not_done() {
    let syllabus = syllabus();
    let mut progress = after([solved("a1/x"), solved("a1/y")]);
    take_check(&syllabus, &mut progress, &[true, true]);
    let all = Completion::of(syllabus.units(), &progress);
    assert_eq!((all.done, all.known, all.of), (1, 5, 6));
}

fn known(lessons: &[&str]) -> Vec<Event> {
    let lessons = lessons.iter().map(|&id| id.to_owned()).collect();
    vec![Event::Placement { lessons }]
}

#[test]
fn the_placement_check_logs_each_right_answer_and_ends_after_the_last() {
    let (syllabus, progress, mut check) = (syllabus(), after([]), PlacementCheck::default());
    assert_eq!(check.phase(&syllabus), PlacementPhase::Offered);
    assert_eq!(check.answer(true, &syllabus, &progress), []);
    check.begin();
    assert_eq!(
        check.answer(true, &syllabus, &progress),
        known(&["a1", "a"])
    );
    assert!(check.is_answered());
    assert_eq!(check.go_on(&syllabus, &progress), []);
    assert_eq!(check.phase(&syllabus), PlacementPhase::Asking(1));
    assert!(!check.is_answered());
    let all = known(&["a1", "a", "b1", "b", "c1", "c"]);
    assert_eq!(check.answer(true, &syllabus, &progress), all);
    assert_eq!(check.go_on(&syllabus, &progress), []);
    assert_eq!(check.phase(&syllabus), PlacementPhase::Over { right: 2 });
}

#[test]
fn only_the_first_answer_to_a_placement_question_counts_also_after_a_reload() {
    let (syllabus, progress, mut check) = (syllabus(), after([]), PlacementCheck::default());
    check.begin();
    assert_eq!(check.answer(false, &syllabus, &progress), []);
    check = serde_json::from_str(&serde_json::to_string(&check).unwrap()).unwrap();
    assert_eq!(check.answer(true, &syllabus, &progress), []);
    assert_eq!(check.go_on(&syllabus, &progress), []);
    assert_eq!(check.phase(&syllabus), PlacementPhase::Over { right: 0 });
}

#[test]
fn giving_up_a_placement_question_withdraws_a_better_result() {
    let (syllabus, mut check) = (syllabus(), PlacementCheck::default());
    check.begin();
    assert_eq!(check.go_on(&syllabus, &after(known(&["a1"]))), known(&[]));
    assert_eq!(check.phase(&syllabus), PlacementPhase::Over { right: 0 });
}
