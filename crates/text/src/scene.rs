use twoeyes_rules::{Color, Point};

use twoeyes_locale::t;
use twoeyes_scene::{Mark, Scene, Tone};

/// All that is drawn at a point, for a screen reader: "E5, white stone, in atari".
pub fn point_name(scene: &Scene, point: Point) -> String {
    let mut parts = vec![match scene.board.get(point) {
        Some(color) => t!("board-stone", color),
        None => t!("board-empty").into(),
    }];
    let facts = [
        (scene.in_atari.contains(point), t!("board-in-atari")),
        (scene.dead.contains(point), t!("board-dead")),
        (scene.last_move == Some(point), t!("board-last-move")),
        (scene.liberties.contains(point), t!("board-liberty")),
        (scene.forbidden.contains(point), t!("board-forbidden")),
        (scene.shaded.contains(point), t!("board-shaded")),
    ];
    parts.extend(facts.iter().filter(|fact| fact.0).map(|fact| fact.1.into()));
    let owners = Color::BOTH
        .into_iter()
        .filter(|&color| scene.territory[color].contains(point));
    parts.extend(owners.map(|color| t!("board-territory", color)));
    let outline = scene
        .outlines
        .iter()
        .rfind(|(points, _)| points.contains(point));
    parts.extend(outline.map(|(_, tone)| outline_name(*tone).into()));
    parts.extend(
        scene
            .ghosts
            .get(&point)
            .map(|color| t!("board-imagined-stone", color)),
    );
    parts.extend(scene.marks.get(&point).map(mark_name));
    parts.iter().fold(point.to_string(), |name, more| {
        t!("board-point-more", name, more)
    })
}

fn outline_name(tone: Tone) -> &'static str {
    match tone {
        Tone::Neutral => t!("board-outlined"),
        Tone::Good => t!("board-outlined-good"),
        Tone::Bad => t!("board-outlined-bad"),
    }
}

fn mark_name(mark: &Mark) -> String {
    match mark {
        Mark::Label(label) => return t!("board-labelled", label),
        Mark::Triangle => t!("board-triangle"),
        Mark::Square => t!("board-square"),
        Mark::Circle => t!("board-circle"),
        Mark::Picked => t!("board-picked"),
        Mark::Right => t!("board-right"),
        Mark::Wrong => t!("board-wrong"),
        Mark::Focus => t!("board-ringed"),
    }
    .into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_starts_with_the_coordinate_and_says_all_that_is_drawn() {
        let point = |name: &str| name.parse::<Point>().unwrap();
        let mut scene = Scene::new(&". X .\nX O X\n. . .".parse().unwrap());
        assert_eq!(point_name(&scene, point("B2")), "B2, white stone, in atari");
        assert_eq!(point_name(&scene, point("A1")), "A1, empty");

        scene.show_group(point("B2"), Tone::Bad);
        scene.ghosts.insert(point("B1"), Color::Black);
        scene.marks.insert(point("B1"), Mark::Label("1".into()));
        assert_eq!(
            point_name(&scene, point("B1")),
            "B1, empty, liberty, imagined black stone, labelled 1"
        );
        assert!(point_name(&scene, point("B2")).ends_with("outlined in red"));
    }
}
