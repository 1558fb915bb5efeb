//! The position that a step or puzzle starts from, and what is drawn on it.

use serde::{Deserialize, Serialize};
use twoeyes_rules::{
    Board, Color, Diagram, DiagramError, DiagramFault, Komi, Point, PointSet, Position, Rect,
};

use super::fields::Fields;
use super::{ContentError, Source};
use crate::claim::{Context, Moves};
use twoeyes_scene::{Mark, Scene, Tone};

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
            return Err(fields.invalid("dead", format!("there is no stone at {point}")));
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
                "`board` is missing",
                "add a diagram, or `size` for an empty board",
            ));
        }
    };
    let position = Position::new(board).map_err(|why| {
        ContentError::new(
            fields.line_of("board"),
            why,
            "give the group a liberty, or take it off",
        )
    })?;
    let view = fields.parsed("view")?.unwrap_or(area);
    if !view.top_right().is_on(board.size()) {
        return Err(fields.invalid("view", format!("{} is off the board", view.top_right())));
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
    labels.ok_or_else(|| fields.invalid("labels", "labels are written like \"A:C3 B:D4\""))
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
            "draw the whole board, or give `size` (and `origin`) for a part of one"
        }
        DiagramFault::DoesNotFit { .. } => "correct `size` or `origin`",
        _ => "correct the diagram",
    };
    ContentError::new(diagram.line + error.line.unwrap_or(0) as u32, error, fix)
}

/// What the author draws on the board. Each layer is a set of points in the claim language.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Decor {
    layers: Vec<(Layer, Source)>,
    labels: Vec<(Point, String)>,
    ghosts: Option<Source>,
    paint_territory: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Layer {
    Triangle,
    Square,
    Circle,
    Outline,
    Dots,
    Shade,
}

const LAYERS: [(&str, Layer); 6] = [
    ("triangle", Layer::Triangle),
    ("square", Layer::Square),
    ("circle", Layer::Circle),
    ("outline", Layer::Outline),
    ("dots", Layer::Dots),
    ("shade", Layer::Shade),
];

impl Decor {
    pub(super) fn read(fields: &mut Fields) -> Result<Decor, ContentError> {
        let mut layers = Vec::new();
        for (key, layer) in LAYERS {
            layers.extend(
                fields
                    .sources(key)?
                    .into_iter()
                    .map(|source| (layer, source)),
            );
        }
        Ok(Decor {
            layers,
            labels: read_labels(fields)?,
            ghosts: fields.source("ghosts")?,
            paint_territory: fields.flag("paint")?.unwrap_or(false),
        })
    }

    pub(super) fn outlining(points: PointSet) -> Decor {
        Decor {
            layers: vec![(
                Layer::Outline,
                Source {
                    text: points.to_string(),
                    line: 0,
                },
            )],
            ..Decor::default()
        }
    }

    /// Draws every layer that still makes sense (a marked group may have been captured since),
    /// and returns the errors of the others.
    pub fn draw(&self, scene: &mut Scene, context: &Context) -> Vec<ContentError> {
        let mut errors = Vec::new();
        for (layer, source) in &self.layers {
            match context.points(&source.text) {
                Ok(points) => layer.draw(scene, points),
                Err(why) => errors.push(why.at(source)),
            }
        }
        if let Some(source) = &self.ghosts {
            match context.after(&source.text) {
                Ok(later) => {
                    scene.number_ghosts(&later.position.turns()[context.position.turns().len()..])
                }
                Err(why) => errors.push(why.at(source)),
            }
        }
        scene.marks.extend(
            self.labels
                .iter()
                .map(|(point, label)| (*point, Mark::Label(label.clone()))),
        );
        if self.paint_territory {
            scene.territory = context.count().territory;
        }
        errors
    }
}

impl Layer {
    fn draw(self, scene: &mut Scene, points: PointSet) {
        match self {
            Layer::Triangle => scene.mark(points, &Mark::Triangle),
            Layer::Square => scene.mark(points, &Mark::Square),
            Layer::Circle => scene.mark(points, &Mark::Circle),
            Layer::Outline => scene.outline(points, Tone::Neutral),
            Layer::Dots => scene.liberties |= points,
            Layer::Shade => scene.shaded |= points,
        }
    }
}
