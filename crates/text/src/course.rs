//! How much of the course is done.

use twoeyes_locale::t;
use twoeyes_tutor::syllabus::Completion;

pub fn course_completion(
    Completion {
        done, known, of, ..
    }: Completion,
) -> String {
    t!("ui-course-done", done, known, of)
}

pub fn chapter_completion(
    chapter: usize,
    Completion {
        done, known, of, ..
    }: Completion,
) -> String {
    t!("ui-chapter-done", chapter, done, known, of)
}
