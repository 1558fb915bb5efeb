use twoeyes_rules::{Color, Komi, Move, Point, Position, Symmetry};

use crate::NetworkError;
use crate::file::{Reader, unpack};
use crate::inputs::Inputs;
use crate::model::Model;

/// A network, and the memory that it works in.
pub struct Network(Model);

/// What the network makes of a position without searching. The figures are Black's, whoever is to play.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Estimate {
    /// Every legal move and how likely it is to be the best, the likeliest first. They sum to 1.
    pub policy: Vec<(Move, f32)>,
    /// From 0 to 1.
    pub win_rate: f32,
    /// Points by area, komi included.
    pub lead: f32,
    /// Every point, from 1 for surely Black's to -1 for surely White's.
    pub ownership: Vec<(Point, f32)>,
}

impl Network {
    /// Reads one of KataGo's `.bin.gz` files, or what [`compact`] has made of one.
    pub fn read(bytes: &[u8]) -> Result<Network, NetworkError> {
        Model::read(&mut Reader::new(&unpack(bytes)?)).map(Network)
    }

    /// As its file gives it.
    pub fn name(&self) -> &str {
        &self.0.name
    }

    /// The network is shown the board turned by `symmetry`, and its answer is turned back. The
    /// eight answers differ a little, and their mean is better than any one.
    pub fn estimate(
        &mut self,
        position: &Position,
        to_play: Color,
        komi: Komi,
        symmetry: Symmetry,
    ) -> Estimate {
        let size = position.size();
        let mut inputs = Inputs::of(position, to_play, komi);
        inputs.planes = inputs.planes.map(|points| symmetry.points(points, size));
        let outputs = self.0.run(&inputs, size.into());
        let index = |point: Point| {
            let turned = symmetry.point(point, size);
            usize::from(size - 1 - turned.row()) * usize::from(size) + usize::from(turned.col())
        };
        let legal = position.legal_points(to_play).iter();
        let logits = legal.map(|point| (point.into(), outputs.point_logits[index(point)]));
        let sign = if to_play == Color::Black { 1.0 } else { -1.0 };
        let owner = |point| (point, sign * outputs.ownership[index(point)]);
        Estimate {
            policy: softmax(logits.chain([(Move::Pass, outputs.pass_logit)]).collect()),
            win_rate: 0.5 + sign * (outputs.win_rate - 0.5),
            lead: sign * outputs.lead,
            ownership: position.board().points().iter().map(owner).collect(),
        }
    }
}

fn softmax(mut moves: Vec<(Move, f32)>) -> Vec<(Move, f32)> {
    moves.sort_by(|a, b| b.1.total_cmp(&a.1));
    let greatest = moves[0].1;
    moves
        .iter_mut()
        .for_each(|(_, logit)| *logit = (*logit - greatest).exp());
    let total: f32 = moves.iter().map(|(_, weight)| weight).sum();
    moves.iter_mut().for_each(|(_, weight)| *weight /= total);
    moves
}

/// The same network in a file of half the size, with its weights in half precision.
pub fn compact(bytes: &[u8]) -> Result<Vec<u8>, NetworkError> {
    let plain = unpack(bytes)?;
    let mut file = Reader::new(&plain);
    Model::read(&mut file)?;
    Ok(file.compacted())
}
