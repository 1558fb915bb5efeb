use std::io::{Read, Write};

use flate2::{Compression, read::GzDecoder, write::GzEncoder};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use twoeyes_network::{MAX_NETWORK_BYTES, Network, NetworkError, compact};
use twoeyes_rules::{Color, Komi, Position, Symmetry};

use crate::six_blocks;

fn packed(plain: &[u8]) -> Vec<u8> {
    let mut packer = GzEncoder::new(vec![], Compression::none());
    packer.write_all(plain).unwrap();
    packer.finish().unwrap()
}

fn plain() -> Vec<u8> {
    let mut plain = vec![];
    GzDecoder::new(&six_blocks()[..])
        .read_to_end(&mut plain)
        .unwrap();
    plain
}

fn refusal(bytes: &[u8]) -> NetworkError {
    Network::read(bytes).err().unwrap()
}

#[test]
fn the_compacted_file_is_under_two_megabytes_and_keeps_its_name() {
    let compacted = compact(&six_blocks()).unwrap();
    assert!(compacted.len() <= 2_000_000, "{}", compacted.len());
    assert_eq!(
        Network::read(&compacted).unwrap().name(),
        "g170-b6c96-s175395328-d26788732"
    );
}

#[test]
fn a_file_that_cannot_be_used_is_refused_with_its_cause() {
    let (mut file, plain) = (six_blocks(), plain());
    assert_eq!(refusal(b""), NetworkError::Foreign);
    assert_eq!(
        refusal(b"<!doctype html><p>Sign in to this network</p>"),
        NetworkError::Foreign
    );
    assert_eq!(
        refusal(&packed(b"some other words, gzipped")),
        NetworkError::Foreign
    );
    assert_eq!(
        refusal(&packed(b"kata1-b18c384nbt 14 22 19")),
        NetworkError::Version(14)
    );
    assert_eq!(
        refusal(&packed(&vec![b' '; MAX_NETWORK_BYTES + 1])),
        NetworkError::TooLarge
    );
    let narrow = b"net 8 22 19 trunk 6 50 50 50 50 50 conv1 5 5 22 50 1 1";
    assert_eq!(
        refusal(&packed(narrow)),
        NetworkError::Shape("conv1".into())
    );
    assert_eq!(
        refusal(&packed(&plain[..plain.len() - 9])),
        NetworkError::Damaged
    );
    assert_eq!(refusal(&file[..file.len() - 1]), NetworkError::Damaged);
    file[2_000_000] ^= 1;
    assert_eq!(refusal(&file), NetworkError::Damaged);
}

#[test]
fn a_file_with_any_count_changed_is_refused_or_still_runs() {
    let plain = plain();
    let is_count = |at: &usize| {
        matches!(
            plain[at - 2..at + 2],
            [.., b'\n', b'0'..=b'9', b'\n'] | [b'\n', b'0'..=b'9', b'0'..=b'9', b'\n']
        )
    };
    let counts: Vec<usize> = (2..plain.len() - 1).filter(is_count).collect();
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut refused = 0;
    for _ in 0..30 {
        let mut changed = plain.clone();
        changed[counts[random.random_range(0..counts.len())]] = random.random_range(b'0'..=b'9');
        match Network::read(&packed(&changed)) {
            Ok(mut network) => {
                let empty = Position::empty(5).unwrap();
                assert_eq!(
                    network
                        .estimate(&empty, Color::Black, Komi::STANDARD, Symmetry::IDENTITY)
                        .policy
                        .len(),
                    26
                );
            }
            Err(_) => refused += 1,
        }
    }
    assert!((10..30).contains(&refused), "{refused}");
}
