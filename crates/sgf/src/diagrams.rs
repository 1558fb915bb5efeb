//! The diagrams in a text: those of Sensei's Library, whose lines start with `$$`, and plain ones.

use std::collections::BTreeMap;

use twoeyes_rules::{
    Board, Color, DiagramError, DiagramFault, Drawing, MAX_SIZE, NodeId, Point, Rect, is_drawn,
    stone_for,
};

use crate::tree::Builder;
use crate::{Cause, FileError, MAX_NODES, Tree, coordinates};

/// Each of SGF's marks, and its symbol on a black stone, a white stone and an empty point.
const MARKS: [(&str, [&str; 3]); 4] = [
    ("CR", ["B", "W", "C"]),
    ("SQ", ["#", "@", "S"]),
    ("TR", ["Y", "Q", "T"]),
    ("MA", ["Z", "P", "M"]),
];
const STONES: [Option<Color>; 3] = [Some(Color::Black), Some(Color::White), None];

#[derive(Clone, Copy, PartialEq)]
enum Symbol {
    Plain(Option<Color>),
    Marked(Option<Color>, &'static str),
    Letter(char),
    Move(u16),
}

/// What the first line of a `$$` diagram says, as in `$$Wc13m21 Title`.
#[derive(Default)]
struct Heading<'a> {
    first: Option<Color>,
    size: Option<u8>,
    first_number: Option<u16>,
    title: &'a str,
}

struct Figure<'a> {
    line: u32,
    heading: Heading<'a>,
    board: Board,
    area: Rect,
    points: Vec<(Point, Symbol)>,
}

/// A diagram with numbered stones on the position of the one before is a variation of that.
pub(crate) fn read(text: &str) -> Result<Vec<Tree>, FileError> {
    let mut problems: Vec<(Board, Builder)> = Vec::new();
    let mut nodes = 0;
    // Forums put these tags around a diagram.
    let text = text.replace("[go]", "").replace("[/go]", "");
    for figure in figures(&text)? {
        let moves = figure.moves()?;
        nodes += moves.len() + 1;
        if nodes > MAX_NODES {
            return Err(FileError::Sgf(Cause::TooManyNodes.into()));
        }
        let last = problems.last();
        let is_variation = !moves.is_empty() && last.is_some_and(|last| last.0 == figure.board);
        if !is_variation {
            problems.push((figure.board, figure.start()));
        }
        let (_, tree) = problems.last_mut().expect("a problem was begun above");
        let add = |after, &(color, point): &(_, Point)| {
            tree.add_move(after, color, point.into(), figure.line)
        };
        let end = moves.iter().fold(NodeId::ROOT, add);
        if end != NodeId::ROOT {
            // A title such as "Failure" is the line's verdict.
            tree.set(end, if is_variation { "C" } else { "N" }, figure.title());
        }
    }
    let trees = problems.into_iter().map(|(_, tree)| tree.finish(false));
    Ok(trees.collect())
}

fn figures(text: &str) -> Result<Vec<Figure<'_>>, FileError> {
    let lines: Vec<&str> = text.lines().map(str::trim).collect();
    let run = |from: usize, belongs: &dyn Fn(&str) -> bool| {
        from + lines[from..]
            .iter()
            .take_while(|line| belongs(line))
            .count()
    };
    let is_marked_up = |line: &str| line.starts_with("$$");
    let mut figures = Vec::new();
    let (mut at, mut prose) = (0, "");
    let first_written = run(0, &str::is_empty);
    while let Some(&line) = lines.get(at) {
        if is_marked_up(line) {
            let heading = Heading::read(line);
            let first = at + usize::from(heading.is_some());
            let end = run(at + 1, &|line| {
                is_marked_up(line) && !opens_with_flags(line)
            });
            let mut heading = heading.unwrap_or_default();
            if heading.first.is_none() && heading.title.is_empty() {
                heading.title = prose;
            }
            if end > first {
                figures.push(Figure::marked_up(heading, &lines[first..end], first)?);
            }
            (at, prose) = (end, "");
            continue;
        }
        let end = run(at, &|line| !is_marked_up(line) && is_drawn(line));
        let is_rule = |line: &&str| line.chars().all(|c| c == '-');
        if lines[at..end].iter().filter(|line| !is_rule(line)).count() >= 2 {
            let below = lines[end..].iter().find(|line| !line.is_empty());
            let caption = below.filter(|line| !is_drawn(line) && !is_marked_up(line));
            // Where the first diagram has nothing above it, the words stand below each.
            let is_below = figures
                .first()
                .map_or(at, |first: &Figure| first.line as usize - 1)
                == first_written;
            let title = if is_below {
                caption.copied().unwrap_or_default()
            } else {
                prose
            };
            figures.push(Figure::plain(title, &lines[at..end], at)?);
            (at, prose) = (end, "");
        } else {
            prose = if line.contains(char::is_alphabetic) {
                line
            } else {
                prose
            };
            at = end.max(at + 1);
        }
    }
    Ok(figures)
}

fn opens_with_flags(line: &str) -> bool {
    Heading::flags(line).is_some_and(|heading| heading.first.is_some())
}

impl<'a> Heading<'a> {
    /// `None` if the diagram has no heading, and this is its first row.
    fn read(line: &'a str) -> Option<Heading<'a>> {
        let title = line["$$".len()..].trim();
        let is_title = !is_drawn(line) && !title.contains('|');
        Heading::flags(line).or(is_title.then(|| Heading {
            title,
            ..Heading::default()
        }))
    }

    fn flags(line: &'a str) -> Option<Heading<'a>> {
        let rest = &line["$$".len()..];
        let (flags, title) = rest.split_once(char::is_whitespace).unwrap_or((rest, ""));
        let first = match flags.bytes().next()? {
            b'B' => Some(Color::Black),
            b'W' => Some(Color::White),
            _ => None,
        };
        let flags = &flags[usize::from(first.is_some())..];
        let flags = flags.strip_prefix('c').unwrap_or(flags);
        let (size, first_number) = flags.split_once('m').unwrap_or((flags, ""));
        let is_number = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
        (is_number(size) && is_number(first_number)).then(|| Heading {
            first,
            size: size.parse().ok(),
            first_number: first_number.parse().ok(),
            title: title.trim(),
        })
    }
}

impl Symbol {
    fn plain(text: &str) -> Option<Symbol> {
        let number = text
            .parse()
            .ok()
            .map(|number| if number == 0 { 10 } else { number });
        stone_for(text)
            .map(Symbol::Plain)
            .or(number.map(Symbol::Move))
    }

    /// Here a small `x` or `o` is a letter like any other.
    fn marked_up(text: &str) -> Option<Symbol> {
        let marked = MARKS.iter().find_map(|(mark, symbols)| {
            let index = symbols.iter().position(|&symbol| symbol == text)?;
            Some(Symbol::Marked(STONES[index], mark))
        });
        let letter = text.chars().next().filter(char::is_ascii_lowercase);
        let shaded = matches!(text, "?" | "*").then_some(Symbol::Plain(None));
        (marked.or(letter.map(Symbol::Letter)).or(shaded)).or_else(|| Symbol::plain(text))
    }

    const fn stone(self) -> Option<Color> {
        match self {
            Symbol::Plain(stone) | Symbol::Marked(stone, _) => stone,
            Symbol::Letter(_) | Symbol::Move(_) => None,
        }
    }
}

/// For a diagram that starts on the line with this index.
fn located(index: usize) -> impl Fn(DiagramError) -> FileError {
    move |why| FileError::Diagram {
        line: (index + 1 + why.line.unwrap_or(0)) as u32,
        why,
    }
}

impl<'a> Figure<'a> {
    fn marked_up(heading: Heading<'a>, rows: &[&str], index: usize) -> Result<Self, FileError> {
        // Links and arrows are listed under the rows.
        let is_row = |row: &&&str| !row["$$".len()..].trim_start().starts_with(['[', '{']);
        let rows: Vec<&str> = rows.iter().take_while(is_row).copied().collect();
        let drawing = Drawing::read(&rows.join("\n"), Symbol::marked_up).map_err(located(index))?;
        Figure::placed(heading, &drawing, index)
    }

    fn plain(title: &'a str, rows: &[&str], index: usize) -> Result<Self, FileError> {
        let drawing = Drawing::read(&rows.join("\n"), Symbol::plain).map_err(located(index))?;
        let (width, line) = (drawing.width(), index as u32 + 1);
        let is_whole = width == drawing.height() && !drawing.shows_an_open_side();
        if !is_whole && drawing.is_bare() {
            return Err(FileError::UnplacedDiagram { line });
        }
        let heading = Heading {
            size: is_whole.then_some(width),
            title,
            ..Heading::default()
        };
        Figure::placed(heading, &drawing, index)
    }

    /// Between two sides that are both open, it lies in the middle.
    fn placed(
        heading: Heading<'a>,
        drawing: &Drawing<Symbol>,
        index: usize,
    ) -> Result<Self, FileError> {
        let line = index as u32 + 1;
        let mut sides = drawing.board_sides().into_iter().flatten();
        let size = heading.size.or(sides.clone().next()).unwrap_or(MAX_SIZE);
        if let Some(drawn) = sides.find(|&drawn| drawn != size) {
            return Err(FileError::DiagramSize { line, drawn, size });
        }
        let board = Board::new(size).map_err(|why| DiagramFault::Board(why).into());
        let mut board = board.map_err(located(index))?;
        let centred = |lines: u8| size.saturating_sub(lines) / 2;
        let middle = Point::new(centred(drawing.width()), centred(drawing.height()));
        let area = drawing.area(size, middle).map_err(located(index))?;
        let points: Vec<(Point, Symbol)> = drawing.points(area).map(|(at, &it)| (at, it)).collect();
        for (point, symbol) in &points {
            board.set(*point, symbol.stone());
        }
        Ok(Figure {
            line,
            heading,
            board,
            area,
            points,
        })
    }

    fn title(&self) -> Option<String> {
        Some(self.heading.title.to_owned()).filter(|title| !title.is_empty())
    }

    /// A tree that holds the position before the numbered moves.
    fn start(&self) -> Builder {
        let (size, root) = (self.board.size(), NodeId::ROOT);
        let mut tree = Builder::new(size, self.line);
        tree.set_points(root, "AB", self.board.stones(Color::Black));
        tree.set_points(root, "AW", self.board.stones(Color::White));
        tree.set(
            root,
            "PL",
            self.heading.first.map(|color| color.to_string()),
        );
        tree.set(root, "C", self.title());
        tree.set_points(root, "VW", self.area.points());
        for &(point, symbol) in &self.points {
            match symbol {
                Symbol::Marked(_, mark) => tree.set_points(root, mark, point.into()),
                Symbol::Letter(letter) => {
                    tree.set(
                        root,
                        "LB",
                        [format!("{}:{letter}", coordinates(point, size))],
                    );
                }
                _ => {}
            }
        }
        tree
    }

    /// The numbered moves, up to the first that neither the diagram nor its title ("5 at 1") places.
    fn moves(&self) -> Result<Vec<(Color, Point)>, FileError> {
        let mut numbered = BTreeMap::new();
        for &(point, symbol) in &self.points {
            if let Symbol::Move(number) = symbol
                && numbered.insert(number, point).is_some()
            {
                let line = self.line;
                return Err(FileError::RepeatedMove { line, number });
            }
        }
        let Some(&lowest) = numbered.keys().next() else {
            return Ok(Vec::new());
        };
        // With "m21", the symbol 1 is shown as 21, and the title may speak of either.
        let shift = self.heading.first_number.unwrap_or(1).saturating_sub(1);
        let first = if lowest > shift.max(10) { shift + 1 } else { 1 };
        let as_drawn = |number: u16| {
            if first == 1 && number > shift {
                number - shift
            } else {
                number
            }
        };
        let words = self.heading.title.split(|c: char| !c.is_alphanumeric());
        let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
        for said in words.windows(3).filter(|said| said[1] == "at") {
            let number = |word: &str| {
                word.trim_start_matches(['B', 'W'])
                    .parse()
                    .ok()
                    .map(as_drawn)
            };
            let place = number(said[2])
                .map(Symbol::Move)
                .or(Symbol::marked_up(said[2]).filter(|_| said[2].len() == 1));
            let found = self
                .points
                .iter()
                .find(|&&(_, symbol)| Some(symbol) == place);
            if let (Some(number), Some(&(point, _))) = (number(said[0]), found) {
                numbered.entry(number).or_insert(point);
            }
        }
        let opener = self.heading.first.unwrap_or(Color::Black);
        let color = |number: u16| {
            if number % 2 == first % 2 {
                opener
            } else {
                opener.opponent()
            }
        };
        let moves =
            (lowest..=u16::MAX).map_while(|number| Some((color(number), *numbered.get(&number)?)));
        Ok(moves.collect())
    }
}
