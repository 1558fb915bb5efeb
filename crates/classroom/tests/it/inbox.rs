use twoeyes_classroom::gradebook::Standing;
use twoeyes_homework::assignment::IssuedAssignment;
use twoeyes_homework::code::{self, Fault, Kind, MAX_PLAIN_BYTES};
use twoeyes_homework::inbox::{Arrival, FileFault, Inbox, MAX_HAND_INS, TextFile, arrivals};
use twoeyes_homework::roster::{head_counts, students};
use twoeyes_homework::work::Work;
use twoeyes_scene::Tone;
use twoeyes_text::homework::inbox::{self, remark, summary};

use super::support::*;

fn taken(arrivals: &[Arrival]) -> Vec<Work> {
    let work = |arrival: &Arrival| match arrival {
        Arrival::Result { received, .. } => Some(received.result.work.clone()),
        _ => None,
    };
    arrivals.iter().filter_map(work).collect()
}

fn paste(issued: &IssuedAssignment, works: &[&Work]) -> Vec<Arrival> {
    let links: Vec<String> = works.iter().map(|work| link(work)).collect();
    Inbox::new([issued.id], []).take(&links.join("\n")).unwrap()
}

fn remarks(arrivals: &[Arrival]) -> Vec<String> {
    let remarks = arrivals.iter().filter_map(|it| remark(it, None, None));
    remarks.map(|(_, sentence)| sentence).collect()
}

#[test]
fn a_thread_loads_whatever_else_is_in_it() {
    let thread = include_str!("../../../homework/tests/fixtures/thread-1.txt");
    let arrivals = Inbox::default().take(thread).unwrap();
    assert_eq!(
        summary(&arrivals),
        "30 new results, 1 repeat, 1 assignment, 2 not taken."
    );
    let remarks = remarks(&arrivals);
    assert_eq!(remarks[1], "Ben’s result is a repeat, and changed nothing.");
    assert!(remarks[2].starts_with("Emre’s result is for another assignment, “Last term”"));
    assert!(
        remarks[3].starts_with("Dara’s result on line 63 is cut off."),
        "{remarks:?}"
    );

    let (_, sheet) = mark(&IssuedAssignment::read(thread).unwrap(), &taken(&arrivals));
    assert_eq!(sheet.students.len(), 30);
    assert_eq!(sheet.missed(), [(SHAPE, 20), (KILL, 18)]);
}

#[test]
fn a_later_hand_in_adds_and_an_earlier_one_takes_nothing_away() {
    let issued = everything();
    let early = work(&issued, "Ana", 1, vec![visit(KILL, "A1")]);
    let late = work(
        &issued,
        "Ana",
        1,
        vec![visit(KILL, "A1, B1"), visit(CAPTURE, "C2")],
    );

    let in_order = paste(&issued, &[&early, &late, &late]);
    assert_eq!(
        summary(&in_order),
        "1 new result, 1 brought up to date, 1 repeat."
    );
    let backwards = paste(&issued, &[&late, &early]);
    assert_eq!(summary(&backwards), "1 new result, 1 repeat.");
    for arrivals in [in_order, backwards] {
        assert_eq!(students(&taken(&arrivals))[0].goes, late.goes);
    }
}

#[test]
fn a_result_with_its_mistakes_taken_out_does_not_erase_them() {
    let issued = everything();
    let honest = work(&issued, "Ana", 1, vec![visit(KILL, "A1")]);
    let tidied = work(&issued, "Ana", 1, vec![visit(KILL, "B1")]);
    let (_, sheet) = mark(&issued, &taken(&paste(&issued, &[&honest, &tidied])));
    assert_eq!(sheet.rows.len(), 1);
    assert_eq!(sheet.rows[0][KILL].standing, Standing::Helped);
}

#[test]
fn students_of_one_name_stay_apart_in_their_order_of_arrival() {
    let issued = everything();
    let names = [
        ("Mia", 9),
        ("Ben", 2),
        ("mia", 3),
        ("Mia (2)", 4),
        ("Mia", 5),
    ];
    let works = names.map(|(name, id)| work(&issued, name, id, vec![]));
    let students = students(&taken(&paste(&issued, &works.each_ref())));
    let labels: Vec<&str> = students.iter().map(|it| it.label.as_str()).collect();
    assert_eq!(labels, ["Ben", "Mia", "mia (2)", "Mia (3)", "Mia (2) (2)"]);
    assert_eq!(students[1].key, works[0].key());
}

#[test]
fn a_link_shown_cut_short_is_no_worry_if_it_is_also_there_whole() {
    let issued = everything();
    let link = link(&thorough(&issued));
    let text = format!("{}…\n{link}", &link[..link.len() - 30]);
    let arrivals = Inbox::new([issued.id], []).take(&text).unwrap();
    assert_eq!(taken(&arrivals).len(), 1);
    assert!(remarks(&arrivals)[0].ends_with("is cut off, but a whole copy is here too."));
}

#[test]
fn a_result_for_another_of_the_teachers_assignments_is_put_there() {
    let (here, other) = (everything(), issue("Week 2", vec![own("shape")]));
    let text = link(&work(&other, "Ana", 1, vec![]));
    let arrivals = Inbox::new([here.id, other.id], []).take(&text).unwrap();
    assert_eq!(taken(&arrivals)[0].assignment, other.id);
    let (_, sentence) = remark(&arrivals[0], Some(here.id), None).unwrap();
    assert_eq!(
        sentence,
        "Ana’s result is for another assignment, “Week 2”, and was put there."
    );
}

#[test]
fn a_flood_is_refused() {
    let bomb = code::wrap(Kind::Result, &vec![0; MAX_PLAIN_BYTES]) + " ";
    assert_eq!(
        Inbox::default().take(&bomb.repeat(65)),
        Err(Fault::TooLarge)
    );

    let issued = everything();
    let version = |item| work(&issued, "Ana", 1, vec![visit(item, "hint")]);
    let versions: Vec<Work> = (0..=MAX_HAND_INS).map(version).collect();
    let arrivals = paste(&issued, &versions.iter().collect::<Vec<_>>());
    assert_eq!(taken(&arrivals).len(), MAX_HAND_INS);
    assert!(matches!(arrivals.last(), Some(Arrival::TooOften(_))));
}

#[test]
fn files_are_read_with_their_assignment_first_and_told_with_their_faults_first() {
    let issued = everything();
    let result = link(&thorough(&issued));
    let files = [
        ("zoe.txt", Ok(result.clone())),
        ("notes.txt", Ok("See you on Friday".into())),
        ("film.mp4", Err(FileFault::TooLarge)),
        (
            "new.txt",
            Ok(format!("\n{}", result.replace("2eR1.", "2eR9."))),
        ),
        ("week.txt", Ok(issued.code.clone())),
    ];
    let files = files.map(|(name, text)| TextFile {
        name: Some(name.into()),
        text,
    });
    let reports = Inbox::default().take_files(files.into());
    assert_eq!(
        summary(arrivals(&reports)),
        "1 new result, 1 assignment, 1 not taken."
    );
    let touched: Vec<_> = arrivals(&reports).filter_map(Arrival::assignment).collect();
    assert_eq!(touched, [(issued.id, "Week 1"); 2]);
    let expected = [
        (
            Tone::Bad,
            "film.mp4 is larger than 16 MB, and was not read.",
        ),
        (
            Tone::Bad,
            "A result on line 2 of new.txt was made by a newer Two Eyes. Reload the page to update.",
        ),
        (Tone::Neutral, "The assignment “Week 1” was added."),
        (Tone::Neutral, "notes.txt holds no result."),
    ];
    assert_eq!(
        inbox::remarks(&reports, None),
        expected.map(|(tone, said)| (tone, said.to_owned()))
    );
}

#[test]
fn a_student_who_hands_in_twice_is_counted_once() {
    let (first, second) = (everything(), issue("Week 2", vec![own("shape")]));
    let works = [(&first, 1), (&first, 1), (&first, 2), (&second, 1)];
    let counts = head_counts(&works.map(|(issued, id)| work(issued, "Ana", id, vec![])));
    assert_eq!((counts[&first.id], counts[&second.id]), (2, 1));
}
