use twoeyes_sgf::read;

fn comment(bytes: &[u8]) -> String {
    let trees = read(bytes).unwrap();
    trees[0].root().text("C").unwrap().to_owned()
}

#[test]
fn unicode_is_read_whatever_the_file_declares() {
    let text = "(;CA[Shift_JIS]C[囲碁])";
    for text in [text.to_owned(), format!("\u{feff}{text}")] {
        assert_eq!(comment(text.as_bytes()), "囲碁");
        for unit in [u16::to_le_bytes, u16::to_be_bytes] {
            let bytes: Vec<u8> = text.encode_utf16().flat_map(unit).collect();
            assert_eq!(comment(&bytes), "囲碁");
        }
    }
}

#[test]
fn a_marked_file_opens_with_a_second_mark_or_a_damaged_letter() {
    let twice = "\u{feff}\u{feff}Go".encode_utf16();
    let twice: Vec<u8> = twice.flat_map(u16::to_be_bytes).collect();
    assert_eq!(twoeyes_sgf::unicode(&twice).unwrap(), "Go");
    assert_eq!(comment(b"\xef\xbb\xbf(;C[Zo\xeb])"), "Zo\u{fffd}");
}

#[cfg(feature = "legacy-encodings")]
#[test]
fn legacy_text_is_decoded_before_it_is_parsed() {
    use encoding_rs::{GB18030, SHIFT_JIS, WINDOWS_1252};

    // The second bytes of ゾ and 慮 are `]`, and those of 能 and 淺 are `\`.
    for (encoding, text) in [
        (SHIFT_JIS, "黒の番です。このゾーンでは、白を取ることが可能"),
        (GB18030, "黑先,请考慮如何杀死白棋。这个问题很淺"),
        (WINDOWS_1252, "Schwarz fängt die weißen Steine"),
    ] {
        for declared in [encoding.name(), "", "UTF-8"] {
            let file = format!("(;CA[{declared}]C[{text}];B[aa])");
            assert_eq!(comment(&encoding.encode(&file).0), text, "{declared}");
        }
    }
}

#[cfg(feature = "legacy-encodings")]
#[test]
fn a_hosts_decoders_are_chosen_by_the_words_that_they_give() {
    use encoding_rs::*;

    for (encoding, text) in [
        (SHIFT_JIS, "黒先。このゾーンで可能"),
        (SHIFT_JIS, "正解"),
        (EUC_JP, "黒先白死です"),
        (GB18030, "黑先,这个问题很淺"),
        (GB18030, "正解"),
        (BIG5, "黑先,失敗圖"),
        (EUC_KR, "흑선 정답입니다"),
        (WINDOWS_1251, "Ход черных"),
        (WINDOWS_1252, "Schwarz fängt die weißen Steine"),
        (WINDOWS_1252, "Weiß"),
    ] {
        for declared in [encoding.name(), "", "UTF-8", "UTF-16"] {
            let file = format!("(;CA[{declared}]C[{text}];B[aa])");
            let bytes = encoding.encode(&file).0;
            let decode_as = |name: &str| {
                let text = Encoding::for_label(name.as_bytes())?
                    .decode_without_bom_handling_and_without_replacement(&bytes);
                text.map(String::from)
            };
            let trees = twoeyes_sgf::read_with(&bytes, decode_as).unwrap();
            assert_eq!(trees[0].root().text("C"), Some(text), "{declared}");
        }
    }
}

#[cfg(not(feature = "legacy-encodings"))]
#[test]
fn legacy_text_is_refused_rather_than_misread() {
    let refused = read(b"(;C[\x83\x5d])").unwrap_err();
    assert_eq!(refused.cause, twoeyes_sgf::Cause::LegacyEncoding);
}
