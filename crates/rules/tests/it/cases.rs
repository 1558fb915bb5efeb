//! Positions of the kinds that Go programs get wrong, as GTP commands with their answers.

use serde_json::Value;
use twoeyes_rules::Position;

use crate::{at, position};

fn answer(position: &mut Position, command: &str) -> String {
    match command.split(' ').collect::<Vec<_>>()[..] {
        ["play", color, point] => position
            .play(color.parse().unwrap(), at(point))
            .map_or_else(|why| format!("? {}", why.name()), |_| String::new()),
        ["list_stones", color] => position.board().stones(color.parse().unwrap()).to_string(),
        ["captures", color] => position.captures()[color.parse().unwrap()].to_string(),
        ["undo"] => position.undo().map(|_| String::new()).unwrap(),
        _ => panic!("unknown command {command}"),
    }
}

#[test]
fn known_cases_hold() {
    for line in include_str!("cases.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let stones = |color: &str| {
            serde_json::from_value::<Vec<String>>(case[color].clone())
                .unwrap()
                .join(" ")
        };
        let mut position = position(
            case["size"].as_u64().unwrap() as u8,
            &stones("black"),
            &stones("white"),
        );
        for step in case["steps"].as_array().unwrap() {
            let got = answer(&mut position, step[0].as_str().unwrap());
            assert_eq!(
                got,
                step[1].as_str().unwrap_or_default(),
                "{}: {}",
                case["id"],
                step[0]
            );
        }
    }
}
