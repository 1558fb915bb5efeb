//! The board in words, for a learner who cannot see it.

use twoeyes_rules::{Board, Color, Group, Point, PointSet, Rect};

use super::point_name;
use super::words::{capitalised, counted, liberties, list, player, stones};
use twoeyes_scene::Scene;

/// "Go board, 9 by 9, showing A1 to E5".
pub fn board_name(size: u8, view: Rect) -> String {
    let name = format!("Go board, {size} by {size}");
    if view == Rect::whole_board(size) {
        return name;
    }
    format!(
        "{name}, showing {} to {}",
        view.bottom_left(),
        view.top_right()
    )
}

pub fn no_such_point(typed: &str, view: Rect) -> String {
    format!(
        "There is no point “{typed}” here. The points run from {} to {}.",
        view.bottom_left(),
        view.top_right()
    )
}

/// The group at `point`, and its liberties.
pub fn group(board: &Board, point: Point) -> String {
    let Some(group) = board.group_at(point) else {
        return format!("{point} is empty.");
    };
    format!(
        "{} {} at {}. {}: {}.",
        player(group.color),
        if group.stones.len() == 1 {
            "stone"
        } else {
            "group"
        },
        list(group.stones),
        capitalised(&liberties(group.liberties.len())),
        list(group.liberties)
    )
}

/// Every group in view, and all that is drawn besides.
pub fn position(scene: &Scene) -> String {
    let in_view = scene.view.points();
    let mut sentences = vec![board_name(scene.board.size(), scene.view)];
    for color in Color::BOTH {
        let groups = scene.board.groups_in(color, in_view);
        let groups: Vec<String> = groups.map(|group| brief(&group)).collect();
        sentences.push(match groups.len() {
            0 => format!("{} has no stones", player(color)),
            count => format!(
                "{} has {}: {}",
                player(color),
                counted(count, "group", "groups"),
                groups.join("; ")
            ),
        });
    }
    let sets = [
        ("Last move", scene.last_move.into_iter().collect()),
        (
            "Outlined",
            scene.outlines.iter().map(|&(points, _)| points).collect(),
        ),
        ("Dotted", scene.liberties),
        ("Shaded", scene.shaded),
        ("Forbidden by repetition", scene.forbidden),
        ("Marked dead", scene.dead),
        ("Black's territory", scene.territory[Color::Black]),
        ("White's territory", scene.territory[Color::White]),
    ];
    let sets = sets
        .into_iter()
        .filter(|(_, points)| points.intersects(in_view));
    sentences.extend(sets.map(|(name, points)| format!("{name}: {}", list(points & in_view))));
    let marked: PointSet = scene
        .marks
        .keys()
        .chain(scene.ghosts.keys())
        .copied()
        .collect();
    sentences.extend(
        (marked & in_view)
            .iter()
            .map(|point| point_name(scene, point)),
    );
    sentences.extend(
        scene
            .to_play
            .map(|color| format!("{} to play", player(color))),
    );
    sentences.join(". ") + "."
}

fn brief(group: &Group) -> String {
    format!(
        "{}, with {}",
        list(group.stones),
        liberties(group.liberties.len())
    )
}

/// The stones that play has put on a board and taken off it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Played {
    before: Board,
    after: Board,
    last: Point,
}

impl Played {
    /// `None` if the board has changed in some other way than by moves, such as by taking one back.
    pub fn between(before: Board, after: Board, last_move: Option<Point>) -> Option<Played> {
        let last = last_move.filter(|_| before.size() == after.size())?;
        let played = Played {
            before,
            after,
            last,
        };
        played
            .placed(after.get(last)?)
            .contains(last)
            .then_some(played)
    }

    fn placed(&self, color: Color) -> PointSet {
        self.after.stones(color) - self.before.stones(color)
    }

    /// The moves and captures that the sentences in `said` leave out.
    pub fn news(&self, said: &str) -> String {
        let is_named = |point: Point| {
            let name = point.to_string();
            said.split(|letter: char| !letter.is_alphanumeric())
                .any(|word| word == name)
        };
        let mover = self.after.get(self.last).unwrap_or(Color::Black);
        let colors = [mover.opponent(), mover];
        let moves = colors.into_iter().filter_map(|color| {
            let placed = self.placed(color);
            (!placed.iter().all(is_named))
                .then(|| format!("{} plays {}.", player(color), list(placed)))
        });
        let captures = colors.into_iter().filter_map(|color| {
            let lost = self.before.stones(color) - self.after.stones(color);
            (!lost.is_empty()).then(|| {
                format!(
                    "{} loses {} at {}.",
                    player(color),
                    stones(lost.len()),
                    list(lost)
                )
            })
        });
        moves.chain(captures).collect::<Vec<_>>().join(" ")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use twoeyes_scene::Mark;

    fn point(name: &str) -> Point {
        name.parse().unwrap()
    }

    fn board(rows: &str) -> Board {
        rows.replace('/', "\n").parse().unwrap()
    }

    #[test]
    fn a_group_is_told_with_its_liberties() {
        let board = board("XX./O../...");
        assert_eq!(
            group(&board, point("A2")),
            "White stone at A2. Two liberties: A1 and B2."
        );
        assert_eq!(group(&board, point("C1")), "C1 is empty.");
    }

    #[test]
    fn the_position_names_every_stone_and_mark() {
        let mut scene = Scene::new(&board("XX./.../..."));
        scene.mark(point("C1").into(), &Mark::Circle);
        scene.territory[Color::Black] = point("C3").into();
        assert_eq!(
            position(&scene),
            "Go board, 3 by 3. Black has one group: A3 and B3, with three liberties. White has no stones. \
             Black's territory: C3. C1, empty, circle."
        );
    }

    #[test]
    fn a_move_is_told_once_and_a_move_taken_back_is_not() {
        let (before, after) = (board("OX./.../..."), board(".X./X../..."));
        let played = Played::between(before, after, Some(point("A2"))).unwrap();
        assert_eq!(
            played.news(""),
            "Black plays A2. White loses one stone at A3."
        );
        assert_eq!(
            played.news("You played A2."),
            "White loses one stone at A3."
        );
        assert_eq!(Played::between(after, before, Some(point("B3"))), None);
    }
}
