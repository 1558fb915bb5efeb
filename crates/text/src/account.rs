//! The one sentence that says what happened in a position.

use twoeyes_rules::{Color, Move, PointSet};
use twoeyes_search::solver::{Goal, Outcome, Problem};

use super::words::{capitalised, liberties, list, number, player, stones};
use twoeyes_judge::theme::Theme;
use twoeyes_judge::{CaptureKind, DescribedMove, Explanation, Fact, FalseEye, MoveKind};

/// More points than this are counted, not listed.
const MOST_NAMED: usize = 3;

/// Speaks to the player of `you` about `problem`.
#[derive(Clone, Copy)]
pub struct Voice<'a> {
    pub problem: &'a Problem,
    pub you: Color,
    /// The one tactic that may be called by its name.
    pub theme: Option<Theme>,
}

impl Voice<'_> {
    pub fn deed(self, deed: &DescribedMove) -> String {
        capitalised(&format!("{} {}.", self.who(deed.color), self.does(deed)))
    }

    pub fn account(self, account: &Explanation) -> String {
        let (subject, rest) = self.fact(&account.fact);
        let fact = match subject {
            Some(color) => format!("{} {rest}", self.who(color)),
            None => rest.clone(),
        };
        let Some(deed) = &account.deed else {
            return capitalised(&format!("{fact}."));
        };
        let (who, does) = (self.who(deed.color), self.does(deed));
        let same_subject = subject == Some(deed.color);
        let sentence = match (&account.fact, deed.kind, deed.played) {
            _ if account.later && same_subject => format!("{who} {does}, and in the end {rest}"),
            (Fact::Breaker { .. }, ..) => format!("{who} {does}, and {fact}"),
            _ if account.later => format!("{who} {does}, and in the end {fact}"),
            (Fact::Captured { stones, .. }, MoveKind::Captures(_), Move::Play(point)) => format!(
                "that leaves {} only one liberty: {who} {} {} at {point}",
                self.owned(deed.color.opponent(), *stones),
                self.verb(deed.color, "capture"),
                if stones.len() == 1 { "it" } else { "them" },
            ),
            (Fact::Rescued { .. }, ..) => format!("{who} {does} and {}", self.is_safe()),
            (Fact::Joined { .. }, MoveKind::Connects, Move::Play(point)) if same_subject => {
                let joins = self.verb(deed.color, "join");
                format!("{who} {joins} the two groups at {point}")
            }
            (Fact::Dead { .. }, _, Move::Pass) => format!("{who} need not answer, as {fact}"),
            _ if same_subject => format!("{who} {does} and {rest}"),
            _ => format!("{who} {does}, and {fact}"),
        };
        capitalised(&format!("{sentence}."))
    }

    fn does(self, deed: &DescribedMove) -> String {
        let verb = |verb| self.verb(deed.color, verb);
        let Move::Play(point) = deed.played else {
            return verb("pass");
        };
        let enemy = deed.color.opponent();
        match deed.kind {
            MoveKind::Plain => format!("{} {point}", verb("play")),
            MoveKind::Captures(taken) => {
                format!(
                    "{} {} with {point}",
                    verb("capture"),
                    self.owned(enemy, taken)
                )
            }
            MoveKind::Atari(_) => format!("{} atari at {point}", verb("give")),
            MoveKind::Sacrifice => format!("{} a stone at {point}", verb("offer")),
            MoveKind::Extends => format!("{} to {point}", verb("extend")),
            MoveKind::Connects => format!("{} at {point}", verb("connect")),
            MoveKind::Cuts => format!("{} at {point}", verb("cut")),
        }
    }

    /// A clause, as its subject if that is a player, and the rest.
    fn fact(self, fact: &Fact) -> (Option<Color>, String) {
        let (defender, attacker) = (self.problem.defender(), self.problem.attacker());
        let verb = |verb| self.verb(defender, verb);
        let about_defender = match fact {
            Fact::Captured { stones, manner } => {
                return (Some(attacker), self.captures(*stones, *manner));
            }
            Fact::Breaker { breaker, .. } => {
                let knows_ladders = matches!(self.theme, Some(Theme::Ladder | Theme::Net));
                let chase = if knows_ladders { "ladder" } else { "chase" };
                let stone = self.owned(defender, (*breaker).into());
                return (None, format!("the {chase} runs into {stone} at {breaker}"));
            }
            Fact::Seki { shared } => return (None, seki(*shared)),
            Fact::Ko { stone, mouth } => {
                return (
                    None,
                    format!("all depends on the ko at {stone} and {mouth}"),
                );
            }
            Fact::Proved(outcome) => return self.proved(*outcome),
            Fact::Free {
                liberties: free, ..
            } => {
                format!("{}, with {}", self.is_safe(), liberties(free.len()))
            }
            Fact::Rescued { taken, .. } => {
                let taken = self.owned(attacker, *taken);
                format!("{} {taken} and {}", verb("capture"), self.is_safe())
            }
            Fact::TwoEyes { eyes, inside } => {
                format!(
                    "{} {} eyes, {}",
                    verb("have"),
                    number(eyes.len()),
                    places(eyes, *inside)
                )
            }
            Fact::BrokeOut { .. } => format!("{} out of the wall", verb("break")),
            Fact::Dead {
                eye,
                inside,
                invaded,
                false_eye,
            } => match false_eye {
                Some(false_eye) => self.false_eye(false_eye, eye.is_some()),
                None => self.one_eye(eye.unwrap_or_default(), *inside, *invaded),
            },
            Fact::Cramped { room, .. } => match room.first() {
                Some(point) => format!("{} room for one eye at most, around {point}", verb("have")),
                None => format!("{} no room left for an eye", verb("have")),
            },
            Fact::Joined { .. } => format!("{} joined the two groups into one", verb("have")),
            Fact::Linked { links } => {
                let points = list(links.iter()).replace(" and ", " or ");
                format!("can join at {points}, and so cannot be cut")
            }
            Fact::Cut { by } => {
                let stand = if by.len() == 1 { "stands" } else { "stand" };
                format!(
                    "cannot connect: {} {stand} in between",
                    self.at(attacker, *by)
                )
            }
        };
        (Some(defender), about_defender)
    }

    fn captures(self, taken: PointSet, manner: CaptureKind) -> String {
        let verb = |verb| self.verb(self.problem.attacker(), verb);
        let whose = self.owned(self.problem.defender(), taken);
        match (manner, self.theme) {
            (CaptureKind::Ladder, Some(Theme::Ladder | Theme::Net)) => {
                format!("{} {whose} in a ladder", verb("capture"))
            }
            (CaptureKind::Ladder, _) => {
                format!("{} {whose}, one atari after another", verb("capture"))
            }
            (CaptureKind::Snapback, Some(Theme::Snapback)) => {
                format!("{} {whose} in a snapback", verb("capture"))
            }
            (CaptureKind::Snapback, _) => {
                let back = number(taken.len());
                format!(
                    "{} up one stone and {} {back}",
                    verb("give"),
                    verb("capture")
                )
            }
            (CaptureKind::Plain, _) => format!("{} {whose}", verb("capture")),
        }
    }

    fn false_eye(self, eye: &FalseEye, has_real_eye: bool) -> String {
        let (count, which, is) = match (has_real_eye, eye.closed) {
            (true, true) => ("only one real eye", "the one", "is"),
            (true, false) => ("only one eye", "a second", "would be"),
            (false, true) => ("no real eye", "the one", "is"),
            (false, false) => ("no eye", "one", "would be"),
        };
        let (has, attacker) = (
            self.verb(self.problem.defender(), "have"),
            self.problem.attacker(),
        );
        let holds = format!("{} {}", self.who(attacker), self.verb(attacker, "hold"));
        let (point, spoilers) = (eye.point, list(eye.spoilers));
        format!("{has} {count}: {which} at {point} {is} false, because {holds} {spoilers}")
    }

    fn one_eye(self, eye: PointSet, inside: PointSet, invaded: bool) -> String {
        let has = self.verb(self.problem.defender(), "have");
        match (eye.len(), inside.len()) {
            (2, _) => format!(
                "{has} only one eye: {} are too small a space for two",
                list(eye)
            ),
            (size @ 3.., 0) => format!(
                "cannot divide the {} shaded points into two eyes",
                number(size)
            ),
            (3.., count) if invaded => format!(
                "cannot divide the space into two eyes: {} {} in the way",
                self.at(self.problem.attacker(), inside),
                if count == 1 { "is" } else { "are" }
            ),
            _ => format!(
                "{has} only one eye, {}, and no way to make a second",
                places(&[eye], inside)
            ),
        }
    }

    fn proved(self, outcome: Outcome) -> (Option<Color>, String) {
        let defender = self.problem.defender();
        let holds = (outcome == Outcome::Clean) == (defender == self.problem.to_play);
        let rest = match (outcome, self.problem.goal_of(defender), holds) {
            (Outcome::Unknown, ..) => return (None, "the computer cannot tell who wins".into()),
            (Outcome::Ko, ..) => return (None, "it will come down to a ko".into()),
            (Outcome::Seki, ..) => "can live in seki, without two eyes",
            (_, Goal::Live, true) => "cannot be stopped from living",
            (_, Goal::Live, false) => "cannot make two eyes",
            (_, Goal::Connect, true) => "cannot be cut",
            (_, Goal::Connect, false) => "cannot connect",
            (_, _, true) => "cannot be caught",
            (_, _, false) if self.problem.other.is_some() => "cannot save both groups",
            (_, _, false) => "cannot get away",
        };
        (Some(defender), rest.into())
    }

    fn is_safe(self) -> String {
        format!("{} safe", self.verb(self.problem.defender(), "be"))
    }

    fn who(self, color: Color) -> &'static str {
        if color == self.you {
            "you"
        } else {
            player(color)
        }
    }

    /// `verb` as it goes with [`Voice::who`].
    fn verb(self, color: Color, verb: &str) -> String {
        match (color == self.you, verb) {
            (true, "be") => "are".into(),
            (true, _) => verb.into(),
            (false, "be") => "is".into(),
            (false, "have") => "has".into(),
            (false, "pass") => "passes".into(),
            (false, _) => format!("{verb}s"),
        }
    }

    /// "your stone", "your three stones", "the white stone", "three white stones".
    fn owned(self, color: Color, points: PointSet) -> String {
        match (color == self.you, points.len()) {
            (true, 1) => "your stone".into(),
            (true, count) => format!("your {}", stones(count)),
            (false, 1) => format!("the {color} stone"),
            (false, count) => format!("{} {color} stones", number(count)),
        }
    }

    /// The same, with their points if they are few.
    fn at(self, color: Color, points: PointSet) -> String {
        let owned = self.owned(color, points);
        if points.len() > MOST_NAMED {
            return owned;
        }
        format!("{owned} at {}", list(points))
    }
}

/// Names each eye by an empty point: "at A1 and C1", "at A1 and around D1".
fn places(eyes: &[PointSet], inside: PointSet) -> String {
    let mut before = "";
    list(eyes.iter().filter_map(|&eye| {
        let point = (eye - inside).first()?;
        let word = if eye.len() == 1 { "at " } else { "around " };
        let is_repeated = std::mem::replace(&mut before, word) == word;
        Some(format!("{}{point}", if is_repeated { "" } else { word }))
    }))
}

fn seki(shared: PointSet) -> String {
    if (1..=MOST_NAMED).contains(&shared.len()) {
        let points = list(shared).replace(" and ", " or ");
        format!("it is seki: neither side gains by filling {points}, so the stones stay")
    } else {
        "it is seki: neither side gains by playing here, so the stones stay".into()
    }
}
