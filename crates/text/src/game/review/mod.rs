//! The sentences of a review, and the review as an SGF file.

mod moment;
mod opened;
mod sgf;

use twoeyes_game::review::{GameReview, Onward, ReviewSession, Study, Verdict};
use twoeyes_locale::t;
use twoeyes_scene::Tone;

use super::replay::numbered_move;
use super::{lead, point_or_pass, sentences};
pub use moment::{comment, label, line_label, spoken_label};
pub use opened::{caveat, open_error, result, side_label, terms, title};
pub use sgf::sgf;

pub fn status(session: &ReviewSession) -> (Tone, String) {
    if let Some(refusal) = session.refusal() {
        return (Tone::Bad, crate::refusal(&refusal));
    }
    let Some((moment, study)) = session.study() else {
        return (Tone::Neutral, position(session));
    };
    let (color, number) = (moment.color, moment.at + 1);
    let again = |verdict: String| sentences([&verdict, t!("review-try-again")]);
    match study {
        Study::Asked => {
            let question = t!("review-ask", color, number);
            (Tone::Neutral, sentences([&moment::cost(moment), &question]))
        }
        Study::Judging(tried) => (
            Tone::Neutral,
            t!("review-judging", tried = moment::name(tried)),
        ),
        Study::Missed(tried, verdict) => {
            let tried = moment::name(tried);
            match verdict {
                Verdict::Costs(points) => (
                    Tone::Bad,
                    again(t!("review-try-costs", tried, points = points.round())),
                ),
                Verdict::Same => (Tone::Neutral, again(t!("review-try-same").into())),
                _ => (Tone::Neutral, again(t!("review-try-partly", tried))),
            }
        }
        Study::Shown {
            found: Some(found), ..
        } => {
            let better = moment.contrast.better.first;
            let (tried, same) = (moment::name(found), found == better);
            let praise = t!(
                "review-try-good",
                tried,
                same,
                better = moment::name(better)
            );
            (
                Tone::Good,
                sentences([&praise, &moment::consequence(moment, session.record())]),
            )
        }
        Study::Shown { .. } => {
            let tone = if moment.is_find {
                Tone::Good
            } else {
                Tone::Neutral
            };
            (tone, comment(moment, session.record()))
        }
    }
}

fn position(session: &ReviewSession) -> String {
    let (review, record, at) = (session.review(), session.record(), session.at());
    if session.is_in_variation() {
        let here = session.record_here();
        let advice = session.look_here().map(|look| {
            let (color, point) = (here.to_play(), point_or_pass(look.hint.played));
            sentences([
                &lead(record, look.lead),
                &t!("review-variation-hint", color, point),
            ])
        });
        return sentences([
            &t!("review-variation", number = at),
            &advice.unwrap_or_default(),
        ]);
    }
    if at == record.moves() {
        return sentences([
            &caveat(review.game()),
            &result(review.game()),
            &slide(review).unwrap_or_else(|| summary(review).into()),
        ]);
    }
    let standing = review.leads().get(at).map(|&black| lead(record, black));
    let remark = at
        .checked_sub(1)
        .and_then(|before| session.moment_at(before))
        .map(moment::cost);
    sentences([
        &numbered_move(record, at),
        &standing.unwrap_or_default(),
        &remark.unwrap_or_default(),
    ])
}

/// For a side that fell behind with no mistake to show for it.
pub fn slide(review: &GameReview) -> Option<String> {
    let (color, points) = review.slide()?;
    Some(t!("review-slide", color, points = points.round()))
}

fn summary(review: &GameReview) -> &'static str {
    match review.moments() {
        [] => t!("review-explore"),
        _ => t!("review-pick"),
    }
}

pub fn onward_label(onward: Onward) -> &'static str {
    match onward {
        Onward::Continue => t!("review-continue"),
        Onward::PlayFromHere | Onward::Over => t!("review-play-from-here"),
    }
}
