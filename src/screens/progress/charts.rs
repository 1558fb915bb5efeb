//! The pictures. Each says in words what it shows. Positions are percentages, so that a picture
//! fits any width while its labels keep their size.

use leptos::prelude::*;
use twoeyes_locale::{capitalised, t};
use twoeyes_progress::{Day, Progress};
use twoeyes_text::theme::theme_name;
use twoeyes_text::training as text;
use twoeyes_tutor::training::{self, Scale, Square, Standing, Trend};

use crate::components::ui::dates::{date, month};
use crate::routes::{Address, PuzzleRoute};

const WEEKS: u16 = 17;

fn percent(place: f32) -> String {
    format!("{}%", (place * 100.0).round() as i32)
}

pub fn rating(trend: Option<Trend>) -> AnyView {
    let Some(trend) = trend else {
        return view! {
            <p class="muted">{t!("progress-no-rating")}</p>
            <a class="button" href=PuzzleRoute::Rated.href()>{t!("progress-solve-one")}</a>
        }
        .into_any();
    };
    let (from, to) = match trend.days {
        Some((first, last)) => (date(first), date(last)),
        None => (
            t!("progress-puzzles-ago", puzzles = trend.points.len() - 1),
            t!("progress-now").into(),
        ),
    };
    let summary = text::trend(&trend, &from, &to);
    let down = |rating| 1.0 - trend.scale.place(rating);
    let corner = |&(across, rating): &(f32, u16)| {
        format!(
            "{},{} ",
            (across * 1000.0) as i32,
            (down(rating) * 1000.0) as i32
        )
    };
    let line: String = trend.points.iter().map(corner).collect();
    let area = format!("0,1000 {line}1000,1000");
    let latest = trend
        .points
        .last()
        .map(|&(_, rating)| percent(down(rating)));
    let tick = |rating: u16| {
        let y = percent(down(rating));
        view! {
            <line x2="100%" y1=y.clone() y2=y.clone() />
            <text x="-8" y=y dy="0.35em" text-anchor="end">{rating}</text>
        }
    };
    view! {
        <svg class="chart rating-chart" role="img" aria-label=summary>
            {trend.scale.ticks().map(tick).collect_view()}
            <svg viewBox="0 0 1000 1000" preserveAspectRatio="none">
                <polygon points=area />
                <polyline points=line />
            </svg>
            <circle cx="100%" cy=latest r="4.5" />
            <text y="100%" dy="1.5em">{capitalised(&from)}</text>
            <text x="100%" y="100%" dy="1.5em" text-anchor="end">{capitalised(&to)}</text>
        </svg>
        <p class="muted">{t!("progress-rating-means")}</p>
    }
    .into_any()
}

/// A board of days, on which practice puts down a stone: the more practice, the larger.
pub fn days(progress: &Progress, today: Day) -> AnyView {
    const CELL: u16 = 20;
    let squares = training::calendar(progress, today, WEEKS);
    let practised = squares
        .iter()
        .filter(|square| square.finished.is_some())
        .count();
    let stone = |square: &Square| {
        let (x, y) = (
            square.week * CELL + CELL / 2,
            square.day.weekday() * CELL + CELL / 2,
        );
        let radius = ["1.5", "4.5", "6.5", "8.5"][usize::from(square.level())];
        let ring =
            (square.day == today).then(|| view! { <circle class="today" cx=x cy=y r="10" /> });
        view! { <circle class:practised=square.finished.is_some() cx=x cy=y r=radius />{ring} }
    };
    let month_label = |square: &Square| {
        let name = month(square.day);
        let begins = name != month(square.day.minus(7)) && square.week < WEEKS - 1;
        begins.then(|| view! { <text x={square.week * CELL + 2} y="-6">{name}</text> })
    };
    let weekday = |(row, name): (u16, &'static str)| {
        view! { <text x="-28" y={row * CELL + 14}>{name}</text> }
    };
    view! {
        <svg
            class="chart days-chart"
            viewBox=format!("-28 -18 {} {}", WEEKS * CELL + 30, 7 * CELL + 20)
            role="img"
            aria-label=t!("progress-days-chart", days = practised, weeks = WEEKS)
        >
            {squares.iter().step_by(7).map(month_label).collect_view()}
            {Vec::from([(0, t!("progress-monday")), (2, t!("progress-wednesday")), (4, t!("progress-friday")), (6, t!("progress-sunday"))].map(weekday))}
            {squares.iter().map(stone).collect_view()}
        </svg>
        <p class="muted">{text::days(progress.days().len(), progress.streak(today))}</p>
    }
    .into_any()
}

pub fn themes(standings: &[Standing], overall: u16) -> AnyView {
    let mut rated: Vec<_> = standings
        .iter()
        .filter_map(|s| Some((s.strength()?, s)))
        .collect();
    if rated.is_empty() {
        let waiting = t!("progress-no-themes");
        return view! { <p class="muted">{waiting}</p> }.into_any();
    }
    rated.sort_by_key(|(strength, it)| std::cmp::Reverse((it.is_flawless(), *strength)));
    // Easy puzzles that were all solved say nothing of where the learner's limit is.
    let is_known = |strength, standing: &Standing| strength >= overall || !standing.is_flawless();
    let known = rated
        .iter()
        .filter(|(strength, it)| is_known(*strength, it));
    let scale = Scale::around(known.map(|(strength, _)| *strength).chain([overall]));
    let middle = percent(scale.place(overall));
    let row = |&(strength, standing): &(u16, &Standing)| {
        let end = percent(scale.place(strength));
        let record = standing.record.map(|record| {
            t!(
                "progress-theme-record",
                right = record.right,
                tried = record.rated
            )
        });
        let rating = if is_known(strength, standing) {
            view! {
                <svg class="chart" class:behind={strength < overall} aria-hidden="true">
                    <line x2="100%" y1="50%" y2="50%" />
                    <line class="overall" x1=middle.clone() x2=middle.clone() y2="100%" />
                    <line class="gap" x1=middle.clone() x2=end.clone() y1="50%" y2="50%" />
                    <circle cx=end cy="50%" r="7" />
                </svg>
                <b><span class="visually-hidden">{t!("progress-theme-rating")}" "</span>{strength}</b>
            }
            .into_any()
        } else {
            view! { " "<span class="flawless">{t!("progress-no-miss")}</span> }.into_any()
        };
        view! {
            <li>
                <a href=PuzzleRoute::Theme(standing.theme).href()>
                    <span>{theme_name(standing.theme)}" "<small class="muted">{record}</small></span>
                    {rating}
                </a>
            </li>
        }
    };
    view! {
        <p class="muted">{text::theme_key(overall, standings.len() - rated.len())}</p>
        <ul class="theme-chart">{rated.iter().map(row).collect_view()}</ul>
    }
    .into_any()
}
