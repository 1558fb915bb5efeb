//! The opponent with a clock.

use std::fmt;
use std::time::Instant;

use cpu_time::ProcessTime;
use twoeyes_game::{Computer, Opponent, judge_ending};
use twoeyes_network::Network;
use twoeyes_rules::{Board, ByColor, Color, Komi, Move, Position};
use twoeyes_search::ending::Ending;
use twoeyes_search::opponent::{Level, MoveRequest, Objective, Situation};

use crate::network::NetworkArgs;

/// Hard resigns after so many moves in a row below this win rate.
const HOPELESS_MOVES: u32 = 3;
const HOPELESS_WIN_RATE: f32 = 0.04;

#[derive(Clone, clap::Args)]
#[command(after_help = "Example:\n  twoeyes gtp --level normal --seconds 1")]
pub struct Args {
    /// How well to play: easy, normal or hard, or from 1 to 10
    #[arg(long, default_value = "hard", value_parser = level)]
    pub level: Opponent,
    #[command(flatten)]
    pub network: NetworkArgs,
    /// With --playouts, the same seed gives the same game
    #[arg(long, default_value_t = 1, value_name = "N")]
    pub seed: u64,
    /// The most time for a move [default: 1 to 2 seconds, or no limit with --playouts]
    #[arg(long, value_name = "S", value_parser = seconds)]
    pub seconds: Option<f32>,
    /// Count only processor time, so that a busy machine does not weaken play
    #[arg(long)]
    pub cpu_time: bool,
    /// The most playouts, or evaluations of the network, for a move
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    pub playouts: Option<u32>,
    /// Play lost games to the end (only Hard ever resigns)
    #[arg(long)]
    pub never_resign: bool,
}

fn level(text: &str) -> Result<Opponent, &'static str> {
    match text.to_ascii_lowercase().as_str() {
        "easy" => Ok(Opponent::Easy),
        "normal" => Ok(Opponent::Normal),
        "hard" => Ok(Opponent::Hard),
        number => (number.parse::<usize>().ok())
            .and_then(|number| Opponent::COMPUTERS.get(number.checked_sub(1)?).copied())
            .ok_or("expected easy, normal, hard or a number from 1 to 10"),
    }
}

fn seconds(text: &str) -> Result<f32, &'static str> {
    let number = text.parse::<f32>().ok();
    number
        .filter(|seconds| seconds.is_finite() && *seconds > 0.0)
        .ok_or("expected a number of seconds above 0")
}

#[derive(Clone, Copy)]
pub enum Reply {
    Move(Move),
    Resign,
}

impl fmt::Display for Reply {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Reply::Move(mv) => mv.fmt(f),
            Reply::Resign => f.write_str("resign"),
        }
    }
}

pub struct Player {
    args: Args,
    network: Option<Network>,
    computer: Computer,
    moves_chosen: u64,
    hopeless_moves: ByColor<u32>,
}

impl Player {
    pub fn new(args: Args, network: Option<Network>) -> Player {
        Player {
            args,
            network,
            computer: Computer::default(),
            moves_chosen: 0,
            hopeless_moves: ByColor::default(),
        }
    }

    pub fn judge(&mut self, board: &Board) -> Ending {
        judge_ending(self.network.as_mut(), board, self.args.seed)
    }

    pub fn new_game(&mut self) {
        self.hopeless_moves = ByColor::default();
    }

    /// `allowance` is what the game's clock can spare, if it has one.
    pub fn reply(
        &mut self,
        position: &Position,
        to_play: Color,
        komi: Komi,
        cleanup: bool,
        allowance: Option<f32>,
    ) -> Reply {
        let (start, cpu_start) = (Instant::now(), ProcessTime::now());
        let cpu_time = self.args.cpu_time;
        let elapsed = || match cpu_time {
            true => cpu_start.elapsed(),
            false => start.elapsed(),
        };
        let (opponent, playouts) = (self.args.level, self.args.playouts);
        let level = opponent.level().unwrap_or(Level::Hard);
        let limit = [self.args.seconds, allowance]
            .into_iter()
            .flatten()
            .reduce(f32::min);
        let seconds = limit.or(playouts.is_none().then(|| level.seconds(position.size())));
        self.moves_chosen += 1;
        let request = MoveRequest {
            situation: Situation {
                position: position.clone(),
                to_play,
                komi,
                objective: Objective::Area,
            },
            level,
            withheld: Vec::new(),
            cleanup,
            seed: self.args.seed.rotate_left(32) ^ self.moves_chosen,
            playouts: playouts.unwrap_or(u32::MAX),
        };
        let mut clock = || seconds.map_or(0.0, |seconds| elapsed().as_secs_f32() / seconds);
        let choice = (self.computer).choose(self.network.as_mut(), opponent, &request, &mut clock);

        let board = position.board();
        let well_under_way = 3 * board.occupied().len() > board.points().len();
        let hopeless = &mut self.hopeless_moves[to_play];
        *hopeless = if well_under_way && choice.win_rate < HOPELESS_WIN_RATE {
            *hopeless + 1
        } else {
            0
        };
        let may_resign = opponent == Opponent::Hard && !self.args.never_resign && !cleanup;
        if may_resign && *hopeless >= HOPELESS_MOVES && choice.mv != Move::Pass {
            Reply::Resign
        } else {
            Reply::Move(choice.mv)
        }
    }
}
