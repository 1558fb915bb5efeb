//! Writes the network on standard input to standard output, at half the size. `./dev build` runs it.

use std::error::Error;
use std::io::{self, Read, Write};

fn main() -> Result<(), Box<dyn Error>> {
    let mut bytes = Vec::new();
    io::stdin().read_to_end(&mut bytes)?;
    let compacted = twoeyes_network::compact(&bytes).map_err(|why| why.to_string())?;
    Ok(io::stdout().write_all(&compacted)?)
}
