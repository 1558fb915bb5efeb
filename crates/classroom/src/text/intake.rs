//! What became of the codes that a teacher pasted.

use twoeyes_scene::Tone;

use super::counted;
use twoeyes_homework::assignment::{AssignmentId, Issued};
use twoeyes_homework::code::{self, Fault, Kind};
use twoeyes_homework::intake::{Arrival, MAX_HAND_INS};

pub fn too_much() -> String {
    format!(
        "That is too much to read at once, so nothing was taken. Paste it in parts of under {} MB \
         and a thousand results.",
        code::MAX_TEXT_BYTES >> 20
    )
}

/// "30 new results, 1 repeat, 2 not taken."
pub fn summary(arrivals: &[Arrival]) -> String {
    type Test = fn(&Arrival) -> bool;
    let kinds: [(Test, _, _); 5] = [
        (
            |it| matches!(it, Arrival::Result { again: false, .. }),
            "new result",
            "new results",
        ),
        (
            |it| matches!(it, Arrival::Result { again: true, .. }),
            "brought up to date",
            "brought up to date",
        ),
        (|it| matches!(it, Arrival::Repeat(_)), "repeat", "repeats"),
        (
            |it| matches!(it, Arrival::Assignment(_)),
            "assignment",
            "assignments",
        ),
        (
            |it| {
                matches!(
                    it,
                    Arrival::Foreign(_) | Arrival::TooOften(_) | Arrival::Broken { .. }
                )
            },
            "not taken",
            "not taken",
        ),
    ];
    let counts = kinds.into_iter().filter_map(|(is, one, many)| {
        let count = arrivals.iter().filter(|arrival| is(arrival)).count();
        (count > 0).then(|| counted(count, one, many))
    });
    match counts.collect::<Vec<_>>().join(", ") {
        none if none.is_empty() => "No result was found. A result is a long link that a student \
            gets by pressing Hand in."
            .into(),
        counts => counts + ".",
    }
}

/// A sentence for whatever is not simply a new result for the assignment that is open, `here`.
pub fn remark(
    arrival: &Arrival,
    here: Option<AssignmentId>,
    file: Option<&str>,
) -> Option<(Tone, String)> {
    Some(match arrival {
        Arrival::Assignment(Issued { assignment, .. }) => (
            Tone::Neutral,
            format!("The assignment “{}” was added.", assignment.title),
        ),
        Arrival::Result { received, again } => {
            let work = &received.result.work;
            let (name, title) = (&work.name, &work.title);
            let sentence = if here.is_some_and(|here| here != work.assignment) {
                format!("{name}’s result is for another assignment, “{title}”, and was put there.")
            } else if *again {
                format!("{name} handed in again. The new work was added to the old.")
            } else {
                return None;
            };
            (Tone::Neutral, sentence)
        }
        Arrival::Repeat(work) => (
            Tone::Neutral,
            format!("{}’s result is a repeat, and changed nothing.", work.name),
        ),
        Arrival::Foreign(work) => (
            Tone::Bad,
            format!(
                "{}’s result is for another assignment, “{}”, which is not on this device. \
                 If it is yours, paste its link along with the result.",
                work.name, work.title
            ),
        ),
        Arrival::TooOften(work) => (
            Tone::Bad,
            format!(
                "{} has handed in {MAX_HAND_INS} times. Remove their row to take more.",
                work.name
            ),
        ),
        Arrival::Broken {
            kind,
            fault,
            line,
            name,
            mended,
        } => {
            let what = match (kind, name) {
                (_, Some(name)) => format!("{name}’s result"),
                (Kind::Result, None) => "A result".into(),
                (Kind::Assignment, None) => "An assignment".into(),
            };
            let place = match file {
                Some(file) => format!("on line {line} of {file}"),
                None => format!("on line {line}"),
            };
            match (fault, mended) {
                (Fault::CutOff, true) => (
                    Tone::Neutral,
                    format!("{what} {place} is cut off, but a whole copy is here too."),
                ),
                _ => (
                    Tone::Bad,
                    format!("{what} {place} {}", super::fault(*fault)),
                ),
            }
        }
    })
}
