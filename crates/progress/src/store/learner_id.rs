use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;

/// Means something on this device only: files carry the learner's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct LearnerId(pub(super) u64);

impl fmt::Display for LearnerId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for LearnerId {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<LearnerId, ParseIntError> {
        text.parse().map(LearnerId)
    }
}
