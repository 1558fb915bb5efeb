use twoeyes_rules::{Color, Point};

use twoeyes_scene::{Mark, Scene, Tone};

/// All that is drawn at a point, for a screen reader: "E5, white stone, in atari".
pub fn point_name(scene: &Scene, point: Point) -> String {
    let mut parts = vec![point.to_string()];
    parts.push(match scene.board.get(point) {
        Some(color) => format!("{color} stone"),
        None => "empty".into(),
    });
    let facts = [
        (scene.in_atari.contains(point), "in atari"),
        (scene.dead.contains(point), "marked dead"),
        (scene.last_move == Some(point), "last move"),
        (scene.liberties.contains(point), "liberty"),
        (scene.forbidden.contains(point), "forbidden by repetition"),
        (scene.shaded.contains(point), "shaded"),
        (
            scene.territory[Color::Black].contains(point),
            "Black's territory",
        ),
        (
            scene.territory[Color::White].contains(point),
            "White's territory",
        ),
    ];
    parts.extend(facts.iter().filter(|fact| fact.0).map(|fact| fact.1.into()));
    let outline = scene
        .outlines
        .iter()
        .rfind(|(points, _)| points.contains(point));
    parts.extend(outline.map(|(_, tone)| outline_name(*tone).into()));
    parts.extend(
        scene
            .ghosts
            .get(&point)
            .map(|color| format!("imagined {color} stone")),
    );
    parts.extend(scene.marks.get(&point).map(mark_name));
    parts.join(", ")
}

fn outline_name(tone: Tone) -> &'static str {
    match tone {
        Tone::Neutral => "outlined",
        Tone::Good => "outlined in green",
        Tone::Bad => "outlined in red",
    }
}

fn mark_name(mark: &Mark) -> String {
    match mark {
        Mark::Label(label) => return format!("labelled {label}"),
        Mark::Triangle => "triangle",
        Mark::Square => "square",
        Mark::Circle => "circle",
        Mark::Picked => "picked",
        Mark::Right => "right",
        Mark::Wrong => "wrong",
        Mark::Focus => "ringed",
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
