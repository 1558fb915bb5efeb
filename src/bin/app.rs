//! The whole app.

fn main() {
    twoeyes_app::start(twoeyes_app::Edition::WHOLE);
}
