//! The page's program. The worker's is `src/platform/worker/entry.rs`.

fn main() {
    twoeyes_app::start();
}
