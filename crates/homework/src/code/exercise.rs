//! A teacher's own exercise, as a link carries it.

use serde::{Deserialize, Serialize};
use twoeyes_content::library::one_line;
use twoeyes_content::{BookLine, BookPuzzle, BookVerdict, CustomExercise, Puzzle};
use twoeyes_judge::theme::Theme;
use twoeyes_rules::{Color, Move, Point};
use twoeyes_search::solver::{Goal, Outcome, Problem};

use super::wire::{Packed, PackedBoard, PackedMove, PackedRect, index_in, value_in};

const GOALS: [Goal; 6] = [
    Goal::Capture,
    Goal::Escape,
    Goal::Kill,
    Goal::Live,
    Goal::Connect,
    Goal::Cut,
];
const OUTCOMES: [Outcome; 4] = [Outcome::Clean, Outcome::Ko, Outcome::Seki, Outcome::Fails];
const COLORS: [Color; 2] = [Color::Black, Color::White];
const VERDICTS: [Option<BookVerdict>; 3] =
    [None, Some(BookVerdict::Right), Some(BookVerdict::Wrong)];
const MAX_ID: usize = 80;
const MAX_LABEL: usize = 3;

#[derive(Serialize, Deserialize)]
pub struct PackedExercise {
    id: String,
    stones: PackedBoard,
    view: PackedRect,
    to_play: u8,
    text: Option<String>,
    hint: Option<String>,
    judged: PackedJudging,
}

#[derive(Serialize, Deserialize)]
enum PackedJudging {
    Proved {
        target: PackedMove,
        other: Option<PackedMove>,
        goal: u8,
        outcome: u8,
        asks_status: bool,
        rating: u16,
        themes: Vec<String>,
    },
    Book {
        labels: Labels,
        lines: Vec<PackedLine>,
    },
}

type Labels = Vec<(PackedMove, String)>;

#[derive(Serialize, Deserialize)]
struct PackedLine {
    /// How many moves it has in common with the line before.
    shared: u8,
    rest: Vec<PackedMove>,
    verdict: u8,
    text: Option<String>,
    labels: Labels,
}

impl Packed for Box<CustomExercise> {
    type Form = PackedExercise;

    fn pack(&self) -> PackedExercise {
        let judged = match &**self {
            CustomExercise::Proved(puzzle) => PackedJudging::Proved {
                target: PackedMove::of(puzzle.problem.target),
                other: puzzle.problem.other.map(PackedMove::of),
                goal: index_in(&GOALS, puzzle.problem.goal),
                outcome: index_in(&OUTCOMES, puzzle.outcome),
                asks_status: puzzle.asks_status,
                rating: puzzle.rating,
                themes: (puzzle.themes.iter().map(|theme| theme.id().into())).collect(),
            },
            CustomExercise::Book(book) => PackedJudging::Book {
                labels: book.labels.pack(),
                lines: pack_lines(&book.lines),
            },
        };
        PackedExercise {
            id: self.id().to_owned(),
            stones: PackedBoard::of(self.board()),
            view: PackedRect::of(self.view()),
            to_play: index_in(&COLORS, self.to_play()),
            text: self.text().map(str::to_owned),
            hint: self.hint().map(str::to_owned),
            judged,
        }
    }

    fn unpack(form: PackedExercise) -> Option<Self> {
        let PackedExercise { text, hint, .. } = form;
        let id = one_line(&form.id).chars().take(MAX_ID).collect();
        let board = form.stones.board()?;
        let view = form.view.rect(board.size())?;
        let to_play = value_in(&COLORS, form.to_play)?;
        Some(Box::new(match form.judged {
            PackedJudging::Proved {
                target,
                other,
                goal,
                outcome,
                asks_status,
                rating,
                themes,
            } => CustomExercise::Proved(Puzzle {
                id,
                line: 0,
                problem: Problem {
                    board,
                    to_play,
                    goal: value_in(&GOALS, goal)?,
                    target: target.point()?,
                    other: other.map_or(Some(None), |other| other.point().map(Some))?,
                },
                view,
                outcome: value_in(&OUTCOMES, outcome)?,
                themes: themes.iter().filter_map(|id| Theme::from_id(id)).collect(),
                rating,
                text,
                hint,
                asks_status,
            }),
            PackedJudging::Book { labels, lines } => CustomExercise::Book(BookPuzzle {
                id,
                line: 0,
                board,
                to_play,
                view,
                text,
                hint,
                labels: Packed::unpack(labels)?,
                lines: unpack_lines(lines)?,
            }),
        }))
    }
}

impl Packed for (Point, String) {
    type Form = (PackedMove, String);

    fn pack(&self) -> Self::Form {
        (PackedMove::of(self.0), self.1.clone())
    }

    fn unpack((packed, label): Self::Form) -> Option<Self> {
        Some((packed.point()?, label.chars().take(MAX_LABEL).collect()))
    }
}

fn pack_lines(lines: &[BookLine]) -> Vec<PackedLine> {
    let mut last: &[Move] = &[];
    let lines = lines.iter().map(|line| {
        let pairs = line.moves.iter().zip(last).take(u8::MAX.into());
        let shared = pairs.take_while(|(a, b)| a == b).count();
        last = &line.moves;
        PackedLine {
            shared: shared as u8,
            rest: line.moves[shared..].to_vec().pack(),
            verdict: index_in(&VERDICTS, line.verdict),
            text: line.text.clone(),
            labels: line.labels.pack(),
        }
    });
    lines.collect()
}

fn unpack_lines(packed: Vec<PackedLine>) -> Option<Vec<BookLine>> {
    let mut lines: Vec<BookLine> = Vec::new();
    for line in packed {
        let last = lines.last().map_or(&[][..], |last| &last.moves);
        let rest: Vec<Move> = Packed::unpack(line.rest)?;
        lines.push(BookLine {
            moves: [last.get(..line.shared.into())?, &rest].concat(),
            verdict: value_in(&VERDICTS, line.verdict)?,
            text: line.text,
            labels: Packed::unpack(line.labels)?,
        });
    }
    Some(lines)
}
