//! Stones, groups and moves.

use std::any::Any;

use twoeyes_rules::{Board, Color, Illegal, Position};

use super::patterns::{self, Neighbourhood};
use super::{Bits, Cell, Grid, LARGE, PASS, SMALL, Sides};

/// Stones joined along lines, with their exact liberties.
#[derive(Clone, Copy)]
pub struct Group<const W: usize> {
    pub stones: Bits<W>,
    pub liberties: Bits<W>,
}

#[derive(Clone, Copy, Default)]
struct Sizes {
    stones: u16,
    liberties: u16,
}

/// A board that keeps groups, liberties, ataris and 3x3 neighbourhoods up to date as it is played
/// on. Turns alternate, and of repetition it knows only the simple ko.
#[derive(Clone, Copy)]
pub struct FastBoard<const W: usize> {
    pub size: u8,
    pub points: Bits<W>,
    pub empty: Bits<W>,
    /// The stones, of both colours, whose group has one liberty.
    pub in_atari: Bits<W>,
    pub to_play: Color,
    pub last: Cell,
    pub before_last: Cell,
    /// Where the side to play may not retake.
    pub ko: Cell,
    pub passes: u8,
    stones: [Bits<W>; 2],
    captures: [u32; 2],
    neighbourhoods: Grid<Neighbourhood, W>,
    /// For each stone, the cell under which its group is filed.
    heads: Grid<u16, W>,
    groups: Grid<Group<W>, W>,
    sizes: Grid<Sizes, W>,
    /// The empty points as a list, to draw from, and each one's place in it.
    vacant: Grid<u16, W>,
    vacant_places: Grid<u16, W>,
    vacant_count: usize,
}

/// A board of either width, for an interface that is not generic over it.
pub enum AnyBoard<'a> {
    Small(&'a mut FastBoard<SMALL>),
    Large(&'a mut FastBoard<LARGE>),
}

impl<'a, const W: usize> From<&'a mut FastBoard<W>> for AnyBoard<'a> {
    #[inline]
    fn from(board: &'a mut FastBoard<W>) -> Self {
        let board: &mut dyn Any = board;
        let any = match W {
            SMALL => board.downcast_mut().map(AnyBoard::Small),
            _ => board.downcast_mut().map(AnyBoard::Large),
        };
        any.expect("a board is small or large")
    }
}

impl<const W: usize> FastBoard<W> {
    pub fn new(board: &Board, to_play: Color) -> Self {
        let points = Bits::from_points(board.points());
        let mut fast = FastBoard {
            size: board.size(),
            points,
            empty: Bits::EMPTY,
            in_atari: Bits::EMPTY,
            to_play,
            last: PASS,
            before_last: PASS,
            ko: PASS,
            passes: 0,
            stones: [Bits::EMPTY; 2],
            captures: [0; 2],
            neighbourhoods: Grid::filled(Neighbourhood::MAX),
            heads: Grid::filled(0),
            groups: Grid::filled(Group {
                stones: Bits::EMPTY,
                liberties: Bits::EMPTY,
            }),
            sizes: Grid::filled(Sizes::default()),
            vacant: Grid::filled(0),
            vacant_places: Grid::filled(0),
            vacant_count: 0,
        };
        for cell in points {
            fast.vacate(cell, patterns::EDGE);
        }
        // Part of a legal position is legal, so nothing is captured on the way.
        for color in Color::BOTH {
            for point in board.stones(color) {
                fast.place(Bits::<W>::cell(point), color);
            }
        }
        fast
    }

    /// A game's board, with its ko, its captures and its last two moves.
    pub fn from_position(position: &Position, to_play: Color) -> Self {
        let mut fast = Self::new(position.board(), to_play);
        fast.captures = Color::BOTH.map(|color| position.captures()[color]);
        let mut turns = position.turns().iter().rev();
        if let Some(last) = turns.next().filter(|turn| turn.color != to_play) {
            fast.last = Bits::<W>::cell_of_move(last.played);
            fast.passes = u8::from(fast.last == PASS);
            fast.before_last = turns
                .next()
                .map_or(PASS, |turn| Bits::<W>::cell_of_move(turn.played));
            let retakes =
                |&point: &_| matches!(position.preview(to_play, point), Err(Illegal::Ko { .. }));
            let ko = last.captured.only().filter(retakes);
            fast.ko = ko.map_or(PASS, Bits::<W>::cell);
        }
        fast
    }

    #[inline]
    pub fn stones(&self, color: Color) -> Bits<W> {
        self.stones[color as usize]
    }

    /// How many stones `color` has taken.
    #[inline]
    pub fn captures(&self, color: Color) -> u32 {
        self.captures[color as usize]
    }

    #[inline]
    pub fn neighbourhood(&self, cell: Cell) -> Neighbourhood {
        self.neighbourhoods[cell]
    }

    /// The stones of `color` next to a point.
    #[inline]
    pub fn stones_beside(&self, cell: Cell, color: Color) -> Sides<W> {
        let places = patterns::places_with(self.neighbourhood(cell), patterns::code(color));
        Sides::new(cell, places & patterns::SIDES)
    }

    #[inline]
    pub fn empty_beside(&self, cell: Cell) -> Sides<W> {
        let places = patterns::places_with(self.neighbourhood(cell), patterns::EMPTY);
        Sides::new(cell, places & patterns::SIDES)
    }

    /// The same with the diagonals.
    #[inline]
    pub fn empty_round(&self, cell: Cell) -> Sides<W> {
        Sides::new(
            cell,
            patterns::places_with(self.neighbourhood(cell), patterns::EMPTY),
        )
    }

    #[inline]
    pub fn are_joined(&self, stone: Cell, other: Cell) -> bool {
        self.head(stone) == self.head(other)
    }

    #[inline]
    fn head(&self, stone: Cell) -> Cell {
        usize::from(self.heads[stone])
    }

    #[inline]
    pub fn group(&self, stone: Cell) -> &Group<W> {
        &self.groups[self.head(stone)]
    }

    #[inline]
    pub fn liberty_count(&self, stone: Cell) -> u32 {
        self.sizes[self.head(stone)].liberties.into()
    }

    #[inline]
    pub fn stone_count(&self, stone: Cell) -> u32 {
        self.sizes[self.head(stone)].stones.into()
    }

    /// One stone of each group that has a stone among `stones`.
    #[inline]
    pub fn groups_in(&self, mut stones: Bits<W>) -> impl Iterator<Item = Cell> {
        std::iter::from_fn(move || {
            let stone = stones.into_iter().next()?;
            stones -= self.group(stone).stones;
            Some(stone)
        })
    }

    /// Whether the side to play may put a stone on an empty point.
    #[inline]
    pub fn is_legal(&self, cell: Cell) -> bool {
        let color = self.to_play;
        let breathing = self.empty
            | (self.stones(color) - self.in_atari)
            | (self.stones(color.opponent()) & self.in_atari);
        cell != self.ko && breathing.touches(cell)
    }

    /// Whether `color` would take stones by playing on an empty point.
    #[inline]
    pub fn takes(&self, cell: Cell, color: Color) -> bool {
        (self.stones(color.opponent()) & self.in_atari).touches(cell)
    }

    /// The stones that `color` would take by playing on an empty point.
    #[inline]
    pub fn taken_by(&self, cell: Cell, color: Color) -> Bits<W> {
        self.stones_beside(cell, color.opponent())
            .filter(|&stone| self.liberty_count(stone) == 1)
            .fold(Bits::EMPTY, |all, stone| all | self.group(stone).stones)
    }

    /// The group that `color` would make by playing on an empty point.
    #[inline]
    pub fn group_after(&self, cell: Cell, color: Color) -> Group<W> {
        let mut stones = Bits::single(cell);
        let mut liberties = Bits::around(cell) & self.empty;
        for friend in self.stones_beside(cell, color) {
            stones |= self.group(friend).stones;
            liberties |= self.group(friend).liberties;
        }
        liberties.remove(cell);
        if self.takes(cell, color) {
            liberties |= stones.grown() & self.taken_by(cell, color);
        }
        Group { stones, liberties }
    }

    pub fn after(&self, cell: Cell) -> Self {
        let mut next = *self;
        next.play(cell);
        next
    }

    /// Plays a legal move, or passes.
    pub fn play(&mut self, cell: Cell) {
        let color = self.to_play;
        (self.before_last, self.last) = (self.last, cell);
        self.to_play = color.opponent();
        self.ko = PASS;
        if cell == PASS {
            self.passes = self.passes.saturating_add(1);
            return;
        }
        self.passes = 0;
        let taken = self.place(cell, color);
        self.captures[color as usize] += taken;
        if taken == 1 && self.stone_count(cell) == 1 && self.liberty_count(cell) == 1 {
            self.ko = self.group(cell).liberties.first();
        }
    }

    /// Returns the number of stones taken.
    #[inline]
    fn place(&mut self, cell: Cell, color: Color) -> u32 {
        self.merge(cell, color);
        self.occupy(cell, color);
        let mut taken = 0;
        for enemy in self.stones_beside(cell, color.opponent()) {
            let head = self.head(enemy);
            let group = &mut self.groups[head];
            if !group.liberties.has(cell) {
                continue;
            }
            group.liberties.remove(cell);
            self.sizes[head].liberties -= 1;
            match self.sizes[head].liberties {
                0 => taken += self.capture(head, color),
                1 => self.in_atari |= group.stones,
                _ => {}
            }
        }
        taken
    }

    /// Files the new stone and the groups that it touches under the head of the largest.
    #[inline]
    fn merge(&mut self, cell: Cell, color: Color) {
        let friends = self.stones_beside(cell, color);
        let largest = friends.max_by_key(|&stone| self.stone_count(stone));
        let head = largest.map_or(cell, |stone| self.head(stone));
        let new_liberties = self.empty_beside(cell);
        self.heads[cell] = head as u16;
        let (group, sizes) = (&mut self.groups[head], &mut self.sizes[head]);
        let was_in_atari = largest.is_some() && sizes.liberties == 1;
        if largest.is_none() {
            (group.stones, group.liberties) = (Bits::EMPTY, Bits::EMPTY);
            *sizes = Sizes::default();
        } else {
            group.liberties.remove(cell);
            sizes.liberties -= 1;
        }
        group.stones.insert(cell);
        sizes.stones += 1;
        for liberty in new_liberties {
            sizes.liberties += u16::from(!group.liberties.has(liberty));
            group.liberties.insert(liberty);
        }
        let mut changed = was_in_atari || sizes.liberties == 1;
        for friend in friends {
            let other = self.head(friend);
            if other != head {
                let Group { stones, liberties } = self.groups[other];
                for stone in stones {
                    self.heads[stone] = head as u16;
                }
                self.groups[head].stones |= stones;
                self.groups[head].liberties |= liberties.without(cell);
                self.sizes[head].stones += self.sizes[other].stones;
                changed = true;
            }
        }
        if changed {
            self.recount(head);
        }
    }

    #[inline]
    fn recount(&mut self, head: Cell) {
        let group = &self.groups[head];
        let liberties = group.liberties.len();
        self.sizes[head].liberties = liberties as u16;
        if liberties == 1 {
            self.in_atari |= group.stones;
        } else {
            self.in_atari -= group.stones;
        }
    }

    fn capture(&mut self, head: Cell, captor: Color) -> u32 {
        let taken = self.groups[head].stones;
        let victim = captor.opponent();
        self.stones[victim as usize] -= taken;
        self.in_atari -= taken;
        for stone in taken {
            self.vacate(stone, patterns::code(victim));
        }
        let mut freed = taken.grown() & self.stones(captor);
        while freed.any() {
            let head = self.head(freed.first());
            let group = &mut self.groups[head];
            group.liberties |= group.stones.grown() & taken;
            freed -= group.stones;
            self.recount(head);
        }
        self.sizes[head].stones.into()
    }

    #[inline]
    fn occupy(&mut self, cell: Cell, color: Color) {
        self.stones[color as usize].insert(cell);
        self.empty.remove(cell);
        self.toggle_in_neighbourhoods(cell, patterns::code(color));
        self.vacant_count -= 1;
        self.swap_vacant(self.vacant_places[cell].into(), self.vacant_count);
    }

    #[inline]
    fn vacate(&mut self, cell: Cell, old_code: Neighbourhood) {
        self.empty.insert(cell);
        self.toggle_in_neighbourhoods(cell, old_code);
        self.vacant[self.vacant_count] = cell as u16;
        self.vacant_places[cell] = self.vacant_count as u16;
        self.vacant_count += 1;
    }

    #[inline]
    fn toggle_in_neighbourhoods(&mut self, cell: Cell, code: Neighbourhood) {
        let (straight, slanting) = (Bits::<W>::neighbours(cell), Bits::<W>::diagonals(cell));
        for direction in 0..4 {
            let seen_from_there = code << (2 * (direction ^ 2));
            self.neighbourhoods[straight[direction]] ^= seen_from_there;
            self.neighbourhoods[slanting[direction]] ^= seen_from_there << 8;
        }
    }

    #[inline]
    pub fn vacant_count(&self) -> usize {
        self.vacant_count
    }

    #[inline]
    pub fn vacant(&self, place: usize) -> Cell {
        self.vacant[place].into()
    }

    /// Reorders the list of empty points, so that a caller can draw without replacement.
    #[inline]
    pub fn swap_vacant(&mut self, a: usize, b: usize) {
        let (at_a, at_b) = (self.vacant[a], self.vacant[b]);
        (self.vacant[a], self.vacant[b]) = (at_b, at_a);
        self.vacant_places[at_a.into()] = b as u16;
        self.vacant_places[at_b.into()] = a as u16;
    }

    /// The stones of `color` and the empty points that reach only them.
    pub fn area(&self, color: Color) -> Bits<W> {
        let reach = |color| self.stones(color).flood(self.empty);
        reach(color) - reach(color.opponent())
    }
}
