mod checker;
mod closing;
mod unproved;
