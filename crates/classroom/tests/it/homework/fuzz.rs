//! Feeds the readers mutated codes, and whatever they accept to everything that uses it. The bytes
//! inside a code are mutated and sealed again, since a checksum would stop nearly all else.
//!
//! A few hundred seeded cases run with the other tests. `FUZZ_SECONDS` makes a long run.

use std::time::{Duration, Instant};

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use twoeyes_classroom::marking::{Marker, Roll, roll};
use twoeyes_classroom::text::intake::remark;
use twoeyes_course::jobs::Engine;
use twoeyes_homework::assignment::Issued;
use twoeyes_homework::code::{self, Kind};
use twoeyes_homework::intake::Desk;
use twoeyes_homework::work::Sealed;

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
    let students = roll([&thorough(&issued)]);
    fuzz(Kind::Assignment, &issued.code, |text| {
        let Ok(issued) = Issued::read(text) else {
            return false;
        };
        let marker = Marker::new(looked_up(&issued));
        for (item, entry) in marker.entries().iter().enumerate() {
            entry.cover();
            marker.replay(&students[0], item);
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
        for arrival in Desk::new([issued.id], []).take(text).unwrap() {
            remark(&arrival, None, None);
        }
        let Ok(sealed) = Sealed::read(text) else {
            return false;
        };
        let roll = Roll::of(&[sealed.detailed()]);
        marker.settle(roll.students(), &mut engine);
        let book = marker.gradebook(roll);
        for item in 0..marker.entries().len() {
            book.replay(&marker, 0, item);
            marker.stumbles(&book.sheet().students, item);
        }
        let grid = book.grid_table(marker.entries(), Some(DUE));
        assert_eq!(grid.with_commas().lines().count(), 2);
        book.moves_table(marker.entries());
        true
    };
    fuzz(Kind::Result, &code(&thorough(&issued)), &mut read);
    fuzz(
        Kind::Result,
        &detailed(&issued).seal().unwrap().code,
        &mut read,
    );
}
