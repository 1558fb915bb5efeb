//! Bent four in the corner: it looks like seki, but the attacker can start a ko whenever it suits.

use twoeyes_rules::{Board, Color, Move, Point, PointSet, Position, Symmetry};

/// From the corner: along the long arm, and then the short one.
const SHAPE: [Point; 4] = [
    Point::new(0, 0),
    Point::new(1, 0),
    Point::new(2, 0),
    Point::new(0, 1),
];
/// The shape and one more point of the edge.
const EYE_SPACE: usize = 5;

/// An eye space in a corner that the attacker can fill with a bent four, while its owner can only wait.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BentFour {
    pub owner: Color,
    /// The owner's stones round the eye space.
    pub stones: PointSet,
    shape: [Point; 4],
}

impl BentFour {
    /// The first whose stones are among `stones`. The shape alone does not make them dead: they
    /// may have another eye.
    pub fn among(board: &Board, stones: PointSet) -> Option<BentFour> {
        let size = Some(board.size()).filter(|&size| size >= 5)?;
        let at = |way: Symmetry, owner: Color| {
            let shape = SHAPE.map(|point| way.point(point, size));
            let bent: PointSet = shape.into_iter().collect();
            let space = PointSet::from(shape[0]).flood(board.points() - board.stones(owner));
            let inside = space & board.occupied();
            let around = board.beside(space).flood(board.stones(owner));
            let fits = space.len() == EYE_SPACE
                && space.iter().all(|point| point.line(size) == 1)
                && bent.is_subset(space)
                && inside.is_subset(bent)
                && inside.len() >= 2;
            (fits && around.intersects(stones)).then_some(BentFour {
                owner,
                stones: around,
                shape,
            })
        };
        let mut ways = Symmetry::ALL.into_iter();
        ways.find_map(|way| Color::BOTH.into_iter().find_map(|owner| at(way, owner)))
    }

    /// How the attacker, who moves first, comes to take the ko. The owner passes while the outside
    /// liberties and the shape are filled, and then has to capture.
    pub fn line(&self, board: &Board) -> Option<Vec<Move>> {
        let [corner, beside, _, short] = self.shape;
        let bent: PointSet = self.shape.into_iter().collect();
        let space = bent.flood(board.points() - board.stones(self.owner));
        let outside = board.liberties(self.stones) - space;
        let filling = outside.iter().chain(bent & board.empty());
        let mut line: Vec<Move> = filling.flat_map(|it| [it.into(), Move::Pass]).collect();
        line.pop();
        line.extend([(space - bent).first()?, beside, corner, short].map(Move::Play));
        let mut position = Position::new(*board).ok()?;
        let movers = [self.owner.opponent(), self.owner].into_iter().cycle();
        let mut turns = movers.zip(&line);
        let is_legal = turns.all(|(color, &played)| position.make(color, played).is_ok());
        is_legal.then_some(line)
    }
}
