use twoeyes_content::{self as content, Pack, Puzzle};
use twoeyes_judge::theme::Theme;
use twoeyes_progress::{Day, Progress};
use twoeyes_tutor::training::{Draw, Drawn, PuzzleQuery};

pub struct Bank {
    pub index: Vec<Pack>,
    pub packs: Vec<Vec<Puzzle>>,
}

pub fn sample() -> Puzzle {
    let file = r#"
        [[puzzle]]
        id = "sample"
        goal = "capture"
        target = "B1"
        to_play = "black"
        size = 9
        text = "Black takes White's stone at B1 (not B2!) on this 9x9 board."
        board = """
        . X . .
        X O . .
        """
    "#;
    content::load("sample", file.as_bytes()).puzzles.remove(0)
}

impl Bank {
    /// Four themes, each with twenty puzzles whose ratings rise by 25 from 400, 700, 1000 or 1500.
    pub fn small() -> Bank {
        let themes = [
            (Theme::Escape, 400),
            (Theme::Net, 700),
            (Theme::Cut, 1000),
            (Theme::Ko, 1500),
        ];
        let (mut index, mut packs, sample) = (String::new(), vec![], sample());
        for (theme, easiest) in themes {
            let (id, hardest) = (theme.id(), easiest + 19 * 25);
            index += &format!(
                "[[pack]]\nid = '{id}'\ntheme = '{id}'\nlesson = '{id}'\n\
                 count = 20\neasiest = {easiest}\nhardest = {hardest}\n"
            );
            let puzzle = |n: u16| Puzzle {
                id: format!("{id}-{n}"),
                rating: easiest + 25 * n,
                asks_status: n % 4 == 3,
                ..sample.clone()
            };
            packs.push((0..20).map(puzzle).collect());
        }
        Bank {
            index: content::load("index", index.as_bytes()).packs,
            packs,
        }
    }

    /// What was drawn, and how many packs it took.
    pub fn run(&self, mut draw: Draw, progress: &Progress) -> (Option<Drawn>, usize) {
        let mut fetched = 0;
        while let Some(pack) = draw.next_pack() {
            let at = self
                .index
                .iter()
                .position(|listed| listed.id == pack.id)
                .unwrap();
            draw.offer(&pack, &self.packs[at], progress);
            fetched += 1;
        }
        (draw.finish(), fetched)
    }

    pub fn draw(&self, query: PuzzleQuery, progress: &Progress, today: Day, seed: u64) -> Drawn {
        self.run(
            Draw::new(query, &self.index, progress, today, seed),
            progress,
        )
        .0
        .unwrap()
    }
}
