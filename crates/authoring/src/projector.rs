//! A board to teach on in front of a class: moves, loose stones, marks and liberties.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use twoeyes_rules::{BoardError, Color, Move, Point, PointSet, Position, Rect};
use twoeyes_scene::refusal::Refusal;
use twoeyes_scene::{Mark, Scene, Tone};

const MOST_UNDOS: usize = 400;

/// What a tap does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Pen {
    /// A move, for each side in turn.
    Play,
    /// Places or removes a stone of one colour. It captures as a move would.
    Stone(Color),
    Triangle,
    Letter,
    Liberties,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Act {
    Tap(Pen, Point),
    Pass,
    Clear(u8),
    Undo,
    Redo,
}

/// All that has been done on a [`Projector`], from which it can be brought back.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ProjectorRecord {
    pen: Pen,
    numbered: bool,
    acts: Vec<Act>,
}

#[derive(Clone, Debug, PartialEq)]
struct State {
    position: Position,
    to_play: Color,
    view: Rect,
    marks: BTreeMap<Point, Mark>,
    /// A stone of the group whose liberties are shown.
    counted: Option<Point>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Projector {
    pub pen: Pen,
    /// Whether moves carry their numbers.
    pub numbered: bool,
    now: State,
    earlier: Vec<State>,
    undone: Vec<State>,
    acts: Vec<Act>,
    refusal: Option<Refusal>,
}

impl Projector {
    /// Starts from the board, view and marks of `scene`. Outlined stones get triangles.
    pub fn new(scene: Scene, to_play: Color) -> Result<Projector, BoardError> {
        let Scene {
            board, view, marks, ..
        } = super::sheet::with_triangles(scene);
        Ok(Projector {
            pen: Pen::Play,
            numbered: false,
            now: State {
                position: Position::new(board)?,
                to_play,
                view,
                marks,
                counted: None,
            },
            earlier: Vec::new(),
            undone: Vec::new(),
            acts: Vec::new(),
            refusal: None,
        })
    }

    pub fn record(&self) -> ProjectorRecord {
        ProjectorRecord {
            pen: self.pen,
            numbered: self.numbered,
            acts: self.acts.clone(),
        }
    }

    /// Does it all again, on a projector that is new.
    pub fn resume(&mut self, record: ProjectorRecord) {
        for act in record.acts {
            match act {
                // The exercise may have been moved to a smaller board since.
                Act::Tap(_, point) if !point.is_on(self.now.position.size()) => {}
                Act::Tap(pen, point) => {
                    self.pen = pen;
                    self.tap(point);
                }
                Act::Pass => self.pass(),
                Act::Clear(size) => self.clear(size),
                Act::Undo => self.undo(),
                Act::Redo => self.redo(),
            }
        }
        (self.pen, self.numbered) = (record.pen, record.numbered);
    }

    pub const fn to_play(&self) -> Color {
        self.now.to_play
    }

    pub const fn refusal(&self) -> Option<&Refusal> {
        self.refusal.as_ref()
    }

    /// How many liberties the group has that was last tapped for them.
    pub fn liberties(&self) -> Option<usize> {
        let group = self.now.position.board().group_at(self.now.counted?)?;
        Some(group.liberties.len())
    }

    pub fn tap(&mut self, point: Point) {
        self.acts.push(Act::Tap(self.pen, point));
        let mut next = self.now.clone();
        self.refusal = next.apply(self.pen, point).err();
        if self.refusal.is_none() {
            self.go_to(next);
        }
    }

    pub fn pass(&mut self) {
        self.acts.push(Act::Pass);
        let mut next = self.now.clone();
        next.position.pass(next.to_play);
        next.to_play = next.to_play.opponent();
        self.go_to(next);
    }

    /// An empty board. Undo brings the stones back.
    pub fn clear(&mut self, size: u8) {
        self.acts.push(Act::Clear(size));
        if let Ok(position) = Position::empty(size) {
            let view = Rect::whole_board(size);
            self.go_to(State {
                position,
                to_play: Color::Black,
                view,
                marks: BTreeMap::new(),
                counted: None,
            });
        }
    }

    fn go_to(&mut self, next: State) {
        if next != self.now {
            if self.earlier.len() == MOST_UNDOS {
                self.earlier.remove(0);
            }
            self.earlier.push(std::mem::replace(&mut self.now, next));
            self.undone.clear();
        }
        self.refusal = None;
    }

    pub const fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub const fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub fn undo(&mut self) {
        self.acts.push(Act::Undo);
        self.refusal = None;
        if let Some(earlier) = self.earlier.pop() {
            self.undone.push(std::mem::replace(&mut self.now, earlier));
        }
    }

    pub fn redo(&mut self) {
        self.acts.push(Act::Redo);
        self.refusal = None;
        if let Some(later) = self.undone.pop() {
            self.earlier.push(std::mem::replace(&mut self.now, later));
        }
    }

    pub fn scene(&self) -> Scene {
        let State {
            position,
            to_play,
            view,
            marks,
            counted,
        } = &self.now;
        let placing = match self.pen {
            Pen::Play => Some(*to_play),
            Pen::Stone(color) => Some(color),
            _ => None,
        };
        let mut scene = Scene::of(position, placing);
        scene.view = *view;
        for (number, turn) in (1..1000).zip(position.turns()).filter(|_| self.numbered) {
            let stone: PointSet = turn.played.point().into_iter().collect();
            scene.mark(
                stone & scene.board.occupied(),
                &Mark::Label(format!("{number}")),
            );
        }
        scene.marks.extend(marks.clone());
        counted.inspect(|&stone| scene.show_group(stone, Tone::Neutral));
        self.refusal.inspect(|refusal| refusal.draw(&mut scene));
        scene
    }
}

impl State {
    fn apply(&mut self, pen: Pen, point: Point) -> Result<(), Refusal> {
        let board = *self.position.board();
        let refused = |color| move |why| Refusal { color, point, why };
        match pen {
            Pen::Play => {
                self.position
                    .make(self.to_play, Move::Play(point))
                    .map_err(refused(self.to_play))?;
                self.to_play = self.to_play.opponent();
            }
            Pen::Stone(color) => {
                let mut changed = board.without(point.into());
                if board.get(point) != Some(color) {
                    changed = changed.after(color, point).map_err(refused(color))?.0;
                }
                self.position = Position::new(changed).expect("every group has kept a liberty");
            }
            Pen::Liberties => {
                self.counted = board
                    .get(point)
                    .map(|_| point)
                    .filter(|&stone| self.counted != Some(stone))
            }
            Pen::Triangle | Pen::Letter if self.marks.remove(&point).is_some() => {}
            Pen::Triangle => drop(self.marks.insert(point, Mark::Triangle)),
            Pen::Letter => {
                let mut letters = ('A'..='Z').map(|letter| Mark::Label(letter.into()));
                let free = letters.find(|letter| self.marks.values().all(|mark| mark != letter));
                self.marks.extend(free.map(|letter| (point, letter)));
            }
        }
        // A mark goes with the stone that it was on, or under the one that is played there.
        let now = self.position.board();
        self.marks.retain(|&at, _| now.get(at) == board.get(at));
        self.counted = self.counted.filter(|&stone| now.get(stone).is_some());
        Ok(())
    }
}
