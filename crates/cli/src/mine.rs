//! `twoeyes mine`: prints new puzzles, or keeps a folder of packs topped up.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;
use twoeyes_content::Puzzle;
use twoeyes_judge::theme::Theme;
use twoeyes_mine::{PuzzleBank, Quota};

use crate::{content_files, exit};

/// Make proved puzzles from a seed.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  twoeyes mine --theme net --count 12 --hardest 1000 > nets.toml
  twoeyes mine --bank puzzles --seed 2")]
pub struct Args {
    /// A theme to mine, such as ladder, snapback or vital-point. Repeat it for several
    #[arg(long, value_parser = theme, required_unless_present = "bank")]
    theme: Vec<Theme>,
    /// How many of each theme
    #[arg(long, default_value_t = 12, requires = "theme")]
    count: usize,
    /// The lowest rating
    #[arg(long, default_value_t = 400, requires = "theme")]
    easiest: u16,
    /// The highest rating
    #[arg(long, default_value_t = 2000, requires = "theme")]
    hardest: u16,
    /// The same seed gives the same puzzles
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Give up after searching this many games and shapes
    #[arg(long = "sites", value_name = "SITES", default_value_t = 5000)]
    batches: u64,
    /// Keep the packs in this folder, add what they lack (without --theme, of the standard bank),
    /// and write their index
    #[arg(long, value_name = "FOLDER")]
    bank: Option<PathBuf>,
    /// First rate the bank's puzzles afresh, and drop the mined ones that fail the check or repeat another
    #[arg(long, requires = "bank")]
    regrade: bool,
}

fn theme(name: &str) -> Result<Theme, String> {
    let themes = || {
        Theme::ALL
            .into_iter()
            .filter(|&theme| twoeyes_mine::can_mine(theme))
    };
    let found = themes().find(|theme| theme.id().eq_ignore_ascii_case(name));
    found.ok_or_else(|| {
        let names: Vec<&str> = themes().map(Theme::id).collect();
        format!("choose from {}", names.join(", "))
    })
}

pub fn run(args: &Args) -> ExitCode {
    if args.easiest > args.hardest {
        return exit::wrong_call("--easiest is above --hardest");
    }
    match mine(args) {
        Ok(()) => ExitCode::SUCCESS,
        Err(why) => exit::failure(why),
    }
}

fn mine(args: &Args) -> Result<(), String> {
    let quotas = quotas(args);
    let mut bank = match &args.bank {
        Some(folder) => read_bank(folder, args.regrade)?,
        None => PuzzleBank::default(),
    };
    let missing = |bank: &PuzzleBank| quotas.iter().map(|quota| quota.missing(bank) as u64).sum();
    let wanted: u64 = missing(&bank);
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} puzzles, {msg}");
    let bar = ProgressBar::new(wanted).with_style(style.expect("a valid template"));
    let save = |bank: &PuzzleBank| {
        args.bank
            .iter()
            .try_for_each(|folder| write_bank(folder, bank))
    };
    let mut saved = save(&bank);
    saved.clone()?;
    twoeyes_mine::mine(
        &mut bank,
        &quotas,
        args.seed,
        args.batches,
        |bank, batches| {
            // Saving as it goes means that an interrupted run loses nothing.
            if wanted - missing(bank) > bar.position() {
                saved = save(bank);
            }
            bar.set_position(wanted - missing(bank));
            bar.set_message(format!("{batches} sites"));
        },
    );
    bar.finish_and_clear();
    if args.bank.is_none() {
        let puzzles: Vec<Puzzle> = bank.packs().flat_map(|(_, pack)| pack.to_vec()).collect();
        print!("{}", twoeyes_mine::pack_toml(&puzzles));
    }
    for quota in quotas.iter().filter(|quota| quota.missing(&bank) > 0) {
        eprintln!(
            "{} rated {} to {}: {} of {} not found. Try more --sites, or other ratings",
            quota.theme.id(),
            quota.ratings.start(),
            quota.ratings.end(),
            quota.missing(&bank),
            quota.count,
        );
    }
    saved
}

fn quotas(args: &Args) -> Vec<Quota> {
    if args.theme.is_empty() {
        return twoeyes_mine::standard_quotas();
    }
    let quota = |&theme| Quota {
        theme,
        ratings: args.easiest..=args.hardest,
        count: args.count,
    };
    args.theme.iter().map(quota).collect()
}

fn pack_path(folder: &Path, theme: Theme) -> PathBuf {
    folder.join(format!("{}.toml", theme.id()))
}

fn read_bank(folder: &Path, regrade: bool) -> Result<PuzzleBank, String> {
    let mut bank = PuzzleBank::default();
    // The classics come first, so that it is their mined twins that are dropped.
    for theme in Theme::ALL.into_iter().rev() {
        let path = pack_path(folder, theme);
        if !path.exists() {
            continue;
        }
        let file = content_files::load(&path)?;
        // Writing the pack again would lose the entries that could not be read.
        if let Some(error) = file.errors.first() {
            return Err(error.to_string());
        }
        let puzzles = match regrade {
            true => file.puzzles.into_par_iter().filter_map(regraded).collect(),
            false => file.puzzles,
        };
        for puzzle in puzzles {
            if regrade && !is_composed(&puzzle) && bank.holds(&puzzle.problem) {
                eprintln!("{} repeats another", puzzle.id);
            } else {
                bank.keep(theme, puzzle);
            }
        }
    }
    Ok(bank)
}

/// A puzzle with an author's words is never dropped: `twoeyes check` reports it instead.
fn is_composed(puzzle: &Puzzle) -> bool {
    puzzle.text.is_some() || puzzle.hint.is_some()
}

fn regraded(puzzle: Puzzle) -> Option<Puzzle> {
    let regraded = twoeyes_mine::regraded(&puzzle);
    if regraded.is_none() {
        eprintln!("{} no longer passes the check", puzzle.id);
    }
    regraded.or(is_composed(&puzzle).then_some(puzzle))
}

fn write_bank(folder: &Path, bank: &PuzzleBank) -> Result<(), String> {
    let packs = bank.packs();
    let packs =
        packs.map(|(theme, pack)| (pack_path(folder, theme), twoeyes_mine::pack_toml(pack)));
    let index = (folder.join("index.toml"), twoeyes_mine::index_toml(bank));
    packs.chain([index]).try_for_each(|(path, text)| {
        let unfinished = path.with_extension("part");
        fs::create_dir_all(folder)
            .and_then(|()| fs::write(&unfinished, text))
            .and_then(|()| fs::rename(&unfinished, &path))
            .map_err(|why| format!("cannot write {}: {why}", path.display()))
    })
}
