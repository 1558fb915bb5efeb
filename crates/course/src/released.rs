//! Names that were released here, and now belong to other crates or have changed.

pub use twoeyes_judge::theme;
pub use twoeyes_scene as scene;
pub use twoeyes_scene::{cursor, refusal};

pub mod authoring {
    pub use twoeyes_authoring::{
        AuthoringAnswer as Answer, AuthoringQuestion as Question, Fit, GoalEvidence as Clues,
        Inference, SolverReport as Study, Warning, infer,
    };
    use twoeyes_search::solver::Problem;

    #[deprecated = "use `twoeyes_authoring::SolverReport::full`"]
    pub fn study(problem: &Problem) -> Study {
        Study::full(problem)
    }

    #[deprecated = "use `twoeyes_authoring::SolverReport::quick`"]
    pub fn glimpse(problem: &Problem) -> Study {
        Study::quick(problem)
    }
}

pub mod check {
    pub use twoeyes_authoring::check::*;
    pub use twoeyes_authoring::check::{ItemInFile as Entry, items as entries};
}

pub mod claim {
    pub use twoeyes_content::claim::*;
}

pub mod content {
    pub use twoeyes_content::*;
}

pub mod exercise {
    pub use twoeyes_tutor::exercise::*;
}

pub mod game {
    pub use twoeyes_game::*;
    pub use twoeyes_game::{
        DeadStoneInquiry as Inquiry, GameAnswer as Answer, GameEngine as Advisor,
        GameQuestion as Question,
    };
}

pub mod judge {
    pub use twoeyes_judge::*;
    pub use twoeyes_judge::{
        CaptureKind as Manner, DescribedMove as Deed, Explanation as Account, Judgement as Answer,
        MoveKind as DeedKind, quick_audit as glance,
    };
}

pub mod lesson {
    pub use twoeyes_tutor::lesson::*;
    pub use twoeyes_tutor::lesson::{
        AnswerKey as Key, LadderReading as Reading, RightAnswer as Answer,
    };
}

pub mod progress {
    pub use twoeyes_progress::*;
    pub use twoeyes_progress::{
        KeyValueStore as Store, LogEntry as Entry, ProgressStore as Vault, RevisionItem as Item,
        RevisionQueue as Queue, UnreadableValue as Stray,
    };
}

pub mod syllabus {
    pub use twoeyes_tutor::syllabus::*;

    /// How many of some units are done or known.
    #[deprecated = "use `Completion`"]
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Tally {
        pub behind: usize,
        pub of: usize,
    }

    #[allow(deprecated)]
    impl Tally {
        pub fn of<'a>(
            units: impl Iterator<Item = Unit<'a>>,
            progress: &twoeyes_progress::Progress,
        ) -> Tally {
            let Completion {
                done, known, of, ..
            } = Completion::of(units, progress);
            let behind = done + known;
            Tally { behind, of }
        }
    }
}

pub mod text {
    pub use twoeyes_text::*;
    pub use twoeyes_tutor::training::turning;

    pub mod progress {
        pub use twoeyes_text::progress::*;
        pub use twoeyes_text::storage::{file_name, learner, refusal, unreadable as stray};

        #[deprecated = "use `twoeyes_text::merge::done`"]
        pub fn imported(added: twoeyes_progress::Imported, learner: Option<&str>) -> String {
            use super::words::counted;
            let results = counted(added.entries, "result", "results");
            let saved = counted(
                added.documents,
                "saved game or setting",
                "saved games and settings",
            );
            let what = match (added.entries, added.documents) {
                (0, 0) => return twoeyes_text::merge::nothing_new(None),
                (_, 0) => results,
                (0, _) => saved,
                _ => twoeyes_locale::list([results, saved]),
            };
            match learner {
                Some(name) => twoeyes_locale::t!("progress-added-to-named", what, name),
                None => twoeyes_locale::t!("progress-added-to-yours", what),
            }
        }
    }

    pub mod training {
        use twoeyes_progress::Outcome;
        pub use twoeyes_text::training::*;

        #[deprecated = "use `twoeyes_text::training::sitting_result`"]
        pub fn review_result(right: usize, tried: usize) -> String {
            let mut outcomes = vec![Some(Outcome::Solved); right];
            outcomes.resize(tried, Some(Outcome::Missed));
            sitting_result(&outcomes)
        }
    }
}

pub mod training {
    pub use twoeyes_tutor::training::PuzzleQuery as Wish;
    pub use twoeyes_tutor::training::*;
}
