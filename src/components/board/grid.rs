//! The ARIA grid over the picture, which takes the mouse, touch and the keyboard.

use leptos::prelude::*;
use twoeyes_locale::t;
use twoeyes_rules::Point;
use twoeyes_scene::Scene;
use twoeyes_scene::cursor::{Command, Cursor, middle};
use twoeyes_text::{point_name, spoken};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement, KeyboardEvent, MouseEvent, PointerEvent};

use super::layout::Layout;
use crate::components::ui::announce;
use crate::platform::settings::CONFIRM_TAPS;
use crate::platform::storage::use_storage;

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
    let keys = StoredValue::new(Cursor::default());
    // The answer to a key, and the point that it must not cover.
    let caption = RwSignal::new(None::<(Point, String)>);
    let storage = use_storage();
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
        keys.set_value(Cursor::default());
        caption.set(None);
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
            let first_tap = Some(Aim {
                point,
                tapped: true,
            });
            if by_finger
                && (small || CONFIRM_TAPS.is_on(storage))
                && aim.get_untracked() != first_tap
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
        let Some(command) = keys.write_value().press(&event.key(), point, view) else {
            return;
        };
        caption.set(None);
        let show = |text: String| {
            announce(&text);
            caption.set(Some((point, text)));
        };
        match command {
            Command::Choose(point) if !event.repeat() => choose(point),
            Command::Choose(_) | Command::Typing => {}
            Command::MoveTo(next) => {
                focus_cell(node, next);
                aim_at(Some(next), false);
            }
            Command::NoSuchPoint(typed) => show(spoken::no_such_point(&typed, view)),
            Command::DescribeGroup(point) => show(spoken::group(&scene.read().board, point)),
            Command::DescribePosition => announce(scene.with(spoken::position)),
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
            caption.try_set(None);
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

    view! {
        <div
            role="grid"
            node_ref=node
            aria-label=spoken::board_name(layout.size, view)
            aria-description=t!("board-keys")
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
        {move || caption.get().map(|(point, text)| bubble("caption", layout, point, text))}
        {move || {
            let Aim { point, .. } = aim.get().filter(|aim| aim.tapped)?;
            Some(bubble("caption confirmation", layout, point, t!("board-tap-again", point)))
        }}
    }
}

/// Words over the half of the board that `point` is not in.
fn bubble(class: &'static str, layout: Layout, point: Point, text: String) -> impl IntoView {
    let point_is_high = layout.centre(point).1 < layout.down.length() / 2;
    view! { <p class=class class:low=point_is_high>{text}</p> }
}

fn point_of(event: &Event) -> Option<Point> {
    event_target::<Element>(event)
        .get_attribute("data-point")?
        .parse()
        .ok()
}

fn focus_cell(grid: NodeRef<leptos::html::Div>, point: Point) -> Option<()> {
    let cell = grid
        .get_untracked()?
        .query_selector(&format!("[data-point={point}]"))
        .ok()??;
    cell.unchecked_into::<HtmlElement>().focus().ok()
}
