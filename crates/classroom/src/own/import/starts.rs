//! Finding the positions at which a tree's problems start.

use twoeyes_course::content::BookPuzzle;
use twoeyes_rules::{Board, Color, Move, Point, PointSet, Position, Rect};
use twoeyes_search::solver::{Goal, Problem};
use twoeyes_sgf::{Node, Tree};

use super::{Candidate, Cause, Judged, MAX_PROBLEMS, Note, markup, variations};
use crate::own::{comments, export};

/// With a longer main line and no answer marked, set-up stones begin a game rather than a problem.
const LONGEST_PROBLEM: usize = 60;

/// A position, with all that the file has said on the way to it.
#[derive(Clone)]
pub struct Start<'a> {
    board: Board,
    player: Option<Color>,
    text: Option<&'a str>,
    hint: Option<&'a str>,
    goal: Option<&'a str>,
    view: Option<Rect>,
    marked: PointSet,
    labels: Vec<(Point, String)>,
    /// The nodes with which its variations begin.
    firsts: Vec<Node<'a>>,
}

pub enum Kind {
    Problems,
    /// One problem, whose position is reached by so many moves.
    Played(usize),
    /// A game of so many moves.
    Game(usize),
}

pub fn kind(tree: &Tree) -> Kind {
    let moves = tree.main_line().filter(|node| node.has_move()).count();
    let opening = || {
        tree.main_line()
            .take_while(|node| !node.has_move())
            .chain([tree.root()])
    };
    let sets_up = |name| opening().any(|node| node.property(name).is_some());
    let is_set_up = sets_up("AB") && sets_up("AW") || tree.info(export::GOAL).is_some();
    let is_answered = tree.nodes().any(variations::says_solved);
    let has_result = tree
        .info("RE")
        .is_some_and(|result| !result.value().trim().is_empty());
    let mut trunk = tree.main_line().enumerate();
    let fork = trunk
        .find(|(_, node)| node.children().len() > 1)
        .map(|(at, _)| at);
    if moves == 0 || is_set_up && (is_answered || moves <= LONGEST_PROBLEM && !has_result) {
        Kind::Problems
    } else if let Some(fork) =
        fork.filter(|_| is_answered && !has_result && moves <= LONGEST_PROBLEM)
    {
        Kind::Played(
            tree.main_line()
                .take(fork + 1)
                .filter(|node| node.has_move())
                .count(),
        )
    } else {
        Kind::Game(moves)
    }
}

/// The first move at or below `node`, unless stones are set up on the way.
fn first_move(node: Node) -> Option<Node> {
    let line = std::iter::successors(Some(node), |node| node.children().next());
    line.take_while(|node| !node.sets_up())
        .find(|node| node.has_move())
}

/// Every set-up position in the tree, in the file's order. Each branch may hold its own.
pub fn set_up_positions(tree: &Tree) -> Result<Vec<Result<Start<'_>, Cause>>, Cause> {
    let mut starts = Vec::new();
    let mut waiting = vec![(tree.root(), Start::new(tree.empty_board()?))];
    while let Some((mut node, mut start)) = waiting.pop() {
        let mut taken = start.take_in(node);
        while taken.is_ok() && !node.has_move() && node.children().len() == 1 {
            let Some(next) = node.children().find(|next| !next.has_move()) else {
                break;
            };
            node = next;
            taken = start.take_in(node);
        }
        if let Err(why) = taken {
            starts.push(Err(why));
            continue;
        }
        let (firsts, others): (Vec<Node>, Vec<Node>) = if node.has_move() {
            (vec![node], Vec::new())
        } else {
            node.children()
                .partition(|&child| first_move(child).is_some())
        };
        if starts.len() + waiting.len() + others.len() > MAX_PROBLEMS {
            return Err(Cause::TooManyProblems);
        }
        let own = |other: &Node| others.len() > 1 && firsts.is_empty() || other.sets_up();
        let branches: Vec<Node> = others.iter().copied().filter(own).collect();
        waiting.extend(
            branches
                .iter()
                .rev()
                .map(|&branch| (branch, start.for_branch())),
        );
        if !firsts.is_empty() || branches.is_empty() {
            starts.push(Ok(Start { firsts, ..start }));
        }
    }
    Ok(starts)
}

/// The position after so many moves of the main line.
pub fn played_position(tree: &Tree, moves: usize) -> Result<Start<'_>, Cause> {
    let replay = tree.replay(Some(moves))?;
    let mut start = Start::new(*replay.position.board());
    let mut played = 0;
    let reached = tree.main_line().take_while(|node| {
        played += usize::from(node.has_move());
        played <= moves
    });
    if let Some(node) = reached.last() {
        start.take_in_remarks(node);
        start.firsts = node.children().collect();
    }
    start.player = Some(replay.to_play);
    Ok(start)
}

impl<'a> Start<'a> {
    fn new(board: Board) -> Start<'a> {
        Start {
            board,
            player: None,
            text: None,
            hint: None,
            goal: None,
            view: None,
            marked: PointSet::EMPTY,
            labels: Vec::new(),
            firsts: Vec::new(),
        }
    }

    /// A collection's own remarks are not about each problem in it.
    fn for_branch(&self) -> Start<'a> {
        Start {
            player: self.player,
            view: self.view,
            ..Start::new(self.board)
        }
    }

    fn take_in(&mut self, node: Node<'a>) -> Result<(), Cause> {
        node.set_up(&mut self.board)?;
        self.take_in_remarks(node);
        Ok(())
    }

    fn take_in_remarks(&mut self, node: Node<'a>) {
        let size = self.board.size();
        self.player = node.player().or(self.player);
        self.text = node
            .text("C")
            .filter(|text| !text.trim().is_empty())
            .or(self.text);
        self.hint = node.text(export::HINT).or(self.hint);
        self.goal = node.text(export::GOAL).or(self.goal);
        self.view = Rect::around(markup::points(node, "VW", size)).or(self.view);
        self.marked |= markup::marked(node, size);
        markup::add_labels(&mut self.labels, node, size);
    }

    /// The first move of each variation.
    fn openings(&self) -> Vec<(Color, Move)> {
        let nodes = self.firsts.iter().filter_map(|&node| {
            Some(node)
                .filter(|node| node.has_move())
                .or_else(|| first_move(node))
        });
        nodes
            .filter_map(|node| node.moves(self.board.size()).next()?.ok())
            .collect()
    }

    /// Settles who plays. A lone first move by the other side is part of the position.
    fn settle_player(&mut self) -> Color {
        let stated = self.player.or_else(|| comments::player(self.text?));
        let openings = self.openings();
        let Some(&(opener, played)) = openings.first() else {
            return stated.unwrap_or(Color::Black);
        };
        let Some(stated) = stated else { return opener };
        if openings.iter().any(|&(color, _)| color == stated) {
            return stated;
        }
        if let ([node], Some(point)) = (&self.firsts[..], played.point())
            && node.has_move()
            && node.children().len() > 0
            && let Ok((board, _)) = self.board.after(opener, point)
        {
            self.board = board;
            self.firsts = node.children().collect();
            return stated;
        }
        opener
    }

    /// For a game, in which what follows is no answer: only the move that was played is kept.
    pub fn game_candidate(mut self) -> Result<Candidate, Cause> {
        let played = self.openings().first().map(|&(_, played)| played);
        self.firsts.clear();
        let mut candidate = self.candidate()?;
        candidate.take_game_move(played);
        Ok(candidate)
    }

    pub fn candidate(mut self) -> Result<Candidate, Cause> {
        let to_play = self.settle_player();
        if self.board.occupied().is_empty() && self.firsts.is_empty() {
            return Err(Cause::Empty);
        }
        let position = Position::new(self.board)?;
        let mut notes: Vec<Note> = Vec::new();
        let lines = variations::read(&self.firsts, &position, to_play, &mut notes)?;
        let judged = self
            .goal
            .map_or(Judged::AsFound, |goal| self.judged(goal, to_play));
        let mut book = BookPuzzle {
            id: String::new(),
            line: 0,
            board: self.board,
            to_play,
            view: Rect::whole_board(self.board.size()),
            text: self.text.and_then(comments::tidied),
            hint: self.hint.and_then(comments::tidied),
            labels: self.labels,
            lines,
        };
        book.view = crate::own::framing(&self.board, self.view, crate::own::answer_points(&book));
        Ok(Candidate {
            book,
            judged,
            notes,
            marked: self.marked & self.board.occupied(),
            stated_view: self.view,
            is_from_game: false,
        })
    }

    /// Reads our own property, such as `GOAL[connect C3 E3]`.
    fn judged(&self, goal: &str, to_play: Color) -> Judged {
        let mut words = goal.split_whitespace();
        let name = words.next().unwrap_or_default();
        let mut points = words.filter_map(|word| word.parse().ok());
        match (name.parse::<Goal>(), points.next()) {
            (Ok(goal), Some(target)) => Judged::Solver(Problem {
                other: points.next(),
                ..Problem::new(self.board, to_play, goal, target)
            }),
            _ if name.eq_ignore_ascii_case(export::BY_AUTHOR) => Judged::Author,
            _ => Judged::AsFound,
        }
    }
}
