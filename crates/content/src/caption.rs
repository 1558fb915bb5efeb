//! What the text above a problem says of who plays, and to what end. These are conventions of books
//! and SGF files, and do not follow the language of the site.

use twoeyes_rules::Color;
use twoeyes_search::solver::Goal;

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

/// With a goal's word, these say only which stones it is about.
const TARGET_WORDS: [&str; 14] = [
    "the", "marked", "black", "white", "stone", "stones", "group", "groups", "one", "of", "two",
    "both", "make", "keep",
];

/// In lower case, without punctuation.
pub fn words(text: &str) -> Vec<String> {
    let text = text.to_lowercase().replace('’', "'");
    let words = text.split(|c: char| !c.is_alphanumeric() && c != '\'');
    words
        .filter(|word| !word.is_empty())
        .map(str::to_owned)
        .collect()
}

fn player_by_sign(text: &str) -> Option<Color> {
    let signs = [
        ("黑先", Color::Black),
        ("黒先", Color::Black),
        ("黒番", Color::Black),
        ("흑선", Color::Black),
        ("白先", Color::White),
        ("白番", Color::White),
        ("백선", Color::White),
    ];
    let found = signs
        .into_iter()
        .filter_map(|(sign, color)| Some((text.find(sign)?, color)));
    found.min_by_key(|&(at, _)| at).map(|(_, color)| color)
}

/// The colour that the first of two words names, if the second is one of `verbs`.
fn player_in(pair: &[String], verbs: &[&str]) -> Option<Color> {
    let [name, verb, ..] = pair else { return None };
    let mut colors = Color::BOTH.into_iter();
    let color = colors.find(|color| name.trim_end_matches("'s") == color.name());
    color.filter(|_| verbs.contains(&verb.as_str()))
}

/// Who is to play, if a sentence opens with that, as "White to live" does.
pub fn announced_player(text: &str) -> Option<Color> {
    let mut sentences = text.split(['.', '!', '?', ':', ',', ';', '(', '-', '\n']);
    let verbs = ["to", "first", "turn", "starts"];
    let by_words = sentences.find_map(|sentence| player_in(&words(sentence), &verbs));
    by_words.or_else(|| player_by_sign(text))
}

/// Who is to play, if the text says so anywhere.
pub fn player(text: &str) -> Option<Color> {
    let verbs = ["to", "first", "turn", "plays", "starts"];
    let anywhere = || {
        words(text)
            .windows(2)
            .find_map(|pair| player_in(pair, &verbs))
    };
    announced_player(text).or_else(anywhere)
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

/// Whether the text opens as "Black to play and win" does.
pub(crate) fn opens_with_turn(text: &str, color: Color) -> bool {
    matches!(&words(text)[..], [name, to, play, ..] if [name, to, play] == [color.name(), "to", "play"])
}

/// The text from its first sentence that says more than that `color` is to play for `goal`.
pub(crate) fn beyond(text: &str, color: Color, goal: Option<Goal>) -> &str {
    let is_turn = |sentence: &str| opens_with_turn(sentence, color) && words(sentence).len() == 3;
    let is_goal = |sentence: &str| {
        let (target, others): (Vec<String>, Vec<String>) = words(sentence)
            .into_iter()
            .partition(|word| TARGET_WORDS.contains(&word.as_str()));
        let named = |word: &str| goal.is_some() && self::goal(word) == goal;
        target.iter().any(|word| word == "marked") && matches!(&others[..], [word] if named(word))
    };
    let sentences = text.split_inclusive('.');
    let repeated = sentences.take_while(|sentence| is_turn(sentence) || is_goal(sentence));
    text[repeated.map(str::len).sum::<usize>()..].trim()
}
