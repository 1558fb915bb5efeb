//! What people's comments say about a problem: who plays, to what end, and which moves are right.

use twoeyes_course::content::BookVerdict;
use twoeyes_rules::Color;
use twoeyes_search::solver::Goal;

/// A longer comment is cut short.
pub const MAX_TEXT_CHARS: usize = 1000;

/// A verdict is a short sentence, or the first word of a long one.
const LONGEST_VERDICT: usize = 5;
const RIGHT_WORDS: [&str; 6] = [
    "correct",
    "success",
    "solved",
    "richtig",
    "correcto",
    "правильно",
];
const RIGHT_OPENERS: [&str; 3] = ["answer", "solution", "lösung"];
const WRONG_WORDS: [&str; 7] = [
    "incorrect",
    "wrong",
    "mistake",
    "failure",
    "falsch",
    "incorrecto",
    "неправильно",
];
const WRONG_OPENERS: [&str; 4] = ["fail", "fails", "failed", "bad"];
const NEGATIONS: [&str; 5] = ["not", "isn't", "almost", "nearly", "nicht"];
/// Chinese, Japanese and Korean. The wrong ones are tried first, since some contain a right one.
const WRONG_SIGNS: [&str; 9] = [
    "不正解",
    "不正确",
    "不正確",
    "失败",
    "失敗",
    "错误",
    "錯誤",
    "실패",
    "오답",
];
const RIGHT_SIGNS: [&str; 5] = ["正解", "正确", "正確", "정답", "정해"];

const GOAL_WORDS: [(Goal, &[&str]); 6] = [
    (Goal::Kill, &["kill", "killing"]),
    (Goal::Live, &["live", "life"]),
    (Goal::Capture, &["capture", "catch", "trap"]),
    (Goal::Escape, &["escape", "save", "rescue"]),
    (Goal::Connect, &["connect", "link", "join"]),
    (Goal::Cut, &["cut", "separate", "apart"]),
];
const GOAL_SIGNS: [(Goal, &[&str]); 2] = [
    (Goal::Kill, &["先白死", "先黑死", "先黒死", "先杀", "先殺"]),
    (Goal::Live, &["先活", "先生き", "先黑活", "先白活"]),
];

fn words(text: &str) -> Vec<String> {
    let text = text.to_lowercase().replace('’', "'");
    let words = text.split(|c: char| !c.is_alphanumeric() && c != '\'');
    words
        .filter(|word| !word.is_empty())
        .map(str::to_owned)
        .collect()
}

fn first_sentence(text: &str) -> (&str, &str) {
    let ends = ['.', '!', ':', ',', ';', '\n', '。', '，', '！', '：'];
    text.trim().split_once(ends).unwrap_or((text.trim(), ""))
}

/// What a comment on a move says of the line that `learner` has played.
pub fn verdict(comment: &str, learner: Color) -> Option<BookVerdict> {
    let (sentence, _) = first_sentence(comment);
    let has_sign = |signs: &[&str]| signs.iter().any(|sign| sentence.contains(sign));
    // One problem site marks its answers with this word, wherever in the comment.
    let is_tagged = comment.contains(char::is_lowercase)
        && comment.split_whitespace().any(|word| word == "RIGHT");
    if has_sign(&WRONG_SIGNS) || sentence == "-" {
        return Some(BookVerdict::Wrong);
    }
    if has_sign(&RIGHT_SIGNS) || sentence == "+" || is_tagged {
        return Some(BookVerdict::Right);
    }
    let words = words(sentence);
    let words: Vec<&str> = words.iter().map(String::as_str).collect();
    let first = *words.first()?;
    let telling = if words.len() > LONGEST_VERDICT {
        &words[..1]
    } else {
        &words
    };
    let says = |wanted: &[&str]| telling.iter().any(|word| wanted.contains(word));
    // "The correct move is A" and "White's mistake" are about another move.
    let mut from_keyword = words
        .iter()
        .skip_while(|word| !RIGHT_WORDS.contains(word) && !RIGHT_OPENERS.contains(word));
    let points_elsewhere = from_keyword.any(|word| matches!(*word, "is" | "was"));
    let blames_opponent = telling
        .iter()
        .any(|word| word.starts_with(learner.opponent().name()));
    let is_right = says(&RIGHT_WORDS)
        || RIGHT_OPENERS.contains(&first)
        || matches!(
            words[..],
            ["right"]
                | ["right", "answer" | "move"]
                | [.., "is" | "that's" | "also" | "not" | "quite", "right"]
        );
    let is_wrong =
        says(&WRONG_WORDS) || WRONG_OPENERS.contains(&first) || matches!(words[..], [_, "fails"]);
    match (is_right, is_wrong, says(&NEGATIONS)) {
        _ if blames_opponent || points_elsewhere => None,
        (true, _, true) | (_, true, false) => Some(BookVerdict::Wrong),
        (true, false, false) => Some(BookVerdict::Right),
        _ => None,
    }
}

/// The comment without a first word that only gives the verdict.
pub fn without_verdict(comment: &str, learner: Color) -> String {
    let (sentence, rest) = first_sentence(comment);
    let is_bare = sentence.chars().count() <= 12 && !sentence.contains(' ');
    let rest = if is_bare && verdict(sentence, learner).is_some() {
        rest
    } else {
        comment
    };
    let untagged = rest
        .trim()
        .trim_end_matches(" RIGHT")
        .trim_end_matches("\nRIGHT");
    untagged.trim_start_matches("RIGHT ").to_owned()
}

/// Who is to play, if the text says so.
pub fn player(text: &str) -> Option<Color> {
    let signs = [
        ("黑先", Color::Black),
        ("黒先", Color::Black),
        ("흑선", Color::Black),
        ("白先", Color::White),
        ("백선", Color::White),
    ];
    let by_sign = signs.into_iter().find(|(sign, _)| text.contains(sign));
    let by_words = words(text).windows(2).find_map(|pair| {
        let color = Color::BOTH
            .into_iter()
            .find(|color| pair[0].trim_end_matches("'s") == color.name())?;
        let is_turn = matches!(
            pair[1].as_str(),
            "to" | "first" | "turn" | "plays" | "starts"
        );
        is_turn.then_some(color)
    });
    by_words.or(by_sign.map(|(_, color)| color))
}

/// The goal that the text speaks of first.
pub fn goal(text: &str) -> Option<Goal> {
    let text = text
        .to_lowercase()
        .replace("life and death", "")
        .replace("life & death", "");
    let named = words(&text).into_iter().find_map(|word| {
        GOAL_WORDS
            .into_iter()
            .find(|(_, words)| words.contains(&word.as_str()))
    });
    let signed = || {
        GOAL_SIGNS
            .into_iter()
            .find(|(_, signs)| signs.iter().any(|sign| text.contains(sign)))
    };
    named.or_else(signed).map(|(goal, _)| goal)
}

/// Without control characters, blank lines and runs of spaces. `None` if nothing is left.
pub fn tidied(text: &str) -> Option<String> {
    let lines = text.lines().map(|line| {
        let words = line.split(|c: char| c.is_whitespace() || c.is_control());
        words
            .filter(|word| !word.is_empty())
            .collect::<Vec<_>>()
            .join(" ")
    });
    let mut text = lines
        .filter(|line| !line.is_empty())
        .collect::<Vec<_>>()
        .join("\n");
    if text.chars().count() > MAX_TEXT_CHARS {
        text = text.chars().take(MAX_TEXT_CHARS - 1).chain(['…']).collect();
    }
    Some(text).filter(|text| !text.is_empty())
}
