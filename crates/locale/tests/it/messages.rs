//! What each message of a language needs: variables, and other messages.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

#[derive(Default)]
pub struct Messages {
    needs: BTreeMap<String, Needs>,
    pub faults: Vec<String>,
}

#[derive(Default)]
struct Needs {
    variables: BTreeSet<String>,
    messages: BTreeSet<String>,
}

impl Messages {
    /// From each file's name without its ending, and its text.
    pub fn read(files: &[(String, String)]) -> Messages {
        let mut all = Messages::default();
        for (name, text) in files {
            let resource = fluent_syntax::parser::parse(text.as_str())
                .unwrap_or_else(|(resource, _)| resource);
            for entry in &resource.body {
                if let Entry::Junk { content } = entry {
                    all.faults.push(format!(
                        "{name}.ftl cannot be parsed at: {}",
                        content.trim()
                    ));
                }
            }
            for entry in &resource.body {
                if let Entry::Message(message) = entry {
                    all.add(name, message.id.name, message.value.as_ref());
                }
            }
        }
        all
    }

    fn add(&mut self, file: &str, id: &str, pattern: Option<&Pattern<&str>>) {
        let mut needs = Needs::default();
        needs.add_pattern(pattern.unwrap_or_else(|| panic!("{id} has no text")));
        let prefix = format!("{file}-");
        if !id.starts_with(&prefix) {
            self.faults
                .push(format!("{id} does not start with `{prefix}`"));
        }
        for other in &needs.messages {
            if !other.starts_with(&prefix) && !other.starts_with("words-") {
                self.faults
                    .push(format!("{id} refers to {other}, which is in another file"));
            }
        }
        if self.needs.insert(id.to_owned(), needs).is_some() {
            self.faults.push(format!("{id} is there twice"));
        }
    }

    pub fn ids(&self) -> impl Iterator<Item = &String> {
        self.needs.keys()
    }

    pub fn variables(&self, id: &str) -> Option<&BTreeSet<String>> {
        self.needs.get(id).map(|needs| &needs.variables)
    }

    /// The message itself, and all that it refers to.
    pub fn reached_from(&self, id: &str) -> Vec<String> {
        let referred = self
            .needs
            .get(id)
            .into_iter()
            .flat_map(|needs| &needs.messages);
        let mut reached = vec![id.to_owned()];
        reached.extend(referred.flat_map(|other| self.reached_from(other)));
        reached
    }
}

impl Needs {
    fn add_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.add_expression(expression);
            }
        }
    }

    fn add_expression(&mut self, expression: &Expression<&str>) {
        match expression {
            Expression::Inline(inline) => self.add_inline(inline),
            Expression::Select { selector, variants } => {
                self.add_inline(selector);
                variants
                    .iter()
                    .for_each(|variant| self.add_pattern(&variant.value));
            }
        }
    }

    fn add_inline(&mut self, inline: &InlineExpression<&str>) {
        match inline {
            InlineExpression::VariableReference { id } => _ = self.variables.insert(id.name.into()),
            InlineExpression::MessageReference { id, .. } => {
                _ = self.messages.insert(id.name.into())
            }
            InlineExpression::FunctionReference { arguments, .. } => {
                arguments
                    .positional
                    .iter()
                    .for_each(|argument| self.add_inline(argument));
            }
            InlineExpression::Placeable { expression } => self.add_expression(expression),
            _ => {}
        }
    }
}
