//! The first lessons alone: a small download for a first visit. `site/boot.js` chooses it.

fn main() {
    twoeyes_app::start(twoeyes_app::Edition::STARTER);
}
