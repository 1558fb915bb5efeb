//! Reports an error, and gives the code to exit with.

use std::fmt::Display;
use std::process::ExitCode;

/// For bad content, or work that could not be done.
pub fn failure(why: impl Display) -> ExitCode {
    eprintln!("error: {why}");
    ExitCode::FAILURE
}

/// For arguments that cannot be acted on, such as a missing file.
pub fn wrong_call(why: impl Display) -> ExitCode {
    eprintln!("error: {why}");
    ExitCode::from(2)
}
