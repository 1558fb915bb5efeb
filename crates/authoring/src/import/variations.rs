//! From SGF's variations to the author's lines, each with its verdict.

use twoeyes_content::{BookLine, BookPuzzle, BookVerdict};
use twoeyes_rules::{Color, Move, Point, Position};
use twoeyes_sgf::Node;

use super::{Cause, Note, markup};
use crate::comments::{self, Tag};

/// The most moves in one problem's variations together.
const MAX_TWIGS: usize = 20_000;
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
struct Twig {
    played: Move,
    depth: usize,
    children: Vec<usize>,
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
enum Course {
    Right,
    Wrong,
    /// The file marks its right lines, and this is none of them.
    PassedOver,
    Unjudged,
}

struct Reader<'a> {
    learner: Color,
    /// The start comes first, and every twig after its parent.
    twigs: Vec<Twig>,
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
        twigs: vec![Twig::new(Move::Pass, 0)],
        lines: Vec::new(),
        notes,
    };
    reader.grow(firsts, start.size())?;
    reader.spread_signs();
    let is_marked = reader.twigs[0].leads_right;
    reader.walk(0, &mut start.clone(), Course::Right)?;
    let first_moves = reader.twigs[0].children.len();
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

impl Twig {
    const fn new(played: Move, depth: usize) -> Twig {
        Twig {
            played,
            depth,
            children: Vec::new(),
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
        self.depth % 2 == 1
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

    fn mover(&self, after: usize) -> Color {
        if self.twigs[after].is_learners() {
            self.learner.opponent()
        } else {
            self.learner
        }
    }

    fn child(&mut self, parent: usize, played: Move) -> Result<usize, Cause> {
        let is_same = |twig: &Twig| twig.played == played && !twig.is_set_up;
        let mut children = self.twigs[parent].children.iter();
        match children.find(|&&child| is_same(&self.twigs[child])) {
            Some(&same) => Ok(same),
            None => self.add(parent, Twig::new(played, self.twigs[parent].depth + 1)),
        }
    }

    fn add(&mut self, parent: usize, twig: Twig) -> Result<usize, Cause> {
        let index = self.twigs.len();
        if index > MAX_TWIGS {
            return Err(Cause::TooManyVariations);
        }
        self.twigs.push(twig);
        self.twigs[parent].children.push(index);
        Ok(index)
    }

    fn grow(&mut self, firsts: &[Node], size: u8) -> Result<(), Cause> {
        let mut waiting: Vec<(Node, usize)> = firsts.iter().rev().map(|&node| (node, 0)).collect();
        'nodes: while let Some((node, mut at)) = waiting.pop() {
            if at != 0 && node.sets_up() {
                self.note(Note::SetUpInVariation);
                let set_up = Twig {
                    is_set_up: true,
                    ..Twig::new(Move::Pass, self.twigs[at].depth)
                };
                at = self.add(at, set_up)?;
            }
            for next in node.moves(size) {
                let (color, played) = next?;
                if color != self.mover(at) && at == 0 {
                    self.note(Note::OtherSideFirst);
                    continue 'nodes;
                }
                if color != self.mover(at) {
                    at = self.child(at, Move::Pass)?;
                }
                if self.twigs[at].depth >= BookPuzzle::MAX_MOVES - 1 {
                    self.note(Note::LongVariation);
                    continue 'nodes;
                }
                at = self.child(at, played)?;
            }
            if at != 0 {
                self.twigs[at].annotate(node, self.learner, size);
            }
            waiting.extend(node.children().rev().map(|child| (child, at)));
        }
        Ok(())
    }

    fn spread_signs(&mut self) {
        for index in (0..self.twigs.len()).rev() {
            let Twig {
                sign, ref children, ..
            } = self.twigs[index];
            let below = || children.iter().map(|&child| &self.twigs[child]);
            let leads_right = matches!(sign, Some(Sign::Solved | Sign::Good))
                || below().any(|twig| twig.leads_right);
            let mut playable = below()
                .filter(|twig| twig.sign != Some(Sign::Barred))
                .peekable();
            let is_open = playable.peek().is_none() || playable.any(|twig| twig.is_open);
            let is_allowed = !matches!(sign, Some(Sign::Wrong | Sign::Barred));
            let twig = &mut self.twigs[index];
            twig.leads_right = leads_right && is_allowed;
            twig.is_open = is_open && is_allowed;
        }
    }

    /// The course of `child`, one of `siblings`, on a line that was `course` before it.
    fn course(&self, course: Course, child: usize, siblings: &[usize]) -> Course {
        let twig = &self.twigs[child];
        let is_marked = siblings.iter().any(|&other| self.twigs[other].leads_right);
        let first_open = siblings.iter().find(|&&other| self.twigs[other].is_open);
        let is_chosen =
            |twig: &Twig| twig.is_chosen && (twig.leads_right || !is_marked && twig.is_open);
        let is_passed_by = !twig.is_learners()
            && !is_chosen(twig)
            && siblings.iter().any(|&other| is_chosen(&self.twigs[other]));
        match (course, twig.sign) {
            (Course::Wrong, _) | (_, Some(Sign::Wrong)) => Course::Wrong,
            (Course::Right, Some(Sign::Barred)) => Course::Unjudged,
            (Course::Right, _) if is_passed_by => Course::Unjudged,
            (Course::Right, _) if twig.leads_right => Course::Right,
            (_, Some(Sign::Unclear)) => Course::Unjudged,
            (Course::Right, _) if is_marked && twig.is_learners() => Course::PassedOver,
            (Course::Right, _) if is_marked || !twig.is_open => Course::Unjudged,
            // With no marks to go by, the main line is the answer, against every defence.
            (Course::Right, _) if twig.is_learners() && first_open != Some(&child) => {
                Course::Unjudged
            }
            _ => course,
        }
    }

    /// Recurses once for each move of a line, and those are few.
    fn walk(&mut self, index: usize, position: &mut Position, course: Course) -> Result<(), Cause> {
        let mover = self.mover(index);
        let moves: Vec<Move> = position.turns().iter().map(|turn| turn.played).collect();
        let mut children = self.twigs[index].children.clone();
        let goes_on = children.iter().any(|&child| self.twigs[child].leads_right);
        if course == Course::Right && self.twigs[index].sign == Some(Sign::Solved) && !goes_on {
            children.clear();
        }
        let ends_at_set_up = children.iter().all(|&child| self.twigs[child].is_set_up);
        children.retain(|&child| !self.twigs[child].is_set_up);
        if mover != self.learner {
            children.sort_by_key(|&child| !self.twigs[child].is_chosen);
        }
        children.retain(|&child| {
            let played = self.twigs[child].played;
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
        let courses: Vec<Course> = children
            .iter()
            .map(|&child| self.course(course, child, &children))
            .collect();
        let twig = &self.twigs[index];
        let verdict = match course {
            _ if ends_at_set_up && !twig.is_open && !twig.leads_right && twig.sign.is_none() => {
                Some(BookVerdict::Wrong)
            }
            Course::Right if !courses.contains(&Course::Right) => Some(BookVerdict::Right),
            Course::Wrong | Course::PassedOver if children.is_empty() => Some(BookVerdict::Wrong),
            _ => None,
        };
        let Twig { text, labels, .. } = twig;
        if index != 0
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
        for (child, course) in children.into_iter().zip(courses) {
            if position.make(mover, self.twigs[child].played).is_ok() {
                self.walk(child, position, course)?;
                position.undo();
            }
        }
        Ok(())
    }
}
