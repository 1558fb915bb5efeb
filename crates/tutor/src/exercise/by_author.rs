//! An exercise that its author judges. It needs no search: the lines are the whole answer.

use twoeyes_content::{BookFault, BookLine, BookPuzzle, BookVerdict, draw_labels};
use twoeyes_judge::Grade;
use twoeyes_rules::{Move, PointSet};
use twoeyes_scene::refusal::Refusal;
use twoeyes_scene::{Mark, Scene, Tone};

use super::{Action, Exercise, Judging, Phase};

/// What there is to say. Its sentence is `twoeyes_text::author_feedback`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum AuthorFeedback {
    #[default]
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

/// The author's lines judge.
#[derive(Clone, Debug, PartialEq)]
pub struct ByAuthor {
    puzzle: BookPuzzle,
    /// Chooses among the author's defences. A restart moves on to the next.
    defence: usize,
    idea_given: bool,
    move_given: bool,
}

impl Exercise<ByAuthor> {
    /// Without `help` there are no hints and no solution until the puzzle is solved.
    pub fn by_author(puzzle: BookPuzzle, help: bool) -> Result<Self, BookFault> {
        puzzle.validate()?;
        let (position, to_play) = (puzzle.after(&[])?, puzzle.to_play);
        let author = ByAuthor {
            puzzle,
            defence: 0,
            idea_given: false,
            move_given: false,
        };
        Ok(Exercise::start(author, position, to_play, help))
    }

    pub const fn puzzle(&self) -> &BookPuzzle {
        &self.judging.puzzle
    }

    /// What the author says about the moves since the learner last chose.
    pub fn comment(&self) -> Option<&str> {
        let moves = self.line();
        let first = match self.state.phase {
            Phase::Solution(_) => moves.len(),
            _ => self.state.decision + 1,
        };
        (first..=moves.len()).rev().find_map(|length| {
            let mut lines = self.lines_ending(&moves[..length]);
            lines.find_map(|line| line.text.as_deref())
        })
    }

    fn lines_ending(&self, moves: &[Move]) -> impl Iterator<Item = &BookLine> {
        let lines = self.puzzle().lines.iter();
        lines.filter(move |line| line.moves == moves)
    }

    /// The rest of each line that passes through the moves so far and has this verdict.
    fn sequels(&self, verdict: Option<BookVerdict>) -> Vec<Vec<Move>> {
        let moves = self.line();
        let lines = self.puzzle().lines_through(&moves);
        let lines = lines.filter(|line| line.verdict == verdict);
        lines
            .map(|line| line.moves[moves.len()..].to_vec())
            .collect()
    }

    fn first_sequel(&self, verdict: Option<BookVerdict>) -> Option<Vec<Move>> {
        self.sequels(verdict).into_iter().next()
    }

    fn give_next_hint(&mut self) {
        if self.puzzle().hint.is_some() && self.moves() == 0 && !self.judging.idea_given {
            self.judging.idea_given = true;
            self.give_hint(AuthorFeedback::Idea);
        } else if let Some([next, ..]) = self.first_sequel(Some(BookVerdict::Right)).as_deref() {
            self.judging.move_given = true;
            self.give_hint(AuthorFeedback::Move(*next));
        }
    }

    /// Answers a right move, unless a right line ends with it.
    fn defend(&mut self) {
        self.judging.move_given = false;
        let sequels = self.sequels(Some(BookVerdict::Right));
        let mut defences = Vec::new();
        for sequel in &sequels {
            match sequel.first() {
                None => return self.respond(Phase::Solved, [], AuthorFeedback::Solved),
                Some(defence) if defences.contains(defence) => {}
                Some(&defence) => defences.push(defence),
            }
        }
        let defence = defences[self.judging.defence % defences.len()];
        if sequels.contains(&vec![defence]) {
            self.respond(Phase::Solved, [defence], AuthorFeedback::Solved);
        } else {
            self.respond(Phase::Solving, [defence], AuthorFeedback::GoesOn);
        }
    }

    /// Plays out the author's line with this verdict. A move that has none is taken back.
    fn reject(&mut self, verdict: Option<BookVerdict>, feedback: AuthorFeedback) {
        if let Some(sequel) = self.first_sequel(verdict) {
            self.respond(Phase::Missed, sequel, feedback);
        } else {
            self.solve_from(self.state.decision);
            self.state.feedback = feedback;
        }
    }
}

impl Judging for ByAuthor {
    type Feedback = AuthorFeedback;

    fn meanwhile(_: &Exercise<Self>) -> &AuthorFeedback {
        &AuthorFeedback::Nothing
    }

    fn tone(exercise: &Exercise<Self>) -> Tone {
        match exercise.feedback() {
            AuthorFeedback::GoesOn | AuthorFeedback::Solved => Tone::Good,
            AuthorFeedback::Refused(_) | AuthorFeedback::Wrong => Tone::Bad,
            _ => Tone::Neutral,
        }
    }

    fn scene(exercise: &Exercise<Self>) -> Scene {
        let (puzzle, decision) = (exercise.puzzle(), exercise.state.decision);
        let (moves, (position, mut scene)) = (exercise.line(), exercise.shown());
        let shown = &moves[..position.turns().len()];
        scene.view = exercise.view_holding(puzzle.view, PointSet::EMPTY);
        if shown.is_empty() {
            draw_labels(&puzzle.labels, &mut scene);
        }
        if exercise.state.phase != Phase::Solving && moves.len() > decision + 1 {
            for (number, played) in (1..).zip(shown.iter().skip(decision)) {
                let point = played.point().filter(|&at| scene.board.get(at).is_some());
                let label = Mark::Label(format!("{number}"));
                scene.mark(point.into_iter().collect(), &label);
            }
        }
        for line in exercise.lines_ending(shown) {
            draw_labels(&line.labels, &mut scene);
        }
        match *exercise.feedback() {
            AuthorFeedback::Refused(refusal) => refusal.draw(&mut scene),
            AuthorFeedback::Move(Move::Play(point)) => scene.mark(point.into(), &Mark::Focus),
            AuthorFeedback::Unlisted(Move::Play(point)) if exercise.awaits_move() => {
                scene.ghosts.insert(point, puzzle.to_play);
            }
            _ => {}
        }
        scene
    }

    fn judge_move(exercise: &mut Exercise<Self>, made: Result<Move, Refusal>) {
        let played = match made {
            Ok(played) => played,
            Err(refusal) => return exercise.state.feedback = AuthorFeedback::Refused(refusal),
        };
        let before = &exercise.line()[..exercise.state.decision];
        let grade = exercise.puzzle().grade(before, played);
        exercise.record_try(grade);
        match grade {
            Grade::Right => exercise.defend(),
            Grade::Wrong => exercise.reject(Some(BookVerdict::Wrong), AuthorFeedback::Wrong),
            _ => exercise.reject(None, AuthorFeedback::Unlisted(played)),
        }
    }

    fn solution(exercise: &Exercise<Self>) -> Option<Vec<Move>> {
        let right = || exercise.first_sequel(Some(BookVerdict::Right));
        exercise.judging.move_given.then(right)?
    }

    /// Pass is offered at every turn or at none, so that the button gives nothing away.
    fn adapt_actions(exercise: &Exercise<Self>, actions: &mut Vec<Action>) {
        let mut own_moves = (exercise.puzzle().lines.iter())
            .filter(|line| line.is_right())
            .flat_map(|line| line.moves.iter().step_by(2));
        if exercise.state.phase == Phase::Solving && own_moves.any(|&own| own == Move::Pass) {
            actions.push(Action::Pass);
        }
    }

    fn act(exercise: &mut Exercise<Self>, action: Action) {
        match action {
            Action::Restart => {
                exercise.judging.defence += 1;
                exercise.judging.move_given = false;
            }
            Action::Hint => exercise.give_next_hint(),
            Action::ShowSolution => exercise.state.feedback = AuthorFeedback::Solution,
            _ => {}
        }
    }
}
