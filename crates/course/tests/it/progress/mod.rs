mod archive;
mod derived;
mod games;
mod merge;
mod migration;
mod revision;
mod store;
mod stored;
pub mod support;
