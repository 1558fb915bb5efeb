//! The state machine of a game, from the first move to the result.

use serde::{Deserialize, Serialize};
use twoeyes_rules::{Color, Move, Point, PointSet};
use twoeyes_search::ending::Ending;

use super::{
    Counting, DeadStoneInquiry, Dispute, Findings, GameAnswer, GameQuestion, GameResult, GameSpec,
    Help, HelpLog, Loss, Marking, MissedCapture, Opponent, PlayOut, PlayOutQuestion, Record,
    SpecError, Suggestion, Topic,
};
use crate::counting::CountProofs;
use twoeyes_progress::{Mistake, MistakeKind};
use twoeyes_scene::refusal::Refusal;

#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    pub(super) record: Record,
    pub(super) phase: Phase,
    pub(super) notice: Option<Notice>,
    pub(super) aids: Aids,
    /// Stones that the coach has spoken of, and will not again.
    pub(super) excused: PointSet,
    /// Stones that the computer calls dead, and has undertaken to capture.
    pub(super) contested: PointSet,
    pub(super) help: HelpLog,
    pub(super) proofs: CountProofs,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Phase {
    /// A person or the computer is to move.
    Turn,
    /// As `Turn`, while a hint is being found.
    Hinting,
    /// A pass waits on a look at the borders.
    Passing,
    /// The coach looks at a person's move. The computer waits for that; a second person need not.
    Checking,
    /// `shown` moves of the loss's line are on the board.
    Warned {
        loss: Loss,
        shown: usize,
    },
    /// The dead stones are being judged. A marking from before a reload waits here.
    Judging(Option<Marking>),
    Counting(Box<Counting>),
    Over,
}

/// Something to say besides the last move.
#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    Refused(Refusal),
    Hint(Suggestion),
    /// The pass was held back. Another one goes through.
    Unfinished {
        open: PointSet,
        unclear: PointSet,
    },
    Missed(MissedCapture),
    TookBack,
    Resumed(Option<Dispute>),
}

/// What the coach does unasked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Aids {
    pub warnings: bool,
    pub atari: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Tap(Point),
    Pass,
    Undo,
    Resign,
    Hint,
    Set(Aids),
    /// Shows the next move of the coach's line, or after the last starts again.
    ShowNext,
    /// Keeps a move that the coach warned about.
    PlayOn,
    Accept(Color),
    Resume,
    AskWhy,
    CloseInquiry,
}

impl Game {
    pub fn new(spec: GameSpec, now_ms: u64) -> Result<Game, SpecError> {
        Record::new(spec, now_ms).map(Game::continuing)
    }

    /// Carries on from the end of a record.
    pub(super) fn continuing(record: Record) -> Game {
        let (coach, is_complete) = (record.spec.coach, record.moves() == 0);
        Game {
            phase: record.result.map_or(Phase::Turn, |_| Phase::Over),
            record,
            notice: None,
            aids: Aids {
                warnings: coach,
                atari: coach,
            },
            excused: PointSet::EMPTY,
            contested: PointSet::EMPTY,
            help: HelpLog {
                is_complete,
                entries: Vec::new(),
            },
            proofs: CountProofs::default(),
        }
    }

    /// A game of its own, in which the learner defends `stone` and the computer captures it.
    pub fn trial(&self, stone: Point) -> Option<Game> {
        let board = *self.record.position.board();
        let group = board.group_at(stone)?;
        let spec = GameSpec {
            board: Some(board),
            first: Some(group.color),
            learner: group.color,
            komi: self.record.spec.komi,
            opponent: Opponent::Hard,
            coach: false,
            ..GameSpec::default()
        };
        let game = Game::new(spec, self.record.started_ms).ok()?;
        let contested = group.stones;
        Some(Game { contested, ..game })
    }

    pub const fn record(&self) -> &Record {
        &self.record
    }

    pub const fn phase(&self) -> &Phase {
        &self.phase
    }

    pub const fn notice(&self) -> Option<&Notice> {
        self.notice.as_ref()
    }

    pub const fn aids(&self) -> Aids {
        self.aids
    }

    pub const fn help(&self) -> &HelpLog {
        &self.help
    }

    /// The colour of the person who may move now.
    pub fn mover(&self) -> Option<Color> {
        let color = self.record.to_play();
        let is_open = matches!(self.phase, Phase::Turn | Phase::Hinting | Phase::Checking);
        (is_open && self.is_person(color)).then_some(color)
    }

    pub fn is_person(&self, color: Color) -> bool {
        self.record.spec.computer() != Some(color)
    }

    pub fn can_undo(&self) -> bool {
        let is_playing = !matches!(
            self.phase,
            Phase::Judging(_) | Phase::Counting(_) | Phase::Over
        );
        let mut turns = self.record.position.turns().iter();
        is_playing && turns.any(|turn| self.is_person(turn.color))
    }

    /// An action that does not fit the phase is ignored.
    pub fn handle(&mut self, action: Action) {
        let mover = self.mover();
        match (action, &mut self.phase, mover) {
            (Action::Set(aids), ..) => self.aids = aids,
            (_, Phase::Over, _) => {}
            (Action::Resign, ..) => {
                let loser = self.record.resigner();
                self.finish(GameResult::Resigned { loser });
            }
            (Action::Undo, ..) => self.undo(),
            (Action::Tap(point), _, Some(color)) => self.play(color, point.into()),
            (Action::Pass, _, Some(color)) => {
                let was_told = matches!(self.notice, Some(Notice::Unfinished { .. }));
                if was_told || self.record.spec.capture.is_some() {
                    self.play(color, Move::Pass);
                } else {
                    self.phase = Phase::Passing;
                }
            }
            (Action::Hint, _, Some(_)) => self.phase = Phase::Hinting,
            (Action::ShowNext, Phase::Warned { loss, shown }, _) => {
                *shown = *shown % loss.line.len().max(1) + 1;
            }
            (Action::PlayOn, Phase::Warned { loss, .. }, _) => {
                self.excused |= loss.stones;
                self.phase = Phase::Turn;
            }
            (Action::ShowNext, Phase::Counting(_), _) => self.proofs.show_next(),
            (Action::Tap(_), Phase::Counting(_), _) if self.proofs.shown > 0 => {}
            (Action::Tap(point), Phase::Counting(counting), _) => {
                counting.tap(self.record.position.board(), point);
            }
            (Action::Accept(color), Phase::Counting(counting), _) => {
                if self.record.spec.computer() != Some(color)
                    && let Some(result) = counting.accept(color, &self.record)
                {
                    self.finish(result);
                }
            }
            (Action::AskWhy, Phase::Counting(counting), _) => {
                self.proofs.shown = 0;
                counting.ask_why();
            }
            (Action::CloseInquiry, Phase::Counting(counting), _) => {
                (counting.inquiry, self.proofs.shown) = (None, 0);
            }
            (Action::Resume, Phase::Counting(counting), _) => {
                let dispute = counting.dispute;
                if let Some(computer) = self.record.spec.computer() {
                    let learners = self.record.position.board().stones(computer.opponent());
                    self.contested = (counting.ending.dead - counting.marking.dead) & learners;
                }
                self.enter(Phase::Turn, Some(Notice::Resumed(dispute)));
            }
            (Action::Resume, Phase::Judging(_), _) => {
                self.enter(Phase::Turn, Some(Notice::Resumed(None)));
            }
            _ => {}
        }
    }

    /// What the game is waiting on. When this changes, the earlier search can be cancelled.
    pub fn question(&self) -> Option<GameQuestion> {
        let topic = match &self.phase {
            Phase::Turn if self.mover().is_none() => Topic::Reply {
                cleanup: !self.contested.is_empty(),
            },
            Phase::Hinting => Topic::Hint,
            Phase::Checking => Topic::Check {
                excused: self.excused,
            },
            Phase::Passing | Phase::Judging(_) => Topic::Ending,
            Phase::Counting(counting) => match counting.inquiry {
                Some(DeadStoneInquiry::Solving(stone)) => Topic::Inquiry(stone),
                Some(_) => return None,
                None => Topic::Inquiry(self.appeal()?),
            },
            Phase::Turn | Phase::Warned { .. } | Phase::Over => return None,
        };
        let record = self.record.clone();
        Some(GameQuestion { record, topic })
    }

    /// Takes the answer, unless the game has moved on from its question. Returns the learner's
    /// mistakes that it proves, for revision.
    pub fn answer(&mut self, question: &GameQuestion, answer: GameAnswer) -> Vec<Mistake> {
        if self.question().as_ref() != Some(question) {
            return Vec::new();
        }
        match (answer, &mut self.phase) {
            (GameAnswer::Check(findings), _) => return self.take_findings(*findings),
            (GameAnswer::Reply(played), _) => self.play(self.record.to_play(), played),
            (GameAnswer::Hint(hint), _) => {
                self.log(Help::Hint);
                self.enter(Phase::Turn, Some(Notice::Hint(hint)));
            }
            (GameAnswer::Ending(ending), &mut Phase::Judging(marking)) => {
                self.count(*ending, marking)
            }
            (GameAnswer::Ending(ending), _) => self.pass_if_finished(*ending),
            (GameAnswer::Inquiry(proof), Phase::Counting(counting)) => {
                if let Topic::Inquiry(stone) = question.topic {
                    if counting.inquiry.is_none() {
                        self.proofs.appealed.insert(stone);
                    }
                    if let Some(result) = counting.take_proof(stone, proof, &self.record) {
                        self.finish(result);
                    }
                }
            }
            _ => {}
        }
        Vec::new()
    }

    /// A stone of the group that the computer is about to dispute. It first looks for a proof.
    pub fn appeal(&self) -> Option<Point> {
        let Phase::Counting(counting) = &self.phase else {
            return None;
        };
        let stones = counting.dispute?.stones;
        (stones.first()).filter(|_| !stones.intersects(self.proofs.appealed))
    }

    /// A second question during the count. Its answer only explains, so it may be left unasked.
    pub fn play_out_question(&self) -> Option<PlayOutQuestion> {
        match &self.phase {
            Phase::Counting(it) if self.proofs.explained != Some(it.ending) => {
                PlayOutQuestion::about(self.record.position.board(), &it.ending)
            }
            _ => None,
        }
    }

    pub fn take_play_out(&mut self, question: &PlayOutQuestion, answer: Option<PlayOut>) {
        if let Phase::Counting(counting) = &self.phase
            && self.play_out_question().as_ref() == Some(question)
        {
            (self.proofs.explained, self.proofs.play_out) = (Some(counting.ending), answer);
        }
    }

    /// The fight that the count speaks of just now, and how many moves of it are on the board.
    pub fn play_out(&self) -> Option<(&PlayOut, usize)> {
        let Phase::Counting(it) = &self.phase else {
            return None;
        };
        let is_untouched = it.toggled.is_empty() && it.marking.accepted == Default::default();
        let is_current = self.proofs.explained == Some(it.ending) && it.inquiry.is_none();
        let play_out = self.proofs.play_out.as_ref();
        let play_out = play_out.filter(|play_out| {
            is_untouched
                && is_current
                && !(it.marking.dead ^ it.ending.dead).intersects(play_out.stones)
        })?;
        Some((play_out, self.proofs.shown))
    }

    fn enter(&mut self, phase: Phase, notice: Option<Notice>) {
        self.phase = phase;
        self.notice = notice;
    }

    fn log(&mut self, help: Help) {
        self.help.entries.push((self.record.moves(), help));
    }

    pub(super) fn play(&mut self, color: Color, played: Move) {
        if let (Err(why), Move::Play(point)) = (self.record.position.make(color, played), played) {
            let refusal = Refusal { color, point, why };
            return self.enter(Phase::Turn, Some(Notice::Refused(refusal)));
        }
        let position = &self.record.position;
        self.excused &= position.board().occupied();
        self.contested &= position.board().occupied();
        // Passes count in pairs, so that it takes two new ones after Resume.
        let passes = position.passes_in_a_row();
        let both_passed = passes > 0 && passes.is_multiple_of(2);
        match self.record.spec.capture {
            Some(goal) if position.captures()[color] >= goal => {
                self.finish(GameResult::Captured { winner: color });
            }
            Some(_) if both_passed => self.finish(GameResult::Stalled),
            None if both_passed => self.enter(Phase::Judging(None), None),
            _ if self.is_person(color) && self.wants_check() => self.enter(Phase::Checking, None),
            _ => {
                // The coach's remark on the learner's move outlasts the computer's reply.
                let outlasts = !self.is_person(color);
                let remark = self
                    .notice
                    .take_if(|notice| matches!(notice, Notice::Missed(_)));
                self.enter(Phase::Turn, remark.filter(|_| outlasts));
            }
        }
    }

    /// Against the computer, mistakes are found for revision even when the coach is silent.
    fn wants_check(&self) -> bool {
        self.aids.warnings || self.record.spec.computer().is_some()
    }

    fn undo(&mut self) {
        if self.can_undo() {
            let mut taken = Vec::new();
            while let Some(turn) = self.record.position.undo() {
                taken.insert(0, turn.played);
                if self.is_person(turn.color) {
                    break;
                }
            }
            self.log(Help::Undo(taken));
            self.excused &= self.record.position.board().occupied();
            self.contested = PointSet::EMPTY;
            self.enter(Phase::Turn, Some(Notice::TookBack));
        }
    }

    fn take_findings(&mut self, Findings { loss, missed }: Findings) -> Vec<Mistake> {
        let problems = [
            (
                MistakeKind::ForcedLoss,
                loss.as_ref().and_then(|loss| loss.rescue),
            ),
            (
                MistakeKind::MissedCapture,
                missed.as_ref().and_then(|missed| missed.problem),
            ),
        ];
        let warns = self.aids.warnings;
        self.phase = Phase::Turn;
        match (loss, &missed) {
            (Some(loss), _) if warns => {
                self.log(Help::Warning);
                self.phase = Phase::Warned { loss, shown: 0 };
            }
            (Some(loss), _) => self.excused |= loss.stones,
            (None, Some(missed)) => {
                self.excused |= missed.stones;
                self.notice = warns.then(|| Notice::Missed(missed.clone()));
            }
            (None, None) => {}
        }
        // With two people at one device, nobody knows whose mistake it is.
        let last = self.record.position.last_turn();
        let played = self
            .record
            .spec
            .computer()
            .and(last)
            .map(|turn| turn.played);
        let mistake = |(kind, problem): (_, Option<_>)| {
            Some(Mistake {
                problem: problem?,
                kind,
                played: played?,
            })
        };
        // One move is one mistake, however much it did.
        problems.into_iter().filter_map(mistake).take(1).collect()
    }

    fn pass_if_finished(&mut self, ending: Ending) {
        if ending.is_finished() {
            self.play(self.record.to_play(), Move::Pass);
            if self.phase == Phase::Judging(None) {
                self.count(ending, None);
            }
        } else {
            let (open, unclear) = (ending.open_borders, ending.unclear);
            self.enter(Phase::Turn, Some(Notice::Unfinished { open, unclear }));
        }
    }

    fn count(&mut self, ending: Ending, marking: Option<Marking>) {
        let board = self.record.position.board();
        let counting = Counting::new(board, ending, self.contested, marking);
        self.proofs = CountProofs::default();
        self.enter(Phase::Counting(counting.into()), None);
    }

    fn finish(&mut self, result: GameResult) {
        self.record.result = Some(result);
        self.enter(Phase::Over, None);
    }
}
