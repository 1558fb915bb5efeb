//! The themes of puzzles.

use twoeyes_judge::theme::Theme;
use twoeyes_locale::t;

pub fn theme_name(theme: Theme) -> &'static str {
    about(theme).0
}

pub fn theme_summary(theme: Theme) -> &'static str {
    about(theme).1
}

#[rustfmt::skip]
fn about(theme: Theme) -> (&'static str, &'static str) {
    match theme {
        Theme::CaptureInOne => (t!("themes-capture-in-one"), t!("themes-capture-in-one-about")),
        Theme::Escape => (t!("themes-escape"), t!("themes-escape-about")),
        Theme::DoubleAtari => (t!("themes-double-atari"), t!("themes-double-atari-about")),
        Theme::Ladder => (t!("themes-ladder"), t!("themes-ladder-about")),
        Theme::Net => (t!("themes-net"), t!("themes-net-about")),
        Theme::Snapback => (t!("themes-snapback"), t!("themes-snapback-about")),
        Theme::ThrowIn => (t!("themes-throw-in"), t!("themes-throw-in-about")),
        Theme::ShortageOfLiberties => (t!("themes-shortage-of-liberties"), t!("themes-shortage-of-liberties-about")),
        Theme::CapturingRace => (t!("themes-capturing-race"), t!("themes-capturing-race-about")),
        Theme::Connect => (t!("themes-connect"), t!("themes-connect-about")),
        Theme::Cut => (t!("themes-cut"), t!("themes-cut-about")),
        Theme::MakeTwoEyes => (t!("themes-make-two-eyes"), t!("themes-make-two-eyes-about")),
        Theme::VitalPoint => (t!("themes-vital-point"), t!("themes-vital-point-about")),
        Theme::FalseEye => (t!("themes-false-eye"), t!("themes-false-eye-about")),
        Theme::ReduceFromOutside => (t!("themes-reduce-from-outside"), t!("themes-reduce-from-outside-about")),
        Theme::Ko => (t!("themes-ko"), t!("themes-ko-about")),
        Theme::Seki => (t!("themes-seki"), t!("themes-seki-about")),
        Theme::Status => (t!("themes-status"), t!("themes-status-about")),
        Theme::Classics => (t!("themes-classics"), t!("themes-classics-about")),
    }
}
