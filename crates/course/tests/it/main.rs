mod game;
mod judge;
mod progress;
mod training;
