//! Help in steps: the idea, the eye space, half of the answer, and then the answer.

use twoeyes_content::claim::Status;
use twoeyes_judge::eyes::Eyes;
use twoeyes_search::solver::Goal;

use super::{ByStatus, StatusFeedback};

impl ByStatus {
    /// The hint that follows so many.
    pub(super) fn hint(&self, given: u8) -> StatusFeedback {
        let idea = (self.idea.clone()).map_or(StatusFeedback::Method, StatusFeedback::AuthorsIdea);
        let steps = [Some(idea), self.eye_space(), Some(self.half())];
        let step = steps.into_iter().flatten().nth(given.into());
        step.unwrap_or(StatusFeedback::Told)
    }

    fn eye_space(&self) -> Option<StatusFeedback> {
        let board = &self.base.board;
        let own = board.stones(self.proof.owner);
        let mut stones = board.group_at(self.target)?.stones;
        // Groups that close off one area, or stand diagonally, make their eyes together.
        loop {
            let eyes = Eyes::of(board, self.proof.owner, stones);
            let enclosed = eyes.real().into_iter().chain([eyes.false_points()]);
            let enclosed = enclosed.collect();
            let diagonals = stones.iter().flat_map(|it| it.diagonals(board.size()));
            let linked = (stones | board.beside(enclosed) | diagonals.collect()) & own;
            if linked == stones {
                let room = (enclosed | eyes.open_room()) & self.base.view.points();
                let doubtful = eyes.false_eyes().find(|it| it.closed).map(|it| it.point);
                return (!room.is_empty()).then_some(StatusFeedback::EyeSpace { room, doubtful });
            }
            stones = linked.flood(own);
        }
    }

    /// Either half is true of an unsettled group. Which is told must not give that away.
    fn half(&self) -> StatusFeedback {
        let is_even = self.base.board.occupied().len().is_multiple_of(2);
        StatusFeedback::Succeeds(match self.proof.status {
            Status::Alive => Goal::Live,
            Status::Unsettled if is_even => Goal::Live,
            Status::Dead | Status::Unsettled => Goal::Kill,
        })
    }
}
