//! What the comments in people's SGF files say of a move. These are conventions of the files, and do
//! not follow the language of the site.

use twoeyes_content::BookVerdict;
use twoeyes_content::caption::{announced_player, words};
use twoeyes_rules::Color;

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

/// How a game's result is worded where it is not written as SGF asks.
const RESULT_WORDS: [&str; 12] = [
    "draw",
    "jigo",
    "void",
    "unknown",
    "unfinished",
    "win",
    "wins",
    "won",
    "resign",
    "resigns",
    "resignation",
    "time",
];
const RESULT_SIGNS: [&str; 7] = ["胜", "勝", "승", "和棋", "持碁", "ジゴ", "打ち掛け"];

/// A word in capitals that goproblems.com looks for anywhere in a comment, even inside another.
#[derive(Clone, Copy, PartialEq)]
pub enum Tag {
    /// The problem is solved.
    Right,
    /// The computer answers with one of the moves that have this.
    Choice,
    /// Only the moves in the file may be played here. We take any other back without a verdict.
    Force,
    /// This move may not be played.
    NotThis,
}

/// Where a tag's letters are plain English.
const NOT_TAGS: [&str; 18] = [
    "ALRIGHT",
    "BRIGHT",
    "COPYRIGHT",
    "UPRIGHT",
    "RIGHTS ",
    "NOT RIGHT",
    "THE RIGHT",
    "UPPER RIGHT",
    "LOWER RIGHT",
    "TOP RIGHT",
    "BOTTOM RIGHT",
    "RIGHT SIDE",
    "ENFORCE",
    "REINFORCE",
    "FORCED ",
    "FORCES ",
    "NO CHOICE",
    "BAD CHOICE",
];

impl Tag {
    const ALL: [Tag; 4] = [Tag::Right, Tag::Choice, Tag::Force, Tag::NotThis];

    const fn word(self) -> &'static str {
        match self {
            Tag::Right => "RIGHT",
            Tag::Choice => "CHOICE",
            Tag::Force => "FORCE",
            Tag::NotThis => "NOTTHIS",
        }
    }

    fn places(self, comment: &str) -> impl Iterator<Item = usize> {
        let word = self.word();
        let is_english = move |at: usize| {
            NOT_TAGS.iter().any(|phrase| {
                let start = phrase.find(word).and_then(|within| at.checked_sub(within));
                start
                    .is_some_and(|start| comment.as_bytes()[start..].starts_with(phrase.as_bytes()))
            })
        };
        let found = comment.match_indices(word).map(|(at, _)| at);
        found.filter(move |&at| !is_english(at))
    }

    pub fn is_in(self, comment: &str) -> bool {
        self.places(comment).next().is_some()
    }
}

pub fn without_tags(comment: &str) -> String {
    Tag::ALL.into_iter().fold(comment.to_owned(), |text, tag| {
        let (mut kept, mut from) = (String::new(), 0);
        for at in tag.places(&text) {
            kept = kept + &text[from..at] + " ";
            from = at + tag.word().len();
        }
        kept + &text[from..]
    })
}

/// What follows the `+` with which some collections open a right move's comment. `+3.5` is a score.
fn after_plus(comment: &str) -> Option<&str> {
    let rest = comment.trim_start().strip_prefix(['+', '＋'])?;
    (!rest.starts_with(|c: char| c.is_ascii_digit())).then(|| rest.trim_start_matches('+'))
}

/// Whether the text of `RE` is a game's result, and not a problem's task.
pub fn is_result(text: &str) -> bool {
    let text = text.trim();
    let is_worded = words(text)
        .iter()
        .any(|word| RESULT_WORDS.contains(&word.as_str()))
        || RESULT_SIGNS.iter().any(|sign| text.contains(sign));
    let is_short = matches!(text, "0" | "?" | "B" | "W");
    is_short || text.contains('+') || is_worded && announced_player(text).is_none()
}

fn first_sentence(text: &str) -> (&str, &str) {
    let ends = ['.', '!', ':', ',', ';', '\n', '。', '，', '！', '：'];
    text.trim().split_once(ends).unwrap_or((text.trim(), ""))
}

/// What a comment on a move says of the line that `learner` has played.
pub fn verdict(comment: &str, learner: Color) -> Option<BookVerdict> {
    if Tag::Right.is_in(comment) || after_plus(comment).is_some() {
        return Some(BookVerdict::Right);
    }
    let comment = without_tags(comment);
    let (sentence, _) = first_sentence(&comment);
    let has_sign = |signs: &[&str]| signs.iter().any(|sign| sentence.contains(sign));
    if has_sign(&WRONG_SIGNS) || sentence == "-" {
        return Some(BookVerdict::Wrong);
    }
    if has_sign(&RIGHT_SIGNS) {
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

/// The comment without its tags, and without a first word that only gives the verdict.
pub fn without_verdict(comment: &str, learner: Color) -> String {
    let untagged = without_tags(comment);
    let text = after_plus(&untagged).unwrap_or(&untagged);
    // "RIGHT! Well done" leaves the tag's own punctuation behind.
    let has_lost_start = text.starts_with(' ') && !comment.starts_with(' ');
    let text = text.trim_start_matches(|c| has_lost_start && " .!:,;".contains(c));
    let (sentence, rest) = first_sentence(text);
    let is_bare = sentence.chars().count() <= 12 && !sentence.contains(' ');
    let says_only_that = is_bare && verdict(sentence, learner).is_some();
    if says_only_that { rest } else { text }.to_owned()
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
