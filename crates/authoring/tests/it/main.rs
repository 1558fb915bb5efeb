mod check;
mod custom;
