//! The course alone: a small download for a first visit. `site/boot.js` chooses it.

fn main() {
    twoeyes_app::start(twoeyes_app::course_screen);
}
