//! The board, sentence and buttons of a game, in every phase.

use leptos::prelude::*;
use twoeyes_game::{Action, DeadStoneInquiry, Game, Phase, rematch};
use twoeyes_progress::Mistake;
use twoeyes_text::game as text;

use super::buttons::GameButtons;
use super::consult::consult;
use super::inquiry::inquiry_view;
use super::sum::Sum;
use crate::components::board::Board;
use crate::components::ui::{Feedback, Say, pause};
use crate::platform::worker::WorkerFailed;

const LINE_STEP_MS: u64 = 650;

/// What sets a real game apart from one that is only tried out.
#[derive(Clone)]
pub enum Trimmings {
    Kept {
        /// Whether hints and the coach are offered.
        help: bool,
        /// The buttons once the game is over.
        afterwards: ViewFn,
        on_mistake: Callback<Mistake>,
    },
    Trial {
        on_leave: Callback<()>,
    },
}

#[component]
pub fn Table(game: RwSignal<Game>, intro: Option<ViewFn>, trimmings: Trimmings) -> AnyView {
    let on_mistake = match trimmings {
        Trimmings::Kept { on_mistake, .. } => Some(on_mistake),
        Trimmings::Trial { .. } => None,
    };
    let question = Memo::new(move |_| game.read().question());
    let failed = consult(question, move |question, answer| {
        let mistakes = game.write().answer(question, answer);
        if let Some(on_mistake) = on_mistake {
            mistakes
                .into_iter()
                .for_each(|mistake| on_mistake.run(mistake));
        }
    });
    play_coachs_line(game);

    let feedback = Signal::derive(move || {
        let game = game.read();
        let (tone, mut sentence) = text::status(&game);
        let record = game.record();
        if *game.phase() == Phase::Over
            && on_mistake.is_some()
            && let Some(offer) = text::offer(&record.spec, &rematch(record))
        {
            sentence = format!("{sentence} {offer}");
        }
        match question.read().is_some() && game.mover().is_none() {
            _ if failed.get() => Feedback::bad(WorkerFailed.to_string()),
            true => Feedback::busy(sentence),
            false => Feedback::new(tone, sentence),
        }
    });
    let tally = Memo::new(move |_| {
        let game = game.read();
        match game.phase() {
            Phase::Counting(counting) => Some(counting.tally(game.record())),
            _ => game.record().final_count(),
        }
    });
    // The prompt makes room for the coach's longer sentences, and for the result.
    let is_prompted = Memo::new(move |_| {
        let game = game.read();
        game.notice().is_none() && !matches!(game.phase(), Phase::Warned { .. } | Phase::Over)
    });
    let goal = move || text::goal(&game.read().record().spec);
    let intro = intro.unwrap_or_else(|| (move || goal).into());
    let inquiry = Memo::new(move |_| match game.read().phase() {
        Phase::Counting(counting) => counting.inquiry.filter(|inquiry| {
            matches!(
                inquiry,
                DeadStoneInquiry::Proved(..) | DeadStoneInquiry::Unproved(_)
            )
        }),
        _ => None,
    });

    let parts = move || {
        if let Some(inquiry) = inquiry.get() {
            return untrack(|| inquiry_view(game, inquiry));
        }
        let intro = intro.clone();
        let prompt = move || match tally.get() {
            Some(tally) => {
                let is_whole_game = game.read_untracked().record().spec.capture.is_none();
                Some(view! { <Sum tally is_whole_game /> }.into_any())
            }
            None => is_prompted.get().then(|| intro.run()),
        };
        view! {
            <Board
                scene=Signal::derive(move || game.read().scene())
                on_point=move |point| game.write().handle(Action::Tap(point))
            />
            <Say feedback>{prompt}</Say>
            <GameButtons game failed trimmings=trimmings.clone() />
        }
        .into_any()
    };
    parts.into_any()
}

/// Once the first move of the line is shown, the rest follow by themselves.
fn play_coachs_line(game: RwSignal<Game>) {
    let midway = Memo::new(move |_| match game.read().phase() {
        Phase::Warned { loss, shown } => Some(*shown).filter(|n| (1..loss.line.len()).contains(n)),
        _ => None,
    });
    Effect::new(move || {
        let next = move || _ = game.try_update(|game| game.handle(Action::ShowNext));
        if midway.get().is_some()
            && let Ok(timer) = set_timeout_with_handle(next, pause(LINE_STEP_MS))
        {
            on_cleanup(move || timer.clear());
        }
    });
}
