//! What the keys I and W and a typed name do, for a screen reader on a device without keys.

use leptos::prelude::*;
use twoeyes_locale::t;
use twoeyes_rules::Point;
use twoeyes_scene::Scene;
use twoeyes_scene::cursor;
use twoeyes_text::spoken;

use crate::components::ui::announce;

/// Tab passes these by, because a keyboard has quicker ways.
#[component]
pub fn ReaderControls(scene: Memo<Scene>, on_point: Option<Callback<Point>>) -> impl IntoView {
    let typed = RwSignal::new(String::new());
    let with_point = move |then: &dyn Fn(Point)| {
        let (typed, view) = (typed.get(), scene.read().view);
        match cursor::named(&typed, view) {
            Some(point) => then(point),
            None => announce(spoken::no_such_point(&typed, view)),
        }
    };
    let describe = move |point| announce(spoken::group(&scene.read().board, point));
    let button = |label, action: Box<dyn Fn() + Send>| {
        view! { <button type="button" tabindex="-1" on:click=move |_| action()>{label}</button> }
    };
    view! {
        <div class="reader-controls visually-hidden">
            {button(t!("board-describe"), Box::new(move || announce(scene.with(spoken::position))))}
            <input
                type="text"
                tabindex="-1"
                autocomplete="off"
                aria-label=t!("board-coordinate")
                on:input=move |event| typed.set(event_target_value(&event))
            />
            {button(t!("board-say-liberties"), Box::new(move || with_point(&describe)))}
            {on_point.map(|on_point| button(t!("board-tap-it"), Box::new(move || with_point(&|point| on_point.run(point)))))}
        </div>
    }
}
