//! A match between the opponent and another program, with colours alternating.

use std::process::ExitCode;
use std::time::Instant;

use indicatif::ProgressIterator;
use twoeyes_rules::{Color, Count, Komi, MAX_SIZE, MIN_SIZE, Position};
use twoeyes_search::ending;

use super::peer::Peer;
use crate::gtp::{self, Player, Reply};

#[derive(clap::Args)]
pub struct Args {
    /// The other program's command line, in quotes. {seed} becomes the game's number
    peer: String,
    #[arg(long, default_value_t = 10, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    #[arg(long, default_value_t = 9, value_name = "N",
          value_parser = clap::value_parser!(u8).range(i64::from(MIN_SIZE)..=i64::from(MAX_SIZE)))]
    size: u8,
    /// Print the result as one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    player: gtp::Args,
}

#[derive(Default)]
struct Stopwatch {
    seconds: f32,
    moves: u32,
}

impl Stopwatch {
    fn time<T>(&mut self, choose: impl FnOnce() -> T) -> T {
        let start = Instant::now();
        let chosen = choose();
        self.seconds += start.elapsed().as_secs_f32();
        self.moves += 1;
        chosen
    }

    fn a_move(&self) -> f32 {
        self.seconds / self.moves.max(1) as f32
    }
}

#[derive(Default)]
struct Record {
    won: u32,
    endless: u32,
    ours: Stopwatch,
    theirs: Stopwatch,
}

pub fn run(args: Args) -> ExitCode {
    let mut player = match args.player.network.load() {
        Ok(network) => Player::new(args.player.clone(), network),
        Err(code) => return code,
    };
    let mut record = Record::default();
    for number in (1..args.games + 1).progress() {
        if let Err(why) = play(&args, &mut player, number, &mut record) {
            eprintln!("The other program failed in game {number}: {why}");
            return ExitCode::FAILURE;
        }
    }
    let (games, Record { won, endless, .. }) = (args.games, &record);
    let (ours, theirs) = (record.ours.a_move(), record.theirs.a_move());
    if args.json {
        let result = serde_json::json!({
            "games": games, "won": won, "endless": endless,
            "seconds_a_move": ours, "opponent_seconds_a_move": theirs,
        });
        println!("{result}");
    } else {
        println!("Won {won} of {games} games ({endless} endless)");
        println!("Seconds a move: {ours:.3}, against {theirs:.3}");
    }
    ExitCode::SUCCESS
}

fn play(args: &Args, player: &mut Player, number: u32, record: &mut Record) -> Result<(), String> {
    let (size, komi) = (args.size, Komi::STANDARD);
    let our_color = Color::BOTH[(number as usize + 1) % 2];
    let seed = args.player.seed.wrapping_add(number.into());
    player.new_game();
    let mut peer = Peer::start(&args.peer.replace("{seed}", &number.to_string()))?;
    for command in [
        &format!("boardsize {size}"),
        "clear_board",
        &format!("komi {komi}"),
    ] {
        peer.ask(command)?;
    }
    let mut position = Position::empty(size).map_err(|why| why.to_string())?;
    let longest_game = 3 * position.board().points().len();
    for color in Color::BOTH.into_iter().cycle().take(longest_game) {
        let reply = if color == our_color {
            record
                .ours
                .time(|| player.reply(&position, color, komi, false, None))
        } else {
            read_reply(
                &record
                    .theirs
                    .time(|| peer.ask(&format!("genmove {color}")))?,
            )?
        };
        let Reply::Move(mv) = reply else {
            record.won += u32::from(color != our_color);
            return Ok(());
        };
        let played = position.make(color, mv);
        played.map_err(|why| format!("its move {mv} is illegal: {}", why.name()))?;
        if color == our_color {
            peer.ask(&format!("play {color} {mv}"))?;
        }
        if position.passes_in_a_row() == 2 {
            break;
        }
    }
    let dead = ending::judge(position.board(), seed).dead;
    let count = Count::new(position.board(), dead, position.captures(), komi);
    record.won += u32::from(count.margin().winner() == Some(our_color));
    record.endless += u32::from(position.passes_in_a_row() < 2);
    Ok(())
}

fn read_reply(answer: &str) -> Result<Reply, String> {
    if answer.eq_ignore_ascii_case("resign") {
        return Ok(Reply::Resign);
    }
    let mv = answer
        .parse()
        .map_err(|_| format!("'{answer}' is not a move"))?;
    Ok(Reply::Move(mv))
}
