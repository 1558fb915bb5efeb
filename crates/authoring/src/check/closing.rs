//! Holds a step's closing words to every answer that it accepts.

use std::mem::discriminant;

use twoeyes_rules::{Move, Point, PointSet};

use super::Checked;
use twoeyes_content::claim::{Piece, Prover, SearchProver, names_answer, pieces};
use twoeyes_content::{ContentError, Play, Rank, Source, Step, Task};
use twoeyes_judge::{self as judge, Ask, Grade, Judge, Question};
use twoeyes_locale::t;
use twoeyes_tutor::lesson::{self, LadderReading, RightAnswer};

/// How many ways of doing a `move` step its closing words are held against.
pub const MOST_WAYS: usize = 400;

/// The points at which the first tap is right, in a step that one point answers or begins.
pub fn accepted(step: &Step, checked: &Checked) -> PointSet {
    let first_points = |moves: &[Move]| moves.iter().filter_map(|it| it.point()).collect();
    match (&step.task, checked.key.as_ref().map(|key| &key.answer)) {
        (Task::Play(_), _) => (checked.audit.iter())
            .map(|audit| -> PointSet { first_points(&audit.right) })
            .collect(),
        (Task::Move { moves: 1, .. }, _) => {
            first_points(&lesson::ways(step, MOST_WAYS).unwrap_or_default().concat())
        }
        (Task::Try, _) => lesson::asked_refusals(step),
        (Task::Ladder { target }, _) => {
            let ataris = LadderReading::new(&step.setup, *target).good_ataris();
            ataris.into_iter().collect()
        }
        (Task::Tap { any: true, .. }, Some(RightAnswer::Points(wanted))) => wanted.points,
        (_, Some(RightAnswer::Advice { ranked, .. })) => {
            let good = ranked.iter().filter(|(rank, ..)| *rank != Rank::Poor);
            good.map(|(_, points, _)| *points).collect()
        }
        _ => PointSet::EMPTY,
    }
}

/// Claims about the learner's answer must hold for each that is accepted.
pub fn after_each_answer(
    step: &Step,
    checked: &Checked,
    prover: &dyn Prover,
) -> Option<ContentError> {
    let is_move = matches!(step.task, Task::Move { .. });
    let done = step.done.as_ref();
    let done = done.filter(|done| names_answer(&done.text) && !is_move)?;
    let start = step.setup.context().proving(prover);
    let answers = accepted(step, checked);
    if answers.is_empty() {
        return Some(start.verify(&done.text).err()?.at(done));
    }
    answers.iter().find_map(|point| {
        let why = start.verify_after(point, &done.text).err()?;
        Some(after(&[point.into()], why.at(done)))
    })
}

/// The closing words of a `move` step, and the opponent's reply, must fit each of `ways`.
pub fn after_ways(step: &Step, ways: &[Vec<Move>], prover: &dyn Prover) -> Option<ContentError> {
    let error = |way: &[Move]| match lesson::after_way(step, way) {
        Ok(end) => {
            let done = step.done.as_ref()?;
            let filled = end.fill(&done.text);
            let verified = filled.and_then(|_| end.proving(prover).verify(&done.text));
            Some(verified.err()?.at(done))
        }
        Err(why) => Some(ContentError::new(
            step.line,
            t!("check-illegal-reply", why = why.to_string()),
            t!("check-illegal-reply-fix"),
        )),
    };
    ways.iter().find_map(|way| Some(after(way, error(way)?)))
}

fn after(answer: &[Move], error: ContentError) -> ContentError {
    ContentError {
        cause: t!(
            "check-after-answer",
            answer = format!("{answer:?}"),
            cause = error.cause
        ),
        ..error
    }
}

/// Where a step accepts answers that are unlike each other, a sentence written for one of them may
/// be false after another, and only a claim can show that it is not.
pub fn warning(step: &Step, checked: &Checked) -> Option<ContentError> {
    if matches!(step.task, Task::Move { .. }) {
        let shortest = lesson::ways(step, MOST_WAYS).ok()?;
        return after_ways(
            step,
            &lesson::roundabout_ways(step, &shortest, MOST_WAYS),
            &SearchProver,
        );
    }
    let (one, other) = unlike_answers(step, checked)?;
    unheld(step.done.as_ref()?, &one, &other)
}

/// The same for an answer that is accepted beside those of [`accepted`].
pub fn after_further_answer(step: &Step, checked: &Checked, point: Point) -> Option<ContentError> {
    let (done, first) = (step.done.as_ref()?, accepted(step, checked).first()?);
    let start = step.setup.context().proving(&SearchProver);
    match start.verify_after(point, &done.text) {
        Ok(()) => unheld(done, &[first.into()], &[point.into()]),
        Err(why) => Some(after(&[point.into()], why.at(done))),
    }
}

fn unheld(done: &Source, one: &[Move], other: &[Move]) -> Option<ContentError> {
    let sentence = unclaimed_sentence(&done.text)?;
    Some(ContentError::new(
        done.line,
        t!(
            "check-unheld",
            one = format!("{one:?}"),
            other = format!("{other:?}"),
            sentence
        ),
        t!("check-unheld-fix"),
    ))
}

fn unlike_answers(step: &Step, checked: &Checked) -> Option<(Vec<Move>, Vec<Move>)> {
    let answers = accepted(step, checked);
    let first = answers.first()?;
    let mut others = answers.iter().skip(1);
    let pair = |other: Point| (vec![first.into()], vec![other.into()]);
    match &step.task {
        Task::Try => {
            let (position, color) = (&step.setup.position, step.setup.to_play);
            let reason = |point| {
                position
                    .preview(color, point)
                    .err()
                    .map(|why| discriminant(&why))
            };
            others
                .find(|&other| reason(other) != reason(first))
                .map(pair)
        }
        Task::Ladder { .. } => others.next().map(pair),
        Task::Play(play) => {
            let main_line = &checked.audit.as_ref()?.main_line;
            others
                .next()
                .map(pair)
                .or_else(|| leaving_chase(play, main_line))
        }
        // The author has named each point that is accepted.
        _ => None,
    }
}

/// Where the main line is atari after atari, its start and a right line that lets up at that point.
fn leaving_chase(play: &Play, main_line: &[Move]) -> Option<(Vec<Move>, Vec<Move>)> {
    let problem = play.problem;
    let presses = |line: &[Move]| {
        judge::replay(&problem, line).is_some_and(|position| {
            let runner = position.board().group_at(problem.target);
            runner.is_none_or(|runner| runner.in_atari())
        })
    };
    let mut turns = (0..main_line.len()).step_by(2);
    if play.first_move_only || !turns.clone().all(|at| presses(&main_line[..=at])) {
        return None;
    }
    let mut judge = Judge::default();
    turns.next();
    turns.find_map(|at| {
        let line = main_line[..at].to_vec();
        // Stones that are in atari already are caught, whatever is played before taking them.
        let is_caught = presses(&line);
        let question = Question {
            problem,
            line,
            ask: Ask::Map,
        };
        let (false, judge::Judgement::Map(map)) = (is_caught, judge.answer(&question)) else {
            return None;
        };
        let right = map
            .into_iter()
            .filter(|&(_, outcome)| Grade::of(outcome, play.outcome, problem.goal) == Grade::Right);
        let mut lines = right.map(|(played, _)| [&main_line[..at], &[played]].concat());
        Some((
            main_line[..=at].to_vec(),
            lines.find(|line| !presses(line))?,
        ))
    })
}

/// The first sentence that has neither a formula nor a rule in it.
fn unclaimed_sentence(text: &str) -> Option<String> {
    const ENDS: [char; 3] = ['.', '!', '?'];
    const CHECKED: &str = "\0";
    let mut marked = String::new();
    for piece in pieces(text).ok()? {
        match piece {
            Piece::Plain(words) => marked += words,
            Piece::General(words) if words.ends_with(ENDS) => marked.extend([CHECKED, "."]),
            _ => marked += CHECKED,
        }
    }
    let mut sentences = marked.split_inclusive(ENDS).map(str::trim);
    let is_unclaimed =
        |words: &&str| !words.contains(CHECKED) && words.contains(char::is_alphabetic);
    sentences.find(is_unclaimed).map(str::to_owned)
}
