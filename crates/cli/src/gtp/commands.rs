//! What each command does.

use std::fmt::Display;
use std::fs::File;
use std::io::Read;
use std::str::FromStr;
use std::time::Instant;

use twoeyes_rules::{
    Board, Color, Count, Komi, Move, Point, PointSet, Position, handicap_points, max_handicap,
};
use twoeyes_search::ending::Ending;

use super::player::{Player, Reply};
use super::timing::{Period, Timing};

/// The text after `=`, or after `?`.
type Response = Result<String, String>;
type Handler = fn(&mut Session, &[&str]) -> Response;

const COMMANDS: &[(&str, Handler)] = &[
    ("protocol_version", |_, _| text(2)),
    ("name", |_, _| text("Two Eyes")),
    ("version", |_, _| text(env!("CARGO_PKG_VERSION"))),
    ("known_command", |_, words| {
        text(words.first().is_some_and(|name| handler(name).is_some()))
    }),
    ("list_commands", |_, _| {
        Ok(joined(COMMANDS.iter().map(|(name, _)| name), "\n"))
    }),
    ("quit", |_, _| text("")),
    ("boardsize", Session::boardsize),
    ("clear_board", |session, _| session.start(PointSet::EMPTY)),
    ("komi", Session::komi),
    ("fixed_handicap", Session::fixed_handicap),
    ("place_free_handicap", Session::place_free_handicap),
    ("set_free_handicap", Session::set_free_handicap),
    ("play", Session::play),
    ("genmove", |session, words| session.genmove(words, false)),
    ("kgs-genmove_cleanup", |session, words| {
        session.genmove(words, true)
    }),
    ("reg_genmove", Session::reg_genmove),
    ("undo", Session::undo),
    ("time_settings", Session::time_settings),
    ("time_left", Session::time_left),
    ("loadsgf", Session::loadsgf),
    ("final_score", Session::final_score),
    ("final_status_list", Session::final_status_list),
    ("showboard", Session::showboard),
    ("is_legal", Session::is_legal),
    ("all_legal", |session, words| {
        text(session.position.legal_points(color(words, 0)?))
    }),
    ("list_stones", |session, words| {
        text(session.position.board().stones(color(words, 0)?))
    }),
    ("captures", |session, words| {
        text(session.position.captures()[color(words, 0)?])
    }),
];

fn handler(name: &str) -> Option<Handler> {
    let command = COMMANDS.iter().find(|(known, _)| *known == name);
    command.map(|&(_, handler)| handler)
}

fn text(value: impl Display) -> Response {
    Ok(value.to_string())
}

fn joined(items: impl Iterator<Item = impl Display>, separator: &str) -> String {
    let items: Vec<String> = items.map(|item| item.to_string()).collect();
    items.join(separator)
}

fn argument<T: FromStr>(words: &[&str], place: usize, expected: &str) -> Result<T, String> {
    let value = words.get(place).and_then(|word| word.parse().ok());
    value.ok_or_else(|| format!("syntax error: expected {expected}"))
}

fn color(words: &[&str], place: usize) -> Result<Color, String> {
    argument(words, place, "a colour")
}

fn period(words: &[&str], place: usize) -> Result<Period, String> {
    Ok(Period {
        seconds: argument(words, place, "a number of seconds")?,
        stones: argument(words, place + 1, "a number of stones")?,
    })
}

pub struct Session {
    position: Position,
    komi: Komi,
    /// White gets a point for each of these stones.
    handicap: usize,
    player: Player,
    timing: Option<Timing>,
}

impl Session {
    pub fn new(player: Player) -> Session {
        Session {
            position: Position::empty(19).expect("19 is a board size"),
            komi: Komi::STANDARD,
            handicap: 0,
            player,
            timing: None,
        }
    }

    pub fn execute(&mut self, name: &str, words: &[&str]) -> Response {
        handler(name).ok_or("unknown command")?(self, words)
    }

    /// All that White adds at the count.
    fn whole_komi(&self) -> Komi {
        Komi::from_halves(self.komi.halves() + 2 * self.handicap as i16)
    }

    fn begin(&mut self, position: Position, handicap: usize) {
        (self.position, self.handicap) = (position, handicap);
        self.player.new_game();
        if let Some(timing) = &mut self.timing {
            timing.restart();
        }
    }

    /// A new game on the same board, with Black's handicap stones.
    fn start(&mut self, handicap: PointSet) -> Response {
        let board = self.position.board();
        let mut board = board.without(board.points());
        for point in handicap {
            board.set(point, Some(Color::Black));
        }
        self.begin(
            Position::new(board).map_err(|_| "bad vertex list")?,
            handicap.len(),
        );
        text(handicap)
    }

    fn boardsize(&mut self, words: &[&str]) -> Response {
        let size = u8::try_from(argument::<i64>(words, 0, "a size")?).ok();
        let position = size.and_then(|size| Position::empty(size).ok());
        self.begin(position.ok_or("unacceptable size")?, 0);
        text("")
    }

    fn komi(&mut self, words: &[&str]) -> Response {
        let komi = Komi::from_points(argument(words, 0, "a number")?);
        self.komi = komi.ok_or("syntax error: expected a komi from -1000 to 1000")?;
        text("")
    }

    fn empty_board(&self) -> Result<&Board, String> {
        let board = self.position.board();
        let is_empty = board.occupied().is_empty();
        Ok(is_empty.then_some(board).ok_or("board not empty")?)
    }

    fn fixed_handicap(&mut self, words: &[&str]) -> Response {
        let stones = u8::try_from(argument::<i64>(words, 0, "a number of stones")?).ok();
        let size = self.empty_board()?.size();
        let points = stones.and_then(|stones| handicap_points(size, stones));
        self.start(points.ok_or("invalid number of stones")?)
    }

    /// The protocol lets an engine place fewer stones than it is offered.
    fn place_free_handicap(&mut self, words: &[&str]) -> Response {
        let offered: usize = argument(words, 0, "a number of stones")?;
        let board = self.empty_board()?;
        let stones = offered.min(max_handicap(board.size()).into()) as u8;
        let points =
            handicap_points(board.size(), stones).filter(|_| offered < board.points().len());
        self.start(points.ok_or("invalid number of stones")?)
    }

    fn set_free_handicap(&mut self, words: &[&str]) -> Response {
        let board = self.empty_board()?;
        let points = words.iter().filter_map(|word| word.parse::<Point>().ok());
        let points = points.collect::<PointSet>() & board.points();
        if points.len() != words.len() || points.len() < 2 {
            return Err("bad vertex list".into());
        }
        self.start(points).and(text(""))
    }

    fn play(&mut self, words: &[&str]) -> Response {
        let played = self
            .position
            .make(color(words, 0)?, argument(words, 1, "a point or pass")?);
        played.map_err(|why| format!("illegal move: {}", why.name()))?;
        text("")
    }

    fn is_legal(&mut self, words: &[&str]) -> Response {
        let (color, mv) = (
            color(words, 0)?,
            argument::<Move>(words, 1, "a point or pass")?,
        );
        let legal = mv
            .point()
            .is_none_or(|point| self.position.preview(color, point).is_ok());
        text(u8::from(legal))
    }

    fn think(&mut self, color: Color, cleanup: bool) -> Reply {
        let timing = self.timing.as_ref();
        let allowance = timing.map(|timing| timing.allowance(color, self.position.board()));
        let komi = self.whole_komi();
        self.player
            .reply(&self.position, color, komi, cleanup, allowance)
    }

    fn genmove(&mut self, words: &[&str], cleanup: bool) -> Response {
        let (color, start) = (color(words, 0)?, Instant::now());
        let reply = self.think(color, cleanup);
        if let Some(timing) = &mut self.timing {
            timing.spend(color, start.elapsed().as_secs_f32());
        }
        if let Reply::Move(mv) = reply {
            self.position
                .make(color, mv)
                .map_err(|why| why.to_string())?;
        }
        text(reply)
    }

    fn reg_genmove(&mut self, words: &[&str]) -> Response {
        text(self.think(color(words, 0)?, false))
    }

    fn undo(&mut self, _: &[&str]) -> Response {
        self.position.undo().ok_or("cannot undo")?;
        text("")
    }

    fn time_settings(&mut self, words: &[&str]) -> Response {
        self.timing = Timing::new(
            argument(words, 0, "a number of seconds")?,
            period(words, 1)?,
        );
        text("")
    }

    fn time_left(&mut self, words: &[&str]) -> Response {
        let (color, left) = (color(words, 0)?, period(words, 1)?);
        if let Some(timing) = &mut self.timing {
            timing.left[color] = left;
        }
        text("")
    }

    /// Answers with the colour to play, as GNU Go does.
    fn loadsgf(&mut self, words: &[&str]) -> Response {
        let path: String = argument(words, 0, "a file name")?;
        let before_move = (words.len() > 1).then(|| argument::<usize>(words, 1, "a move number"));
        let moves = before_move
            .transpose()?
            .map(|number| number.saturating_sub(1));
        let failure = |why: &dyn Display| format!("cannot load file: {why}");
        let mut bytes = Vec::new();
        File::open(&path)
            .and_then(|file| {
                file.take(twoeyes_sgf::MAX_BYTES as u64 + 1)
                    .read_to_end(&mut bytes)
            })
            .map_err(|why| failure(&why))?;
        let file = twoeyes_sgf::decode(&bytes).map_err(|why| failure(&why))?;
        let trees = twoeyes_sgf::parse_any(&file).map_err(|why| failure(&why))?;
        let tree = trees.first().ok_or_else(|| failure(&"it holds no game"))?;
        let replay = tree.replay(moves).map_err(|why| failure(&why))?;
        if tree.is_unclosed() {
            eprintln!("{path} ends too early: it may have been cut short");
        }
        self.komi = tree.komi().unwrap_or(self.komi);
        let root = tree.root();
        let is_compensated = root
            .text("RU")
            .is_none_or(|rules| rules != twoeyes_sgf::PLAIN_AREA_RULES);
        let stones = root.text("HA").and_then(|it| it.trim().parse::<u8>().ok());
        let handicap = stones.filter(|&stones| stones >= 2 && is_compensated);
        self.begin(replay.position, handicap.unwrap_or(0).into());
        text(replay.to_play)
    }

    fn ending(&mut self) -> Ending {
        self.player.judge(self.position.board())
    }

    fn final_score(&mut self, _: &[&str]) -> Response {
        let dead = self.ending().dead;
        let (board, captures) = (self.position.board(), self.position.captures());
        let margin = Count::new(board, dead, captures, self.whole_komi()).margin();
        match margin.winner() {
            Some(_) => text(margin),
            None => text(0),
        }
    }

    fn final_status_list(&mut self, words: &[&str]) -> Response {
        let status: String = argument(words, 0, "a status")?;
        let (ending, board) = (self.ending(), self.position.board());
        let count = |ending: Ending| Count::new(board, ending.dead, Default::default(), self.komi);
        let points = match status.to_ascii_lowercase().as_str() {
            "dead" => ending.dead,
            "seki" => ending.seki,
            "alive" => board.occupied() - ending.dead - ending.seki,
            "dame" => return text(count(ending).dame & board.empty()),
            "black_territory" => return text(count(ending).territory.black & board.empty()),
            "white_territory" => return text(count(ending).territory.white & board.empty()),
            _ => return Err("syntax error: expected alive, dead or seki".into()),
        };
        let groups = board.groups().map(|group| group.stones);
        Ok(joined(
            groups.filter(|stones| stones.is_subset(points)),
            "\n",
        ))
    }

    fn showboard(&mut self, _: &[&str]) -> Response {
        let size = self.position.size();
        let letters = joined((0..size).map(|col| Point::new(col, 0).column_letter()), " ");
        let diagram = self.position.board().to_string();
        let rows = diagram.lines().zip((1..=size).rev());
        let rows = joined(rows.map(|(row, number)| format!("{number:2} {row}")), "\n");
        Ok(format!("\n   {letters}\n{rows}"))
    }
}
