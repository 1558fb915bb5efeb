mod bank;
mod draw;
mod pictures;
mod variant;
