//! What was released under other names.

impl crate::training::Run {
    #[deprecated = "use `query`"]
    pub fn wish(&self) -> crate::training::PuzzleQuery {
        self.query()
    }
}

impl crate::exercise::Feedback {
    #[deprecated = "use `explanation`"]
    pub const fn account(&self) -> Option<&twoeyes_judge::Explanation> {
        self.explanation()
    }
}
