//! Judges each act of one visit.

use std::collections::HashSet;

use twoeyes_content::{BookPuzzle, CustomExercise};
use twoeyes_homework::activity::Task;
use twoeyes_homework::work::{Act, Visit};
use twoeyes_judge::{Grade, Verdict};
use twoeyes_rules::Move;
use twoeyes_tutor::lesson::{Event, StepRun};

use super::{Marker, Place, goal};
use crate::gradebook::{Judged, Note};

impl Marker {
    /// One note for each act. Games are read by [`super::games`].
    pub(super) fn notes(&self, place: Place, visit: &Visit) -> Vec<Note> {
        let task = self.task(place);
        let mut run = self.run(place);
        // The lines that the opponent would have answered.
        let mut open: HashSet<&[Move]> = HashSet::new();
        let mut notes = Vec::new();
        for act in &visit.acts {
            notes.push(match (act, task) {
                (Act::Hint | Act::Answer(Event::Hint), _) => {
                    run.iter_mut().for_each(|run| run.handle(Event::Hint));
                    Note::Hint
                }
                (Act::Solution, _) => Note::Solution,
                (Act::Try(line), _) => {
                    let follows = match &line[..] {
                        [_] => true,
                        [earlier @ .., _, _] => open.contains(earlier),
                        [] => false,
                    };
                    let found = follows.then(|| self.judge(place, line)).flatten();
                    if let Some((Judged::GoesOn | Judged::Unknown, _)) = found {
                        open.insert(line);
                    }
                    found.map_or(Note::Impossible, |(judged, sequel)| Note::Try {
                        line: line.clone(),
                        judged,
                        sequel,
                    })
                }
                (&Act::Answer(event), Task::Step(_)) => Note::Answer {
                    event,
                    judged: (run.as_mut()).map_or(Judged::Unknown, |run| answer(run, event)),
                },
                _ => Note::Impossible,
            });
        }
        notes
    }

    /// A fresh run of a step whose key is known.
    pub(super) fn run(&self, place: Place) -> Option<StepRun> {
        let (Task::Step(step), Some(key)) = (self.task(place), self.keys.get(&place)?) else {
            return None;
        };
        Some(StepRun::new((**step).clone(), key.clone()))
    }

    /// `None` if the line cannot be played in this task.
    fn judge(&self, place: Place, line: &[Move]) -> Option<(Judged, Vec<Move>)> {
        let task = self.task(place);
        if let Task::Exercise(exercise) = task
            && let CustomExercise::Book(book) = &**exercise
        {
            return by_the_book(book, line);
        }
        let (problem, terms) = goal(task)?;
        Some(match self.verdict(place, line).flatten() {
            Some(Verdict::GoesOn(_)) => (Judged::GoesOn, Vec::new()),
            Some(Verdict::Solved { .. }) => (Judged::Solves, Vec::new()),
            Some(Verdict::Missed {
                outcome, sequel, ..
            }) => match Grade::of(*outcome, terms.expected, problem.goal) {
                Grade::Lesser => (Judged::Lesser, sequel.clone()),
                _ => (Judged::Wrong, sequel.clone()),
            },
            None => {
                twoeyes_judge::replay(&problem, line)?;
                (Judged::Unknown, Vec::new())
            }
        })
    }
}

fn by_the_book(book: &BookPuzzle, line: &[Move]) -> Option<(Judged, Vec<Move>)> {
    book.after(line).ok()?;
    let (&played, before) = line.split_last()?;
    Some(match book.grade(before, played) {
        Grade::Right if book.solves(before, played) => (Judged::Solves, Vec::new()),
        Grade::Right => (Judged::GoesOn, Vec::new()),
        Grade::Unknown => (Judged::Unlisted, Vec::new()),
        Grade::Lesser | Grade::Wrong => {
            let shown = book.lines_through(line).next()?;
            (Judged::Wrong, shown.moves[line.len()..].to_vec())
        }
    })
}

fn answer(run: &mut StepRun, event: Event) -> Judged {
    let (misses, was_open) = (run.misses(), run.can_hint());
    run.handle(event);
    if run.misses() > misses {
        Judged::Wrong
    } else if was_open && !run.can_hint() {
        Judged::Solves
    } else {
        Judged::GoesOn
    }
}
