//! Students against exercises, and what can be done with them.

use leptos::prelude::*;
use twoeyes_classroom::entry::Entry;
use twoeyes_classroom::marking::{Cell, Sheet, Standing, Student};
use twoeyes_classroom::text::{self, sheet as words};
use wasm_bindgen::JsCast;

use super::details::{Details, Subject, follow_up};
use super::marking::{Class, Stage};
use crate::storage::download;

/// How many of the most missed exercises are named above the grid.
const WORST_SHOWN: usize = 3;
const LEGEND: [Standing; 5] = [
    Standing::Solved,
    Standing::Helped,
    Standing::Stuck,
    Standing::Started,
    Standing::Untouched,
];

#[component]
pub fn Overview(class: Class) -> impl IntoView {
    let subject = RwSignal::new(None);
    let sheet = move || {
        let sheet = class.sheet.read();
        (!sheet.students.is_empty()).then(|| {
            let marker = class.marker.read_value();
            view! {
                {summary(class, &sheet, marker.entries(), subject)}
                {table(class, &sheet, marker.entries(), subject)}
                {legend(&sheet)}
            }
        })
    };
    view! {
        <p class="muted" hidden=move || !class.students.read().is_empty()>"Nobody has handed in yet."</p>
        {stage(class)} {sheet} <Details class subject />
    }
}

fn stage(class: Class) -> impl IntoView {
    let count = move || match class.stage.get() {
        Stage::Marking { done, of } => (done, of),
        _ => (0, 0),
    };
    view! {
        <div class="marking" hidden=move || count().1 == 0>
            <p>"Judging the moves again…"</p>
            <progress class="meter" aria-label="Moves judged" max=move || count().1 value=move || count().0></progress>
            <button class="button quiet" on:click=move |_| class.finish(Stage::Stopped)>"Stop"</button>
        </div>
        <div class="notice" hidden=move || class.stage.get() != Stage::Stopped>
            <p>"Marking stopped before the end, so some exercises only show as started."</p>
            <button class="button" on:click=move |_| class.start()>"Mark the rest"</button>
        </div>
    }
}

fn summary(
    class: Class,
    sheet: &Sheet,
    entries: &[Entry],
    subject: RwSignal<Option<Subject>>,
) -> AnyView {
    let missed = sheet.missed();
    let worst = missed.iter().take(WORST_SHOWN).map(|&(item, count)| {
        let label = format!("{}, by {count}", words::numbered(item, &entries[item]));
        view! { <button class="button quiet worst" on:click=move |_| subject.set(Some(Subject::Exercise(item)))>{label}</button> }
    });
    let worst = worst.collect_view();
    let lead = if missed.is_empty() {
        "Nobody has missed anything."
    } else {
        "Missed most:"
    };
    let mut items: Vec<usize> = missed.iter().map(|&(item, _)| item).collect();
    items.sort_unstable();
    let export = move |what: &'static str, write: fn(&Sheet, &[Entry], Class) -> String| {
        move |_| {
            let csv = write(
                &class.sheet.read(),
                class.marker.read_value().entries(),
                class,
            );
            let name = format!("{what} {}", class.assignment.read_value().title);
            download(&text::file_name(&name, "csv"), "text/csv", &csv);
        }
    };
    let grid = export("results", |sheet, entries, class| {
        sheet.grid_csv(entries, class.assignment.read_value().due)
    });
    let moves = export("moves", |sheet, entries, _| sheet.details_csv(entries));
    view! {
        <div class="class-summary">
            <h2>{text::counted(sheet.students.len(), "student", "students")}</h2>
            <div class="row">
                {follow_up(class, items, None)}
                <button class="button" on:click=grid>"Export CSV"</button>
                <button class="button" on:click=moves>"Export moves"</button>
            </div>
            <div class="row missed"><p>{lead}</p>{worst}</div>
        </div>
    }
    .into_any()
}

fn table(
    class: Class,
    sheet: &Sheet,
    entries: &[Entry],
    subject: RwSignal<Option<Subject>>,
) -> AnyView {
    let due = class.assignment.read_value().due;
    let heads = entries.iter().enumerate().map(|(item, entry)| {
        let name = words::numbered(item, entry);
        view! { <th scope="col"><button tabindex="-1" aria-label=name.clone() title=name>{item + 1}</button></th> }
    });
    let row = |(index, (student, cells)): (usize, (&Student, &Vec<Cell>))| {
        let is_late = due.is_some_and(|due| student.day > due);
        let solved = cells.iter().filter(|cell| cell.is_solved()).count();
        let cell = |(item, cell): (usize, &Cell)| {
            let name = format!(
                "{}, exercise {}: {}",
                student.label,
                item + 1,
                words::standing(cell)
            );
            let class = standing_class(cell.standing);
            view! { <td><button tabindex="-1" class=class aria-label=name>{words::sign(cell)}</button></td> }
        };
        view! {
            <tr>
                <th scope="row">
                    <button tabindex=if index == 0 { "0" } else { "-1" }>
                        <bdi>{student.label.clone()}</bdi>
                        {is_late.then(|| view! { " " <small>"late"</small> })}
                    </button>
                </th>
                {cells.iter().enumerate().map(cell).collect_view()}
                <td class="total">{solved}</td>
            </tr>
        }
    };
    let rows = sheet.students.iter().zip(&sheet.rows).enumerate().map(row);
    let solvers = (0..entries.len()).map(|item| {
        view! { <td class="total">{sheet.column(item).filter(|cell| cell.is_solved()).count()}</td> }
    });
    // One listener serves the whole table, which can have thousands of cells.
    let open = move |click: web_sys::MouseEvent| {
        subject.set(place_of(&click).and_then(|(_, row, column)| {
            match (row.checked_sub(1), column.checked_sub(1)) {
                (Some(student), Some(item)) => Some(Subject::Attempts { student, item }),
                (Some(student), None) => Some(Subject::Student(student)),
                (None, item) => item.map(Subject::Exercise),
            }
        }));
    };
    view! {
        <div class="sheet">
            <table aria-label="Results. Arrow keys move between cells." on:click=open on:keydown=move |key| _ = step(&key)>
                <thead><tr><th scope="col">"Student"</th>{heads.collect_view()}<th scope="col">"Solved"</th></tr></thead>
                <tbody>{rows.collect_view()}</tbody>
                <tfoot><tr><th scope="row">"Solved by"</th>{solvers.collect_view()}<td></td></tr></tfoot>
            </table>
        </div>
    }
    .into_any()
}

/// The table's button that an event is for, with its row and column.
fn place_of(event: &web_sys::Event) -> Option<(web_sys::Element, usize, usize)> {
    let button = event_target::<web_sys::Element>(event)
        .closest("button")
        .ok()??;
    let cell: web_sys::HtmlTableCellElement = button.parent_element()?.dyn_into().ok()?;
    let row: web_sys::HtmlTableRowElement = cell.parent_element()?.dyn_into().ok()?;
    Some((button, row.row_index() as usize, cell.cell_index() as usize))
}

/// The table is one tab stop, and the arrow keys move within it.
fn step(key: &web_sys::KeyboardEvent) -> Option<()> {
    let (button, row, column) = place_of(key)?;
    let (down, right) = match key.key().as_str() {
        "ArrowUp" => (-1, 0),
        "ArrowDown" => (1, 0),
        "ArrowLeft" => (0, -1),
        "ArrowRight" => (0, 1),
        _ => return None,
    };
    key.prevent_default();
    let table: web_sys::HtmlTableElement = button.closest("table").ok()??.dyn_into().ok()?;
    let row = table.rows().item(row.checked_add_signed(down)? as u32)?;
    let cell = row
        .children()
        .item(column.checked_add_signed(right)? as u32)?;
    let next: web_sys::HtmlElement = cell.first_element_child()?.dyn_into().ok()?;
    table
        .query_selector("[tabindex='0']")
        .ok()??
        .set_attribute("tabindex", "-1")
        .ok()?;
    next.set_tab_index(0);
    next.focus().ok()
}

const fn standing_class(standing: Standing) -> &'static str {
    match standing {
        Standing::Untouched => "standing untouched",
        Standing::Started => "standing started",
        Standing::Stuck => "standing stuck",
        Standing::Helped => "standing helped",
        Standing::Solved => "standing solved",
    }
}

fn legend(sheet: &Sheet) -> AnyView {
    let sign = |standing| {
        view! { <li><span class=standing_class(standing)>{words::standing_sign(standing)}</span>{words::standing_name(standing)}</li> }
    };
    let has_games = sheet.rows.iter().flatten().any(|cell| cell.won.is_some());
    view! {
        <ul class="standing-key">
            {Vec::from(LEGEND.map(sign))}
            {has_games.then(|| view! { <li><span class="standing solved">"W L"</span>"game won, or not"</li> })}
        </ul>
        <p class="muted">"Tap a cell to replay the attempts, or a number to see the class’s wrong moves."</p>
    }
    .into_any()
}
