//! Released names of methods and variants. Those of types and modules are in `twoeyes_classroom`.

use crate::activity::{Activity, ItemProgress};
use crate::assignment::Tag;
use crate::code::Fault;
use crate::work::{EncodedWork, Visit, Work};

impl Activity {
    #[deprecated = "use `progress`"]
    pub fn headway(&self, item: usize, work: &Work) -> ItemProgress {
        self.progress(item, work)
    }
}

impl Fault {
    #[deprecated = "use `Fault::Malformed`"]
    #[allow(non_upper_case_globals)]
    pub const Senseless: Fault = Fault::Malformed;
}

impl Work {
    #[deprecated = "use `encode`"]
    pub fn seal(self) -> Option<EncodedWork> {
        self.encode()
    }

    #[deprecated = "use `visits_to`"]
    pub fn goes_at(&self, item: usize, step: Option<Tag>) -> impl Iterator<Item = &Visit> {
        self.visits_to(item, step)
    }
}
