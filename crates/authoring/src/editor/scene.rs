//! What the editor's board shows.

use twoeyes_content::draw_labels;
use twoeyes_judge::Grade;
use twoeyes_rules::{Move, PointSet, Position};
use twoeyes_scene::{Mark, Scene, Tone};
use twoeyes_tutor::exercise::map_mark;

use super::{Editor, Tool};
use crate::draft::Draft;
use crate::report::SolverReport;

impl Editor {
    /// The whole board, with the verdicts of `report` or of the lines on the next move.
    pub fn scene(&self, report: Option<&SolverReport>) -> Scene {
        let Draft {
            board,
            target,
            other,
            ..
        } = &self.draft;
        let position = self.position().filter(|_| !self.line.is_empty());
        let mut scene = Scene::new(position.as_ref().map_or(board, Position::board));
        scene.to_play = match self.tool {
            Tool::Stone(color) => Some(color),
            Tool::Answer => Some(self.mover()),
            Tool::Target | Tool::Letter => None,
        };
        let without_liberty = board.groups().filter(|group| group.liberties.is_empty());
        scene.outline(
            without_liberty.map(|group| group.stones).collect(),
            Tone::Bad,
        );
        if self.draft.by_author {
            self.draw_lines(&mut scene);
        } else {
            let groups = target
                .iter()
                .chain(other)
                .filter_map(|&stone| board.group_at(stone));
            scene.outline(groups.map(|group| group.stones).collect(), Tone::Neutral);
            report.inspect(|report| draw_verdicts(report, &mut scene));
        }
        self.refusal.inspect(|refusal| refusal.draw(&mut scene));
        scene
    }

    fn draw_lines(&self, scene: &mut Scene) {
        for (number, played) in (1..).zip(&self.line) {
            let stone: PointSet = played.point().into_iter().collect();
            scene.mark(
                stone & scene.board.occupied(),
                &Mark::Label(format!("{number}")),
            );
        }
        let book = self.draft.book();
        let next = book
            .lines_through(&self.line)
            .filter_map(|line| line.moves.get(self.line.len())?.point());
        for point in next.collect::<PointSet>() & scene.board.empty() {
            let mark = match book.grade(&self.line, point.into()) {
                _ if self.mover() != book.to_play => Mark::Focus,
                Grade::Right => Mark::Right,
                Grade::Wrong => Mark::Wrong,
                _ => Mark::Focus,
            };
            scene.marks.insert(point, mark);
        }
        if self.line.is_empty() {
            draw_labels(&book.labels, scene);
        }
        self.line_entry()
            .inspect(|line| draw_labels(&line.labels, scene));
    }
}

/// Moves far from the fight all do what a pass does, and stay unmarked.
fn draw_verdicts(report: &SolverReport, scene: &mut Scene) {
    let ignored = report.outcome_of(Move::Pass);
    for ranked in report
        .first_moves
        .iter()
        .filter(|ranked| ranked.local || ranked.outcome != ignored)
    {
        let mark = map_mark(ranked.outcome);
        scene.mark(ranked.played.point().into_iter().collect(), &mark);
    }
}
