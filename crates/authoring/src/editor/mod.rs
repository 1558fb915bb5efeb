//! What each tap and button of the board editor does to a draft.

mod scene;
mod verdict;

use twoeyes_content::{BookLine, BookPuzzle, BookVerdict};
use twoeyes_rules::{Board, Color, Move, Point, Position, Rect};
use twoeyes_scene::refusal::Refusal;
use twoeyes_search::solver::{Goal, Problem};

use crate::draft::Draft;
use crate::report::SolverReport;
pub use verdict::Finding;
use verdict::GoalSearch;

const MOST_UNDOS: usize = 500;

/// What a tap does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Stone(Color),
    Target,
    /// Plays the moves of a line, for each side in turn.
    Answer,
    Letter,
}

/// A draft, with its undo and what the solver has said of it.
#[derive(Clone, Debug, PartialEq)]
pub struct Editor {
    draft: Draft,
    earlier: Vec<Draft>,
    tool: Tool,
    /// The line on the board. It is always legal.
    line: Vec<Move>,
    refusal: Option<Refusal>,
    /// The latest, which may be on an earlier draft.
    report: Option<(Problem, SolverReport)>,
    goal_search: Option<GoalSearch>,
}

impl Editor {
    pub const fn new(draft: Draft) -> Editor {
        Editor {
            draft,
            earlier: Vec::new(),
            tool: Tool::Stone(Color::Black),
            line: Vec::new(),
            refusal: None,
            report: None,
            goal_search: None,
        }
    }

    pub const fn draft(&self) -> &Draft {
        &self.draft
    }

    /// For the name and the texts, which have the text field's own undo.
    pub const fn words(&mut self) -> [&mut String; 3] {
        [
            &mut self.draft.name,
            &mut self.draft.text,
            &mut self.draft.hint,
        ]
    }

    pub const fn tool(&self) -> Tool {
        self.tool
    }

    pub fn tools(&self) -> Vec<Tool> {
        let judging: &[Tool] = if self.draft.by_author {
            &[Tool::Answer, Tool::Letter]
        } else {
            &[Tool::Target]
        };
        [&Color::BOTH.map(Tool::Stone), judging].concat()
    }

    pub fn choose_tool(&mut self, tool: Tool) {
        (self.tool, self.refusal) = (tool, None);
        if matches!(tool, Tool::Stone(_) | Tool::Target) {
            self.line.clear();
        }
    }

    pub const fn refusal(&self) -> Option<&Refusal> {
        self.refusal.as_ref()
    }

    pub fn line(&self) -> &[Move] {
        &self.line
    }

    /// What the draft says of the line on the board.
    pub fn line_entry(&self) -> Option<&BookLine> {
        self.draft.lines.iter().find(|line| line.moves == self.line)
    }

    /// Changes the draft as one step that can be undone.
    pub fn change(&mut self, change: impl FnOnce(&mut Draft)) {
        let before = self.draft.clone();
        change(&mut self.draft);
        if self.draft != before {
            if self.earlier.len() == MOST_UNDOS {
                self.earlier.remove(0);
            }
            self.earlier.push(before);
        }
        self.settle();
    }

    pub const fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn undo(&mut self) {
        if let Some(earlier) = self.earlier.pop() {
            let [name, text, hint] = self.words().map(std::mem::take);
            self.draft = Draft {
                name,
                text,
                hint,
                ..earlier
            };
            self.settle();
        }
    }

    /// Drops whatever no longer fits the stones, and keeps the goal on the target's side.
    fn settle(&mut self) {
        let draft = &mut self.draft;
        let board = draft.board;
        let color = |point: Point| board.get(point).filter(|_| point.is_on(board.size()));
        let other = draft.other.take().filter(|&other| color(other).is_some());
        draft.target = draft
            .target
            .filter(|&target| color(target).is_some())
            .or(other);
        if let Some(target) = draft.target {
            let is_apart = |&other: &Point| {
                color(other) == color(target) && board.group_at(other) != board.group_at(target)
            };
            draft.other = other
                .filter(is_apart)
                .filter(|_| !draft.goal.is_about_life());
            if draft.goal.attacks() == (color(target) == Some(draft.to_play)) {
                draft.goal = draft.goal.opposite();
            }
        }
        self.refusal = None;
        self.goal_search
            .take_if(|search| search.evidence != self.draft.evidence());
        if !self.tools().contains(&self.tool) {
            self.choose_tool(if self.draft.by_author {
                Tool::Answer
            } else {
                Tool::Target
            });
        }
        if self.position().is_none() {
            self.line.clear();
        }
    }

    /// With a target chosen, the goal decides who plays.
    pub fn set_goal(&mut self, goal: Goal) {
        self.change(|draft| {
            draft.goal = goal;
            if let Some(owner) = draft.target.and_then(|target| draft.board.get(target)) {
                draft.to_play = if goal.attacks() {
                    owner.opponent()
                } else {
                    owner
                };
            }
        });
    }

    /// The stones keep their coordinates, and those that no longer fit come off.
    pub fn resize(&mut self, size: u8) {
        let Ok(mut board) = Board::new(size) else {
            return;
        };
        self.change(|draft| {
            for point in draft.board.occupied() & board.points() {
                board.set(point, draft.board.get(point));
            }
            let was_whole = draft.view == Some(Rect::whole_board(draft.board.size()));
            (draft.board, draft.view) = (board, was_whole.then(|| Rect::whole_board(size)));
            let labels = draft.lines.iter_mut().map(|line| &mut line.labels);
            for labels in labels.chain([&mut draft.labels]) {
                labels.retain(|(point, _)| point.is_on(size));
            }
        });
    }

    /// Whether the exercise shows only the stones and a margin.
    pub fn is_cropped(&self) -> bool {
        self.draft.view != Some(Rect::whole_board(self.draft.board.size()))
    }

    pub fn set_cropped(&mut self, cropped: bool) {
        self.change(|draft| draft.view = (!cropped).then(|| Rect::whole_board(draft.board.size())));
    }

    pub fn clear(&mut self) {
        self.change(|draft| {
            draft.board = draft.board.without(draft.board.occupied());
            (draft.lines, draft.labels, draft.view) = (Vec::new(), Vec::new(), None);
        });
        self.choose_tool(Tool::Stone(Color::Black));
    }

    pub fn tap(&mut self, point: Point) {
        match self.tool {
            Tool::Stone(color) => self.change(|draft| {
                let is_there = draft.board.get(point) == Some(color);
                draft.board.set(point, (!is_there).then_some(color));
                // A view that was fitted to other stones must not hide this one.
                draft.view = draft.view.filter(|view| view.contains(point));
            }),
            Tool::Target => self.change(|draft| choose_target(draft, point)),
            Tool::Answer => self.extend_line(point.into()),
            Tool::Letter if self.line.is_empty() => {
                self.change(|draft| toggle_letter(&mut draft.labels, point))
            }
            Tool::Letter => self.change_entry(|line| toggle_letter(&mut line.labels, point)),
        }
    }

    pub fn extend_line(&mut self, played: Move) {
        let (color, Some(mut position)) = (self.mover(), self.position()) else {
            return;
        };
        self.refusal = None;
        match (position.make(color, played), played.point()) {
            (Err(why), Some(point)) => self.refusal = Some(Refusal { color, point, why }),
            _ if self.line.len() < BookPuzzle::MAX_MOVES => self.line.push(played),
            _ => {}
        }
    }

    /// Puts a line on the board, as far as it can be played.
    pub fn show_line(&mut self, moves: &[Move]) {
        self.choose_tool(Tool::Answer);
        self.line.clear();
        for &played in moves {
            self.extend_line(played);
            if self.refusal.is_some() {
                break;
            }
        }
    }

    /// Takes the last move off the line on the board.
    pub fn step_back(&mut self) {
        self.choose_tool(Tool::Answer);
        self.line.pop();
    }

    pub fn judge_line(&mut self, verdict: Option<BookVerdict>) {
        self.change_entry(|line| line.verdict = verdict);
    }

    pub fn comment_line(&mut self, text: &str) {
        self.change_entry(|line| line.text = Some(text.to_owned()).filter(|text| !text.is_empty()));
    }

    pub fn remove_line(&mut self, moves: &[Move]) {
        self.change(|draft| draft.lines.retain(|line| line.moves != moves));
    }

    fn change_entry(&mut self, change: impl FnOnce(&mut BookLine)) {
        let moves = self.line.clone();
        self.change(|Draft { lines, .. }| {
            let found = lines.iter().position(|line| line.moves == moves);
            if moves.is_empty() || found.is_none() && lines.len() == BookPuzzle::MAX_LINES {
                return;
            }
            let index = found.unwrap_or(lines.len());
            lines.extend(found.is_none().then(|| BookLine::new(moves, None)));
            change(&mut lines[index]);
            if lines[index] == BookLine::new(lines[index].moves.clone(), None) {
                lines.remove(index);
            }
        });
    }

    fn mover(&self) -> Color {
        let to_play = self.draft.to_play;
        if self.line.len().is_multiple_of(2) {
            to_play
        } else {
            to_play.opponent()
        }
    }

    fn position(&self) -> Option<Position> {
        self.draft.book().after(&self.line).ok()
    }
}

/// A second group of the same colour joins the first, for the goals that can have two.
fn choose_target(draft: &mut Draft, point: Point) {
    let Some(group) = draft.board.group_at(point) else {
        return;
    };
    let is_in_group =
        |stone: Option<Point>| stone.is_some_and(|stone| group.stones.contains(stone));
    let first_color = draft.target.and_then(|target| draft.board.get(target));
    if is_in_group(draft.target) {
        draft.target = draft.other.take();
    } else if is_in_group(draft.other) {
        draft.other = None;
    } else if first_color == Some(group.color) && !draft.goal.is_about_life() {
        draft.other = Some(point);
    } else {
        (draft.target, draft.other) = (Some(point), None);
    }
}

fn toggle_letter(labels: &mut Vec<(Point, String)>, point: Point) {
    if let Some(index) = labels.iter().position(|&(at, _)| at == point) {
        labels.remove(index);
        return;
    }
    let is_free = |letter: &String| labels.iter().all(|(_, label)| label != letter);
    let letter = ('A'..='Z').map(String::from).find(is_free);
    labels.extend(letter.map(|letter| (point, letter)));
}
