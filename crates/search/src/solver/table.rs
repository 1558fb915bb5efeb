//! A transposition table that starts tiny and grows up to a limit.

const WAYS: usize = 4;
const FIRST_BUCKETS: usize = 16;
const GROWTH: usize = 4;
/// A slot's tag is its key, with the low bits given over to how costly the entry was.
const COST_BITS: u64 = 0x3f;

/// The tags lie together, so that a miss reads one line of memory.
#[derive(Clone, Copy, Default)]
#[repr(C, align(32))]
struct Bucket<T> {
    tags: [u64; WAYS],
    values: [T; WAYS],
}

pub struct Table<T> {
    buckets: Vec<Bucket<T>>,
    most_buckets: usize,
    filled: usize,
}

/// Folds one more word into a key.
#[inline]
pub fn mix(key: u64, word: u64) -> u64 {
    let product = (key ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let product = (product ^ product >> 32).wrapping_mul(0xd6e8_feb8_6659_fd93);
    product ^ product >> 32
}

/// A key for anything that can be hashed, the same on every run.
pub fn key_of(value: &impl std::hash::Hash) -> u64 {
    struct Mixer(u64);
    impl std::hash::Hasher for Mixer {
        fn finish(&self) -> u64 {
            self.0
        }
        fn write(&mut self, bytes: &[u8]) {
            for chunk in bytes.chunks(8) {
                let mut word = [0; 8];
                word[..chunk.len()].copy_from_slice(chunk);
                self.0 = mix(self.0.wrapping_add(1), u64::from_le_bytes(word));
            }
        }
        // Lengths and variants would otherwise hash differently on 32-bit targets.
        fn write_usize(&mut self, number: usize) {
            self.write_u64(number as u64);
        }
    }
    let mut mixer = Mixer(0);
    value.hash(&mut mixer);
    mixer.0
}

impl<T: Copy + Default> Table<T> {
    pub fn new(most_bytes: usize) -> Table<T> {
        let most_buckets = 1 << (most_bytes / size_of::<Bucket<T>>()).max(1).ilog2();
        Table {
            buckets: vec![Bucket::default(); FIRST_BUCKETS.min(most_buckets)],
            most_buckets,
            filled: 0,
        }
    }

    #[inline]
    fn index(&self, key: u64) -> usize {
        (key >> 32) as usize & (self.buckets.len() - 1)
    }

    #[inline]
    pub fn get(&self, key: u64) -> Option<&T> {
        let bucket = &self.buckets[self.index(key)];
        let slot = bucket.tags.iter().position(|tag| tag ^ key <= COST_BITS)?;
        Some(&bucket.values[slot])
    }

    /// Stores a value that took `nodes` to find. A full bucket gives up its cheapest entry.
    #[inline]
    pub fn put(&mut self, key: u64, value: T, nodes: u64) {
        if self.filled * 2 > self.buckets.len() * WAYS && self.buckets.len() < self.most_buckets {
            self.grow();
        }
        let cost = u64::from((nodes | 1).ilog2() + 1).min(COST_BITS);
        self.place(key & !COST_BITS | cost, value);
    }

    #[inline]
    fn place(&mut self, tag: u64, value: T) {
        let index = self.index(tag);
        let Bucket { tags, values } = &mut self.buckets[index];
        if let Some(same) = tags.iter().position(|other| other ^ tag <= COST_BITS) {
            (tags[same], values[same]) = (tag.max(tags[same]), value);
        } else if let Some(cheapest) = (0..WAYS).min_by_key(|&slot| tags[slot] & COST_BITS) {
            self.filled += usize::from(tags[cheapest] == 0);
            (tags[cheapest], values[cheapest]) = (tag, value);
        }
    }

    #[cold]
    fn grow(&mut self) {
        let larger = vec![Bucket::default(); (self.buckets.len() * GROWTH).min(self.most_buckets)];
        let old = std::mem::replace(&mut self.buckets, larger);
        self.filled = 0;
        for bucket in old {
            for (tag, value) in bucket
                .tags
                .into_iter()
                .zip(bucket.values)
                .filter(|&(tag, _)| tag != 0)
            {
                self.place(tag, value);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_stays_within_its_limit_and_keeps_what_was_costly() {
        let mut table = Table::<u64>::new(100_000);
        table.put(mix(1, 0), 7, 1_000_000);
        for n in 1..100_000 {
            table.put(mix(1, n << 8), n, 1);
        }
        assert!(size_of_val(&table.buckets[..]) <= 100_000);
        assert_eq!(table.get(mix(1, 0)), Some(&7));
        assert_eq!(table.get(mix(2, 0)), None);
    }
}
