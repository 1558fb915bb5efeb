//! The whole course in order, and where a learner stands in it.

use twoeyes_content::claim::readable;
use twoeyes_content::{Chapter, ChapterGame, Lesson, Step, Term};
use twoeyes_progress::{Event, Progress};
use twoeyes_scene::Scene;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Syllabus {
    pub chapters: Vec<Chapter>,
    pub terms: Vec<Term>,
}

/// One line of the course map.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unit<'a> {
    Lesson(&'a Lesson),
    Game(&'a ChapterGame),
}

/// One screen of the course: a step of a lesson, or a game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stop<'a> {
    pub unit: Unit<'a>,
    /// Among the unit's stops, from 0.
    pub index: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Untouched,
    Started {
        done: usize,
        of: usize,
    },
    /// Passed over by the placement check.
    Known,
    Done,
}

/// How many of some units are done or known.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub behind: usize,
    pub of: usize,
}

/// How many of some units are done, and how many others the placement check passed over.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Completion {
    pub done: usize,
    pub known: usize,
    pub of: usize,
}

/// In lower case, and without the apostrophes and hyphens that keyboards and people differ on.
fn search_words(text: &str) -> Vec<String> {
    let text = text
        .to_lowercase()
        .replace(['\'', '’', '‘', 'ʼ', '`', '´'], "");
    let words = text.split(|letter: char| !letter.is_alphanumeric());
    words
        .filter(|word| !word.is_empty())
        .map(str::to_owned)
        .collect()
}

impl Syllabus {
    pub fn units(&self) -> impl Iterator<Item = Unit<'_>> {
        self.chapters.iter().flat_map(Unit::all_of)
    }

    pub fn stops(&self) -> impl Iterator<Item = Stop<'_>> {
        self.units().flat_map(Unit::stops)
    }

    pub fn lesson(&self, id: &str) -> Option<&Lesson> {
        let mut lessons = self.chapters.iter().flat_map(|chapter| &chapter.lessons);
        lessons.find(|lesson| lesson.id == id)
    }

    pub fn stop(&self, id: &str) -> Option<Stop<'_>> {
        self.stops().find(|stop| stop.id() == id)
    }

    pub fn step(&self, id: &str) -> Option<&Step> {
        self.stop(id)?.step()
    }

    pub fn unit_after(&self, unit: Unit) -> Option<Unit<'_>> {
        self.units()
            .skip_while(|other| other.id() != unit.id())
            .nth(1)
    }

    /// The chapter that holds `unit`, and its number from 1.
    pub fn chapter_of(&self, unit: Unit) -> Option<(usize, &Chapter)> {
        (1..)
            .zip(&self.chapters)
            .find(|(_, chapter)| Unit::all_of(chapter).any(|other| other.id() == unit.id()))
    }

    /// Where the learner continues. `None` when nothing is left.
    pub fn resume(&self, progress: &Progress) -> Option<Stop<'_>> {
        let ids: Vec<&str> = self.stops().map(Stop::id).collect();
        self.stops().nth(progress.resume(&ids)?)
    }

    /// The terms that have `search` in a form of their name, and then those whose definition or
    /// lesson's title has its words. Each kind is in alphabetical order.
    pub fn terms_matching(&self, search: &str) -> Vec<&Term> {
        let search = search_words(search);
        let is_named = |term: &Term| {
            let mut forms = term.forms.iter().map(|form| search_words(form).concat());
            forms.any(|form| form.contains(&search.concat()))
        };
        let is_described = |term: &Term| {
            let title = self.lesson(&term.lesson).map_or("", |it| &it.title);
            let words = search_words(&format!("{} {title}", readable(&term.demo.text.text)));
            (search.iter()).all(|wanted| words.iter().any(|word| word.starts_with(wanted)))
        };
        let terms = self.terms.iter();
        let mut terms: Vec<&Term> = terms
            .filter(|it| is_named(it) || is_described(it))
            .collect();
        terms.sort_by_cached_key(|term| (!is_named(term), term.name.to_lowercase()));
        terms
    }

    /// The placement check: a step from each chapter that offers one, in order.
    pub fn placement(&self) -> Vec<&Step> {
        self.placement_by_chapter().map(|(_, step)| step).collect()
    }

    /// What a learner knows who gets the first `right` steps of the placement check right: every
    /// chapter up to the last of them, as the ids that [`Progress::is_known`] is asked about.
    pub fn known_after_placement(&self, right: usize) -> Vec<String> {
        let known = &self.chapters[..self.chapters_known(right)];
        let units = known.iter().flat_map(Unit::all_of);
        units.map(|unit| unit.progress_id().to_owned()).collect()
    }

    /// What to log after `right` right answers. A check that `is_over` replaces any before it. One
    /// that may yet be left half way only adds to them.
    pub fn placement_events(&self, right: usize, is_over: bool, progress: &Progress) -> Vec<Event> {
        let lessons = self.known_after_placement(right);
        let ahead = &self.chapters[self.chapters_known(right)..];
        let mut ahead = ahead.iter().flat_map(Unit::all_of);
        let is_lower = is_over && ahead.any(|unit| progress.is_known(unit.progress_id()));
        let withdrawn = is_lower.then(Vec::new);
        let found = (right > 0 && (is_lower || !is_over)).then_some(lessons);
        let lists = withdrawn.into_iter().chain(found);
        lists.map(|lessons| Event::Placement { lessons }).collect()
    }

    /// Where that learner starts. `None` when they know it all.
    pub fn start_after_placement(&self, right: usize) -> Option<Stop<'_>> {
        let ahead = &self.chapters[self.chapters_known(right)..];
        ahead
            .iter()
            .flat_map(Unit::all_of)
            .flat_map(Unit::stops)
            .next()
    }

    fn chapters_known(&self, right: usize) -> usize {
        let last = self.placement_by_chapter().take(right).last();
        last.map_or(0, |(index, _)| index + 1)
    }

    fn placement_by_chapter(&self) -> impl Iterator<Item = (usize, &Step)> {
        let chapters = self.chapters.iter().enumerate();
        chapters
            .filter_map(|(index, chapter)| Some((index, self.step(chapter.placement.as_ref()?)?)))
    }
}

impl<'a> Unit<'a> {
    pub fn all_of(chapter: &'a Chapter) -> impl Iterator<Item = Unit<'a>> {
        let lessons = chapter.lessons.iter().map(Unit::Lesson);
        lessons.chain(chapter.game.as_ref().map(Unit::Game))
    }

    pub fn id(self) -> &'a str {
        match self {
            Unit::Lesson(lesson) => &lesson.id,
            Unit::Game(game) => &game.id,
        }
    }

    pub fn title(self) -> &'a str {
        match self {
            Unit::Lesson(lesson) => &lesson.title,
            Unit::Game(game) => &game.title,
        }
    }

    /// There is at least one: the loader leaves out a lesson without steps.
    pub fn stops(self) -> impl ExactSizeIterator<Item = Stop<'a>> {
        let count = match self {
            Unit::Lesson(lesson) => lesson.steps.len(),
            Unit::Game(_) => 1,
        };
        (0..count).map(move |index| Stop { unit: self, index })
    }

    /// Where opening the unit leads: its first stop that is not done, or else its start.
    pub fn entrance(self, progress: &Progress) -> Stop<'a> {
        let open = self.stops().find(|stop| !progress.is_done(stop.id()));
        open.unwrap_or(Stop {
            unit: self,
            index: 0,
        })
    }

    pub fn standing(self, progress: &Progress) -> Standing {
        let done = self
            .stops()
            .filter(|stop| progress.is_done(stop.id()))
            .count();
        match (done, self.stops().len()) {
            (done, of) if done == of => Standing::Done,
            _ if progress.is_known(self.progress_id()) => Standing::Known,
            (0, _) => Standing::Untouched,
            (done, of) => Standing::Started { done, of },
        }
    }

    /// Progress files a stop under the part of its id before the slash.
    fn progress_id(self) -> &'a str {
        self.id()
            .split_once('/')
            .map_or(self.id(), |(before, _)| before)
    }
}

impl<'a> Stop<'a> {
    pub fn id(self) -> &'a str {
        self.step().map_or(self.unit.id(), |step| &step.id)
    }

    pub fn step(self) -> Option<&'a Step> {
        match self.unit {
            Unit::Lesson(lesson) => lesson.steps.get(self.index),
            Unit::Game(_) => None,
        }
    }

    /// Within the same unit.
    pub fn previous(self) -> Option<Stop<'a>> {
        self.unit.stops().nth(self.index.checked_sub(1)?)
    }

    /// Within the same unit.
    pub fn next(self) -> Option<Stop<'a>> {
        self.unit.stops().nth(self.index + 1)
    }

    /// The board as the stop opens.
    pub fn scene(self) -> Option<Scene> {
        match self.unit {
            Unit::Lesson(_) => self.step().map(Step::scene),
            Unit::Game(game) => Some(Scene::new(game.spec.start().ok()?.board())),
        }
    }
}

impl Tally {
    pub fn of<'a>(units: impl Iterator<Item = Unit<'a>>, progress: &Progress) -> Tally {
        let Completion { done, known, of } = Completion::of(units, progress);
        Tally {
            behind: done + known,
            of,
        }
    }
}

impl Completion {
    pub fn of<'a>(units: impl Iterator<Item = Unit<'a>>, progress: &Progress) -> Completion {
        let mut completion = Completion::default();
        for standing in units.map(|unit| unit.standing(progress)) {
            completion.done += usize::from(standing == Standing::Done);
            completion.known += usize::from(standing == Standing::Known);
            completion.of += 1;
        }
        completion
    }
}
