//! The count, set out as a learner would add it up.

use leptos::prelude::*;
use twoeyes_game::Tally;
use twoeyes_rules::Color;
use twoeyes_text::words::player;

/// A capture game, which is not `is_whole_game`, has no komi and no second way of counting.
#[component]
pub fn Sum(tally: Tally, is_whole_game: bool) -> impl IntoView {
    let Tally { area, territory } = tally;
    let komi = move |color| match color {
        Color::Black => (0.0, String::new()),
        Color::White => (area.komi.points(), format!(" + {}", area.komi)),
    };
    let row = move |color: Color| {
        let (komi, plus_komi) = komi(color);
        view! {
            <tr>
                <th scope="row"><span class=format!("pebble {color}")></span>{player(color)}</th>
                <td>{area.stones[color].len()}</td>
                <td>{format!("+ {}", area.territory[color].len())}</td>
                <td hidden=!is_whole_game>{plus_komi}</td>
                <td class="total">{format!("= {}", area.area(color) as f32 + komi)}</td>
            </tr>
        }
    };
    let by_territory = move |color: Color| {
        let (komi, plus_komi) = komi(color);
        let (points, prisoners) = (territory.territory[color].len(), territory.prisoners[color]);
        view! {
            <span class="side">
                {player(color)}" "
                <span class="working">{format!("{points} + {prisoners}{plus_komi} = ")}</span>
                {(territory.territory_and_prisoners(color) as f32 + komi).to_string()}
            </span>
        }
    };
    view! {
        <table class="sum" aria-label="The count">
            <tr>
                <td></td>
                <th scope="col">"Stones"</th>
                <th scope="col">"Territory"</th>
                <th scope="col" hidden=!is_whole_game>"Komi"</th>
                <th scope="col">"Total"</th>
            </tr>
            {row(Color::Black)}
            {row(Color::White)}
        </table>
        <p class="other-count" hidden=!is_whole_game>
            "Territory scoring"<span class="working">" (territory + prisoners + komi)"</span>": "
            {by_territory(Color::Black)}", "{by_territory(Color::White)}
        </p>
    }
}
