//! From SGF's variations to the author's lines, each with its verdict.

use twoeyes_content::{BookLine, BookPuzzle, BookVerdict};
use twoeyes_rules::{Color, GameTree, Move, NodeId, Point, Position};
use twoeyes_sgf::Node;

use super::{Cause, Note, markup};
use crate::comments::{self, Tag};

/// The most moves in one problem's variations together.
const MOST_MOVES: usize = 20_000;
const MOST_NOTES: usize = 12;

#[derive(Clone, Copy, PartialEq)]
enum Sign {
    /// The problem is solved here.
    Solved,
    /// A good move, after which the answer goes on.
    Good,
    Wrong,
    Unclear,
    /// The author rules the move out, without calling it wrong.
    Barred,
}

/// A move in a tree in which the sides take turns.
struct FileMove {
    played: Move,
    /// It counts from 1 along its line.
    number: usize,
    sign: Option<Sign>,
    /// The author wants this defence played rather than those beside it.
    is_chosen: bool,
    /// It stands for stones that are set up, and not for a move. No line can go on past it, but
    /// what follows still says whether the line was right.
    is_set_up: bool,
    text: Option<String>,
    labels: Vec<(Point, String)>,
    /// A right sign lies here or below, with no wrong one on the way.
    leads_right: bool,
    /// An end lies here or below, with no wrong sign on the way.
    is_open: bool,
}

/// What a line is, so far.
#[derive(Clone, Copy, PartialEq)]
enum Standing {
    Right,
    Wrong,
    /// The file marks its right lines, and this is none of them.
    PassedOver,
    Unjudged,
}

struct Reader<'a> {
    learner: Color,
    /// The root stands for the start.
    tree: GameTree<FileMove>,
    lines: Vec<BookLine>,
    notes: &'a mut Vec<Note>,
}

/// Reads the variations that begin with the nodes `firsts`.
pub fn read(
    firsts: &[Node],
    start: &Position,
    learner: Color,
    notes: &mut Vec<Note>,
) -> Result<Vec<BookLine>, Cause> {
    let mut reader = Reader {
        learner,
        tree: GameTree::new(FileMove::new(Move::Pass, 0)),
        lines: Vec::new(),
        notes,
    };
    reader.add_variations(firsts, start.size())?;
    reader.carry_signs_up();
    let is_marked = reader.tree[NodeId::ROOT].leads_right;
    reader.walk(NodeId::ROOT, &mut start.clone(), Standing::Right)?;
    let first_moves = reader.tree.children(NodeId::ROOT).len();
    if !is_marked && first_moves > 1 && reader.lines.iter().any(BookLine::is_right) {
        reader.note(Note::MainLineTaken);
    }
    Ok(reader.lines)
}

/// Whether a node says of its move that it solves the problem.
pub fn says_solved(node: Node) -> bool {
    let solved = |learner| spoken_verdict(node, learner) == Some(BookVerdict::Right);
    Color::BOTH.into_iter().all(solved)
}

/// Whether `learner` has several answers to the move in `node`, and solves the problem by a move
/// of their own.
pub fn is_choice_for(node: Node, learner: Color) -> bool {
    let name = if learner == Color::Black { "B" } else { "W" };
    let mut waiting = vec![node];
    while let Some(next) = waiting.pop() {
        if says_solved(next) {
            return node.children().len() > 1 && next.property(name).is_some();
        }
        waiting.extend(next.children().rev());
    }
    false
}

fn spoken_verdict(node: Node, learner: Color) -> Option<BookVerdict> {
    let mut texts = ["C", "N"].into_iter().filter_map(|name| node.text(name));
    texts.find_map(|text| comments::verdict(text, learner))
}

impl FileMove {
    const fn new(played: Move, number: usize) -> FileMove {
        FileMove {
            played,
            number,
            sign: None,
            is_chosen: false,
            is_set_up: false,
            text: None,
            labels: Vec::new(),
            leads_right: false,
            is_open: false,
        }
    }

    const fn is_learners(&self) -> bool {
        self.number % 2 == 1
    }

    fn annotate(&mut self, node: Node, learner: Color, size: u8) {
        let has = |name| node.property(name).is_some();
        let (good, bad) = match learner {
            Color::Black => ("GB", "GW"),
            Color::White => ("GW", "GB"),
        };
        let comment = node.text("C").unwrap_or_default();
        self.is_chosen |= Tag::Choice.is_in(comment);
        let sign = match spoken_verdict(node, learner) {
            _ if Tag::NotThis.is_in(comment) => Some(Sign::Barred),
            Some(BookVerdict::Right) => Some(Sign::Solved),
            Some(BookVerdict::Wrong) => Some(Sign::Wrong),
            None if has("WV") || has(bad) || has("BM") && self.is_learners() => Some(Sign::Wrong),
            None if has(good) => Some(Sign::Solved),
            None if has("TE") && self.is_learners() => Some(Sign::Good),
            None => has("UC").then_some(Sign::Unclear),
        };
        self.sign = self.sign.or(sign);
        if self.text.is_none() {
            self.text = comments::tidied(&comments::without_verdict(comment, learner));
        }
        markup::add_labels(&mut self.labels, node, size);
    }
}

impl Reader<'_> {
    fn note(&mut self, note: Note) {
        if self.notes.len() < MOST_NOTES && !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }

    fn mover(&self, after: NodeId) -> Color {
        if self.tree[after].is_learners() {
            self.learner.opponent()
        } else {
            self.learner
        }
    }

    /// Lines that begin with the same moves are merged.
    fn child(&mut self, parent: NodeId, played: Move) -> NodeId {
        let child = FileMove::new(played, self.tree[parent].number + 1);
        let is_same = |old: &FileMove, new: &FileMove| old.played == new.played && !old.is_set_up;
        self.tree.find_or_add(parent, child, is_same)
    }

    fn add_variations(&mut self, firsts: &[Node], size: u8) -> Result<(), Cause> {
        let from_root = |&node| (node, NodeId::ROOT);
        let mut waiting: Vec<(Node, NodeId)> = firsts.iter().rev().map(from_root).collect();
        'nodes: while let Some((node, mut at)) = waiting.pop() {
            if at != NodeId::ROOT && node.sets_up() {
                self.note(Note::SetUpInVariation);
                let set_up = FileMove {
                    is_set_up: true,
                    ..FileMove::new(Move::Pass, self.tree[at].number)
                };
                at = self.tree.add(at, set_up);
            }
            for next in node.moves(size) {
                let (color, played) = next?;
                if color != self.mover(at) && at == NodeId::ROOT {
                    self.note(Note::OtherSideFirst);
                    continue 'nodes;
                }
                if color != self.mover(at) {
                    at = self.child(at, Move::Pass);
                }
                if self.tree[at].number >= BookPuzzle::MAX_MOVES - 1 {
                    self.note(Note::LongVariation);
                    continue 'nodes;
                }
                at = self.child(at, played);
            }
            if self.tree.nodes().len() > MOST_MOVES + 1 {
                return Err(Cause::TooManyVariations);
            }
            if at != NodeId::ROOT {
                self.tree[at].annotate(node, self.learner, size);
            }
            waiting.extend(node.children().rev().map(|child| (child, at)));
        }
        Ok(())
    }

    fn carry_signs_up(&mut self) {
        for at in self.tree.nodes().rev() {
            let (sign, children) = (self.tree[at].sign, self.tree.children(at));
            let below = || children.iter().map(|&child| &self.tree[child]);
            let leads_right =
                matches!(sign, Some(Sign::Solved | Sign::Good)) || below().any(|it| it.leads_right);
            let mut playable = below()
                .filter(|it| it.sign != Some(Sign::Barred))
                .peekable();
            let is_open = playable.peek().is_none() || playable.any(|it| it.is_open);
            let is_allowed = !matches!(sign, Some(Sign::Wrong | Sign::Barred));
            self.tree[at].leads_right = leads_right && is_allowed;
            self.tree[at].is_open = is_open && is_allowed;
        }
    }

    /// The standing of `child`, one of `siblings`, on a line that was `standing` before it.
    fn standing(&self, standing: Standing, child: NodeId, siblings: &[NodeId]) -> Standing {
        let next = &self.tree[child];
        let is_marked = siblings.iter().any(|&other| self.tree[other].leads_right);
        let first_open = siblings.iter().find(|&&other| self.tree[other].is_open);
        let is_chosen =
            |it: &FileMove| it.is_chosen && (it.leads_right || !is_marked && it.is_open);
        let is_passed_by = !next.is_learners()
            && !is_chosen(next)
            && siblings.iter().any(|&other| is_chosen(&self.tree[other]));
        match (standing, next.sign) {
            (Standing::Wrong, _) | (_, Some(Sign::Wrong)) => Standing::Wrong,
            (Standing::Right, Some(Sign::Barred)) => Standing::Unjudged,
            (Standing::Right, _) if is_passed_by => Standing::Unjudged,
            (Standing::Right, _) if next.leads_right => Standing::Right,
            (_, Some(Sign::Unclear)) => Standing::Unjudged,
            (Standing::Right, _) if is_marked && next.is_learners() => Standing::PassedOver,
            (Standing::Right, _) if is_marked || !next.is_open => Standing::Unjudged,
            // With no marks to go by, the main line is the answer, against every defence.
            (Standing::Right, _) if next.is_learners() && first_open != Some(&child) => {
                Standing::Unjudged
            }
            _ => standing,
        }
    }

    /// Recurses once for each move of a line, and those are few.
    fn walk(
        &mut self,
        at: NodeId,
        position: &mut Position,
        standing: Standing,
    ) -> Result<(), Cause> {
        let mover = self.mover(at);
        let moves: Vec<Move> = position.turns().iter().map(|turn| turn.played).collect();
        let mut children = self.tree.children(at).to_vec();
        let goes_on = children.iter().any(|&child| self.tree[child].leads_right);
        if standing == Standing::Right && self.tree[at].sign == Some(Sign::Solved) && !goes_on {
            children.clear();
        }
        let ends_at_set_up = children.iter().all(|&child| self.tree[child].is_set_up);
        children.retain(|&child| !self.tree[child].is_set_up);
        if mover != self.learner {
            children.sort_by_key(|&child| !self.tree[child].is_chosen);
        }
        children.retain(|&child| {
            let played = self.tree[child].played;
            let refusal = played
                .point()
                .and_then(|point| position.preview(mover, point).err());
            if let Some(why) = refusal {
                self.note(Note::IllegalMove {
                    before: moves.clone(),
                    played,
                    why,
                });
            }
            refusal.is_none()
        });
        let standings: Vec<Standing> = children
            .iter()
            .map(|&child| self.standing(standing, child, &children))
            .collect();
        let here = &self.tree[at];
        let verdict = match standing {
            _ if ends_at_set_up && !here.is_open && !here.leads_right && here.sign.is_none() => {
                Some(BookVerdict::Wrong)
            }
            Standing::Right if !standings.contains(&Standing::Right) => Some(BookVerdict::Right),
            Standing::Wrong | Standing::PassedOver if children.is_empty() => {
                Some(BookVerdict::Wrong)
            }
            _ => None,
        };
        let FileMove { text, labels, .. } = here;
        if at != NodeId::ROOT
            && (verdict.is_some() || children.is_empty() || text.is_some() || !labels.is_empty())
        {
            if self.lines.len() == BookPuzzle::MAX_LINES {
                return Err(Cause::TooManyVariations);
            }
            self.lines.push(BookLine {
                moves,
                verdict,
                text: text.clone(),
                labels: labels.clone(),
            });
        }
        for (child, standing) in children.into_iter().zip(standings) {
            if position.make(mover, self.tree[child].played).is_ok() {
                self.walk(child, position, standing)?;
                position.undo();
            }
        }
        Ok(())
    }
}
