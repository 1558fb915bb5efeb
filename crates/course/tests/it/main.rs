mod game;
mod progress;
mod training;
