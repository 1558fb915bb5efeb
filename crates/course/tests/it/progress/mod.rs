mod archive;
mod derived;
mod review;
mod support;
mod vault;
