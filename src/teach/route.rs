//! The addresses of assignments and results.

use leptos::prelude::location;
use twoeyes_classroom::assignment::{AssignmentId, Issued};
use twoeyes_classroom::work::Sealed;

pub const HUB: &str = "#/teach";

pub fn assignment(id: AssignmentId) -> String {
    format!("{HUB}/set/{id}")
}

pub fn results(id: AssignmentId) -> String {
    format!("{HUB}/set/{id}/results")
}

pub fn worksheet(id: AssignmentId) -> String {
    format!("{HUB}/set/{id}/print")
}

pub fn copy(id: AssignmentId) -> String {
    format!("{HUB}/assign/{id}")
}

pub fn homework(issued: &Issued) -> String {
    format!("{HUB}/do/{}", issued.code)
}

pub fn work(key: &str) -> String {
    format!("{HUB}/work/{key}")
}

pub fn task(key: &str, item: usize, part: usize) -> String {
    format!("{}/{}/{}", work(key), item + 1, part + 1)
}

pub fn hand_in(key: &str) -> String {
    format!("{}/hand-in", work(key))
}

pub fn result(sealed: &Sealed) -> String {
    format!("{HUB}/result/{}", sealed.code)
}

/// The whole address, without any query that brought the sender here.
pub fn absolute(route: &str) -> String {
    let here = location().href().unwrap_or_default();
    here.split(['#', '?']).next().unwrap_or("").to_owned() + route
}
