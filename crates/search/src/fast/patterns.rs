//! What the eight neighbours of an empty point say about playing there.

use std::sync::OnceLock;

use twoeyes_rules::Color;

use crate::tuning::SHAPES;

/// Two bits for each of north, east, south and west, then for each diagonal from the north-east.
pub type Neighbourhood = u16;

pub const EMPTY: Neighbourhood = 0;
const BLACK: Neighbourhood = 1;
const WHITE: Neighbourhood = 2;
pub const EDGE: Neighbourhood = 3;
const LOW_BITS: Neighbourhood = 0x5555;
/// The bits for north, east, south and west.
pub const SIDES: Neighbourhood = 0xff;

#[inline]
pub const fn code(color: Color) -> Neighbourhood {
    match color {
        Color::Black => BLACK,
        Color::White => WHITE,
    }
}

/// The low bit of each of the eight places that holds `code`.
#[inline]
pub const fn places_with(neighbourhood: Neighbourhood, code: Neighbourhood) -> u16 {
    let difference = neighbourhood ^ (code * LOW_BITS);
    !(difference | difference >> 1) & LOW_BITS
}

/// Whether all four sides are stones of `color`, or the edge.
#[inline]
pub const fn is_enclosed(neighbourhood: Neighbourhood, color: Color) -> bool {
    let sides = code(color) * (LOW_BITS & SIDES);
    neighbourhood & sides == sides
}

/// Whether the opponent holds two diagonals, or one on the edge.
#[inline]
pub const fn is_false_eye(neighbourhood: Neighbourhood, color: Color) -> bool {
    let diagonals = as_if_black(neighbourhood, color) >> 8;
    let (low, high) = (diagonals & LOW_BITS, diagonals >> 1 & LOW_BITS);
    let enemies = high & !low;
    enemies != 0 && (low & high != 0 || !enemies.is_power_of_two())
}

#[inline]
const fn as_if_black(neighbourhood: Neighbourhood, color: Color) -> Neighbourhood {
    match color {
        Color::Black => neighbourhood,
        Color::White => neighbourhood ^ (((neighbourhood ^ neighbourhood >> 1) & LOW_BITS) * 3),
    }
}

/// The weight of every neighbourhood, for Black to play.
pub struct Patterns(Box<[u8; 1 << 16]>);

impl Patterns {
    pub fn get() -> &'static Patterns {
        static PATTERNS: OnceLock<Patterns> = OnceLock::new();
        PATTERNS.get_or_init(|| {
            let mut patterns = Patterns(Box::new([0; 1 << 16]));
            // Written last, the earlier of two shapes that match wins.
            for &(picture, weight) in SHAPES.iter().rev() {
                for symbols in orientations(picture) {
                    patterns.fill(&symbols, 0, weight);
                }
            }
            patterns
        })
    }

    /// How good a shape `color` makes by playing in the middle; zero for none that is known.
    #[inline]
    pub fn weight(&self, neighbourhood: Neighbourhood, color: Color) -> u32 {
        self.0[usize::from(as_if_black(neighbourhood, color))].into()
    }

    /// The colour that encloses an empty point, if one does.
    #[inline]
    pub fn enclosed_by(neighbourhood: Neighbourhood) -> Option<Color> {
        Color::BOTH
            .into_iter()
            .find(|&color| is_enclosed(neighbourhood, color))
    }

    fn fill(&mut self, symbols: &[u8], so_far: Neighbourhood, weight: u8) {
        let Some((symbol, rest)) = symbols.split_last() else {
            self.0[usize::from(so_far)] = weight;
            return;
        };
        let codes: &[Neighbourhood] = match symbol {
            b'X' => &[BLACK],
            b'O' => &[WHITE],
            b'.' => &[EMPTY],
            b'#' => &[EDGE],
            b'x' => &[BLACK, EMPTY],
            b'o' => &[WHITE, EMPTY],
            _ => &[BLACK, WHITE, EMPTY],
        };
        for code in codes {
            self.fill(rest, so_far << 2 | code, weight);
        }
    }
}

/// A picture's symbols in the order of a [`Neighbourhood`], turned and mirrored in all eight ways.
fn orientations(picture: &str) -> impl Iterator<Item = [u8; 8]> {
    const CLOCKWISE_FROM_NORTH: [usize; 8] = [1, 2, 6, 10, 9, 8, 4, 0];
    let ring = CLOCKWISE_FROM_NORTH.map(|place| picture.as_bytes()[place]);
    (0..8).map(move |way| {
        std::array::from_fn(|slot| {
            let step = 2 * (slot % 4) + slot / 4;
            let step = if way < 4 { step } else { 8 - step };
            ring[(step + 2 * way) % 8]
        })
    })
}
