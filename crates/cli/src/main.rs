//! The `twoeyes` command. Results go to standard output, progress and errors to standard error.
//! It exits with 0 for success, 1 for bad content and 2 for a wrong call.

use std::process::ExitCode;

use clap::Parser;

/// Check Go lessons and puzzles, solve problems, and play Go.
#[derive(Parser)]
#[command(name = "twoeyes", version)]
enum Command {}

fn main() -> ExitCode {
    match Command::try_parse() {
        Ok(command) => match command {},
        Err(error) => error.exit(),
    }
}
