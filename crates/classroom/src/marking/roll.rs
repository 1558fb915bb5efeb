//! Who handed in, with all of each student's hand-ins put together.

use std::collections::{BTreeMap, HashMap, HashSet};

use twoeyes_course::progress::Day;

use crate::work::{Go, Work};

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

/// The students, by name. `works` come in their order of arrival.
pub fn roll<'a>(works: impl IntoIterator<Item = &'a Work>) -> Vec<Student> {
    let mut places = BTreeMap::new();
    let mut students: Vec<Vec<&Work>> = Vec::new();
    for work in works {
        let place = *places.entry(work.student).or_insert(students.len());
        if place == students.len() {
            students.push(Vec::new());
        }
        students[place].push(work);
    }
    students.sort_by_cached_key(|works| works[0].name.to_lowercase());

    let (mut counts, mut labels) = (HashMap::new(), HashSet::new());
    let mut label = |name: &str| loop {
        let count = counts.entry(name.to_lowercase()).or_insert(0);
        *count += 1;
        let label = match *count {
            1 => name.to_owned(),
            count => format!("{name} ({count})"),
        };
        if labels.insert(label.to_lowercase()) {
            break label;
        }
    };
    let student = |works: Vec<&Work>| Student {
        key: works[0].key(),
        label: label(&works[0].name),
        day: works.iter().map(|work| work.day).max().unwrap_or_default(),
        hand_ins: works.len(),
        goes: merged(&works),
    };
    students.into_iter().map(student).collect()
}

/// Where two hand-ins disagree about a go, both versions are kept. So a result that has been
/// tidied up, or restored from an old backup, takes away nothing that the teacher already has.
fn merged(works: &[&Work]) -> Vec<Go> {
    let mut kept: Vec<&Go> = Vec::new();
    let mut at_place: Vec<Vec<usize>> = Vec::new();
    for work in works {
        at_place.resize(at_place.len().max(work.goes.len()), Vec::new());
        for (place, go) in work.goes.iter().enumerate() {
            let versions = &mut at_place[place];
            if versions.iter().any(|&old| kept[old].continues(go)) {
                continue;
            }
            match versions.iter().find(|&&old| go.continues(kept[old])) {
                Some(&old) => kept[old] = go,
                None => {
                    versions.push(kept.len());
                    kept.push(go);
                }
            }
        }
    }
    kept.into_iter().cloned().collect()
}
