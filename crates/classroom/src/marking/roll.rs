//! Who handed in, with all of each student's hand-ins put together.

use std::collections::{BTreeMap, HashMap, HashSet};

use twoeyes_progress::Day;

use twoeyes_homework::work::{Detail, DetailedWork, Go, Work, merge};

#[derive(Clone, Debug, PartialEq)]
pub struct Student {
    /// As [`Work::key`].
    pub key: String,
    /// Their name, with a number after it if an earlier student has the same.
    pub label: String,
    pub day: Day,
    pub hand_ins: usize,
    pub goes: Vec<Go>,
}

/// The students, with the details of their goes.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Roll {
    pub(super) students: Vec<Student>,
    /// For each student, one for each go.
    pub(super) details: Vec<Vec<Detail>>,
}

/// The students, by name. `works` come in their order of arrival.
pub fn roll<'a>(works: impl IntoIterator<Item = &'a Work>) -> Vec<Student> {
    let works: Vec<DetailedWork> = works.into_iter().cloned().map(Into::into).collect();
    Roll::of(&works).students
}

impl From<Vec<Student>> for Roll {
    fn from(students: Vec<Student>) -> Roll {
        let details = |student: &Student| Detail::inferred(&student.goes, student.day);
        Roll {
            details: students.iter().map(details).collect(),
            students,
        }
    }
}

impl Roll {
    /// `works` come in their order of arrival.
    pub fn of(works: &[DetailedWork]) -> Roll {
        let mut label = labeller();
        let student = |works: Vec<&DetailedWork>| {
            let (first, merged) = (works[0].work(), merge(works.iter().copied()));
            let worked = merged.iter().filter(|(go, _)| !go.acts.is_empty());
            let day = worked.map(|(_, detail)| detail.when.day()).max();
            let (goes, details) = merged.into_iter().unzip();
            let student = Student {
                key: first.key(),
                label: label(&first.name),
                day: day.unwrap_or(first.day),
                hand_ins: works.len(),
                goes,
            };
            (student, details)
        };
        let (students, details) = by_student(works).into_iter().map(student).unzip();
        Roll { students, details }
    }

    /// By name.
    pub fn students(&self) -> &[Student] {
        &self.students
    }
}

fn by_student(works: &[DetailedWork]) -> Vec<Vec<&DetailedWork>> {
    let mut places = BTreeMap::new();
    let mut students: Vec<Vec<&DetailedWork>> = Vec::new();
    for work in works {
        let place = *places.entry(work.work().student).or_insert(students.len());
        if place == students.len() {
            students.push(Vec::new());
        }
        students[place].push(work);
    }
    students.sort_by_cached_key(|works| works[0].work().name.to_lowercase());
    students
}

/// Gives each name back, with a number if it has come before.
fn labeller() -> impl FnMut(&str) -> String {
    let (mut counts, mut labels) = (HashMap::new(), HashSet::new());
    move |name| loop {
        let count = counts.entry(name.to_lowercase()).or_insert(0);
        *count += 1;
        let label = match *count {
            1 => name.to_owned(),
            count => format!("{name} ({count})"),
        };
        if labels.insert(label.to_lowercase()) {
            break label;
        }
    }
}
