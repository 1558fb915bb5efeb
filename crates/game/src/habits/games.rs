//! Which games are the learner's own, and which of them are one game.

use std::collections::BTreeMap;

use twoeyes_progress::habits::{ExerciseSlip, GameSlips, Habits, Slip};
use twoeyes_progress::{ProgressStore, fingerprint};
use twoeyes_rules::{Board, Color, Move, PointSet, Rect};
use twoeyes_scene::{Mark, Scene, Tone};

use super::HabitScan;
use crate::Record;
use crate::review::Transcript;
use crate::scene::suggest;

/// Records that agree for so many stones are one game, which may have been saved before its end.
const SAME_GAME: usize = 30;
/// An example shows at least so many lines each way.
const SMALLEST_VIEW: u8 = 9;

/// The games finished here against the computer, and those opened with a side, by their ids.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct OwnGames(BTreeMap<String, Transcript>);

/// A slip on its board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Example {
    /// Before the move.
    pub board: Board,
    pub color: Color,
    pub played: Move,
    pub points: PointSet,
    pub better: Option<Move>,
}

impl OwnGames {
    pub fn of(store: &ProgressStore) -> OwnGames {
        let kept = store.documents::<Record>(&|_| true).value.into_iter();
        let finished = kept.filter(|(_, record)| record.result.is_some() && !record.is_forfeit());
        let opened = store.documents::<Transcript>(&|_| true).value;
        let all = opened.into_iter().map(|(_, game)| game);
        all.chain(finished.map(|(_, record)| record.into()))
            .collect()
    }

    pub fn id_of(record: &Record) -> String {
        let turns = record.position.turns().iter();
        let stones = turns.filter_map(|turn| Some((turn.color, turn.played.point()?)));
        let opening = stones.take(SAME_GAME);
        let text = opening.fold(record.position.start().to_string(), |text, (color, at)| {
            format!("{text} {color} {at}")
        });
        format!("{:016x}", fingerprint(&text))
    }

    /// The ids of those that are still to be gone through, the latest first.
    pub fn unscanned(&self, habits: &Habits) -> Vec<&str> {
        let is_known = |id, game: &Transcript| {
            let known = habits.game(id);
            known.is_some_and(|it| Some(it.side) == game.side && it.moves >= game.record.moves())
        };
        let mut new: Vec<_> = self.0.iter().filter(|it| !is_known(it.0, it.1)).collect();
        new.sort_by_key(|(_, game)| std::cmp::Reverse(played_ms(game)));
        new.into_iter().map(|(id, _)| id.as_str()).collect()
    }

    pub fn scan(&self, id: &str) -> Option<HabitScan> {
        let game = self.0.get(id)?;
        let found = GameSlips {
            id: id.to_owned(),
            played_ms: played_ms(game),
            side: game.side?,
            moves: game.record.moves(),
            counted: game.record.spec.capture.is_none(),
            slips: Vec::new(),
        };
        Some(HabitScan::new(game.clone(), found))
    }

    /// The record in which these slips were found, unless it has been deleted.
    pub fn record_of(&self, found: &GameSlips) -> Option<&Record> {
        let record = &self.0.get(&found.id)?.record;
        (record.moves() == found.moves).then_some(record)
    }
}

impl FromIterator<Transcript> for OwnGames {
    /// Of two records of a game the longer counts, and else the one that comes later.
    fn from_iter<I: IntoIterator<Item = Transcript>>(games: I) -> OwnGames {
        let mut games: Vec<_> = games.into_iter().filter(|it| it.side.is_some()).collect();
        games.sort_by_key(|game| game.record.moves());
        let by_id = |game: Transcript| (OwnGames::id_of(&game.record), game);
        OwnGames(games.into_iter().map(by_id).collect())
    }
}

/// Old records may be opened in any order, so their own dates count. A day or two off is no harm.
fn played_ms(game: &Transcript) -> u64 {
    const MS_A_DAY: f64 = 86_400_000.0;
    let date = game.header.as_ref().and_then(|header| {
        let mut parts = header.date.get(..10)?.split('-');
        let mut next = || parts.next()?.parse::<u16>().ok().map(f64::from);
        let days = (next()? - 1970.0) * 365.25 + (next()? - 1.0) * 30.44 + next()?;
        Some((days * MS_A_DAY) as u64)
    });
    let opened = game.record.started_ms;
    date.map_or(opened, |date| date.min(opened))
}

impl Example {
    pub fn in_game(record: &Record, slip: &Slip) -> Option<Example> {
        let turn = record.position.turns().get(slip.at)?;
        Some(Example {
            board: record.position.earlier_boards()[slip.at],
            color: turn.color,
            played: turn.played,
            points: slip.points,
            better: Some(slip.better),
        })
    }

    pub const fn in_exercise(slip: &ExerciseSlip) -> Example {
        Example {
            board: slip.board,
            color: slip.color,
            played: slip.played,
            points: PointSet::EMPTY,
            better: None,
        }
    }

    /// Marks the move, the better move and what is at stake, on the board before the move.
    pub fn draw(&self, scene: &mut Scene) {
        let (stones, all) = (self.points & self.board.occupied(), self.board.points());
        scene.outline(stones, Tone::Neutral);
        scene.shaded = (self.points - stones) & all;
        let better = self.better.map(|better| (better, Mark::Right));
        for (played, mark) in better.into_iter().chain([(self.played, Mark::Wrong)]) {
            if played.point().is_some_and(|point| all.contains(point)) {
                suggest(scene, self.color, played, mark);
            }
        }
    }

    /// Of a large board, only the part that matters.
    pub fn scene(&self) -> Scene {
        let mut scene = Scene::new(&self.board);
        self.draw(&mut scene);
        let size = self.board.size();
        let shown = (self.points & self.board.points()) | scene.marks.keys().copied().collect();
        if let Some(around) = Rect::around(shown).filter(|_| size > SMALLEST_VIEW) {
            let mut views = (2..size).map(|margin| around.widened(margin, size));
            let view = views.find(|view| view.width().min(view.height()) >= SMALLEST_VIEW);
            scene.view = view.unwrap_or(scene.view);
        }
        scene
    }
}
