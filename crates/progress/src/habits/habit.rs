use serde::{Deserialize, Serialize};

/// Each line is a habit, its stored name, the lesson that cures it, and where to practise.
macro_rules! habits {
    ($($habit:ident, $id:literal, $lesson:literal, $drill:ident($of:literal);)+) => {
        /// A kind of mistake. The ids are a stored format: add to them, never change one.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        #[non_exhaustive]
        pub enum Habit {
            $(#[serde(rename = $id)] $habit,)+
        }

        impl Habit {
            pub const ALL: &[Habit] = &[$(Habit::$habit),+];

            pub const fn id(self) -> &'static str {
                match self { $(Habit::$habit => $id),+ }
            }

            /// The id of the lesson that cures it.
            pub const fn lesson(self) -> &'static str {
                match self { $(Habit::$habit => $lesson),+ }
            }

            pub const fn drill(self) -> Drill {
                match self { $(Habit::$habit => Drill::$drill($of)),+ }
            }
        }
    };
}

habits! {
    LeftInAtari, "left-in-atari", "extend", Theme("escape");
    MissedCapture, "missed-capture", "atari", Theme("capture-in-one");
    FailedLadder, "failed-ladder", "reading-ladders", Theme("ladder");
    OwnTerritory, "own-territory", "passing", Lesson("territory-review");
    SavingDeadStones, "saving-dead-stones", "dead-stones", Theme("status");
    UnsettledGroup, "unsettled-group", "weak-groups", Theme("vital-point");
    FirstLine, "first-line", "corners-first", Lesson("strategy-review");
    OpenBorders, "open-borders", "borders", Lesson("counting-review");
    OwnLiberty, "own-liberty", "self-atari", Theme("shortage-of-liberties");
    WrongSide, "wrong-side", "which-side", Theme("ladder");
    WrongOrder, "wrong-order", "outside-first", Theme("capturing-race");
    SmallerEyeSpace, "smaller-eye-space", "making-eyes", Theme("make-two-eyes");
    VitalPoint, "vital-point", "vital-point", Theme("vital-point");
    FalseEye, "false-eye", "false-eyes", Theme("false-eye");
    MissedNet, "missed-net", "net", Theme("net");
    CuttingPoint, "cutting-point", "connecting", Theme("connect");
    TooSlow, "too-slow", "capturing-race", Theme("capturing-race");
}

/// Where to practise, by id.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Drill {
    Theme(&'static str),
    /// The exercises that end a chapter, for what no puzzle can ask.
    Lesson(&'static str),
}
