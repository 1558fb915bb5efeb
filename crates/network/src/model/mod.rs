//! The layers of KataGo's model version 8, in the order of its file.

mod heads;
mod layers;
mod trunk;

pub use heads::Outputs;

use crate::NetworkError;
use crate::file::Reader;
use crate::inputs::{GLOBALS, Inputs, PLANES};
use heads::Heads;
use trunk::Trunk;

const VERSION: usize = 8;

pub struct Model {
    pub name: String,
    trunk: Trunk,
    heads: Heads,
}

impl Model {
    pub fn read(file: &mut Reader) -> Result<Model, NetworkError> {
        let name = file.word().map_err(|_| NetworkError::Foreign)?.to_owned();
        match file.counts() {
            Ok([VERSION, PLANES, GLOBALS]) => {}
            Ok([version, ..]) if version != VERSION => return Err(NetworkError::Version(version)),
            _ => return Err(NetworkError::Foreign),
        }
        let trunk = Trunk::read(file)?;
        let heads = Heads::read(file, trunk.channels())?;
        Ok(Model { name, trunk, heads })
    }

    pub fn run(&mut self, inputs: &Inputs, size: usize) -> Outputs {
        self.heads.run(self.trunk.run(inputs, size), size)
    }
}
