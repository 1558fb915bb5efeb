//! Checks of the entries that the solver judges.

use twoeyes_rules::{PointSet, Rect};
use twoeyes_search::solver::{Outcome, Problem};

use twoeyes_content::ContentError;
use twoeyes_judge::theme::Theme;
use twoeyes_judge::{self as judge, Audit};
use twoeyes_locale::t;
use twoeyes_text as text;

pub fn audit(
    problem: &Problem,
    stated: Outcome,
    themes: &[Theme],
    view: Rect,
    line: u32,
    errors: &mut Vec<ContentError>,
) -> Audit {
    let audit = judge::audit(problem, stated);
    let fix = t!("check-fault-fix");
    errors.extend(
        audit
            .faults
            .iter()
            .map(|fault| ContentError::new(line, text::fault(fault).trim_end_matches('.'), fix)),
    );
    if !audit.faults.is_empty() {
        return audit;
    }
    let needed: PointSet = audit
        .main_line
        .iter()
        .filter_map(|played| played.point())
        .chain([problem.target])
        .collect();
    if let Some(point) = (needed - view.points()).first() {
        errors.push(ContentError::new(
            line,
            t!("check-solution-hidden", point),
            t!("check-view-fix"),
        ));
    }
    if !themes.is_empty() {
        let shown = judge::themes(problem, &audit);
        let fix = t!(
            "check-theme-unshown-fix",
            themes = twoeyes_locale::list(shown.iter().map(|theme| theme.id()))
        );
        let unproved = themes.iter().filter(|theme| !shown.contains(theme));
        errors.extend(unproved.map(|theme| {
            ContentError::new(line, t!("check-theme-unshown", theme = theme.id()), &fix)
        }));
    }
    audit
}
