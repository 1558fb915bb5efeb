//! What is due for review, matched with the content that it names.

use leptos::prelude::*;
use twoeyes_course::content::Step;
use twoeyes_course::progress::{Item, Mistake};
use twoeyes_course::syllabus::Syllabus;
use twoeyes_course::training::{Drawn, Wish};

use super::bank;
use crate::content::use_course;
use crate::storage::{Storage, today, use_storage};

#[derive(Clone)]
pub enum Card {
    Mistake(Box<Mistake>),
    Step(&'static Step),
    Puzzle(Box<Drawn>),
    /// Its pack cannot be had just now, for this reason.
    Unavailable(String),
}

/// The longest overdue first. What has been removed from the course or the bank is passed over.
pub async fn cards(storage: Storage, syllabus: &'static Syllabus) -> Vec<Card> {
    let mut cards = Vec::new();
    let mut shelf = bank::Shelf::default();
    for item in untrack(|| due_items(storage)) {
        cards.extend(match item {
            Item::Mistake(id) => untrack(|| storage.progress(|all| all.mistake(&id).cloned()))
                .map(|mistake| Card::Mistake(mistake.into())),
            Item::Step(id) => syllabus.step(&id).map(Card::Step),
            Item::Puzzle(id) => match shelf.draw(storage, Wish::Id(id), Vec::new()).await {
                Ok(drawn) => drawn.map(|drawn| Card::Puzzle(drawn.into())),
                Err(error) => Some(Card::Unavailable(error)),
            },
        });
    }
    cards
}

fn due_items(storage: Storage) -> Vec<Item> {
    storage.progress(|progress| progress.queue().due(today()))
}

/// How many positions are due. `None` until that is known.
pub fn due_count() -> Signal<Option<usize>> {
    let (storage, course) = (use_storage(), use_course());
    let items = Memo::new(move |_| due_items(storage));
    let count = RwSignal::new(None);
    Effect::new(move || {
        let asked = items.get();
        let Some(syllabus) = course.get() else { return };
        leptos::task::spawn_local(async move {
            let found = cards(storage, syllabus).await.len();
            if items.try_get_untracked() == Some(asked) {
                count.set(Some(found));
            }
        });
    });
    count.into()
}
