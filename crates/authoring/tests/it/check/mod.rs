mod checker;
mod closing;
