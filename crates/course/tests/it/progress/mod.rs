mod archive;
mod derived;
mod review;
mod stored;
pub mod support;
mod vault;
