//! Playing a puzzle that its author judges. It needs no search: the lines are the whole answer.

use super::{Action, Attempt, Try};
use twoeyes_content::{BookFault, BookLine, BookPuzzle, BookVerdict};
use twoeyes_judge::Grade;
use twoeyes_rules::{Color, Move, Point, PointSet, Position, Rect};
use twoeyes_scene::refusal::Refusal;
use twoeyes_scene::{Mark, Scene, Tone};

use twoeyes_content::draw_labels;

/// What there is to say. Its sentence is `twoeyes_text::book_feedback`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BookNote {
    Nothing,
    Refused(Refusal),
    /// The move is right, and the author's line goes on.
    GoesOn,
    Solved,
    /// The author calls the move wrong.
    Wrong,
    /// The author gives no verdict on the move.
    Unlisted(Move),
    Idea,
    Move(Move),
    Solution,
}

#[derive(Clone, Debug, PartialEq)]
enum Phase {
    Solving,
    /// The board shows where the learner's move leads, and it has to be taken back.
    Astray,
    Solved,
    /// Stepping through this right line.
    Solution(Vec<Move>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct BookRun {
    puzzle: BookPuzzle,
    help: bool,
    /// Chooses among the author's defences. A restart moves on to the next.
    defence: usize,
    position: Position,
    /// How many moves had been played when the learner last had to choose.
    decision: usize,
    /// How many moves at the end of the position are yet to appear on the board.
    unseen: usize,
    phase: Phase,
    note: BookNote,
    idea_given: bool,
    move_given: bool,
    attempt: Attempt,
    done: bool,
}

impl BookRun {
    /// Without `help` there are no hints and no solution until the puzzle is solved.
    pub fn new(puzzle: BookPuzzle, help: bool) -> Result<BookRun, BookFault> {
        puzzle.validate()?;
        Ok(BookRun {
            position: puzzle.after(&[])?,
            puzzle,
            help,
            defence: 0,
            decision: 0,
            unseen: 0,
            phase: Phase::Solving,
            note: BookNote::Nothing,
            idea_given: false,
            move_given: false,
            attempt: Attempt::default(),
            done: false,
        })
    }

    pub const fn puzzle(&self) -> &BookPuzzle {
        &self.puzzle
    }

    pub const fn attempt(&self) -> &Attempt {
        &self.attempt
    }

    /// Whether it has been solved, or its solution followed to the end, and that has been shown.
    pub const fn is_done(&self) -> bool {
        self.done
    }

    /// How many moves wait to be shown.
    pub const fn unseen(&self) -> usize {
        self.unseen
    }

    /// Shows the next move.
    pub fn advance(&mut self) {
        self.unseen = self.unseen.saturating_sub(1);
        self.done |= self.phase == Phase::Solved && self.unseen == 0;
    }

    pub fn show_all(&mut self) {
        self.unseen = 0;
        self.advance();
    }

    pub fn note(&self) -> BookNote {
        if self.unseen == 0 {
            self.note
        } else {
            BookNote::Nothing
        }
    }

    pub fn tone(&self) -> Tone {
        match self.note() {
            BookNote::GoesOn | BookNote::Solved => Tone::Good,
            BookNote::Refused(_) | BookNote::Wrong => Tone::Bad,
            _ => Tone::Neutral,
        }
    }

    /// The last move on the board, and who made it.
    pub fn last_move(&self) -> Option<(Color, Move)> {
        let turn = self.position.last_turn()?;
        Some((turn.color, turn.played))
    }

    /// What the author says about the moves since the learner last chose.
    pub fn comment(&self) -> Option<&str> {
        let moves = self.moves();
        let first = match self.phase {
            Phase::Solution(_) => moves.len(),
            _ => self.decision + 1,
        };
        let mut lengths = (first..=moves.len()).rev();
        lengths.find_map(|length| {
            let mut lines = self.lines_ending(&moves[..length]);
            lines.find_map(|line| line.text.as_deref())
        })
    }

    pub fn actions(&self) -> Vec<Action> {
        use Action::*;
        let helps = self.help || self.attempt.solved;
        let mut actions = match self.phase {
            Phase::Solving if !helps => vec![Restart],
            Phase::Solving if self.move_given => vec![Restart, ShowSolution],
            Phase::Solving => vec![Restart, Hint],
            Phase::Astray => vec![TakeBack],
            Phase::Solved => vec![Restart],
            Phase::Solution(_) => vec![StepBack, StepForward, TryIt],
        };
        // Offered at every turn or at none, so that the button gives nothing away.
        let mut own_moves = (self.puzzle.lines.iter())
            .filter(|line| line.is_right())
            .flat_map(|line| line.moves.iter().step_by(2));
        if self.phase == Phase::Solving && own_moves.any(|&played| played == Move::Pass) {
            actions.push(Pass);
        }
        actions
    }

    pub fn can(&self, action: Action) -> bool {
        let played = self.position.turns().len();
        self.actions().contains(&action)
            && match (action, &self.phase) {
                (Action::Restart, _) => played > 0,
                (Action::StepBack, _) => played > self.decision,
                (Action::StepForward, Phase::Solution(line)) => played < line.len(),
                _ => true,
            }
    }

    pub fn act(&mut self, action: Action) {
        if !self.can(action) {
            return;
        }
        self.show_all();
        match action {
            Action::Restart => {
                self.defence += 1;
                self.move_given = false;
                self.solve_from(0);
            }
            Action::TakeBack | Action::TryIt => self.solve_from(self.decision),
            Action::Hint => self.hint(),
            Action::ShowSolution => {
                self.record(|attempt| attempt.solution_seen = true);
                self.decision = self.position.turns().len();
                self.phase = Phase::Solution(self.right_line());
                self.step_forward();
            }
            Action::StepForward => self.step_forward(),
            Action::StepBack => drop(self.position.undo()),
            Action::Pass => self.make(Move::Pass),
            _ => {}
        }
    }

    /// The learner taps a point. While moves are being played out, that shows the rest at once.
    pub fn tap(&mut self, point: Point) {
        if self.unseen > 0 {
            self.show_all();
        } else if self.phase == Phase::Solving {
            self.make(point.into());
        }
    }

    pub fn scene(&self) -> Scene {
        let moves = self.moves();
        let shown = &moves[..moves.len() - self.unseen];
        let awaits_move = self.phase == Phase::Solving && self.unseen == 0;
        let position = self.position.truncated(shown.len());
        let mut scene = Scene::of(&position, awaits_move.then_some(self.puzzle.to_play));
        let size = scene.board.size();
        let played: PointSet = moves.iter().filter_map(|played| played.point()).collect();
        let view = self.puzzle.view;
        scene.view = Rect::around(played - view.points())
            .map_or(view, |outside| view.union(outside.widened(1, size)));
        if shown.is_empty() {
            draw_labels(&self.puzzle.labels, &mut scene);
        }
        if self.phase != Phase::Solving && moves.len() > self.decision + 1 {
            for (number, played) in (1..).zip(shown.iter().skip(self.decision)) {
                let point = played.point().filter(|&at| scene.board.get(at).is_some());
                let label = Mark::Label(format!("{number}"));
                scene.mark(point.into_iter().collect(), &label);
            }
        }
        for line in self.lines_ending(shown) {
            draw_labels(&line.labels, &mut scene);
        }
        match self.note() {
            BookNote::Refused(refusal) => refusal.draw(&mut scene),
            BookNote::Move(Move::Play(point)) => scene.mark(point.into(), &Mark::Focus),
            BookNote::Unlisted(Move::Play(point)) if awaits_move => {
                scene.ghosts.insert(point, self.puzzle.to_play);
            }
            _ => {}
        }
        scene
    }

    fn moves(&self) -> Vec<Move> {
        let turns = self.position.turns().iter();
        turns.map(|turn| turn.played).collect()
    }

    fn lines_ending(&self, moves: &[Move]) -> impl Iterator<Item = &BookLine> {
        let lines = self.puzzle.lines.iter();
        lines.filter(move |line| line.moves == moves)
    }

    /// The author's first right line through the moves so far.
    fn right_line(&self) -> Vec<Move> {
        let moves = self.moves();
        let mut lines = self.puzzle.lines_through(&moves);
        let line = lines.find(|line| line.is_right());
        line.map_or(moves.clone(), |line| line.moves.clone())
    }

    fn solve_from(&mut self, moves: usize) {
        self.position = self.position.truncated(moves);
        self.decision = moves;
        self.phase = Phase::Solving;
        self.note = BookNote::Nothing;
    }

    fn hint(&mut self) {
        let played = self.position.turns().len();
        if self.puzzle.hint.is_some() && played == 0 && !self.idea_given {
            self.idea_given = true;
            self.note = BookNote::Idea;
        } else if let Some(&next) = self.right_line().get(played) {
            self.move_given = true;
            self.note = BookNote::Move(next);
        }
        self.record(|attempt| attempt.hints = attempt.hints.saturating_add(1));
    }

    fn step_forward(&mut self) {
        let Phase::Solution(line) = self.phase.clone() else {
            return;
        };
        let length = (self.position.turns().len() + 1).min(line.len());
        self.follow(&line[..length]);
        self.unseen = 0;
        self.note = BookNote::Solution;
        self.done |= length == line.len();
    }

    fn make(&mut self, played: Move) {
        let (color, before) = (self.puzzle.to_play, self.moves());
        if let (Err(why), Some(point)) = (self.position.make(color, played), played.point()) {
            self.note = BookNote::Refused(Refusal { color, point, why });
            return;
        }
        self.decision = before.len();
        let grade = self.puzzle.grade(&before, played);
        self.record(|attempt| {
            attempt.tried.push(Try {
                before,
                played,
                grade,
            });
        });
        match grade {
            Grade::Right => self.defend(),
            Grade::Wrong => self.go_astray(Some(BookVerdict::Wrong), BookNote::Wrong),
            _ => self.go_astray(None, BookNote::Unlisted(played)),
        }
    }

    fn defend(&mut self) {
        self.move_given = false;
        let moves = self.moves();
        if !self.is_at_right_end() {
            let mut defences = Vec::new();
            for line in self.puzzle.lines_through(&moves).filter(|l| l.is_right()) {
                let defence = line.moves[..=moves.len()].to_vec();
                if !defences.contains(&defence) {
                    defences.push(defence);
                }
            }
            self.follow(&defences[self.defence % defences.len()]);
        }
        self.note = BookNote::GoesOn;
        if self.is_at_right_end() {
            self.record(|attempt| attempt.solved = true);
            self.phase = Phase::Solved;
            self.note = BookNote::Solved;
            self.done |= self.unseen == 0;
        }
    }

    fn is_at_right_end(&self) -> bool {
        self.lines_ending(&self.moves()).any(BookLine::is_right)
    }

    /// Plays out the author's line with this verdict. A move that has none is taken back.
    fn go_astray(&mut self, verdict: Option<BookVerdict>, note: BookNote) {
        let moves = self.moves();
        let line = (self.puzzle.lines_through(&moves))
            .find(|line| line.verdict == verdict)
            .map(|line| line.moves.clone());
        match line {
            Some(line) => {
                self.follow(&line);
                self.phase = Phase::Astray;
            }
            None => self.solve_from(self.decision),
        }
        self.note = note;
    }

    /// Adds the rest of `line`, which begins with the moves so far.
    fn follow(&mut self, line: &[Move]) {
        if let Ok(position) = self.puzzle.after(line) {
            self.unseen = line.len() - self.position.turns().len();
            self.position = position;
        }
    }

    fn record(&mut self, change: impl FnOnce(&mut Attempt)) {
        if !self.attempt.solved {
            change(&mut self.attempt);
        }
    }
}
