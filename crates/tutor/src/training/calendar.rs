use twoeyes_progress::{Day, DayRecord, Progress};

/// One day in a calendar whose columns are weeks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Square {
    pub day: Day,
    pub week: u16,
    /// Steps, puzzles and games finished; `None` on a day without practice.
    pub finished: Option<u32>,
}

impl Square {
    /// From 0, for no practice, to 3.
    pub fn level(self) -> u8 {
        match self.finished {
            None => 0,
            Some(0..5) => 1,
            Some(5..20) => 2,
            Some(_) => 3,
        }
    }
}

/// Every day from a Monday up to today, which is in the last of `weeks` weeks.
pub fn calendar(progress: &Progress, today: Day, weeks: u16) -> Vec<Square> {
    let first = today.minus(today.weekday() + 7 * (weeks - 1));
    let square = |day: Day| Square {
        day,
        week: day.since(first) / 7,
        finished: progress
            .days()
            .get(&day)
            .map(|DayRecord(finished, _)| *finished),
    };
    (first.0..=today.0).map(Day).map(square).collect()
}
