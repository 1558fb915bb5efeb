//! `twoeyes review`: the site's review, for game records on disk.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use indicatif::{ProgressBar, ProgressStyle};
use serde_json::{Value, json};
use twoeyes_game::Adviser;
use twoeyes_game::review::{GameReview, OpenError, Transcript};
use twoeyes_rules::{Color, GameTree};
use twoeyes_text::game::review as text;

use crate::network::NetworkArgs;
use crate::{content_files, exit};

const STEPS_A_GAME: u64 = 1000;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  twoeyes review games/*.sgf --side black --sgf reviewed")]
pub struct Args {
    /// Game records: SGF, Tygem's .gib or WBaduk's .ngf
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Print one JSON object a game
    #[arg(long)]
    json: bool,
    /// Review only the moves of black, or of white
    #[arg(long, value_name = "COLOR")]
    side: Option<Color>,
    /// Also save each review in this folder, as NAME-review.sgf
    #[arg(long, value_name = "FOLDER")]
    sgf: Option<PathBuf>,
    #[command(flatten)]
    network: NetworkArgs,
}

pub fn run(args: &Args) -> ExitCode {
    // Every file is read first, so that a fault is not learnt of minutes later.
    let (mut games, mut code) = (Vec::new(), ExitCode::SUCCESS);
    for path in &args.files {
        let name = path.display();
        match content_files::read(path, twoeyes_sgf::MAX_BYTES).map(|bytes| open(&bytes)) {
            Err(why) => return exit::wrong_call(why),
            Ok(Err(why)) => code = exit::failure(format!("{name}: {}", text::open_error(&why))),
            Ok(Ok(game)) => {
                let caveat = text::caveat(&game);
                if !caveat.is_empty() {
                    eprintln!("{name}: {caveat}");
                }
                games.push((path, game));
            }
        }
    }
    if games.is_empty() {
        return code;
    }
    let mut adviser = match args.network.load() {
        Ok(network) => Adviser { network },
        Err(code) => return code,
    };
    let style = ProgressStyle::with_template("{wide_bar} {percent}%, {eta} left, {msg}");
    let bar = ProgressBar::new(STEPS_A_GAME * games.len() as u64)
        .with_style(style.expect("a valid template"));
    let mut saved = Vec::new();
    for (done, (path, mut game)) in (0..).zip(games) {
        bar.set_message(path.display().to_string());
        game.side = args.side;
        let mut review = GameReview::new(game);
        while let Some(question) = review.question() {
            review.answer(&question, question.answer(&mut adviser));
            bar.set_position(
                done * STEPS_A_GAME + (review.progress() * STEPS_A_GAME as f32) as u64,
            );
        }
        let report = match args.json {
            true => as_json(path, &review).to_string(),
            false => as_text(path, &review),
        };
        let written = bar
            .suspend(|| writeln!(io::stdout(), "{report}"))
            .and_then(|()| {
                args.sgf
                    .as_ref()
                    .map_or(Ok(()), |folder| save(folder, path, &review, &mut saved))
            });
        match written {
            Ok(()) => {}
            Err(why) if why.kind() == io::ErrorKind::BrokenPipe => break,
            Err(why) => {
                return exit::failure(format!(
                    "cannot write the review of {}: {why}",
                    path.display()
                ));
            }
        }
    }
    bar.finish_and_clear();
    code
}

fn open(bytes: &[u8]) -> Result<Transcript, OpenError> {
    Transcript::read(&twoeyes_sgf::decode(bytes)?, 0)
}

/// `saved` holds the names used so far, since files in different folders may share one.
fn save(
    folder: &Path,
    source: &Path,
    review: &GameReview,
    saved: &mut Vec<String>,
) -> io::Result<()> {
    let stem = source
        .file_stem()
        .unwrap_or_default()
        .to_string_lossy()
        .into_owned();
    let name = match saved.iter().filter(|&earlier| *earlier == stem).count() {
        0 => format!("{stem}-review.sgf"),
        earlier => format!("{stem}-review-{}.sgf", earlier + 1),
    };
    saved.push(stem);
    let tree = GameTree::from(&review.game().record.position);
    fs::create_dir_all(folder)?;
    fs::write(folder.join(name), text::sgf(review, &tree, ""))
}

fn as_json(path: &Path, review: &GameReview) -> Value {
    let record = &review.game().record;
    let tenths = |points: f32| (f64::from(points) * 10.0).round() / 10.0;
    let moves = review.looks()[..record.moves()].iter();
    let moves = moves.map(|look| json!({"lead": tenths(look.lead), "best": look.hint.played}));
    let mistakes = review.mistakes().into_iter().map(|moment| {
        json!({
            "number": moment.at + 1,
            "better": moment.contrast.better.first,
            "cost": tenths(moment.contrast.cost),
            "comment": text::comment(moment, record),
        })
    });
    json!({
        "file": path.display().to_string(),
        "moves": moves.collect::<Value>(),
        "mistakes": mistakes.collect::<Value>(),
    })
}

fn as_text(path: &Path, review: &GameReview) -> String {
    let game = review.game();
    let (title, terms, result) = (text::title(game), text::terms(game), text::result(game));
    let mut lines = vec![format!("{}: {title}, {terms}. {result}", path.display())];
    lines.extend(review.moments().iter().map(|moment| {
        let (number, comment) = (moment.at + 1, text::comment(moment, &game.record));
        format!("  Move {number}, {}: {comment}", moment.color)
    }));
    let nothing = || (review.mistakes().is_empty()).then(|| "No costly move was found.".into());
    lines.extend(
        text::slide(review)
            .or_else(nothing)
            .map(|it| format!("  {it}")),
    );
    lines.join("\n")
}
