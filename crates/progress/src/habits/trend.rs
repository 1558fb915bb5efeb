//! Whether a habit is fading.

/// With fewer games, nothing is said.
const FEWEST_GAMES: usize = 6;
/// Only so many of the latest games are compared.
const MOST_GAMES: usize = 20;
/// A change is believed if chance would bring one as large less often than this.
const CHANCE: f64 = 0.05;

/// The latest games against as many before them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct HabitTrend {
    /// In each of the two halves.
    pub games: usize,
    pub before: usize,
    pub lately: usize,
    pub direction: Direction,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Fading,
    Growing,
    Unclear,
}

impl HabitTrend {
    /// From the slips and the moves of each game, oldest first.
    pub(super) fn of(games: &[(usize, usize)]) -> Option<HabitTrend> {
        if games.len() < FEWEST_GAMES {
            return None;
        }
        let half = games.len().min(MOST_GAMES) / 2;
        let total = |games: &[(usize, usize)]| {
            (games.iter()).fold((0, 0), |sum, game| (sum.0 + game.0, sum.1 + game.1))
        };
        let (earlier, latest) = games[games.len() - 2 * half..].split_at(half);
        let ((before, moves_before), (lately, moves_lately)) = (total(earlier), total(latest));
        // If nothing has changed, slips fall into each half as its share of the moves.
        let share = moves_lately as f64 / (moves_before + moves_lately).max(1) as f64;
        let slips = before + lately;
        let direction = if lately < before && at_most(lately, slips, share) < CHANCE {
            Direction::Fading
        } else if before < lately && at_most(before, slips, 1.0 - share) < CHANCE {
            Direction::Growing
        } else {
            Direction::Unclear
        };
        Some(HabitTrend {
            games: half,
            before,
            lately,
            direction,
        })
    }
}

/// The binomial chance of no more than `hits` in so many `tries`.
fn at_most(hits: usize, tries: usize, chance: f64) -> f64 {
    let mut exactly = (1.0 - chance).powi(tries as i32);
    (0..hits).fold(exactly, |sum, hit| {
        exactly *= (tries - hit) as f64 / (hit + 1) as f64 * chance / (1.0 - chance);
        sum + exactly
    })
}
