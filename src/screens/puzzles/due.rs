//! What is due for revision, matched with the content that it names.

use leptos::prelude::*;
use serde::{Deserialize, Serialize};
use twoeyes_progress::{Mistake, RevisionItem};
use twoeyes_tutor::training::{Drawn, PuzzleQuery};

use super::bank;
use crate::components::course::{Course, use_course};
use crate::platform::clock::today;
use crate::platform::storage::{Storage, use_storage};

#[derive(Clone, Serialize, Deserialize)]
pub enum Card {
    Mistake(Box<Mistake>),
    Step(String),
    Puzzle(Box<Drawn>),
    /// A puzzle whose pack cannot be had just now.
    Unavailable {
        id: String,
        why: String,
    },
}

/// The longest overdue first. What has been removed from the course or the bank is passed over.
pub async fn cards(storage: Storage, course: Course) -> Vec<Card> {
    let may_exist = |id: &String| {
        untrack(|| course.has_faults() || course.get().is_some_and(|it| it.step(id).is_some()))
    };
    let mut cards = Vec::new();
    let mut loader = bank::PackLoader::default();
    for item in untrack(|| due_items(storage)) {
        cards.extend(match item {
            RevisionItem::Mistake(id) => {
                untrack(|| storage.progress(|all| all.mistake(&id).cloned()))
                    .map(|mistake| Card::Mistake(mistake.into()))
            }
            RevisionItem::Step(id) => Some(id).filter(may_exist).map(Card::Step),
            RevisionItem::Puzzle(id) => puzzle_card(&mut loader, storage, id).await,
        });
    }
    cards
}

pub async fn puzzle_card(
    loader: &mut bank::PackLoader,
    storage: Storage,
    id: String,
) -> Option<Card> {
    match loader
        .draw(storage, PuzzleQuery::Id(id.clone()), Vec::new())
        .await
    {
        Ok(drawn) => drawn.map(|drawn| Card::Puzzle(drawn.into())),
        Err(why) => Some(Card::Unavailable { id, why }),
    }
}

fn due_items(storage: Storage) -> Vec<RevisionItem> {
    storage.progress(|progress| progress.queue().due(today()))
}

/// How many positions are due. `None` until that is known.
pub fn due_count() -> Signal<Option<usize>> {
    let (storage, course) = (use_storage(), use_course());
    let items = Memo::new(move |_| due_items(storage));
    let count = RwSignal::new(None);
    Effect::new(move || {
        let asked = items.get();
        if course.get().is_none() {
            return;
        }
        leptos::task::spawn_local(async move {
            let found = cards(storage, course).await.len();
            if items.try_get_untracked() == Some(asked) {
                count.set(Some(found));
            }
        });
    });
    count.into()
}
