//! Feeds the readers mutated codes, and whatever they accept to everything that uses it. The bytes
//! inside a code are mutated and wrapped again, since a checksum would stop nearly all else.
//!
//! A few hundred seeded cases run with the other tests. `FUZZ_SECONDS` makes a long run.

use std::time::{Duration, Instant};

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use twoeyes_classroom::marker::Marker;
use twoeyes_course::jobs::Engine;
use twoeyes_homework::assignment::IssuedAssignment;
use twoeyes_homework::code::{self, Kind};
use twoeyes_homework::inbox::Inbox;
use twoeyes_homework::roster::Roster;
use twoeyes_homework::work::EncodedWork;
use twoeyes_text::homework::inbox::remark;

use super::support::*;

const QUICK_CASES: usize = 400;
/// How many accepted inputs are kept to be mutated further.
const POOL: usize = 500;

type Edit = (u8, Index, Index, u8);

fn mutated(bytes: &[u8], edits: &[Edit]) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    for &(kind, at, other, byte) in edits {
        bytes.extend(bytes.is_empty().then_some(byte));
        let (at, other) = (at.index(bytes.len()), other.index(bytes.len()));
        let span = at.min(other)..at.max(other);
        match kind {
            0 | 1 => bytes[at] = byte,
            2 | 3 => bytes[at] = byte % 8,
            4 => bytes[at] ^= 1 << (byte % 8),
            5 => bytes.insert(at, byte),
            6 => drop(bytes.remove(at)),
            7 => drop(bytes.drain(span)),
            8 => drop(bytes.splice(at..at, bytes[span].to_vec())),
            // The start of a huge length.
            _ => drop(bytes.splice(at..at, vec![0xff; usize::from(byte % 10)])),
        }
    }
    bytes
}

/// `read` says whether it accepted the text.
fn fuzz(kind: Kind, whole: &str, mut read: impl FnMut(&str) -> bool) {
    let version = whole.as_bytes()[3] - b'0';
    let seconds = std::env::var("FUZZ_SECONDS").map_or(0, |it| it.parse().unwrap());
    let mut runner = match seconds {
        0 => TestRunner::deterministic(),
        _ => TestRunner::default(),
    };
    let edits = prop::collection::vec((0..10u8, any::<Index>(), any::<Index>(), any::<u8>()), 1..4);
    let case = (edits, any::<Index>(), 0..4);
    let mut pool = vec![code::unwrap(whole, kind).unwrap()];
    let (start, mut cases, mut accepted, mut slowest) = (Instant::now(), 0, 0, Duration::ZERO);
    while cases < QUICK_CASES || start.elapsed().as_secs() < seconds {
        let (edits, parent, layer) = case.new_tree(&mut runner).unwrap().current();
        let plain = mutated(parent.get::<Vec<u8>>(&pool), &edits);
        let text = match layer {
            0 => String::from_utf8_lossy(&mutated(whole.as_bytes(), &edits)).into_owned(),
            _ => code::wrap_as(kind, version, &plain),
        };
        let began = Instant::now();
        let outcome = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| read(&text)));
        slowest = slowest.max(began.elapsed());
        cases += 1;
        if outcome.unwrap_or_else(|_| panic!("on {text:?}")) && layer > 0 {
            accepted += 1;
            pool.push(plain);
            if pool.len() > POOL {
                pool.swap_remove(1 + accepted % POOL);
            }
        }
    }
    println!("{kind:?}: {cases} cases, {accepted} accepted, the slowest in {slowest:?}");
    assert!(accepted > 0, "no case got past the reader");
}

#[test]
fn links() {
    let issued = everything();
    let roster = Roster::of(&[thorough(&issued).into()]);
    fuzz(Kind::Assignment, &issued.code, |text| {
        let Ok(issued) = IssuedAssignment::read(text) else {
            return false;
        };
        let marker = Marker::new(looked_up(&issued));
        let book = marker.gradebook(roster.clone());
        for (item, activity) in marker.activities().iter().enumerate() {
            activity.cover();
            marker.frames(&book, 0, item);
        }
        let again = issued.assignment.clone().issue(issued.assignment.made_ms);
        assert_eq!(again.unwrap().assignment, issued.assignment);
        true
    });
}

#[test]
fn result_codes() {
    let issued = everything();
    let (mut marker, mut engine) = (Marker::new(looked_up(&issued)), Engine::new(|| 0.0));
    let mut read = |text: &str| {
        for arrival in Inbox::new([issued.id], []).take(text).unwrap() {
            remark(&arrival, None, None);
        }
        let Ok(encoded) = EncodedWork::read(text) else {
            return false;
        };
        let roster = Roster::of(&[encoded.detailed()]);
        marker.settle(roster.students(), &mut engine);
        let book = marker.gradebook(roster);
        for item in 0..marker.activities().len() {
            marker.frames(&book, 0, item);
            marker.missed_positions(&book.sheet().students, item);
        }
        let grid = book.grid_table(marker.activities(), Some(DUE));
        assert_eq!(grid.with_commas().lines().count(), 2);
        book.moves_table(marker.activities());
        true
    };
    fuzz(Kind::Result, &code(&thorough(&issued)), &mut read);
    fuzz(
        Kind::Result,
        &detailed(&issued).encode().unwrap().code,
        &mut read,
    );
}
