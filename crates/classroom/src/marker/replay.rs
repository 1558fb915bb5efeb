//! One student's attempts at one exercise, as pictures to step through.

use twoeyes_homework::activity::Task;
use twoeyes_homework::work::Visit;
use twoeyes_locale::t;
use twoeyes_rules::{Color, Move, PointSet, Position, Rect};
use twoeyes_scene::{Mark, Scene, Tone};
use twoeyes_tutor::lesson::{Controls, Event, StepRun};

use super::{Marker, Place, goal};
use crate::gradebook::{Gradebook, Judged, Note};
use crate::sentences::replay as text;

/// More of a refutation would crowd the board.
const SEQUEL_SHOWN: usize = 5;

#[derive(Clone, Debug, PartialEq)]
pub struct Frame {
    /// Which part of the activity it belongs to.
    pub part: usize,
    /// The task that the student had.
    pub prompt: String,
    pub scene: Scene,
    pub caption: String,
    pub tone: Tone,
}

/// A note, the board on which the student chose, and the frame that shows the choice.
pub(super) struct ShownAct {
    pub note: Note,
    pub asked: Scene,
    pub frame: Frame,
}

impl Marker {
    /// The replay. It starts each visit at its opening position, and is empty if the student made none.
    pub fn frames(&self, book: &Gradebook, student: usize, item: usize) -> Vec<Frame> {
        if self.assigned_game(item).is_some() {
            return self.replay_games(item, book.mark(student, item).games);
        }
        let mut frames = Vec::new();
        for (place, visits) in self.parts(&book.sheet().students[student], item) {
            for (earlier, visit) in visits.into_iter().enumerate() {
                let caption = text::opening(earlier, visit.seconds, visit.acts.is_empty());
                frames.push(self.frame(place, self.opening(place), caption, Tone::Neutral));
                let acts = self.shown_acts(place, visit).into_iter();
                frames.extend(acts.map(|act| act.frame));
            }
        }
        frames
    }

    pub(super) fn shown_acts(&self, place: Place, visit: &Visit) -> Vec<ShownAct> {
        let mut run = self.run(place);
        let mut last = self.opening(place);
        let show = |note: Note| {
            let mut asked = last.clone();
            let frame = |scene, caption, tone| self.frame(place, scene, caption, tone);
            let unchanged = |caption: &str, tone| frame(last.clone(), caption.into(), tone);
            let frame = match &note {
                Note::Try {
                    line,
                    judged,
                    sequel,
                } => {
                    asked = self.line_scene(place, &line[..line.len() - 1], &[]);
                    let mut scene = self.line_scene(place, line, sequel);
                    let mark = match tone(*judged) {
                        Tone::Good => Mark::Right,
                        Tone::Bad => Mark::Wrong,
                        Tone::Neutral => Mark::Focus,
                    };
                    scene.mark(scene.last_move.into_iter().collect(), &mark);
                    let first = self.start(place).map_or(Color::Black, |(_, first)| first);
                    let caption = text::tried(first, line, *judged, sequel);
                    frame(scene, caption, tone(*judged))
                }
                Note::Answer { event, judged } => match &mut run {
                    Some(run) if (*event, run.controls()) == (Event::Forward, Controls::Status) => {
                        unchanged(t!("marking-played-out"), Tone::Neutral)
                    }
                    Some(run) => {
                        let (before, said) = answer(run, *event);
                        asked = before;
                        let caption = text::answered(&said, run.feedback());
                        let tone = match judged {
                            Judged::GoesOn => Tone::Neutral,
                            judged => tone(*judged),
                        };
                        frame(run.scene(), caption, tone)
                    }
                    None => unchanged(t!("marking-unchecked-answer"), Tone::Neutral),
                },
                Note::Hint => {
                    run.iter_mut().for_each(|run| run.handle(Event::Hint));
                    unchanged(t!("marking-asked-hint"), Tone::Neutral)
                }
                Note::Solution => unchanged(t!("marking-saw-solution"), Tone::Neutral),
                Note::Game(_) | Note::Impossible => unchanged(t!("marking-impossible"), Tone::Bad),
            };
            let is_taken_back = note.judged().is_some_and(Judged::is_miss);
            last = if is_taken_back { &asked } else { &frame.scene }.clone();
            ShownAct { note, asked, frame }
        };
        self.notes(place, visit).into_iter().map(show).collect()
    }

    pub(super) fn prompt(&self, place: Place) -> String {
        match (self.task(place), self.keys.get(&place)) {
            (Task::Exercise(exercise), _) => exercise.task(),
            (Task::Game(spec, _), _) => twoeyes_text::game::terms(spec),
            (_, Some(Some(key))) => key.text.clone(),
            (task, _) => goal(task).map_or_else(String::new, |(problem, terms)| {
                twoeyes_text::task(&problem, terms.expected)
            }),
        }
    }

    pub(super) fn frame(
        &self,
        place: Place,
        mut scene: Scene,
        caption: String,
        tone: Tone,
    ) -> Frame {
        scene.to_play = None;
        scene.captures = None;
        Frame {
            part: place.part,
            prompt: self.prompt(place),
            scene,
            caption,
            tone,
        }
    }

    pub(super) fn opening(&self, place: Place) -> Scene {
        match self.start(place) {
            Some(_) => self.line_scene(place, &[], &[]),
            None => self.activities[place.item].parts[place.part].scene(),
        }
    }

    /// The start of a task that is answered with lines, and who plays first.
    fn start(&self, place: Place) -> Option<(Position, Color)> {
        let task = self.task(place);
        match (task, goal(task)) {
            (_, Some((problem, _))) => Some((problem.start().ok()?, problem.to_play)),
            (Task::Exercise(it), _) => Some((Position::new(*it.board()).ok()?, it.to_play())),
            _ => None,
        }
    }

    /// The board after `line`, with the first moves of `sequel` as numbered ghosts.
    fn line_scene(&self, place: Place, line: &[Move], sequel: &[Move]) -> Scene {
        let mut scene = self.activities[place.item].parts[place.part].scene();
        let Some((mut position, first)) = self.start(place) else {
            return scene;
        };
        if let Some((problem, _)) = goal(self.task(place)).filter(|_| scene.outlines.is_empty()) {
            let named: PointSet = problem.other.into_iter().chain([problem.target]).collect();
            let stake = named.flood(problem.board.stones(problem.defender()));
            scene.outline(stake, Tone::Neutral);
        }
        if line.is_empty() {
            return scene;
        }
        let colors = [first, first.opponent()].into_iter().cycle();
        let shown = line.iter().chain(sequel.iter().take(SEQUEL_SHOWN));
        for (&played, color) in shown.zip(colors) {
            if position.make(color, played).is_err() {
                break;
            }
        }
        let mut later = Scene::of(&position.truncated(line.len()), None);
        // A ghost cannot stand where there is a stone, or another ghost.
        let mut free = later.board.empty();
        let ghosts = position.turns().iter().skip(line.len()).take_while(|turn| {
            let point = turn.played.point().filter(|&point| free.contains(point));
            point.inspect(|&point| free.remove(point)).is_some()
        });
        let ghosts: Vec<_> = ghosts.copied().collect();
        later.number_ghosts(&ghosts);
        for (stones, tone) in scene.outlines {
            later.outline(stones & later.board.occupied(), tone);
        }
        let drawn =
            (later.board.occupied() - scene.board.occupied()) | (later.board.empty() - free);
        later.view = widened(scene.view, drawn, scene.board.size());
        later
    }
}

/// A view that also shows `points`.
pub(super) fn widened(view: Rect, points: PointSet, size: u8) -> Rect {
    let outside = Rect::around(points - view.points());
    outside.map_or(view, |outside| view.union(outside.widened(1, size)))
}

const fn tone(judged: Judged) -> Tone {
    match judged {
        Judged::GoesOn | Judged::Solves => Tone::Good,
        Judged::Lesser | Judged::Wrong => Tone::Bad,
        Judged::Unlisted | Judged::Unknown => Tone::Neutral,
    }
}

/// Gives the answer, and returns the board that it was given on and the answer in words.
fn answer(run: &mut StepRun, event: Event) -> (Scene, String) {
    if run.controls() == Controls::Retry && matches!(event, Event::Tap(_) | Event::Pass) {
        run.handle(Event::Retry);
    }
    let mut asked = run.step().scene();
    let now = run.scene();
    (asked.board, asked.ghosts) = (now.board, now.ghosts);
    let said = text::event(event, &run.controls());
    run.handle(event);
    (asked, said)
}
