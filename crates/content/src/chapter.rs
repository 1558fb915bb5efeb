use super::fields::Fields;
use super::setup::read_position;
use super::{ContentError, Step};
use twoeyes_game::GameSpec;
use twoeyes_locale::t;

#[derive(Clone, Debug, PartialEq)]
pub struct Chapter {
    pub id: String,
    pub line: u32,
    pub title: String,
    pub summary: String,
    /// The id of the step that stands for this chapter in the placement check.
    pub placement: Option<String>,
    pub lessons: Vec<Lesson>,
    pub game: Option<ChapterGame>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Lesson {
    pub id: String,
    pub line: u32,
    pub title: String,
    /// It mixes what came before and teaches nothing new.
    pub review: bool,
    pub steps: Vec<Step>,
}

/// The practice game that ends a chapter.
#[derive(Clone, Debug, PartialEq)]
pub struct ChapterGame {
    /// `chapter/game`.
    pub id: String,
    pub line: u32,
    pub title: String,
    pub text: String,
    pub spec: GameSpec,
}

impl Chapter {
    /// Reads the `[chapter]`, `[[lesson]]` and `[game]` tables of one file.
    pub(super) fn read(
        root: &mut Fields,
        errors: &mut Vec<ContentError>,
    ) -> Result<Option<Chapter>, ContentError> {
        let lessons = root.each("lesson", errors, Lesson::read)?;
        let mut heads = root.all("chapter", Chapter::read_head)?;
        let id = heads
            .first()
            .map(|head| head.id.clone())
            .unwrap_or_default();
        let mut games = root.each("game", errors, |fields, _| ChapterGame::read(fields, &id))?;
        let one_a_file = |line, cause| ContentError::new(line, cause, t!("content-own-file-fix"));
        if let Some(second) = heads.get(1) {
            return Err(one_a_file(second.line, t!("content-two-chapters")));
        }
        if let Some(second) = games.get(1) {
            return Err(one_a_file(second.line, t!("content-two-games")));
        }
        match (heads.pop(), games.pop()) {
            (Some(head), game) => Ok(Some(Chapter {
                lessons,
                game,
                ..head
            })),
            (None, None) if lessons.is_empty() => Ok(None),
            (None, _) => Err(ContentError::new(
                1,
                t!("content-no-chapter"),
                t!("content-no-chapter-fix"),
            )),
        }
    }

    fn read_head(fields: &mut Fields) -> Result<Chapter, ContentError> {
        Ok(Chapter {
            id: fields.need("id", Fields::id)?,
            line: fields.line,
            title: fields.need("title", Fields::text)?,
            summary: fields.text("summary")?.unwrap_or_default(),
            placement: fields.text("placement")?,
            lessons: Vec::new(),
            game: None,
        })
    }

    pub fn steps(&self) -> impl Iterator<Item = &Step> {
        self.lessons.iter().flat_map(|lesson| &lesson.steps)
    }
}

impl Lesson {
    fn read(fields: &mut Fields, errors: &mut Vec<ContentError>) -> Result<Lesson, ContentError> {
        let id = fields.need("id", Fields::id)?;
        let steps = fields.each("step", errors, |fields, _| {
            let step_id = fields.need("id", Fields::id)?;
            Step::read(fields, format!("{id}/{step_id}"))
        })?;
        if steps.is_empty() {
            return Err(ContentError::new(
                fields.line,
                t!("content-no-steps", id),
                t!("content-no-steps-fix"),
            ));
        }
        Ok(Lesson {
            id,
            line: fields.line,
            title: fields.need("title", Fields::text)?,
            review: fields.flag("review")?.unwrap_or(false),
            steps,
        })
    }
}

impl ChapterGame {
    fn read(fields: &mut Fields, chapter: &str) -> Result<ChapterGame, ContentError> {
        let (start, _) = read_position(fields)?;
        let usual = GameSpec::default();
        let mut spec = GameSpec {
            size: start.size(),
            board: Some(*start.board()).filter(|board| !board.occupied().is_empty()),
            first: fields.parsed("first")?,
            learner: fields.parsed("learner")?.unwrap_or(usual.learner),
            komi: fields.number("komi")?.unwrap_or(usual.komi),
            handicap: fields.number("handicap")?.unwrap_or(usual.handicap),
            opponent: fields.word("opponent")?.unwrap_or(usual.opponent),
            capture: fields.number("capture")?,
            withheld: fields.words("withheld")?,
            coach: fields.flag("coach")?.unwrap_or(usual.coach),
        };
        spec.set_plain_komi(spec.komi);
        spec.start()
            .map_err(|why| ContentError::new(fields.line, why, t!("content-game-fix")))?;
        Ok(ChapterGame {
            id: format!("{chapter}/game"),
            line: fields.line,
            title: fields.need("title", Fields::text)?,
            text: fields.need("text", Fields::text)?,
            spec,
        })
    }
}
