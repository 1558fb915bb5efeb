//! These tests need KataGo and its networks, which `./dev test` installs and names in
//! `KATAGO`, `TWO_EYES_NETWORK` and `TWO_EYES_LARGER_NETWORK`.

mod agreement;
mod files;
mod games;
mod katago;

fn setting(name: &str) -> String {
    std::env::var(name).unwrap_or_else(|_| panic!("{name} is not set: run ./dev test"))
}

fn six_blocks() -> Vec<u8> {
    std::fs::read(setting("TWO_EYES_NETWORK")).unwrap()
}
