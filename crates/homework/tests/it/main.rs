mod activities;
mod codes;
mod import;
mod picking;
mod properties;
mod recorder;
mod support;
