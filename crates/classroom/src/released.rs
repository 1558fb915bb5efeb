//! Names that were released here, and now belong to other crates or have changed.

#![allow(deprecated)]

pub mod assignment {
    pub use twoeyes_homework::assignment::{
        Assignment, AssignmentId, Flaw, Item, Level, Practice, Tag,
    };

    #[deprecated = "use `twoeyes_homework::assignment::IssuedAssignment`"]
    pub type Issued = twoeyes_homework::assignment::IssuedAssignment;
}

pub mod code {
    pub use twoeyes_homework::code::{
        Fault, Kind, MAX_PLAIN_BYTES, MAX_TEXT_BYTES, file_text, unwrap, wrap,
    };
}

pub mod entry {
    use twoeyes_content::{Lesson, Puzzle};
    use twoeyes_homework::activity::{Activity, ItemProgress, activities};
    pub use twoeyes_homework::activity::{Part, Task};
    use twoeyes_homework::assignment::Assignment;

    #[deprecated = "use `twoeyes_homework::activity::Activity`"]
    pub type Entry = Activity;
    #[deprecated = "use `twoeyes_homework::activity::ItemProgress`"]
    pub type Headway = ItemProgress;

    #[deprecated = "use `twoeyes_homework::activity::activities`"]
    pub fn entries<'a>(
        assignment: &Assignment,
        lessons: impl Iterator<Item = &'a Lesson>,
        puzzles: impl Iterator<Item = &'a Puzzle>,
    ) -> Vec<Activity> {
        activities(assignment, lessons, puzzles, twoeyes_text::homework::title)
    }
}

pub mod intake {
    pub use twoeyes_homework::inbox::{Arrival, MAX_HAND_INS, MAX_UNPACKED_BYTES, Received};

    #[deprecated = "use `twoeyes_homework::inbox::Inbox`"]
    pub type Desk = twoeyes_homework::inbox::Inbox;
}

pub mod marking {
    use twoeyes_homework::activity::Activity;
    pub use twoeyes_homework::roster::{Student, students as roll};
    use twoeyes_homework::work::When;
    use twoeyes_progress::Day;

    use crate::gradebook::Gradebook;
    pub use crate::gradebook::{Cell, Judged, Note, Sheet, Standing};
    use crate::marker::MissedPosition;
    pub use crate::marker::{Frame, Marker, Query, WrongAnswer};

    #[deprecated = "use `marker::MissedPosition`"]
    pub type Stumble = MissedPosition;

    impl Marker {
        #[deprecated = "use `activities`"]
        pub fn entries(&self) -> &[Activity] {
            self.activities()
        }

        #[deprecated = "use `gradebook`"]
        pub fn sheet(&self, students: Vec<Student>) -> Sheet {
            self.gradebook(students.into()).into_sheet()
        }

        #[deprecated = "use `frames`"]
        pub fn replay(&self, student: &Student, item: usize) -> Vec<Frame> {
            self.frames(&self.gradebook(vec![student.clone()].into()), 0, item)
        }

        #[deprecated = "use `missed_positions`"]
        pub fn stumbles(&self, students: &[Student], item: usize) -> Vec<MissedPosition> {
            self.missed_positions(students, item)
        }
    }

    impl Sheet {
        #[deprecated = "use `Gradebook::grid_table`"]
        pub fn grid_csv(&self, activities: &[Activity], due: Option<Day>) -> String {
            self.gradebook().grid_table(activities, due).with_commas()
        }

        #[deprecated = "use `Gradebook::moves_table`"]
        pub fn details_csv(&self, activities: &[Activity]) -> String {
            let mut table = self.gradebook().moves_table(activities);
            // The last column counts undos, of which a sheet knows nothing.
            table.0.iter_mut().for_each(|row| drop(row.pop()));
            table.with_commas()
        }

        /// It takes each student's last day for that of work that counts.
        fn gradebook(&self) -> Gradebook {
            let (rows, students) = (self.rows.iter(), self.students.iter());
            Gradebook {
                sheet: self.clone(),
                games: rows.map(|row| vec![Vec::new(); row.len()]).collect(),
                days: students.map(|it| vec![When::On(it.day)]).collect(),
            }
        }
    }
}

pub mod own {
    pub use twoeyes_authoring::{
        Draft, Editor, MAX_TEXT_CHARS, Missing, Projector, ProjectorTool as Pen, Tool, sheet,
        to_sgf,
    };
    pub use twoeyes_content::{CustomExercise as OwnExercise, Invalid};
    pub use twoeyes_tutor::exercise::AuthorFeedback as BookNote;

    pub use super::book_run::BookRun;

    pub mod import {
        pub use twoeyes_authoring::import::*;
        use twoeyes_sgf::FileError;

        #[deprecated = "use `twoeyes_authoring::import::open_file`"]
        pub fn open(
            name: &str,
            bytes: &[u8],
            decode_as: impl Fn(&str) -> Option<String>,
        ) -> Result<Opened, Cause> {
            match open_file(name, bytes, decode_as) {
                Ok((opened, _)) => Ok(opened),
                Err(OpenError::Refused(cause)) => Err(cause),
                Err(OpenError::Unreadable(FileError::Sgf(error))) => Err(error.into()),
                Err(_) => Err(Cause::Sgf(twoeyes_sgf::Cause::NoGame.into())),
            }
        }
    }

    pub mod library {
        pub use twoeyes_content::library::{additions as newcomers, *};
    }

    pub mod text {
        pub use super::super::book_run::book_feedback;
        use twoeyes_authoring::Warning;
        pub use twoeyes_authoring::text::*;
        use twoeyes_content::BookVerdict;

        #[deprecated = "use `twoeyes_authoring::text`"]
        pub const fn line_verdict(verdict: Option<BookVerdict>) -> &'static str {
            match verdict {
                Some(BookVerdict::Right) => "Right",
                Some(BookVerdict::Wrong) => "Wrong",
                None => "Comment",
            }
        }

        #[deprecated = "use `twoeyes_authoring::text`"]
        pub const fn remedy(warning: &Warning) -> Option<&'static str> {
            match warning {
                Warning::NoSolution => {
                    Some("Check the target and whose turn it is, or change a stone.")
                }
                Warning::AlreadySolved => Some("Give the other side a stone or a liberty more."),
                Warning::TooOpen(_) => Some("Close the wall, or let your own answer judge."),
                Warning::Unstable(_) => Some("Give the stones that get away a clearer way out."),
                _ => None,
            }
        }
    }
}

pub mod qr {
    pub use twoeyes_homework::qr::{QrPicture, picture};
}

/// What is spelled out here is English in every language.
pub mod text {
    use twoeyes_homework::code::{Fault, MAX_PLAIN_BYTES};
    pub use twoeyes_text::homework::{
        assignment_file, file_name, flaw, follow_up, practice, progress as headway, result_file,
    };

    #[deprecated = "use `twoeyes_text::homework::title`"]
    pub const PUZZLE: &str = "Puzzle";
    #[deprecated = "use `twoeyes_text::homework::title`"]
    pub const MISSING: &str = "Not on this site";
    #[deprecated = "use the message `homework-not-proof`"]
    pub const NOT_PROOF: &str = "A result is not proof of who did the work. Anyone can type any \
        name, get help, or start again on another device.";

    #[deprecated = "use a message with a plural selector"]
    pub fn counted(count: usize, one: &str, many: &str) -> String {
        format!("{count} {}", if count == 1 { one } else { many })
    }

    /// Completes "This link …".
    #[deprecated = "use `twoeyes_text::homework::link_fault`"]
    pub fn fault(fault: Fault) -> String {
        match fault {
            Fault::Absent => "holds no assignment. Ask for the whole link again.".into(),
            Fault::CutOff => "is cut off. Ask for it again, perhaps as a file.".into(),
            Fault::Changed => "was changed on the way. Ask for it again.".into(),
            Fault::Newer => "was made by a newer Two Eyes. Reload the page to update.".into(),
            Fault::TooLarge => format!(
                "holds far more than Two Eyes ever writes (at most {} KB), and was not read.",
                MAX_PLAIN_BYTES / 1024
            ),
            Fault::Malformed => "was not made by Two Eyes.".into(),
        }
    }

    pub mod intake {
        use twoeyes_homework::inbox::{Arrival, FileFault};
        use twoeyes_text::homework::inbox;
        pub use twoeyes_text::homework::inbox::remark;

        #[deprecated = "use `twoeyes_text::homework::inbox::summary`"]
        pub fn summary(arrivals: &[Arrival]) -> String {
            inbox::summary(arrivals)
        }

        #[deprecated = "use `twoeyes_text::homework::inbox::unread`"]
        pub fn too_much() -> String {
            inbox::unread(FileFault::TooManyCodes, "")
        }
    }

    pub mod replay {
        use crate::gradebook::Judged;

        #[deprecated = "use `sentences::replay`"]
        pub const fn judged(judged: Judged) -> &'static str {
            match judged {
                Judged::GoesOn => "right",
                Judged::Solves => "right, and solves it",
                Judged::Lesser => "only a ko or a seki",
                Judged::Wrong => "wrong",
                Judged::Unlisted => "not in the author’s answer",
                Judged::Unknown => "too deep to judge",
            }
        }

        #[deprecated = "use the message `marking-asked-hint`"]
        pub const HINT: &str = "Asked for a hint.";
        #[deprecated = "use the message `marking-saw-solution`"]
        pub const SOLUTION: &str = "Looked at the solution.";
        #[deprecated = "use the message `marking-unchecked-answer`"]
        pub const UNMARKED: &str = "Gave an answer that could not be checked.";
        #[deprecated = "use the message `marking-impossible`"]
        pub const IMPOSSIBLE: &str =
            "The result has moves here that could not have been played. They count for nothing.";
    }

    pub mod sheet {
        pub use twoeyes_text::homework::numbered;

        use crate::gradebook::{Cell, Mark, Standing};
        pub use crate::sentences::replay::{duration, moves};
        pub use crate::sentences::sheet::{column, sign, standing, standing_sign};

        #[deprecated = "use `sentences::sheet`"]
        pub const fn standing_name(standing: Standing) -> &'static str {
            match standing {
                Standing::Untouched => "not started",
                Standing::Started => "started",
                Standing::Stuck => "stuck",
                Standing::Helped => "solved after a miss or help",
                Standing::Solved => "solved at first try",
            }
        }

        #[deprecated = "use the message `marking-doubted`"]
        pub const DOUBTED: &str =
            "The student’s device says this was solved, but the moves do not show it.";

        #[deprecated = "use `sentences::sheet::details`"]
        pub fn account(cell: &Cell) -> String {
            crate::sentences::sheet::details(Mark { cell, games: &[] })
        }
    }
}

pub mod work {
    pub use twoeyes_homework::work::{Act, Ending, Homework, Work};

    #[deprecated = "use `twoeyes_homework::work::Visit`"]
    pub type Go = twoeyes_homework::work::Visit;
    #[deprecated = "use `twoeyes_homework::work::EncodedWork`"]
    pub type Sealed = twoeyes_homework::work::EncodedWork;
}

mod book_run {
    use twoeyes_content::{BookFault, BookPuzzle};
    use twoeyes_rules::{Color, Move, Point};
    use twoeyes_scene::{Scene, Tone};
    use twoeyes_tutor::exercise::{Action, Attempt, AuthorFeedback, ByAuthor, Exercise};

    #[deprecated = "use `twoeyes_tutor::exercise::Exercise::by_author`"]
    #[derive(Clone, Debug, PartialEq)]
    pub struct BookRun(Exercise<ByAuthor>);

    #[deprecated = "use `twoeyes_text::author_feedback`"]
    pub fn book_feedback(run: &BookRun) -> String {
        twoeyes_text::author_feedback(&run.0)
    }

    impl BookRun {
        pub fn new(puzzle: BookPuzzle, help: bool) -> Result<BookRun, BookFault> {
            Exercise::by_author(puzzle, help).map(BookRun)
        }
        pub const fn puzzle(&self) -> &BookPuzzle {
            self.0.puzzle()
        }
        pub const fn attempt(&self) -> &Attempt {
            self.0.attempt()
        }
        pub const fn is_done(&self) -> bool {
            self.0.is_done()
        }
        pub const fn unseen(&self) -> usize {
            self.0.unseen()
        }
        pub fn advance(&mut self) {
            self.0.advance();
        }
        pub fn show_all(&mut self) {
            self.0.show_all();
        }
        pub fn note(&self) -> AuthorFeedback {
            *self.0.feedback()
        }
        pub fn tone(&self) -> Tone {
            self.0.tone()
        }
        pub fn last_move(&self) -> Option<(Color, Move)> {
            (self.0.position().last_turn()).map(|turn| (turn.color, turn.played))
        }
        pub fn comment(&self) -> Option<&str> {
            self.0.comment()
        }
        pub fn actions(&self) -> Vec<Action> {
            self.0.actions()
        }
        pub fn can(&self, action: Action) -> bool {
            self.0.can(action)
        }
        pub fn act(&mut self, action: Action) {
            self.0.act(action);
        }
        pub fn tap(&mut self, point: Point) {
            self.0.tap(point);
        }
        pub fn scene(&self) -> Scene {
            self.0.scene()
        }
    }
}
