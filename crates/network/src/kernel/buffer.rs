/// A vector that straddles two cache lines takes two loads.
const CACHE_LINE: usize = 64;

/// Room for floats, starting at a cache line.
#[derive(Default)]
pub struct Buffer(Vec<f32>);

impl Buffer {
    fn start(&self) -> usize {
        self.0.as_ptr().addr().wrapping_neg() % CACHE_LINE / size_of::<f32>()
    }

    pub fn get(&self) -> &[f32] {
        &self.0[self.start()..]
    }

    /// So many floats. They hold what they did before, unless the buffer has to grow.
    pub fn reuse(&mut self, count: usize) -> &mut [f32] {
        let needed = count + CACHE_LINE / size_of::<f32>();
        if self.0.len() < needed {
            self.0 = vec![0.0; needed];
        }
        let start = self.start();
        &mut self.0[start..start + count]
    }

    pub fn zeroed(&mut self, count: usize) -> &mut [f32] {
        let floats = self.reuse(count);
        floats.fill(0.0);
        floats
    }
}
