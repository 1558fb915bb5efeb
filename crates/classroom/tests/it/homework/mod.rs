mod codes;
mod fuzz;
mod intake;
mod marking;
mod properties;
mod support;
