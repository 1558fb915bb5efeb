//! Short forms for points, boards and answers. No form relies on the order of another crate's
//! enum, which is free to change.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use twoeyes_game::{Help, HelpLog};
use twoeyes_rules::{Board, Color, MAX_SIZE, Move, Point, Rect};
use twoeyes_tutor::lesson::{Event, Status};

const WIDTH: u16 = MAX_SIZE as u16;
const CELLS: [Option<Color>; 3] = [None, Some(Color::Black), Some(Color::White)];
/// Three to the fifth power fits a byte.
const CELLS_A_BYTE: usize = 5;
const STATUSES: [Status; 3] = [Status::Alive, Status::Dead, Status::Unsettled];

/// 0 for a pass, and otherwise 1 + 19 × row + column.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct PackedMove(u16);

impl PackedMove {
    pub fn of(played: impl Into<Move>) -> PackedMove {
        let number = |point: Point| 1 + WIDTH * u16::from(point.row()) + u16::from(point.col());
        PackedMove(played.into().point().map_or(0, number))
    }

    pub fn played(self) -> Option<Move> {
        let Some(index) = self.0.checked_sub(1) else {
            return Some(Move::Pass);
        };
        let point = || Point::new((index % WIDTH) as u8, (index / WIDTH) as u8).into();
        (index < WIDTH * WIDTH).then(point)
    }

    pub fn point(self) -> Option<Point> {
        self.played()?.point()
    }
}

/// Two opposite corners.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct PackedRect(PackedMove, PackedMove);

impl PackedRect {
    pub fn of(rect: Rect) -> PackedRect {
        PackedRect(
            PackedMove::of(rect.bottom_left()),
            PackedMove::of(rect.top_right()),
        )
    }

    pub fn rect(self, size: u8) -> Option<Rect> {
        Some(Rect::new(self.0.point()?, self.1.point()?)).filter(|r| r.top_right().is_on(size))
    }
}

/// Only the rectangle that holds the stones is spelled out.
#[derive(Serialize, Deserialize)]
pub struct PackedBoard {
    size: u8,
    area: PackedRect,
    cells: Vec<u8>,
}

impl PackedBoard {
    pub fn of(board: &Board) -> PackedBoard {
        let corner = Point::new(0, 0);
        let rect = Rect::around(board.occupied()).unwrap_or(Rect::new(corner, corner));
        let points: Vec<Point> = rect.rows().flatten().collect();
        let add = |byte, &point| byte * 3 + index_in(&CELLS, board.get(point));
        let bytes = points.chunks(CELLS_A_BYTE);
        PackedBoard {
            size: board.size(),
            area: PackedRect::of(rect),
            cells: bytes.map(|five| five.iter().rev().fold(0, add)).collect(),
        }
    }

    pub fn board(&self) -> Option<Board> {
        let mut board = Board::new(self.size).ok()?;
        for (index, point) in self.area.rect(self.size)?.rows().flatten().enumerate() {
            let byte = self.cells.get(index / CELLS_A_BYTE)?;
            let cell = byte / 3u8.pow((index % CELLS_A_BYTE) as u32) % 3;
            board.set(point, CELLS[usize::from(cell)]);
        }
        Some(board)
    }
}

/// Past the end for a value that the table lacks, which no reader accepts.
pub fn index_in<T: PartialEq>(table: &[T], value: T) -> u8 {
    let index = table.iter().position(|other| *other == value);
    index.unwrap_or(table.len()) as u8
}

pub fn value_in<T: Copy>(table: &[T], index: u8) -> Option<T> {
    table.get(usize::from(index)).copied()
}

/// A value that travels in a short form: `#[serde(with = "wire")]`.
pub trait Packed: Sized {
    type Form: Serialize + for<'de> Deserialize<'de>;
    fn pack(&self) -> Self::Form;
    fn unpack(form: Self::Form) -> Option<Self>;
}

pub fn serialize<T: Packed, S: Serializer>(value: &T, serializer: S) -> Result<S::Ok, S::Error> {
    value.pack().serialize(serializer)
}

pub fn deserialize<'de, T: Packed, D: Deserializer<'de>>(deserializer: D) -> Result<T, D::Error> {
    T::unpack(T::Form::deserialize(deserializer)?).ok_or_else(|| D::Error::custom("out of range"))
}

impl Packed for Move {
    type Form = PackedMove;

    fn pack(&self) -> PackedMove {
        PackedMove::of(*self)
    }

    fn unpack(form: PackedMove) -> Option<Move> {
        form.played()
    }
}

impl Packed for Point {
    type Form = PackedMove;

    fn pack(&self) -> PackedMove {
        PackedMove::of(*self)
    }

    fn unpack(form: PackedMove) -> Option<Point> {
        form.point()
    }
}

impl<T: Packed> Packed for Vec<T> {
    type Form = Vec<T::Form>;

    fn pack(&self) -> Self::Form {
        self.iter().map(T::pack).collect()
    }

    fn unpack(form: Self::Form) -> Option<Self> {
        form.into_iter().map(T::unpack).collect()
    }
}

#[derive(Serialize, Deserialize)]
pub enum PackedEvent {
    Tap(PackedMove),
    Pass,
    Confirm,
    Halves(i32),
    Choose(u8),
    Status(u8),
    Forward,
    Retry,
    Hint,
    Restart,
}

impl Packed for Event {
    type Form = PackedEvent;

    fn pack(&self) -> PackedEvent {
        match *self {
            Event::Tap(point) => PackedEvent::Tap(PackedMove::of(point)),
            Event::Pass => PackedEvent::Pass,
            Event::Confirm => PackedEvent::Confirm,
            Event::Number(value) => PackedEvent::Halves((value * 2.0).round() as i32),
            Event::Choose(index) => PackedEvent::Choose(index as u8),
            Event::Status(status) => PackedEvent::Status(index_in(&STATUSES, status)),
            Event::Forward => PackedEvent::Forward,
            Event::Retry => PackedEvent::Retry,
            Event::Hint => PackedEvent::Hint,
            Event::Restart => PackedEvent::Restart,
        }
    }

    fn unpack(form: PackedEvent) -> Option<Event> {
        Some(match form {
            PackedEvent::Tap(packed) => Event::Tap(packed.point()?),
            PackedEvent::Pass => Event::Pass,
            PackedEvent::Confirm => Event::Confirm,
            PackedEvent::Halves(halves) => Event::Number(halves as f32 / 2.0),
            PackedEvent::Choose(index) => Event::Choose(index.into()),
            PackedEvent::Status(index) => Event::Status(value_in(&STATUSES, index)?),
            PackedEvent::Forward => Event::Forward,
            PackedEvent::Retry => Event::Retry,
            PackedEvent::Hint => Event::Hint,
            PackedEvent::Restart => Event::Restart,
        })
    }
}

#[derive(Serialize, Deserialize)]
pub enum PackedHelp {
    Hint,
    Warning,
    Undo(Vec<PackedMove>),
}

impl Packed for HelpLog {
    type Form = (bool, Vec<(usize, PackedHelp)>);

    fn pack(&self) -> Self::Form {
        let entry = |(moves, help): &(usize, Help)| match help {
            Help::Hint => (*moves, PackedHelp::Hint),
            Help::Warning => (*moves, PackedHelp::Warning),
            Help::Undo(taken) => (*moves, PackedHelp::Undo(taken.pack())),
        };
        (self.is_complete, self.entries.iter().map(entry).collect())
    }

    fn unpack((is_complete, entries): Self::Form) -> Option<HelpLog> {
        let entry = |(moves, help)| match help {
            PackedHelp::Hint => Some((moves, Help::Hint)),
            PackedHelp::Warning => Some((moves, Help::Warning)),
            // An undo takes back the student's move and at most the reply to it.
            PackedHelp::Undo(taken) if taken.len() > 2 => None,
            PackedHelp::Undo(taken) => Some((moves, Help::Undo(Vec::unpack(taken)?))),
        };
        let mut log = HelpLog::default();
        log.is_complete = is_complete;
        log.entries = entries.into_iter().map(entry).collect::<Option<_>>()?;
        Some(log)
    }
}
