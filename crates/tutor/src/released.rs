//! What was released under other names.

impl crate::training::Run {
    #[deprecated = "use `query`"]
    pub fn wish(&self) -> crate::training::PuzzleQuery {
        self.query()
    }
}
