//! The ARIA grid over the picture, which takes the mouse, touch and the keyboard.

use leptos::prelude::*;
use twoeyes_course::scene::Scene;
use twoeyes_course::text::point_name;
use twoeyes_rules::{Point, Rect};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement, KeyboardEvent, MouseEvent, PointerEvent};

use super::layout::Layout;

/// A finger is not trusted to hit a smaller cell at the first try. In CSS pixels.
const SMALLEST_SURE_CELL: f64 = 24.0;
/// A press that moves further than this is a drag. In CSS pixels.
const LONGEST_TAP: i32 = 12;

/// A point that the learner is thinking of, and has not yet chosen.
#[derive(Clone, Copy, PartialEq)]
pub struct Aim {
    pub point: Point,
    /// It was tapped once, and a second tap chooses it.
    pub tapped: bool,
}

#[derive(Clone, Copy)]
struct Press {
    x: i32,
    y: i32,
    by_finger: bool,
}

#[component]
pub fn Grid(
    scene: Memo<Scene>,
    layout: Layout,
    aim: RwSignal<Option<Aim>>,
    on_point: Option<Callback<Point>>,
) -> impl IntoView {
    let view = layout.view;
    let node = NodeRef::<leptos::html::Div>::new();
    // The one cell that Tab stops at.
    let cursor = RwSignal::new(middle(view));
    let press = StoredValue::new(None::<Press>);

    let aim_at = move |point: Option<Point>, tapped| {
        let next = point
            .filter(|_| on_point.is_some())
            .map(|point| Aim { point, tapped });
        // Focus also leaves a grid that is being taken down.
        aim.try_maybe_update(|aim| (std::mem::replace(aim, next) != next, ()));
    };
    let choose = move |point| {
        aim_at(None, false);
        if let Some(on_point) = on_point {
            on_point.run(point);
        }
    };
    let pointer_down = move |event: PointerEvent| {
        let by_finger = event.pointer_type() == "touch";
        press.set_value(Some(Press {
            x: event.client_x(),
            y: event.client_y(),
            by_finger,
        }));
    };
    let hover = move |event: &PointerEvent, point| {
        if event.pointer_type() != "touch" {
            aim_at(point, false);
        }
    };
    let click = move |event: MouseEvent| {
        // A screen reader clicks without pressing.
        let press = press.write_value().take().filter(|_| event.detail() > 0);
        let Some(point) = point_of(&event) else {
            return;
        };
        if let Some(Press { x, y, by_finger }) = press {
            let small = event_target::<Element>(&event)
                .get_bounding_client_rect()
                .width()
                < SMALLEST_SURE_CELL;
            let dragged = (event.client_x() - x)
                .abs()
                .max((event.client_y() - y).abs())
                > LONGEST_TAP;
            // A finger that drags makes no click at all.
            if dragged && !by_finger {
                return;
            }
            if by_finger
                && small
                && aim.get_untracked()
                    != Some(Aim {
                        point,
                        tapped: true,
                    })
            {
                return aim_at(Some(point), true);
            }
        }
        choose(point);
    };
    let key_down = move |event: KeyboardEvent| {
        let Some(point) = point_of(&event) else {
            return;
        };
        if event.alt_key() || event.ctrl_key() || event.meta_key() {
            return;
        }
        match event.key().as_str() {
            "Enter" | " " if event.repeat() => {}
            "Enter" | " " => choose(point),
            key => {
                let Some(next) = moved(point, key, view) else {
                    return;
                };
                focus_cell(node, next);
                aim_at(Some(next), false);
            }
        }
        event.prevent_default();
    };
    // Moving between cells is not leaving: it would forget a first tap.
    let focus_out = move |event: web_sys::FocusEvent| {
        let next = event
            .related_target()
            .and_then(|target| target.dyn_into::<Element>().ok());
        if !next.is_some_and(|next| next.has_attribute("data-point")) {
            aim_at(None, false);
        }
    };

    let cell = move |point: Point| {
        let name = move || scene.with(|scene| point_name(scene, point));
        let tab_index = move || if cursor.get() == point { "0" } else { "-1" };
        view! { <div role="gridcell" data-point=point.to_string() aria-label=name tabindex=tab_index></div> }
    };
    let rows = view
        .rows()
        .map(|row| view! { <div role="row">{row.map(cell).collect_view()}</div> });
    let cropped = if view == Rect::whole_board(layout.size) {
        String::new()
    } else {
        format!(", showing {view}")
    };

    view! {
        <div
            role="grid"
            node_ref=node
            aria-label=format!("Go board, {0} by {0}{cropped}", layout.size)
            aria-readonly=on_point.is_none().then_some("true")
            style:inset=layout.cells_inset()
            on:pointerdown=pointer_down
            on:pointerover=move |event| hover(&event, point_of(&event))
            on:pointerleave=move |event| hover(&event, None)
            on:click=click
            on:keydown=key_down
            on:focusin=move |event| cursor.set(point_of(&event).unwrap_or(middle(view)))
            on:focusout=focus_out
        >
            {rows.collect_view()}
        </div>
    }
}

fn middle(view: Rect) -> Point {
    let corner = view.bottom_left();
    Point::new(
        corner.col() + view.width() / 2,
        corner.row() + view.height() / 2,
    )
}

fn point_of(event: &Event) -> Option<Point> {
    event_target::<Element>(event)
        .get_attribute("data-point")?
        .parse()
        .ok()
}

/// Where a key moves the focus, if it is a key that does.
fn moved(from: Point, key: &str, view: Rect) -> Option<Point> {
    let (low, high) = (view.bottom_left(), view.top_right());
    let (col, row) = match key {
        "ArrowLeft" => (from.col().saturating_sub(1), from.row()),
        "ArrowRight" => (from.col() + 1, from.row()),
        "ArrowDown" => (from.col(), from.row().saturating_sub(1)),
        "ArrowUp" => (from.col(), from.row() + 1),
        "Home" => (low.col(), from.row()),
        "End" => (high.col(), from.row()),
        "PageDown" => (from.col(), low.row()),
        "PageUp" => (from.col(), high.row()),
        _ => return None,
    };
    Some(Point::new(
        col.clamp(low.col(), high.col()),
        row.clamp(low.row(), high.row()),
    ))
}

fn focus_cell(grid: NodeRef<leptos::html::Div>, point: Point) -> Option<()> {
    let cell = grid
        .get_untracked()?
        .query_selector(&format!("[data-point={point}]"))
        .ok()??;
    cell.unchecked_into::<HtmlElement>().focus().ok()
}
