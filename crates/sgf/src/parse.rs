//! SGF's syntax, read leniently but never silently cut short.

use twoeyes_rules::{GameTree, NodeId};

use crate::error::{Cause, Error, Location, excerpt};
use crate::tree::{Property, Tree};
use crate::{MAX_BYTES, MAX_DEPTH, MAX_NODES};

/// Reads every game tree in `text`; there is at least one. Text around the trees is skipped.
pub fn parse(text: &str) -> Result<Vec<Tree>, Error> {
    if text.len() > MAX_BYTES {
        return Err(Cause::TooLarge.into());
    }
    let mut parser = Parser {
        rest: text,
        location: Location { line: 1, column: 1 },
        nodes: 0,
    };
    let mut trees = Vec::new();
    while parser.find_tree() {
        trees.push(parser.tree()?);
    }
    if trees.is_empty() {
        return Err(Cause::NoGame.into());
    }
    Ok(trees)
}

struct Parser<'a> {
    rest: &'a str,
    location: Location,
    nodes: usize,
}

impl Parser<'_> {
    fn peek(&self) -> Option<char> {
        self.rest.chars().next()
    }

    /// Takes one character. Any style of line break comes out as one `\n`.
    fn take(&mut self) -> Option<char> {
        let taken = self.peek()?;
        self.rest = &self.rest[taken.len_utf8()..];
        if taken == '\r' {
            self.rest = self.rest.strip_prefix('\n').unwrap_or(self.rest);
        }
        if matches!(taken, '\r' | '\n') {
            self.location.line += 1;
            self.location.column = 1;
            return Some('\n');
        }
        self.location.column += 1;
        Some(taken)
    }

    fn skip_blanks(&mut self) {
        while self.peek().is_some_and(is_blank) {
            self.take();
        }
    }

    /// Moves past the next `(` that opens a tree rather than a remark in prose.
    fn find_tree(&mut self) -> bool {
        while let Some(taken) = self.take() {
            if taken == '(' {
                let inside = self.rest.trim_start_matches(is_blank);
                let after_name = inside.trim_start_matches(|c: char| c.is_ascii_uppercase());
                let names_property = after_name.len() < inside.len() && after_name.starts_with('[');
                if inside.starts_with(';') || names_property {
                    return true;
                }
            }
        }
        false
    }

    fn tree(&mut self) -> Result<Tree, Error> {
        let mut nodes = GameTree::new(Vec::new());
        // The node that the next one follows, and the same for each enclosing bracket.
        let mut last = None;
        let mut branch_points = vec![None];
        let mut in_node = false;
        while !branch_points.is_empty() {
            self.skip_blanks();
            let location = self.location;
            let Some(next) = self.peek() else { break };
            // A property straight after a bracket begins a node whose ";" was left out.
            if next == ';' || (next.is_ascii_alphabetic() && !in_node) {
                self.count_node()?;
                last = Some(last.map_or(NodeId::ROOT, |parent| nodes.add(parent, Vec::new())));
                in_node = true;
            }
            match next {
                ';' => {}
                '(' if branch_points.len() == MAX_DEPTH => return Err(Cause::TooDeep.at(location)),
                '(' => branch_points.push(last),
                ')' => last = branch_points.pop().flatten(),
                _ if next.is_ascii_alphabetic() => {
                    nodes[last.expect("a node was begun above")].push(self.property()?);
                    continue;
                }
                _ => return Err(Cause::Unexpected(next).at(location)),
            }
            in_node = next == ';';
            self.take();
        }
        Ok(Tree {
            nodes,
            unclosed: !branch_points.is_empty(),
        })
    }

    fn count_node(&mut self) -> Result<(), Error> {
        self.nodes += 1;
        if self.nodes > MAX_NODES {
            return Err(Cause::TooManyNodes.at(self.location));
        }
        Ok(())
    }

    fn property(&mut self) -> Result<Property, Error> {
        let location = self.location;
        let mut name = String::new();
        while self.peek().is_some_and(|c| c.is_ascii_alphanumeric()) {
            name.extend(self.take());
        }
        let mut values = Vec::with_capacity(1);
        self.skip_blanks();
        while self.peek() == Some('[') {
            values.push(self.value()?);
            self.skip_blanks();
        }
        if values.is_empty() {
            return Err(Cause::MissingValue(excerpt(&name)).at(location));
        }
        Ok(Property {
            name: modern_name(name),
            values,
            location,
        })
    }

    fn value(&mut self) -> Result<String, Error> {
        let unclosed = Cause::UnclosedValue.at(self.location);
        let mut value = String::new();
        self.take();
        loop {
            match self.take() {
                None => return Err(unclosed),
                Some(']') => return Ok(value),
                // An escaped line break only wraps a long line.
                Some('\\') => value.extend(self.take().filter(|&escaped| escaped != '\n')),
                Some(plain) => value.push(plain),
            }
        }
    }
}

/// White space, and the invisible characters that copying and joining files leave behind.
fn is_blank(c: char) -> bool {
    c.is_whitespace() || c.is_control() || matches!(c, '\u{feff}' | '\u{200b}')
}

/// Old files spell names out (`SiZe`, `Black`), and only the capitals count.
fn modern_name(mut name: String) -> String {
    if name.len() > 2 && name.contains(|c: char| c.is_ascii_uppercase()) {
        name.retain(|c| !c.is_ascii_lowercase());
    }
    name.make_ascii_uppercase();
    name
}
