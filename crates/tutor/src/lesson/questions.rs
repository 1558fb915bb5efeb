//! The steps that ask about a position and leave it as it is.

use twoeyes_rules::{Move, Point, PointSet};

use super::{Event, Feedback, Miss, RightAnswer, StepRun, solve};
use twoeyes_content::claim::Selection;
use twoeyes_content::{Rank, Task};
use twoeyes_locale::t;
use twoeyes_scene::Tone;

impl StepRun {
    pub(super) fn answer_question(&mut self, event: Event) {
        match (self.key.answer.clone(), &self.step.task, event) {
            (RightAnswer::Points(wanted), &Task::Tap { any, .. }, Event::Tap(point)) => {
                self.find(point, &wanted, any)
            }
            (RightAnswer::Points(_), Task::MarkDead, Event::Tap(point)) => self.toggle_group(point),
            (RightAnswer::Points(dead), Task::MarkDead, Event::Confirm) => {
                self.confirm_marking(dead.points)
            }
            (RightAnswer::Number(_), _, Event::Tap(point)) => self.toggle(point.into()),
            (RightAnswer::Number(amount), _, Event::Number(given)) if given == amount.value => {
                self.succeed(Feedback::RightNumber(given))
            }
            (RightAnswer::Number(amount), _, Event::Number(given)) => {
                self.miss(Feedback::WrongNumber {
                    given,
                    too_high: given > amount.value,
                })
            }
            (RightAnswer::Choices(choices), _, Event::Choose(index)) => match choices.get(index) {
                Some(choice) if choice.right => self.succeed(Feedback::Solved),
                Some(choice) => self.miss(
                    choice
                        .why
                        .clone()
                        .map_or(Feedback::WrongChoice, |why| Feedback::Says(why, Tone::Bad)),
                ),
                None => {}
            },
            (RightAnswer::Status(proof), _, Event::Status(given)) if given == proof.status => {
                self.succeed(Feedback::Status { given, proof })
            }
            (RightAnswer::Status(proof), _, Event::Status(given)) => {
                self.miss(Feedback::Status { given, proof })
            }
            _ => {}
        }
    }

    fn find(&mut self, point: Point, wanted: &Selection, any: bool) {
        let context = &self.state.context;
        if !wanted.points.contains(point) {
            return self.miss(
                match (Miss::of(point, wanted.kind, context), self.key.hint.clone()) {
                    (Miss::Other, Some(hint)) => Feedback::Says(hint, Tone::Bad),
                    (miss, _) => Feedback::Missed(point, miss),
                },
            );
        }
        let board = *context.board();
        self.state
            .picked
            .extend(solve::found_by(point, wanted, &board) - self.picked());
        let left = solve::taps_covering(
            &Selection {
                points: wanted.points - self.picked(),
                ..*wanted
            },
            &board,
        )
        .len();
        if any || left == 0 {
            self.succeed(Feedback::Solved)
        } else {
            self.say(Feedback::Found { point, left })
        }
    }

    fn toggle(&mut self, points: PointSet) {
        if points.is_subset(self.picked()) {
            self.state.picked.retain(|&point| !points.contains(point));
        } else {
            self.state.picked.extend(points);
        }
        self.state.feedback = None;
    }

    fn toggle_group(&mut self, point: Point) {
        if let Some(group) = self.state.context.board().group_at(point) {
            self.toggle(group.stones);
            self.say(Feedback::Marked {
                group,
                dead: self.picked().contains(point),
            });
        }
    }

    fn confirm_marking(&mut self, dead: PointSet) {
        let board = *self.state.context.board();
        let unmarked = dead - self.picked();
        if let Some(group) = (self.picked() - dead)
            .first()
            .and_then(|point| board.group_at(point))
        {
            self.miss(Feedback::MarkedLiving(group));
        } else if unmarked.is_empty() {
            self.succeed(Feedback::Solved);
        } else {
            self.miss(Feedback::DeadLeft(
                board
                    .groups()
                    .filter(|group| group.stones.intersects(unmarked))
                    .count(),
            ));
        }
    }

    /// The last hint: the answer, or the next part of it.
    pub(super) fn reveal(&self) -> Feedback {
        if let Some(reading) = &self.state.reading {
            return Feedback::Shown(reading.next_atari().into_iter().collect());
        }
        match &self.key.answer {
            RightAnswer::None => Feedback::Shown(PointSet::EMPTY),
            RightAnswer::Moves(moves) if moves[..] == [Move::Pass] => {
                Feedback::Says(t!("lesson-hint-pass").into(), Tone::Neutral)
            }
            RightAnswer::Moves(moves) => {
                let points: PointSet = moves.iter().filter_map(|played| played.point()).collect();
                Feedback::Shown(points & self.state.context.board().empty())
            }
            RightAnswer::Points(wanted) if wanted.points == self.picked() => {
                Feedback::Says(t!("lesson-hint-check").into(), Tone::Neutral)
            }
            // A living group that is marked dead needs a tap too.
            RightAnswer::Points(wanted) => {
                Feedback::Shown((wanted.points - self.picked()) | (self.picked() - wanted.points))
            }
            RightAnswer::Number(amount) if amount.counted.is_empty() => {
                Feedback::Told(amount.value.to_string())
            }
            RightAnswer::Number(amount) => Feedback::Shown(
                amount
                    .counted
                    .iter()
                    .filter_map(|thing| thing.first())
                    .collect(),
            ),
            RightAnswer::Choices(choices) => Feedback::Told(
                choices
                    .iter()
                    .find(|choice| choice.right)
                    .map(|choice| choice.text.clone())
                    .unwrap_or_default(),
            ),
            RightAnswer::Status(proof) => {
                Feedback::Told(twoeyes_content::prompt::status_name(proof.status).to_owned())
            }
            RightAnswer::Advice { ranked, .. } => Feedback::Shown(
                ranked
                    .iter()
                    .filter(|(rank, ..)| *rank == Rank::Best)
                    .map(|(_, points, _)| *points)
                    .collect(),
            ),
        }
    }
}
