//! Puts the marker's queries to the worker, and keeps the sheet up to date.

use leptos::prelude::*;
use twoeyes_classroom::entry::Entry;
use twoeyes_classroom::marking::{Gradebook, Marker, Query, Roll};
use twoeyes_homework::assignment::Assignment;

use crate::platform::worker::Asker;

#[derive(Clone, Copy, PartialEq)]
pub enum Stage {
    Marking {
        done: usize,
        of: usize,
    },
    /// By the teacher, or because the worker failed.
    Stopped,
    Marked,
}

#[derive(Clone, Copy)]
pub struct Class {
    pub assignment: StoredValue<Assignment>,
    pub marker: StoredValue<Marker>,
    pub book: RwSignal<Gradebook>,
    pub stage: RwSignal<Stage>,
    pub roll: Memo<Roll>,
    asker: Asker,
}

impl Class {
    pub fn mark(assignment: Assignment, entries: &[Entry], roll: Memo<Roll>) -> Class {
        let class = Class {
            assignment: StoredValue::new(assignment),
            marker: StoredValue::new(Marker::new(entries.to_vec())),
            book: RwSignal::default(),
            stage: RwSignal::new(Stage::Marking { done: 0, of: 0 }),
            roll,
            asker: Asker::new(),
        };
        Effect::watch(move || roll.track(), move |_, _, _| class.start(), true);
        class
    }

    pub fn start(self) {
        let queries = self
            .marker
            .read_value()
            .queries(self.roll.read_untracked().students());
        self.asker.cancel();
        self.ask(queries.len(), queries.into_iter());
    }

    fn ask(self, of: usize, mut queries: std::vec::IntoIter<Query>) {
        let done = of - queries.len();
        let Some(query) = queries.next() else {
            return self.finish(Stage::Marked);
        };
        self.stage.set(Stage::Marking { done, of });
        let request = self.marker.read_value().request(&query);
        self.asker.ask(request, move |response| match response {
            Ok(response) => {
                self.marker.write_value().receive(query, response);
                self.ask(of, queries);
            }
            Err(_) => self.finish(Stage::Stopped),
        });
    }

    /// Shows the sheet with whatever has been judged.
    pub fn finish(self, stage: Stage) {
        self.asker.cancel();
        let book = self
            .marker
            .read_value()
            .gradebook(self.roll.get_untracked());
        self.book.set(book);
        self.stage.set(stage);
    }
}
