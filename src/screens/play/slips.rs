//! What a review has to do with habits: it tallies its game, and can open at a slip.

use leptos::prelude::*;
use twoeyes_game::habits::{Example, OwnGames};
use twoeyes_game::review::ReviewSession;
use twoeyes_progress::ProgressStore;
use twoeyes_progress::habits::Habit;
use twoeyes_scene::Scene;

use crate::components::habit_scan::Scanner;
use crate::platform::storage::use_storage;

/// The slip that the address names, while its position is on the board.
pub type OpenSlip = Memo<Option<(Habit, Example)>>;

pub fn open_at(session: RwSignal<ReviewSession>, number: Memo<Option<usize>>) -> OpenSlip {
    let storage = use_storage();
    let at = move || number.get()?.checked_sub(1);
    if let Some(at) = at() {
        session.write().go_to(at);
    }
    let slip = Memo::new(move |_| {
        let (at, session) = (at()?, session.read_untracked());
        let habits = storage.store(ProgressStore::habits);
        let found = habits.game(&OwnGames::id_of(session.record()))?;
        let slip = found.slips.iter().find(|slip| slip.at == at)?;
        Some((slip.habit, Example::in_game(session.record(), slip)?))
    });
    Memo::new(move |_| {
        let session = session.read();
        let is_busy = session.study().is_some() || session.refusal().is_some();
        let is_here = Some(session.at()) == at() && !session.is_in_variation() && !is_busy;
        is_here.then(|| slip.get()).flatten()
    })
}

pub fn marked(mut scene: Scene, slip: OpenSlip) -> Scene {
    if let Some((_, example)) = &*slip.read() {
        example.draw(&mut scene);
    }
    scene
}

pub fn sentence(slip: OpenSlip) -> Option<String> {
    let (habit, example) = slip.get()?;
    Some(twoeyes_text::habits::example(habit, &example))
}

/// It waits for the review, which the learner is waiting for. A look at the other side's moves
/// stops it.
pub fn tally_after_review(session: RwSignal<ReviewSession>) {
    let storage = use_storage();
    let side = session.read().review().game().side;
    let is_due = Memo::new(move |_| {
        session.with(|it| it.review().is_complete() && it.review().game().side == side)
    });
    Scanner::new(move || {
        let id = is_due.get();
        let id = id.then(|| OwnGames::id_of(session.read_untracked().record()))?;
        let (games, habits) = storage.store(|store| (OwnGames::of(store), store.habits()));
        let is_new = games.unscanned(&habits).contains(&id.as_str());
        games.scan(&id).filter(|_| is_new)
    });
}
