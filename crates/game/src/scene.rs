//! What the board shows in each phase of a game.

use twoeyes_rules::{Color, Move, PointSet};

use super::{
    Counting, DeadStoneInquiry, Game, GameResult, Loss, Notice, Phase, PlayOut, Record, Tally,
    coach,
};
use twoeyes_scene::{Mark, Scene, Tone};

impl Game {
    pub fn scene(&self) -> Scene {
        match &self.phase {
            Phase::Warned { loss, shown } => warning(&self.record, loss, *shown),
            Phase::Counting(counting) => match self.play_out() {
                Some((play_out, shown)) => fight(&self.record, counting, play_out, shown),
                None => count(&self.record, counting),
            },
            Phase::Over => self.record.scene(),
            _ => self.playing(),
        }
    }

    fn playing(&self) -> Scene {
        let position = &self.record.position;
        let mut scene = Scene::of(position, self.mover());
        match &self.notice {
            Some(Notice::Refused(refusal)) => refusal.draw(&mut scene),
            Some(Notice::Unfinished { open, unclear }) => {
                point_out_gaps(&mut scene, *open, *unclear);
            }
            notice => {
                self.show_dangers(&mut scene);
                match notice {
                    Some(Notice::Hint(hint)) => {
                        suggest(&mut scene, self.record.to_play(), hint.played, Mark::Focus);
                    }
                    Some(Notice::Missed(missed)) => {
                        scene.mark(missed.stones & scene.board.occupied(), &Mark::Triangle);
                    }
                    Some(Notice::Resumed(Some(dispute))) => {
                        scene.outline(dispute.stones, Tone::Neutral);
                    }
                    _ => {}
                }
            }
        }
        scene
    }

    fn show_dangers(&self, scene: &mut Scene) {
        scene.outline(self.contested, Tone::Neutral);
        let computer = self.record.spec.computer();
        let own = computer.map_or(self.record.to_play(), Color::opponent);
        let groups = self.record.position.board().groups();
        for group in groups.filter(|group| self.aids.atari && group.in_atari()) {
            let tone = if group.color == own {
                Tone::Bad
            } else {
                Tone::Good
            };
            scene.outline(group.stones, tone);
            scene.liberties |= group.liberties;
        }
    }
}

impl Record {
    /// The last position, painted with its count if it has one.
    pub fn scene(&self) -> Scene {
        let mut scene = Scene::of(&self.position, None);
        if let Some(tally) = self.final_count() {
            paint(&mut scene, &tally);
        }
        if let (Some(GameResult::Captured { winner }), Some(last)) =
            (self.result, self.position.last_turn())
        {
            let taken = last.captured.iter();
            scene
                .ghosts
                .extend(taken.map(|point| (point, winner.opponent())));
        }
        scene
    }
}

/// The loss with the first `shown` moves of its line played and numbered.
fn warning(record: &Record, loss: &Loss, shown: usize) -> Scene {
    let attacker = record.to_play();
    let line = &loss.line[..shown.min(loss.line.len())];
    let reached = coach::play_out(&record.position, attacker, line).last();
    let position = reached.as_ref().unwrap_or(&record.position);
    let mut scene = Scene::of(position, None);
    let defenders = scene.board.stones(attacker.opponent());
    let left = loss.stones.flood(defenders);
    match position.last_turn() {
        Some(last) if shown == loss.line.len() => {
            let taken = last.captured.iter();
            scene
                .ghosts
                .extend(taken.map(|point| (point, attacker.opponent())));
            scene.outline(last.captured, Tone::Bad);
        }
        _ => {
            scene.outline(left, Tone::Bad);
            scene.liberties = scene.board.liberties(left);
        }
    }
    for (number, played) in (1..).zip(line) {
        scene.last_move = None;
        let label = played
            .point()
            .map(|point| (point, Mark::Label(format!("{number}"))));
        scene.marks.extend(label);
    }
    scene
}

fn count(record: &Record, counting: &Counting) -> Scene {
    let mut scene = Scene::of(&record.position, None);
    paint(&mut scene, &counting.tally(record));
    match (counting.inquiry, counting.dispute) {
        (Some(DeadStoneInquiry::Choosing), _) => {
            scene.outline(counting.called_dead(), Tone::Neutral)
        }
        (_, Some(dispute)) => scene.outline(dispute.stones, Tone::Bad),
        _ => point_out_gaps(
            &mut scene,
            counting.ending.open_borders,
            counting.ending.unclear,
        ),
    }
    scene
}

/// The count with the fight's first move marked, or else `shown` moves of it, played and numbered.
fn fight(record: &Record, counting: &Counting, play_out: &PlayOut, shown: usize) -> Scene {
    let board = record.position.board();
    let Some(position) = play_out.position(board, shown).filter(|_| shown > 0) else {
        let mut scene = count(record, counting);
        scene.outlines = vec![(play_out.stones, Tone::Neutral)];
        scene.mark(play_out.key_point().into_iter().collect(), &Mark::Focus);
        return scene;
    };
    let mut scene = Scene::new(position.board());
    let owners = Color::BOTH.map(|color| board.stones(color) & scene.board.stones(color));
    scene.outline(play_out.stones & (owners[0] | owners[1]), Tone::Neutral);
    scene.captures = Some(record.position.captures());
    let played = play_out.line[..shown].iter().filter_map(|it| it.point());
    for (number, point) in (1..).zip(played) {
        if scene.board.get(point).is_some() {
            scene.marks.insert(point, Mark::Label(format!("{number}")));
        }
    }
    scene
}

fn paint(scene: &mut Scene, tally: &Tally) {
    let living = tally.area.stones;
    scene.dead = scene.board.occupied() - living.black - living.white;
    scene.territory = tally.area.territory;
}

fn point_out_gaps(scene: &mut Scene, open: PointSet, unclear: PointSet) {
    scene.shaded = open;
    scene.outline(unclear, Tone::Neutral);
}

/// A see-through stone under a mark.
pub(super) fn suggest(scene: &mut Scene, color: Color, played: Move, mark: Mark) {
    if let Some(point) = played.point() {
        scene.ghosts.insert(point, color);
        scene.marks.insert(point, mark);
    }
}
