//! A board to teach on in front of a class: moves, loose stones, marks and liberties.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use twoeyes_rules::{BoardError, Color, GameTree, Move, NodeId, Point, PointSet, Position, Rect};
use twoeyes_scene::refusal::Refusal;
use twoeyes_scene::{Mark, Scene, Tone};

/// What a tap does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ProjectorTool {
    /// A move, for each side in turn.
    Play,
    /// Places or removes a stone of one colour. It captures as a move would.
    Stone(Color),
    Triangle,
    Letter,
    Liberties,
}

/// Something that the teacher did.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Act {
    Tap(ProjectorTool, Point),
    Pass,
    Clear(u8),
    Undo,
    Redo,
}

/// All that has been done on a [`Projector`], from which it can be brought back.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ProjectorRecord {
    #[serde(rename = "pen")]
    tool: ProjectorTool,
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
    /// The released name of [`Projector::tool`].
    pub pen: ProjectorTool,
    /// Whether moves carry their numbers.
    pub numbered: bool,
    start: State,
    /// The acts that changed the board. What is done after an undo starts a variation.
    changes: GameTree<Option<Act>>,
    here: NodeId,
    /// What the changes up to `here` make of `start`.
    now: State,
    acts: Vec<Act>,
    refusal: Option<Refusal>,
}

impl Projector {
    /// Starts from the board, view and marks of `scene`. Outlined stones get triangles.
    pub fn new(scene: Scene, to_play: Color) -> Result<Projector, BoardError> {
        let Scene {
            board, view, marks, ..
        } = crate::sheet::with_triangles(scene);
        let start = State {
            position: Position::new(board)?,
            to_play,
            view,
            marks,
            counted: None,
        };
        Ok(Projector {
            pen: ProjectorTool::Play,
            numbered: false,
            now: start.clone(),
            start,
            changes: GameTree::new(None),
            here: NodeId::ROOT,
            acts: Vec::new(),
            refusal: None,
        })
    }

    pub fn record(&self) -> ProjectorRecord {
        ProjectorRecord {
            tool: self.pen,
            numbered: self.numbered,
            acts: self.acts.clone(),
        }
    }

    /// Does it all again, on a projector that is new.
    pub fn resume(&mut self, record: ProjectorRecord) {
        for act in record.acts {
            // The exercise may have been moved to a smaller board since.
            if !matches!(act, Act::Tap(_, point) if !point.is_on(self.now.position.size())) {
                self.act(act);
            }
        }
        (self.pen, self.numbered) = (record.tool, record.numbered);
    }

    pub const fn tool(&self) -> ProjectorTool {
        self.pen
    }

    pub const fn choose_tool(&mut self, tool: ProjectorTool) {
        self.pen = tool;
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
        self.act(Act::Tap(self.pen, point));
    }

    pub fn pass(&mut self) {
        self.act(Act::Pass);
    }

    /// An empty board. Undo brings the stones back.
    pub fn clear(&mut self, size: u8) {
        self.act(Act::Clear(size));
    }

    pub const fn can_undo(&self) -> bool {
        self.changes.parent(self.here).is_some()
    }

    pub const fn can_redo(&self) -> bool {
        !self.changes.children(self.here).is_empty()
    }

    pub fn undo(&mut self) {
        self.act(Act::Undo);
    }

    pub fn redo(&mut self) {
        self.act(Act::Redo);
    }

    fn act(&mut self, act: Act) {
        self.acts.push(act);
        self.refusal = None;
        match act {
            Act::Undo => self.go_to(self.changes.parent(self.here)),
            Act::Redo => self.go_to(self.changes.children(self.here).last().copied()),
            _ => {
                let before = self.now.clone();
                self.refusal = self.now.apply(act).err();
                if self.now != before {
                    self.here = self.changes.add(self.here, Some(act));
                }
            }
        }
    }

    fn go_to(&mut self, node: Option<NodeId>) {
        let Some(node) = node else { return };
        (self.here, self.now) = (node, self.start.clone());
        let line = self.changes.line_to(node).into_iter();
        for act in line.filter_map(|node| self.changes[node]) {
            self.now.apply(act).expect("it was allowed the first time");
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
            ProjectorTool::Play => Some(*to_play),
            ProjectorTool::Stone(color) => Some(color),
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
    /// What is refused changes nothing.
    fn apply(&mut self, act: Act) -> Result<(), Refusal> {
        match act {
            Act::Tap(tool, point) => self.tap(tool, point)?,
            Act::Pass => {
                self.position.pass(self.to_play);
                self.to_play = self.to_play.opponent();
            }
            Act::Clear(size) => {
                if let Ok(position) = Position::empty(size) {
                    *self = State {
                        position,
                        to_play: Color::Black,
                        view: Rect::whole_board(size),
                        marks: BTreeMap::new(),
                        counted: None,
                    };
                }
            }
            Act::Undo | Act::Redo => {}
        }
        Ok(())
    }

    fn tap(&mut self, tool: ProjectorTool, point: Point) -> Result<(), Refusal> {
        let board = *self.position.board();
        let refused = |color| move |why| Refusal { color, point, why };
        match tool {
            ProjectorTool::Play => {
                self.position
                    .make(self.to_play, Move::Play(point))
                    .map_err(refused(self.to_play))?;
                self.to_play = self.to_play.opponent();
            }
            ProjectorTool::Stone(color) => {
                let mut changed = board.without(point.into());
                if board.get(point) != Some(color) {
                    changed = changed.after(color, point).map_err(refused(color))?.0;
                }
                self.position = Position::new(changed).expect("every group has kept a liberty");
            }
            ProjectorTool::Liberties => {
                self.counted = board
                    .get(point)
                    .map(|_| point)
                    .filter(|&stone| self.counted != Some(stone))
            }
            ProjectorTool::Triangle | ProjectorTool::Letter
                if self.marks.remove(&point).is_some() => {}
            ProjectorTool::Triangle => drop(self.marks.insert(point, Mark::Triangle)),
            ProjectorTool::Letter => {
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
