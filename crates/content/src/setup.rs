//! The position that a step or puzzle starts from.

use serde::{Deserialize, Serialize};
use twoeyes_locale::t;
use twoeyes_rules::{
    Board, Color, Diagram, DiagramError, DiagramFault, Komi, Point, PointSet, Position, Rect,
};

use super::fields::Fields;
use super::{ContentError, Source};
use crate::claim::{Context, Moves};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    /// The diagram, and the moves that lead in from it.
    pub position: Position,
    pub to_play: Color,
    pub view: Rect,
    pub komi: Komi,
    /// Stones shown as dead, and counted so.
    pub dead: PointSet,
}

impl Setup {
    pub(super) fn read(fields: &mut Fields) -> Result<Setup, ContentError> {
        let (mut position, view) = read_position(fields)?;
        let to_play = fields.parsed("to_play")?.unwrap_or(Color::Black);
        if let Some(moves) = fields.parsed::<Moves>("lead_in")? {
            let first = if moves.count() % 2 == 0 {
                to_play
            } else {
                to_play.opponent()
            };
            moves
                .play(&mut position, first)
                .map_err(|why| fields.invalid("lead_in", why))?;
        }
        let dead: PointSet = fields.parsed("dead")?.unwrap_or_default();
        if let Some(point) = (dead - position.board().occupied()).first() {
            return Err(fields.invalid("dead", t!("content-no-stone", point)));
        }
        let dead = position
            .board()
            .groups()
            .map(|group| group.stones)
            .filter(|stones| stones.intersects(dead))
            .collect();
        Ok(Setup {
            position,
            to_play,
            view,
            komi: fields.number("komi")?.unwrap_or_default(),
            dead,
        })
    }

    /// For claims about the start. It can search once it is given a prover.
    pub fn context(&self) -> Context<'static> {
        Context::new(self.position.clone(), self.to_play, self.komi, self.dead)
    }
}

/// Reads `board`, `size`, `origin` and `view`.
pub(super) fn read_position(fields: &mut Fields) -> Result<(Position, Rect), ContentError> {
    let size: Option<u8> = fields.number("size")?;
    let origin: Option<Point> = fields.parsed("origin")?;
    let (board, area) = match (fields.source("board")?, size) {
        (Some(diagram), _) => {
            place(&diagram, size, origin).map_err(|error| diagram_error(&diagram, &error))?
        }
        (None, Some(size)) => (
            Board::new(size).map_err(|why| fields.invalid("size", why))?,
            Rect::whole_board(size),
        ),
        (None, None) => {
            return Err(ContentError::new(
                fields.line,
                t!("content-no-board"),
                t!("content-no-board-fix"),
            ));
        }
    };
    let position = Position::new(board).map_err(|why| {
        ContentError::new(fields.line_of("board"), why, t!("content-no-liberty-fix"))
    })?;
    let view = fields.parsed("view")?.unwrap_or(area);
    if !view.top_right().is_on(board.size()) {
        return Err(fields.invalid("view", t!("content-off-board", point = view.top_right())));
    }
    Ok((position, view))
}

pub(super) fn read_labels(fields: &mut Fields) -> Result<Vec<(Point, String)>, ContentError> {
    let label = |word: &str| {
        let (label, point) = word
            .split_once(':')
            .filter(|(label, _)| (1..=3).contains(&label.chars().count()))?;
        Some((point.parse().ok()?, label.to_owned()))
    };
    let words = fields.text("labels")?.unwrap_or_default();
    let labels: Option<_> = words.split_whitespace().map(label).collect();
    labels.ok_or_else(|| fields.invalid("labels", t!("content-bad-labels")))
}

fn place(
    diagram: &Source,
    size: Option<u8>,
    origin: Option<Point>,
) -> Result<(Board, Rect), DiagramError> {
    let diagram: Diagram = diagram.text.parse()?;
    let size = match size {
        Some(size) => size,
        None => diagram.whole()?.size(),
    };
    diagram.placed(size, origin.unwrap_or(Point::new(0, 0)))
}

fn diagram_error(diagram: &Source, error: &DiagramError) -> ContentError {
    let fix = match error.fault {
        DiagramFault::NotSquare { .. } => {
            t!("content-not-square-fix")
        }
        DiagramFault::DoesNotFit { .. } => t!("content-does-not-fit-fix"),
        _ => t!("content-diagram-fix"),
    };
    ContentError::new(diagram.line + error.line.unwrap_or(0) as u32, error, fix)
}

/// `board`, with as much of `size`, `origin` and `view` as it needs.
pub(super) fn diagram_fields(board: &Board, view: Rect) -> String {
    let drawn = Rect::around(board.occupied()).map_or(view, |stones| stones.union(view));
    let mut fields = String::new();
    if drawn != Rect::whole_board(board.size()) {
        fields += &format!("size = {}\n", board.size());
    }
    if drawn.bottom_left() != Point::new(0, 0) {
        fields += &format!("origin = \"{}\"\n", drawn.bottom_left());
    }
    if drawn != view {
        fields += &format!("view = \"{view}\"\n");
    }
    format!("{fields}board = \"\"\"\n{}\"\"\"\n", board.diagram(drawn))
}
