//! Runs the small networks of [KataGo](https://github.com/lightvector/KataGo)'s 2020 run, on one
//! thread: a position goes in, and a policy, a lead and an owner for every point come out.
//! `docs/network.md` says where the weights come from.
//!
//! ```
//! use twoeyes_network::Network;
//! use twoeyes_rules::{Color, Komi, Position, Symmetry};
//!
//! let mut network = Network::read(&std::fs::read(std::env::var("TWO_EYES_NETWORK")?)?)?;
//! let position = Position::empty(9)?;
//! let estimate = network.estimate(&position, Color::Black, Komi::STANDARD, Symmetry::IDENTITY);
//! assert!(estimate.lead.abs() < 3.0);
//! let (likeliest, _) = estimate.policy[0];
//! assert!(likeliest.point().is_some_and(|point| point.line(9) >= 4));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod error;
mod file;
mod inputs;
mod kernel;
mod model;
mod network;

pub use error::NetworkError;
pub use file::MAX_NETWORK_BYTES;
pub use network::{Estimate, Network, compact};
