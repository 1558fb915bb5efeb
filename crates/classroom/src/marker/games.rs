//! A student's games at one item: what they come to, and their replay.

use twoeyes_game::{
    GameEvent, GameResult, GameSpec, Help, HelpLog, Opponent, Record, rematch_among,
};
use twoeyes_homework::activity::Task;
use twoeyes_homework::roster::Student;
use twoeyes_homework::work::{Act, Detail};
use twoeyes_locale::t;
use twoeyes_scene::{Scene, Tone};

use super::{Frame, Marker, Place};
use crate::gradebook::{Cell, Note, PlayedGame, Standing, counted_games};
use crate::sentences::games as text;

pub(super) fn cell(student: &Student, item: usize, games: &[PlayedGame]) -> Cell {
    let mut visits = student.goes.iter().filter(|visit| visit.item == item);
    let counted = counted_games(games);
    let finished = counted.last().filter(|game| game.is_finished());
    let finished = finished.and_then(|game| game.record.as_ref());
    let note = |game: &PlayedGame| match &game.record {
        Some(record) => Some(Note::Game(record.clone().into())),
        None => game.are_terms_known.then_some(Note::Impossible),
    };
    let is_disproved =
        |game: &PlayedGame| game.record.is_none() && student.goes[game.visit].finished;
    Cell {
        seconds: visits.clone().map(|visit| u64::from(visit.seconds)).sum(),
        standing: match finished {
            _ if visits.next().is_none() => Standing::Untouched,
            Some(_) if counted.iter().all(|game| game.help.entries.is_empty()) => Standing::Solved,
            Some(_) => Standing::Helped,
            None if games.last().is_some_and(PlayedGame::is_forfeit) => Standing::Stuck,
            None => Standing::Started,
        },
        solved: finished.is_some().into(),
        of: 1,
        hints: counted.iter().map(|game| game.help.hints()).sum(),
        won: finished.map(|record| record.winner() == Some(record.spec.learner)),
        doubted: finished.is_none() && games.iter().any(is_disproved),
        notes: games.iter().filter_map(note).collect(),
        ..Cell::default()
    }
}

impl Marker {
    /// The terms that the teacher set, if the item is a game.
    pub(super) fn assigned_game(&self, item: usize) -> Option<&GameSpec> {
        match &self.activities[item].parts.first()?.task {
            Task::Game(spec, _) => Some(spec),
            _ => None,
        }
    }

    /// `None` if the item is not a game.
    pub(super) fn games(
        &self,
        student: &Student,
        details: &[Detail],
        item: usize,
    ) -> Option<Vec<PlayedGame>> {
        let assigned = self.assigned_game(item)?;
        // Whether "Even game" may have changed how a game starts or is counted.
        let mut may_differ = false;
        let mut games = Vec::new();
        for (place, (visit, detail)) in student.goes.iter().zip(details).enumerate() {
            let ([Act::Game { moves, .. }], true) = (&visit.acts[..], visit.item == item) else {
                continue;
            };
            let spec = match &detail.game {
                Some(game) => Some(game.spec(assigned)),
                // Version 1 is older than the compensation for handicap stones.
                None => (!may_differ).then(|| GameSpec {
                    komi: assigned.plain_komi(),
                    ..assigned.clone()
                }),
            };
            let record = spec.as_ref().and_then(|spec| visit.record(spec));
            may_differ |= record.as_ref().is_some_and(|record| {
                let start = |spec: &GameSpec| (spec.learner, spec.handicap, spec.plain_komi());
                start(&record.spec) != start(&rematch_among(record, &Opponent::LEVELS))
            });
            games.push(PlayedGame {
                visit: place,
                moves: moves.clone(),
                help: (detail.game.as_ref()).map_or_else(HelpLog::default, |it| it.help.clone()),
                seconds: visit.seconds,
                record,
                are_terms_known: spec.is_some(),
            });
        }
        Some(games)
    }

    /// Each game as it went, with the help and the moves that were taken back.
    pub(super) fn replay_games(&self, item: usize, games: &[PlayedGame]) -> Vec<Frame> {
        let place = Place { item, part: 0 };
        let mut frames = Vec::new();
        for (number, game) in (1..).zip(games) {
            let pictures = match &game.record {
                Some(record) => pictures(number, game, record),
                None => vec![(self.opening(place), text::ending(game))],
            };
            frames.extend(pictures.into_iter().map(|(scene, caption)| Frame {
                prompt: text::heading(number, game),
                ..self.frame(place, scene, caption, Tone::Neutral)
            }));
        }
        frames
    }
}

fn pictures(number: usize, game: &PlayedGame, record: &Record) -> Vec<(Scene, String)> {
    let mut now = record.truncated(0);
    let mut pictures = vec![(Scene::of(&now.position, None), text::start(number, game))];
    for event in game.help.history(&game.moves) {
        let caption = match event {
            GameEvent::Move(played) => {
                let color = now.to_play();
                if now.position.make(color, played).is_err() {
                    pictures.push((
                        Scene::of(&now.position, None),
                        t!("marking-impossible").into(),
                    ));
                    break;
                }
                text::played(now.moves(), color, played)
            }
            GameEvent::Help(help) => {
                if let Help::Undo(taken) = help {
                    now = now.truncated(now.moves().saturating_sub(taken.len()));
                }
                text::helped(help)
            }
        };
        pictures.push((Scene::of(&now.position, None), caption));
    }
    let mut end = Scene::of(&record.position, None);
    if let Some(GameResult::Counted { dead, seki }) = record.result {
        end.dead = dead;
        end.territory = record.count(dead, seki).area.territory;
    }
    pictures.push((end, text::ending(game)));
    pictures
}
