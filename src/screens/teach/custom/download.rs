//! Saving exercises as files. A `name` has no ending.

use twoeyes_content::{CustomExercise, library};

use crate::platform::storage::download;

pub fn toml(name: &str, exercises: &[CustomExercise]) {
    download(
        &format!("{name}.toml"),
        "application/toml",
        library::to_toml(exercises),
    );
}

pub fn sgf(name: &str, trees: &str) {
    download(&format!("{name}.sgf"), "application/x-go-sgf", trees);
}
