//! Goes through a game three times: a glance at each position, a search of each, and a close
//! comparison at the few moves that may matter.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use twoeyes_rules::{Color, Move};
use twoeyes_search::opponent::lead_for;

use super::question::Subject;
use super::{Contrast, Look, Moment, ReviewAnswer, ReviewQuestion, Transcript};

/// No smaller cost is spoken of, at any level.
const LEAST_COST: f32 = 3.0;
/// Where the lead swings by the first figure and straight back, both players seem to err if only the
/// position between their moves is misjudged. So each move must cost the second.
const SWING: f32 = 3.5;
const LEAST_SWING_COST: f32 = 6.0;
/// A mistake stands out by this factor from what the player loses on an ordinary move.
const STANDS_OUT: f32 = 1.5;
/// The mistakes that are shown, up to 9x9 and beyond. Twice as many are compared.
const MOST_MISTAKES: [usize; 2] = [3, 5];
const MOST_FINDS: usize = 2;
/// A lead of this many points for each empty point is not expected to be caught up.
const DECISIVE: f32 = 0.3;
/// The time of a glance, a search and a comparison, roughly.
const EFFORTS: [usize; 3] = [1, 20, 200];

#[derive(Clone, Debug, PartialEq)]
pub struct GameReview {
    game: Transcript,
    notes: Notes,
    /// What is to be compared, by the number of moves before it. Empty until all is searched.
    candidates: Vec<(usize, Subject)>,
    moments: Vec<Moment>,
}

/// What a review has found out so far. Each is indexed by the number of moves played.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Notes {
    leads: Vec<f32>,
    looks: Vec<Look>,
    contrasts: BTreeMap<usize, Option<Contrast>>,
}

impl GameReview {
    pub fn new(game: Transcript) -> GameReview {
        GameReview::resumed(game, Notes::default())
    }

    /// `notes` are from a review of the same game.
    pub fn resumed(game: Transcript, notes: Notes) -> GameReview {
        let mut review = GameReview {
            game,
            notes,
            candidates: Vec::new(),
            moments: Vec::new(),
        };
        review.select();
        review
    }

    pub const fn game(&self) -> &Transcript {
        &self.game
    }

    pub const fn notes(&self) -> &Notes {
        &self.notes
    }

    pub fn set_side(&mut self, side: Option<Color>) {
        self.game.side = side;
        self.select();
    }

    /// Black's lead after each number of moves, as far as it is known.
    pub fn leads(&self) -> &[f32] {
        &self.notes.leads
    }

    /// The search after each number of moves, as far as it has come.
    pub fn looks(&self) -> &[Look] {
        &self.notes.looks
    }

    /// In the order of the game. Empty until the review is complete.
    pub fn moments(&self) -> &[Moment] {
        &self.moments
    }

    /// The moments that are not finds, worst first.
    pub fn mistakes(&self) -> Vec<&Moment> {
        let mut mistakes: Vec<&Moment> = self.moments.iter().filter(|it| !it.is_find).collect();
        mistakes.sort_by(|a, b| b.contrast.cost.total_cmp(&a.contrast.cost));
        mistakes
    }

    /// A reviewed side that lost much over the game with no mistake to show for it, and how much.
    pub fn slide(&self) -> Option<(Color, f32)> {
        let change = self.leads().last()? - self.leads()[0];
        let loser = if change < 0.0 {
            Color::Black
        } else {
            Color::White
        };
        let is_slide = change.abs() >= f32::from(self.game.record.position.size())
            && self.game.side.is_none_or(|side| side == loser)
            && self.is_complete()
            && self.mistakes().iter().all(|it| it.color != loser);
        is_slide.then_some((loser, change.abs()))
    }

    pub fn is_complete(&self) -> bool {
        self.pending().is_none()
    }

    /// The share of the work that is done, from 0 to 1.
    pub fn progress(&self) -> f32 {
        let Notes {
            leads,
            looks,
            contrasts,
        } = &self.notes;
        let positions = self.game.record.moves() + 1;
        let compared = self
            .candidates
            .iter()
            .filter(|it| contrasts.contains_key(&it.0));
        let most = 2 * self.most_mistakes() + MOST_FINDS;
        let effort = |counts: [usize; 3]| -> usize {
            counts
                .iter()
                .zip(EFFORTS)
                .map(|(count, each)| count * each)
                .sum()
        };
        match self.is_complete() {
            true => 1.0,
            false => {
                effort([leads.len(), looks.len(), compared.count()]) as f32
                    / effort([positions, positions, most]) as f32
            }
        }
    }

    pub fn question(&self) -> Option<ReviewQuestion> {
        let (at, subject) = self.pending()?;
        let record = self.game.after(at);
        Some(ReviewQuestion { record, subject })
    }

    /// Takes the answer, unless it is to an earlier question.
    pub fn answer(&mut self, question: &ReviewQuestion, answer: ReviewAnswer) {
        let is_asked = self.question().as_ref() == Some(question);
        let Some((at, _)) = self.pending().filter(|_| is_asked) else {
            return;
        };
        let record = &self.game.record;
        let counted = record.margin().filter(|_| at == record.moves());
        let lead = |estimate| counted.map_or(estimate, |margin| margin.lead(Color::Black));
        match answer {
            ReviewAnswer::Glance(estimate) => self.notes.leads.push(lead(estimate)),
            ReviewAnswer::Look(look) => {
                self.notes.leads[at] = lead(look.lead);
                self.notes.looks.push(look);
            }
            ReviewAnswer::Contrast(contrast) => {
                _ = self.notes.contrasts.insert(at, contrast.map(|it| *it))
            }
            ReviewAnswer::Try(_) => {}
        }
        self.select();
    }

    /// What to ask next, and about the position after how many moves.
    fn pending(&self) -> Option<(usize, Subject)> {
        let Notes {
            leads,
            looks,
            contrasts,
        } = &self.notes;
        let (record, mut candidates) = (&self.game.record, self.candidates.iter().copied());
        if record.spec.capture.is_some() {
            None
        } else if leads.len() <= record.moves() {
            Some((leads.len(), Subject::Glance))
        } else if looks.len() <= record.moves() {
            Some((looks.len(), Subject::Look))
        } else {
            candidates.find(|(at, _)| !contrasts.contains_key(at))
        }
    }

    fn most_mistakes(&self) -> usize {
        MOST_MISTAKES[usize::from(self.game.record.position.size() > 9)]
    }

    fn select(&mut self) {
        let is_searched = self.notes.looks.len() > self.game.record.moves();
        self.candidates = if is_searched {
            self.find_candidates()
        } else {
            Vec::new()
        };
        self.moments = if self.is_complete() {
            self.find_moments()
        } else {
            Vec::new()
        };
    }

    /// The moves of `color` that were made while the game was open, and what each seemed to lose.
    fn drops(&self, color: Color) -> Vec<(usize, f32)> {
        let turns = self.game.record.position.turns();
        // Of several moves in a row, such as free handicap stones, only the last was a choice
        // in the ordinary sense.
        let is_turn = |&at: &usize| {
            turns[at].color == color && turns.get(at + 1).is_none_or(|next| next.color != color)
        };
        let drop = |at: usize| Some((at, self.drop(at)?));
        (0..self.decided_at())
            .filter(is_turn)
            .filter_map(drop)
            .collect()
    }

    /// What the move after so many others seemed to lose, if there is one.
    fn drop(&self, at: usize) -> Option<f32> {
        let (turn, looks) = (
            self.game.record.position.turns().get(at)?,
            &self.notes.looks,
        );
        Some(lead_for(turn.color, looks[at].lead - looks[at + 1].lead))
    }

    /// Whether the move before or after this one seemed to lose as well.
    fn is_in_swing(&self, at: usize) -> bool {
        let beside = [at.checked_sub(1), Some(at + 1)].into_iter().flatten();
        beside
            .filter_map(|at| self.drop(at))
            .any(|drop| drop >= SWING)
    }

    /// The number of moves after which one side stayed out of reach until the end.
    fn decided_at(&self) -> usize {
        let (position, looks) = (&self.game.record.position, &self.notes.looks);
        let winner = looks[position.turns().len()].lead.signum();
        let mut boards = position.earlier_boards().iter().zip(looks);
        let last_open = boards.rposition(|(board, look)| {
            let reach = (DECISIVE * board.empty().len() as f32).max(f32::from(board.size()) + 3.0);
            winner * look.lead < reach
        });
        // A game that was never close, such as one with too large a handicap, still has lessons.
        last_open.map_or(position.turns().len(), |at| at + 1)
    }

    fn find_candidates(&self) -> Vec<(usize, Subject)> {
        let (turns, looks) = (self.game.record.position.turns(), &self.notes.looks);
        let (mut mistakes, mut finds) = (Vec::new(), Vec::new());
        for color in self
            .game
            .side
            .map_or(Color::BOTH.to_vec(), |side| vec![side])
        {
            let drops = self.drops(color);
            let mut losses: Vec<f32> = drops.iter().map(|it| it.1).collect();
            losses.sort_by(f32::total_cmp);
            // The ordinary move is the median, which one blunder does not shift.
            let ordinary = losses
                .get(losses.len().saturating_sub(1) / 2)
                .filter(|_| losses.len() >= 10);
            let least = LEAST_COST.max(STANDS_OUT * ordinary.unwrap_or(&0.0));
            for (at, drop) in drops {
                let (played, better) = (turns[at].played, looks[at].hint.played);
                let entry = |size, worse, least| {
                    (
                        size,
                        (color, better),
                        at,
                        Subject::Contrast {
                            worse,
                            better,
                            least,
                        },
                    )
                };
                if played != better {
                    let least = match self.is_in_swing(at) {
                        true => least.max(LEAST_SWING_COST),
                        false => least,
                    };
                    mistakes.push(entry(drop, played, least));
                } else if let Some((other, gap)) =
                    looks[at].runner_up.filter(|_| played != Move::Pass)
                {
                    finds.push(entry(gap, other, LEAST_COST));
                }
            }
        }
        let mut candidates = Vec::new();
        for (mut found, most) in [(mistakes, 2 * self.most_mistakes()), (finds, MOST_FINDS)] {
            found.sort_by(|a, b| b.0.total_cmp(&a.0));
            // One point that was overlooked for several moves is one lesson.
            let mut lessons = Vec::new();
            for (size, lesson, at, subject) in found {
                if size >= LEAST_COST / 2.0 && lessons.len() < most && !lessons.contains(&lesson) {
                    lessons.push(lesson);
                    candidates.push((at, subject));
                }
            }
        }
        candidates
    }

    fn find_moments(&self) -> Vec<Moment> {
        let turns = self.game.record.position.turns();
        let confirmed = self.candidates.iter().filter_map(|&(at, _)| {
            let contrast = self.notes.contrasts.get(&at)?.clone()?;
            Some(Moment {
                at,
                color: turns[at].color,
                is_find: contrast.better.first == turns[at].played,
                contrast,
            })
        });
        let mut confirmed: Vec<Moment> = confirmed.collect();
        confirmed.sort_by(|a, b| b.contrast.cost.total_cmp(&a.contrast.cost));
        let mut moments: Vec<Moment> = Vec::new();
        for moment in confirmed {
            let most = if moment.is_find {
                MOST_FINDS
            } else {
                self.most_mistakes()
            };
            let mut alike = moments.iter().filter(|it| it.is_find == moment.is_find);
            if alike.clone().count() < most && !alike.any(|it| it.repeats(&moment)) {
                moments.push(moment);
            }
        }
        moments.sort_by_key(|moment| moment.at);
        moments
    }
}
