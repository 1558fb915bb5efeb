//! A wrong move whose mistake has a name.

use twoeyes_judge::{Explanation, Fact, MistakeKind, NamedMistake};
use twoeyes_locale::{list, t};

use crate::explanation::Audience;

pub fn wrong_move(audience: Audience, named: NamedMistake, account: &Explanation) -> String {
    let mistake = t!(
        "mistake-named",
        kind = named.kind.id(),
        goal = audience.problem.goal.name(),
        color = audience.you,
        count = named.points.len(),
        points = list(named.points),
        ladders = audience.knows_ladders(),
    );
    let why = match (named.kind, &account.fact, &account.deed) {
        (MistakeKind::LadderBreaker, Fact::Breaker { .. }, _) => {
            return t!("mistake-wrong-alone", mistake);
        }
        (MistakeKind::LeftInAtari, _, Some(capture)) => audience.describe(capture),
        _ => audience.explain(account),
    };
    t!("mistake-wrong", mistake, why)
}
