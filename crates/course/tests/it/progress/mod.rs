mod archive;
mod derived;
mod review;
pub mod support;
mod vault;
