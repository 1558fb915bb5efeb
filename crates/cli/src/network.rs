//! Finds the network's file.

use std::env;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use twoeyes_network::{MAX_NETWORK_BYTES, Network};

use crate::exit;

#[derive(Clone, Default, clap::Args)]
pub struct NetworkArgs {
    /// KataGo's six-block or ten-block network [default: $TWO_EYES_NETWORK, else the one that ./dev keeps]
    #[arg(long, value_name = "FILE")]
    network: Option<PathBuf>,
}

impl NetworkArgs {
    /// A file that was named must be good. With none, this says so and gives `None`.
    pub fn load(&self) -> Result<Option<Network>, ExitCode> {
        let named = self.network.clone().or_else(|| setting("TWO_EYES_NETWORK"));
        match named.or_else(|| cached().filter(|path| path.exists())) {
            Some(path) => read(&path).map(Some),
            None => {
                eprintln!(
                    "No network was found, so playouts stand in, and estimates are rough. Name one with --network."
                );
                Ok(None)
            }
        }
    }
}

fn setting(name: &str) -> Option<PathBuf> {
    env::var_os(name)
        .filter(|value| !value.is_empty())
        .map(PathBuf::from)
}

/// Where `tools/network.sh` puts it.
fn cached() -> Option<PathBuf> {
    let caches = setting("XDG_CACHE_HOME").or_else(|| Some(env::home_dir()?.join(".cache")));
    let ours = setting("TWO_EYES_CACHE").or_else(|| Some(caches?.join("two-eyes")))?;
    Some(ours.join("network.bin.gz"))
}

fn read(path: &Path) -> Result<Network, ExitCode> {
    let (mut bytes, name) = (Vec::new(), path.display());
    let read = File::open(path).and_then(|file| {
        file.take(MAX_NETWORK_BYTES as u64 + 1)
            .read_to_end(&mut bytes)
    });
    read.map_err(|why| exit::wrong_call(format!("cannot read {name}: {why}")))?;
    Network::read(&bytes).map_err(|why| exit::failure(format!("{name}: {why}")))
}
