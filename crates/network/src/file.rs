//! KataGo's file: gzipped words and numbers, between which the weights stand in binary.

use std::io::{Read, Write};
use std::ops::Range;
use std::str::FromStr;

use flate2::Compression;
use flate2::{read::GzDecoder, write::GzEncoder};
use half::f16;

use crate::NetworkError;

/// Packed or unpacked. The ten-block network takes 12 MB.
pub const MAX_NETWORK_BYTES: usize = 32 << 20;

const SINGLES: &[u8] = b"@BIN@";
/// Our own addition to the format: weights in half precision.
const HALVES: &[u8] = b"@F16@";
/// Shorter runs, such as a normalisation's variances, cost little and need their range.
const FEWEST_HALVES: usize = 1000;
/// Arithmetic on subnormal numbers is slow, and unused channels are full of them.
const NEGLIGIBLE: f32 = 1e-30;

pub fn unpack(bytes: &[u8]) -> Result<Vec<u8>, NetworkError> {
    if bytes.len() > MAX_NETWORK_BYTES {
        return Err(NetworkError::TooLarge);
    }
    let decoder = GzDecoder::new(bytes);
    decoder.header().ok_or(NetworkError::Foreign)?;
    let mut plain = Vec::new();
    let read = decoder
        .take(MAX_NETWORK_BYTES as u64 + 1)
        .read_to_end(&mut plain);
    match read.map_err(|_| NetworkError::Damaged)? {
        0..=MAX_NETWORK_BYTES => Ok(plain),
        _ => Err(NetworkError::TooLarge),
    }
}

pub struct Reader<'a> {
    plain: &'a [u8],
    at: usize,
    /// Where the long runs of single precision lie, each with its mark.
    long_runs: Vec<Range<usize>>,
}

impl<'a> Reader<'a> {
    pub fn new(plain: &'a [u8]) -> Reader<'a> {
        Reader {
            plain,
            at: 0,
            long_runs: Vec::new(),
        }
    }

    fn rest(&mut self) -> &'a [u8] {
        let rest = self.plain[self.at..].trim_ascii_start();
        self.at = self.plain.len() - rest.len();
        rest
    }

    pub fn word(&mut self) -> Result<&'a str, NetworkError> {
        let word = self
            .rest()
            .split(u8::is_ascii_whitespace)
            .next()
            .unwrap_or_default();
        self.at += word.len();
        str::from_utf8(word)
            .ok()
            .filter(|word| !word.is_empty())
            .ok_or(NetworkError::Damaged)
    }

    pub fn number<T: FromStr>(&mut self) -> Result<T, NetworkError> {
        self.word()?.parse().map_err(|_| NetworkError::Damaged)
    }

    pub fn counts<const N: usize>(&mut self) -> Result<[usize; N], NetworkError> {
        let mut counts = [0; N];
        for count in &mut counts {
            *count = self.number::<u16>().map(usize::from)?;
        }
        Ok(counts)
    }

    pub fn floats(&mut self, count: usize) -> Result<Vec<f32>, NetworkError> {
        let (mark, rest) = self
            .rest()
            .split_at_checked(SINGLES.len())
            .ok_or(NetworkError::Damaged)?;
        let (width, floats): (usize, Vec<f32>) = match mark {
            SINGLES => (4, singles(rest).take(count).collect()),
            HALVES => (2, halves(rest).take(count).collect()),
            _ => return Err(NetworkError::Foreign),
        };
        if floats.len() < count || !floats.iter().all(|float| float.is_finite()) {
            return Err(NetworkError::Damaged);
        }
        let run = self.at..self.at + mark.len() + width * count;
        self.at = run.end;
        if mark == SINGLES && count >= FEWEST_HALVES {
            self.long_runs.push(run);
        }
        let flushed = |float: f32| if float.abs() < NEGLIGIBLE { 0.0 } else { float };
        Ok(floats.into_iter().map(flushed).collect())
    }

    /// The file that has been read, with its long runs in half precision.
    pub fn compacted(&self) -> Vec<u8> {
        let (mut plain, mut from) = (Vec::new(), 0);
        for run in &self.long_runs {
            plain.extend([&self.plain[from..run.start], HALVES].concat());
            let floats = singles(&self.plain[run.start + SINGLES.len()..run.end]);
            plain.extend(floats.flat_map(|float| f16::from_f32(float).to_le_bytes()));
            from = run.end;
        }
        plain.extend(&self.plain[from..]);
        let mut packer = GzEncoder::new(Vec::new(), Compression::best());
        packer
            .write_all(&plain)
            .and_then(|()| packer.finish())
            .expect("a vector takes any bytes")
    }
}

fn singles(bytes: &[u8]) -> impl Iterator<Item = f32> {
    bytes
        .as_chunks()
        .0
        .iter()
        .map(|&bytes| f32::from_le_bytes(bytes))
}

fn halves(bytes: &[u8]) -> impl Iterator<Item = f32> {
    bytes
        .as_chunks()
        .0
        .iter()
        .map(|&bytes| f16::from_le_bytes(bytes).to_f32())
}
