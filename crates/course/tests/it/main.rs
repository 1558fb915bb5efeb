mod game;
mod jobs;
mod judge;
mod lesson;
mod progress;
mod training;
