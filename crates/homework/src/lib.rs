//! Assignments and results, and the codes that carry them.

pub mod assignment;
pub mod code;
pub mod import;
pub mod intake;
pub mod qr;
pub mod work;
