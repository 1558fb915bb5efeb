//! Formulas that are true or false.

use twoeyes_rules::{Color, Group, Illegal, Move, PointSet};
use twoeyes_search::solver::{Goal, Outcome};

use super::words::Words;
use super::{ClaimError, ClaimResult, Context, PointKind, Status};
use twoeyes_judge::eyes::Eyes;
use twoeyes_locale::t;

const COMPARISONS: [&str; 5] = ["=", "<", ">", "<=", ">="];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Finding {
    pub holds: bool,
    /// What on the board decided it, where one thing did.
    pub evidence: Option<Evidence>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Evidence {
    /// How many liberties this group has.
    Liberties(Group),
    /// These two groups are not one.
    Apart(Group, Group),
    /// These points are not walled off from the other colour.
    Open { area: PointSet, color: Color },
    /// What the last move captured.
    Taken(PointSet),
}

impl Finding {
    fn with(holds: bool, evidence: Option<Evidence>) -> Finding {
        Finding { holds, evidence }
    }
}

impl Context<'_> {
    /// Claims joined by `and`. The evidence is that of the first false one.
    pub(super) fn read_claims(&self, words: &mut Words) -> ClaimResult<Finding> {
        let mut all = self.read_claim(words)?;
        while words.skip("and") {
            let next = self.read_claim(words)?;
            if all.holds {
                all = next;
            }
        }
        Ok(all)
    }

    fn read_claim(&self, words: &mut Words) -> ClaimResult<Finding> {
        let negated = words.skip("not");
        let finding = if words.clause_has(&COMPARISONS) {
            self.read_comparison(words)?
        } else if words.clause_has(&["in", "is"]) {
            self.read_set_relation(words)?
        } else {
            self.read_statement(words)?
        };
        Ok(Finding::with(finding.holds != negated, finding.evidence))
    }

    fn read_comparison(&self, words: &mut Words) -> ClaimResult<Finding> {
        let about_captures = matches!(words.peek(), "taken" | "captures");
        let left = self.read_number(words)?;
        let compare = match words.peek() {
            "=" => f32::eq,
            "<" => f32::lt,
            ">" => f32::gt,
            "<=" => f32::le,
            ">=" => f32::ge,
            _ => return Err(words.expected(t!("content-want-comparison"))),
        };
        words.take();
        let evidence = match left.kind {
            PointKind::LibertyOf(group) => Some(Evidence::Liberties(group)),
            _ => self
                .position
                .last_turn()
                .filter(|_| about_captures)
                .map(|turn| Evidence::Taken(turn.captured)),
        };
        Ok(Finding::with(
            compare(&left.value, &self.read_number(words)?.value),
            evidence,
        ))
    }

    fn read_set_relation(&self, words: &mut Words) -> ClaimResult<Finding> {
        let left = self.read_set(words)?.points;
        let same = words.skip("is");
        if !same && !words.skip("in") {
            return Err(words.expected(t!("content-want-relation")));
        }
        let right = self.read_set(words)?.points;
        Ok(Finding::with(
            if same {
                left == right
            } else {
                !left.is_empty() && left.is_subset(right)
            },
            None,
        ))
    }

    fn read_statement(&self, words: &mut Words) -> ClaimResult<Finding> {
        let start = words.clone();
        let board = self.board();
        Ok(match words.take() {
            "atari" => self
                .read_group(words)
                .map(|group| Finding::with(group.in_atari(), Some(Evidence::Liberties(group))))?,
            "gone" => {
                let group = board.group_at(self.read_point(words)?);
                Finding::with(group.is_none(), group.map(Evidence::Liberties))
            }
            "joined" => {
                let (a, b) = (self.read_group(words)?, self.read_group(words)?);
                Finding::with(a == b, (a != b).then_some(Evidence::Apart(a, b)))
            }
            "owns" => {
                let (color, count) = (words.color()?, self.count());
                let open =
                    self.read_set(words)?.points - count.stones[color] - count.territory[color];
                let area = open.flood(count.dame);
                Finding::with(
                    open.is_empty(),
                    (!area.is_empty()).then_some(Evidence::Open { area, color }),
                )
            }
            _ => {
                *words = start;
                Finding::with(self.read_plain_statement(words)?, None)
            }
        })
    }

    fn read_plain_statement(&self, words: &mut Words) -> ClaimResult<bool> {
        let start = words.clone();
        let board = self.board();
        let refusal = |words: &mut Words| {
            let color = words.maybe().unwrap_or(self.to_play);
            Ok(self.position.preview(color, self.read_point(words)?).err())
        };
        Ok(match words.take() {
            "true" => true,
            "false" => false,
            "legal" => refusal(words)?.is_none(),
            "suicide" => matches!(refusal(words)?, Some(Illegal::Suicide { .. })),
            "ko" => matches!(refusal(words)?, Some(Illegal::Ko { .. })),
            "superko" => matches!(refusal(words)?, Some(Illegal::Superko { .. })),
            "passed" => self.position.passes_in_a_row() > 0,
            "wins" => self.count().margin().winner() == Some(words.color()?),
            "eye" => self.read_point(words).map(|point| {
                Color::BOTH
                    .iter()
                    .any(|&color| Eyes::all(board, color).real_points().contains(point))
            })?,
            "false-eye" => self.read_point(words).map(|point| {
                Color::BOTH
                    .iter()
                    .any(|&color| Eyes::all(board, color).false_points().contains(point))
            })?,
            "ladder" => Self::ladder_works(board, &self.read_group(words)?),
            _ => {
                *words = start;
                self.read_proved_statement(words)?
            }
        })
    }

    fn read_proved_statement(&self, words: &mut Words) -> ClaimResult<bool> {
        let unknown_word = words.expected(t!("content-want-claim"));
        let status =
            |words: &mut Words| Ok::<_, ClaimError>(self.status(self.read_point(words)?)?.status);
        let outcome = |words: &mut Words, first: Option<Move>| {
            let problem = self.read_problem(words)?;
            Ok::<_, ClaimError>((
                self.prover()?.outcome(&problem, &self.position, first)?,
                problem.goal,
            ))
        };
        let move_outcome = |words: &mut Words| {
            let first = words.need(t!("content-want-move"))?;
            if words.skip("to") {
                outcome(words, Some(first))
            } else {
                Err(words.expected("`to`"))
            }
        };
        let fails = |(outcome, goal): (Outcome, Goal)| !outcome.succeeds(goal);
        Ok(match words.take() {
            "alive" => status(words)? == Status::Alive,
            "dead" => status(words)? == Status::Dead,
            "unsettled" => status(words)? == Status::Unsettled,
            "seki" => self.status(self.read_point(words)?)?.seki,
            "can" => outcome(words, None).map(|(outcome, _)| outcome)? == read_manner(words)?,
            "cannot" => fails(outcome(words, None)?),
            "works" => move_outcome(words).map(|(outcome, _)| outcome)? == read_manner(words)?,
            "fails" => fails(move_outcome(words)?),
            "finished" => self.prover()?.is_finished(self.board()),
            _ => return Err(unknown_word),
        })
    }
}

/// `by ko`, `by seki`, or nothing for a clean result.
fn read_manner(words: &mut Words) -> ClaimResult<Outcome> {
    if !words.skip("by") {
        Ok(Outcome::Clean)
    } else if words.skip("ko") {
        Ok(Outcome::Ko)
    } else if words.skip("seki") {
        Ok(Outcome::Seki)
    } else {
        Err(words.expected(t!("content-want-manner")))
    }
}
