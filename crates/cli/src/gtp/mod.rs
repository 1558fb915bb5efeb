//! `twoeyes gtp`: the opponent behind the Go Text Protocol, version 2.

mod commands;
mod player;
mod timing;

use std::io::{self, BufRead, Read, Write};
use std::process::ExitCode;

use commands::Session;
pub use player::{Args, Player, Reply};

/// Far longer than any command, even one that lists every point.
const MAX_LINE_BYTES: u64 = 64 << 10;

pub fn run(args: Args) -> ExitCode {
    let player = match args.network.load() {
        Ok(network) => Player::new(args, network),
        Err(code) => return code,
    };
    match serve(player, io::stdin().lock(), io::stdout().lock()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            eprintln!("twoeyes gtp: {error}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

fn serve(player: Player, mut input: impl BufRead, mut output: impl Write) -> io::Result<()> {
    let mut session = Session::new(player);
    let mut bytes = Vec::new();
    loop {
        bytes.clear();
        let length = (&mut input)
            .take(MAX_LINE_BYTES)
            .read_until(b'\n', &mut bytes)?;
        if length == 0 {
            return Ok(());
        }
        let too_long = length as u64 == MAX_LINE_BYTES && !bytes.ends_with(b"\n");
        if too_long {
            input.skip_until(b'\n')?;
        }
        let line = clean(&bytes);
        let mut words = line.split_whitespace().peekable();
        let id = words.next_if(|word| word.bytes().all(|byte| byte.is_ascii_digit()));
        if id.is_none() && words.peek().is_none() {
            continue;
        }
        let name = words.next().unwrap_or_default().to_ascii_lowercase();
        let response = if too_long {
            Err("line too long".to_owned())
        } else {
            session.execute(&name, &words.collect::<Vec<_>>())
        };
        let id = id.unwrap_or_default();
        match response {
            Ok(text) => write!(output, "={id} {text}\n\n")?,
            Err(text) => write!(output, "?{id} {text}\n\n")?,
        }
        output.flush()?;
        if name == "quit" {
            return Ok(());
        }
    }
}

/// A line without its comment, its control characters or a byte-order mark.
fn clean(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes)
        .chars()
        .take_while(|&symbol| symbol != '#')
        .filter(|&symbol| symbol == '\t' || !(symbol.is_control() || symbol == '\u{feff}'))
        .collect()
}

#[cfg(test)]
mod tests;
