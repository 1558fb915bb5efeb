mod bank;
mod draw;
mod learners;
mod pictures;
mod variant;
