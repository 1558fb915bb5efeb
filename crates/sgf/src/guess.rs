//! Choosing an encoding without a detector's tables: the right one makes Go words appear.

/// Of two that do equally well the earlier wins, so the stricter come first.
const ENCODINGS: [&str; 7] = [
    "shift_jis",
    "gb18030",
    "euc-kr",
    "big5",
    "euc-jp",
    "windows-1252",
    "windows-1251",
];

/// What diagrams, comments and ranks are made of, in Chinese, Japanese and Korean.
const COMMON_SIGNS: &str =
    "●○黑黒白先正解失败敗活死劫棋碁段级級手图圖的是不变變흑백선정답실패수단급이는다";
const COMMON_STEMS: [&str; 6] = ["ерн", "ёрн", "елы", "ход", "равил", "амн"];

/// The encoding that `CA` names.
pub(crate) fn declared(bytes: &[u8]) -> Option<&[u8]> {
    let start = bytes
        .windows(3)
        .position(|window| window.eq_ignore_ascii_case(b"CA["))?;
    bytes[start + 3..].split(|&byte| byte == b']').next()
}

pub(crate) fn decode(bytes: &[u8], decode_as: impl Fn(&str) -> Option<String>) -> Option<String> {
    let named = declared(bytes).and_then(|name| decode_as(std::str::from_utf8(name).ok()?.trim()));
    // A name such as UTF-16 cannot be right for a file in which it could be read.
    named.filter(|text| text.contains('[')).or_else(|| {
        let readings = ENCODINGS.into_iter().rev().filter_map(&decode_as);
        readings.max_by_key(|text| likelihood(text))
    })
}

fn likelihood(text: &str) -> i64 {
    let pairs = text.chars().zip(text.chars().skip(1));
    let weights = pairs.map(|(before, sign)| match sign {
        '\0'..='\x7f' => 0,
        'ぁ'..='ヶ' => 2,
        'À'..='ÿ' if before.is_ascii() => 1,
        // Half-width kana, private and control codes, and runs of accents come of a misreading.
        '\u{ff61}'..='\u{ff9f}' | '\u{e000}'..='\u{f8ff}' | '\u{80}'..='\u{9f}' => -3,
        '\u{a0}'..='ÿ' => -1,
        _ if COMMON_SIGNS.contains(sign) => 3,
        _ => 0,
    });
    let stems = COMMON_STEMS.iter().map(|stem| text.matches(stem).count());
    weights.sum::<i64>() + 6 * stems.sum::<usize>() as i64
}
