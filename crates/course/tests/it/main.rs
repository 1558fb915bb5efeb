mod progress;
mod training;
