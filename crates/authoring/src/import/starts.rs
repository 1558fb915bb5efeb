//! Finding the positions at which a tree's problems start.

use twoeyes_content::{BookPuzzle, caption};
use twoeyes_rules::{Board, Color, Move, Point, PointSet, Position, Rect};
use twoeyes_search::solver::{Goal, Problem};
use twoeyes_sgf::{Node, Tree};

use super::{Candidate, Cause, Judged, MAX_PROBLEMS, Note, markup, variations};
use crate::{comments, export, view};

/// With a longer main line and no answer marked, set-up stones begin a game rather than a problem.
const LONGEST_PROBLEM: usize = 60;

/// A position, with all that the file has said on the way to it.
#[derive(Clone)]
pub struct Start<'a> {
    board: Board,
    player: Option<Color>,
    /// `player` comes from a game's moves, so no comment outranks it.
    is_turn_known: bool,
    text: Option<&'a str>,
    /// Some collections write the task where a game has its result.
    task: Option<&'a str>,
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
    let result = tree.info("RE");
    let has_result = result.is_some_and(|result| comments::is_result(result.value()));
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
        let is_branch = |other: &Node| others.len() > 1 && firsts.is_empty() || other.sets_up();
        let branches: Vec<Node> = others.iter().copied().filter(is_branch).collect();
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
    (start.player, start.is_turn_known) = (Some(replay.to_play), true);
    Ok(start)
}

impl<'a> Start<'a> {
    fn new(board: Board) -> Start<'a> {
        Start {
            board,
            player: None,
            is_turn_known: false,
            text: None,
            task: None,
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
        let task = node.text("RE").filter(|text| !comments::is_result(text));
        self.task = task.or(self.task);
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

    /// The task and the opening comment. Of two that say the same, the fuller is kept.
    fn words(&self) -> Option<String> {
        let [task, text] = [self.task, self.text].map(|words| words.unwrap_or_default().trim());
        let words = if text.contains(task) {
            text.to_owned()
        } else if task.contains(text) {
            task.to_owned()
        } else {
            format!("{task}\n{text}")
        };
        // What we saved ourselves holds no other program's tags.
        let is_ours = self.goal.is_some();
        comments::tidied(&if is_ours {
            words
        } else {
            comments::without_tags(&words)
        })
    }

    /// Settles who plays. `PL` is often left over from an editor's default, so the moves outrank
    /// it, and so does a text that opens with whose turn it is.
    fn settle_player(&mut self) -> Color {
        let words = self.words().unwrap_or_default();
        let said = caption::player(&words);
        let is_open = !self.is_turn_known && self.goal.is_none();
        let announced = caption::announced_player(&words).filter(|_| is_open);
        let stated = announced.or(self.player).or(said);
        let openings = self.openings();
        let opens = |color: &Color| openings.iter().any(|(opener, _)| opener == color);
        let Some(&(opener, played)) = openings.first() else {
            return stated.unwrap_or(Color::Black);
        };
        if let Some(player) = stated.filter(opens).or(self.player.filter(opens)) {
            return player;
        }
        let learner = opener.opponent();
        // A lone first move by the other side is part of the position.
        if let ([node], Some(point)) = (&self.firsts[..], played.point())
            && node.has_move()
            && node.children().len() > 0
            && stated == Some(learner)
            && said.map_or_else(
                || variations::is_choice_for(*node, learner),
                |said| said == learner,
            )
            && let Ok((board, _)) = self.board.after(opener, point)
        {
            self.board = board;
            self.firsts = node.children().collect();
            return learner;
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
            text: self.words(),
            hint: self.hint.and_then(comments::tidied),
            labels: self.labels,
            lines,
        };
        book.view = view::of_book(&book, self.view);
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
