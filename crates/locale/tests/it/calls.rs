//! Finds the calls of `t!` in Rust source, also within other macros.

use std::collections::BTreeSet;

use proc_macro2::{TokenStream, TokenTree};

pub struct Call {
    pub id: String,
    /// Of the values that it gives.
    pub names: BTreeSet<String>,
}

pub fn calls_in(source: &str) -> Vec<Call> {
    let mut calls = Vec::new();
    collect(source.parse().unwrap(), &mut calls);
    calls
}

fn collect(tokens: TokenStream, calls: &mut Vec<Call>) {
    let tokens: Vec<TokenTree> = tokens.into_iter().collect();
    for (place, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else {
            continue;
        };
        if matches!(&tokens[..place], [.., TokenTree::Ident(name), TokenTree::Punct(bang)] if name == "t" && bang.as_char() == '!')
        {
            calls.extend(call(group.stream()));
        }
        collect(group.stream(), calls);
    }
}

fn call(arguments: TokenStream) -> Option<Call> {
    let tokens: Vec<String> = arguments
        .into_iter()
        .map(|token| token.to_string())
        .collect();
    let mut firsts = tokens
        .split(|token| token == ",")
        .filter_map(<[String]>::first);
    let id = firsts
        .next()?
        .strip_prefix('"')?
        .strip_suffix('"')?
        .to_owned();
    Some(Call {
        id,
        names: firsts.cloned().collect(),
    })
}
