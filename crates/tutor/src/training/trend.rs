use twoeyes_progress::{Day, DayRecord, Progress};

/// Until there are this many days with a rating, the trend goes puzzle by puzzle.
const ENOUGH_DAYS: usize = 5;

/// The rating over time, ready to draw.
#[derive(Clone, Debug, PartialEq)]
pub struct Trend {
    /// Each rating with its place from 0 (first) to 1 (latest). There are at least two.
    pub points: Vec<(f32, u16)>,
    /// The first and last day, or `None` when the points are the latest puzzles.
    pub days: Option<(Day, Day)>,
    pub scale: Scale,
}

impl Trend {
    pub fn of(progress: &Progress) -> Option<Trend> {
        let rated = |(day, DayRecord(_, rating)): (&Day, &DayRecord)| Some((day.0, (*rating)?));
        let mut points: Vec<(u16, u16)> = progress.days().iter().filter_map(rated).collect();
        let by_day = points.len() >= ENOUGH_DAYS;
        if !by_day {
            points = (0..)
                .zip(progress.recent_ratings().iter().copied())
                .collect();
        }
        points.last_mut()?.1 = progress.rating().shown();
        let &[(first, _), .., (last, _)] = &points[..] else {
            return None;
        };
        let place = |at: u16| f32::from(at - first) / f32::from(last - first);
        Some(Trend {
            scale: Scale::around(points.iter().map(|(_, rating)| *rating)),
            points: points
                .iter()
                .map(|&(at, rating)| (place(at), rating))
                .collect(),
            days: by_day.then_some((Day(first), Day(last))),
        })
    }
}

/// An axis of ratings between round numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scale {
    low: u32,
    high: u32,
    step: u32,
}

impl Scale {
    /// Every rating lies above the lowest tick and below or on the highest.
    pub fn around(ratings: impl Iterator<Item = u16> + Clone) -> Scale {
        let least = u32::from(ratings.clone().min().unwrap_or(0));
        let most = u32::from(ratings.max().unwrap_or(0));
        let fits = |step: &u32| most - least <= 3 * step;
        let step = [50, 100, 200, 500].into_iter().find(fits).unwrap_or(1000);
        let low = least.saturating_sub(1) / step * step;
        Scale {
            low,
            high: most.next_multiple_of(step).max(low + 2 * step),
            step,
        }
    }

    /// From 0 at the lowest tick to 1 at the highest.
    pub fn place(self, rating: u16) -> f32 {
        (f32::from(rating) - self.low as f32) / (self.high - self.low) as f32
    }

    pub fn ticks(self) -> impl Iterator<Item = u16> {
        (self.low..=self.high)
            .step_by(self.step as usize)
            .map(|tick| tick as u16)
    }
}
