mod game;
mod judge;
mod lesson;
mod progress;
mod training;
