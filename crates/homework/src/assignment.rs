//! What a teacher sets. The field order of these types is the link format: see `docs/formats.md`.

use std::fmt;
use std::hash::Hasher;

use serde::{Deserialize, Serialize};
use twoeyes_game::{GameSpec, Opponent};
use twoeyes_progress::{Day, Document};
use twoeyes_rules::Komi;

use crate::code::{self, Fault, Kind};
use twoeyes_content::CustomExercise;

/// Also the stored draft, which may be incomplete.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Assignment {
    /// Unix time in milliseconds. It keeps apart the same exercises set for two classes.
    pub made_ms: u64,
    pub title: String,
    pub message: String,
    pub due: Option<Day>,
    pub hints: bool,
    pub items: Vec<Item>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Item {
    Lesson(Tag),
    /// `pack` only says which files to look in, so one byte of its tag is enough.
    Puzzle {
        pack: u8,
        id: Tag,
    },
    Own(#[serde(with = "code::wire")] Box<CustomExercise>),
    Game(Practice),
}

/// A digest of a content id. It is as stable as the id, and much shorter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Tag([u8; 4]);

/// A game against the computer, as Black.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Practice {
    pub size: u8,
    pub handicap: u8,
    pub level: Level,
    pub first_capture: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    Easy,
    Normal,
    Hard,
}

/// A digest of a whole assignment, so that a result can only be held against what was really set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct AssignmentId(pub(crate) u64);

/// An assignment that has its code, and can no longer change. It is stored as that code.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Issued {
    pub id: AssignmentId,
    pub code: String,
    pub assignment: Assignment,
}

/// Why an assignment cannot be issued.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    Untitled,
    Empty,
    LongText,
    TooManyItems,
    TooLarge,
    /// The item at this index is not a valid exercise or game.
    Broken(usize),
    /// It holds something that the link format cannot carry.
    Unreadable,
}

impl Document for Assignment {
    const KIND: &'static str = "assignment-draft";
    const VERSION: u32 = 1;
}

impl Document for Issued {
    const KIND: &'static str = "assignment";
    const VERSION: u32 = 1;
}

impl Default for Assignment {
    fn default() -> Assignment {
        Assignment {
            made_ms: 0,
            title: String::new(),
            message: String::new(),
            due: None,
            hints: true,
            items: Vec::new(),
        }
    }
}

impl Assignment {
    pub const MAX_TITLE: usize = 80;
    pub const MAX_MESSAGE: usize = 2000;
    pub const MAX_ITEMS: usize = 100;
    /// In all the authors' lines together. Each has to be played to be checked.
    pub const MAX_LINE_MOVES: usize = 50_000;

    pub fn issue(mut self, now_ms: u64) -> Result<Issued, Flaw> {
        self.made_ms = now_ms;
        self.check()?;
        let code = code::seal(Kind::Assignment, 1, &self).ok_or(Flaw::TooLarge)?;
        // The teacher keeps exactly what the students will get.
        Issued::read(&code).map_err(|_| Flaw::Unreadable)
    }

    fn check(&self) -> Result<(), Flaw> {
        let line_moves = |item: &Item| match item.own() {
            Some(CustomExercise::Book(book)) => {
                book.lines.iter().map(|line| line.moves.len()).sum()
            }
            _ => 0,
        };
        let is_broken = |item: &Item| match item {
            Item::Own(exercise) => exercise.validate().is_err(),
            Item::Game(game) => game.spec(true).start().is_err(),
            Item::Lesson(_) | Item::Puzzle { .. } => false,
        };
        if twoeyes_content::library::one_line(&self.title).is_empty() {
            Err(Flaw::Untitled)
        } else if self.title.chars().count() > Self::MAX_TITLE
            || self.message.chars().count() > Self::MAX_MESSAGE
        {
            Err(Flaw::LongText)
        } else if self.items.is_empty() {
            Err(Flaw::Empty)
        } else if self.items.len() > Self::MAX_ITEMS {
            Err(Flaw::TooManyItems)
        } else if self.items.iter().map(line_moves).sum::<usize>() > Self::MAX_LINE_MOVES {
            Err(Flaw::TooLarge)
        } else {
            let broken = self.items.iter().position(is_broken);
            broken.map_or(Ok(()), |index| Err(Flaw::Broken(index)))
        }
    }

    /// Where the item is. An exercise of one's own is known by its id, since a link leaves out
    /// what students do not need.
    pub fn position(&self, item: &Item) -> Option<usize> {
        self.items
            .iter()
            .position(|other| match (item.own(), other.own()) {
                (Some(a), Some(b)) => a.id() == b.id() && a.board() == b.board(),
                _ => other == item,
            })
    }

    /// Adds the item, or takes it out if it is there.
    pub fn toggle(&mut self, item: Item) {
        match self.position(&item) {
            Some(index) => drop(self.items.remove(index)),
            None => self.items.push(item),
        }
    }

    /// Brings the teacher's own exercises up to date with the library, where `kept` finds one by
    /// its id. One that came with the `original` of a copy may be a stranger of the same id, so
    /// it has to have the same board too.
    pub fn refresh_own(
        &mut self,
        original: &[Item],
        kept: impl Fn(&str) -> Option<CustomExercise>,
    ) {
        for item in &mut self.items {
            if let Some(old) = item.own()
                && let Some(new) = kept(old.id())
                && (new.board() == old.board() || !original.contains(item))
            {
                *item = Item::Own(new.into());
            }
        }
    }

    /// The same terms for some of the items, with no due date.
    pub fn excerpt(&self, title: &str, items: &[usize]) -> Assignment {
        let items = items.iter().filter_map(|&index| self.items.get(index));
        Assignment {
            title: title.chars().take(Self::MAX_TITLE).collect(),
            hints: self.hints,
            items: items.cloned().collect(),
            ..Assignment::default()
        }
    }

    /// Whether some of its puzzles may be in this pack.
    pub fn draws_on(&self, pack_id: &str) -> bool {
        let wanted = Tag::of(pack_id).0[0];
        let mut items = self.items.iter();
        items.any(|item| matches!(item, Item::Puzzle { pack, .. } if *pack == wanted))
    }

    pub fn names(&self, puzzle_id: &str) -> bool {
        let wanted = Tag::of(puzzle_id);
        let mut items = self.items.iter();
        items.any(|item| matches!(item, Item::Puzzle { id, .. } if *id == wanted))
    }

    pub fn has_lessons(&self) -> bool {
        let mut items = self.items.iter();
        items.any(|item| matches!(item, Item::Lesson(_)))
    }

    pub fn has_puzzles(&self) -> bool {
        let mut items = self.items.iter();
        items.any(|item| matches!(item, Item::Puzzle { .. }))
    }
}

impl Item {
    pub fn lesson(id: &str) -> Item {
        Item::Lesson(Tag::of(id))
    }

    pub fn puzzle(pack_id: &str, id: &str) -> Item {
        Item::Puzzle {
            pack: Tag::of(pack_id).0[0],
            id: Tag::of(id),
        }
    }

    fn own(&self) -> Option<&CustomExercise> {
        match self {
            Item::Own(exercise) => Some(exercise),
            _ => None,
        }
    }
}

impl Tag {
    pub fn of(id: &str) -> Tag {
        let digest = digest(id.as_bytes());
        Tag((((digest >> 32) ^ digest) as u32).to_le_bytes())
    }
}

/// FNV-1a.
pub(crate) fn digest(bytes: &[u8]) -> u64 {
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(bytes);
    hasher.finish()
}

impl Default for Practice {
    fn default() -> Practice {
        Practice {
            size: 9,
            handicap: 0,
            level: Level::Easy,
            first_capture: false,
        }
    }
}

impl Practice {
    pub fn spec(self, coach: bool) -> GameSpec {
        GameSpec {
            size: self.size,
            handicap: self.handicap,
            komi: match self.handicap {
                0 => Komi::STANDARD,
                _ => Komi::HALF,
            },
            opponent: self.level.opponent(),
            capture: self.first_capture.then_some(1),
            coach,
            ..GameSpec::default()
        }
    }
}

impl Level {
    pub const ALL: [Level; 3] = [Level::Easy, Level::Normal, Level::Hard];

    pub const fn opponent(self) -> Opponent {
        match self {
            Level::Easy => Opponent::Easy,
            Level::Normal => Opponent::Normal,
            Level::Hard => Opponent::Hard,
        }
    }
}

impl fmt::Display for AssignmentId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl Issued {
    /// Reads the first assignment in `text`, which may be a code, a link or a whole message.
    pub fn read(text: &str) -> Result<Issued, Fault> {
        code::first(text, Kind::Assignment, Issued::unpack)
    }

    pub(crate) fn unpack(code: &str, plain: &[u8]) -> Result<Issued, Fault> {
        let mut assignment: Assignment = code::parse(plain)?;
        assignment.check().map_err(|flaw| match flaw {
            Flaw::LongText | Flaw::TooManyItems | Flaw::TooLarge => Fault::TooLarge,
            _ => Fault::Senseless,
        })?;
        assignment.title = twoeyes_content::library::one_line(&assignment.title);
        let lines: Vec<String> = assignment
            .message
            .lines()
            .map(twoeyes_content::library::one_line)
            .collect();
        assignment.message = lines.join("\n").trim().to_owned();
        Ok(Issued {
            id: AssignmentId(digest(plain)),
            code: code.to_owned(),
            assignment,
        })
    }
}

impl TryFrom<String> for Issued {
    type Error = Fault;

    fn try_from(code: String) -> Result<Issued, Fault> {
        Issued::read(&code)
    }
}

impl From<Issued> for String {
    fn from(issued: Issued) -> String {
        issued.code
    }
}
