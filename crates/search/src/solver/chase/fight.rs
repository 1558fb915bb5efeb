//! When each side of a chase has won, and how near it is.

use twoeyes_rules::Point;

use super::aim::{Aim, Tries};
use super::bits::{Bits, union};
use super::capture::Capture;
use super::connect::Connect;
use super::gap::Gap;
use super::grid::Side::{self, Chaser, Resister};
use super::grid::{Grid, Group, place};
use super::runner::Runner;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fight {
    /// The chaser must capture either group, and the resister escape with both.
    Capture([Point; 2]),
    /// The chaser must make one group of the two, and the resister keep them apart.
    Connect([Point; 2]),
    /// Nothing is left for the chaser to try.
    Over,
}

/// The winner and the points that show it; or else the effort that a win and a loss may take.
pub type Assessment<S> = Result<(Side, S), (u32, u32)>;

fn runners<S: Bits>(grid: &Grid<S>, named: [Point; 2]) -> impl Iterator<Item = Runner<S>> {
    let [first, second] = named.map(|stone| S::from(stone));
    let stones = first.flood(grid.resisters);
    let other =
        (!stones.intersects(second) && first != second).then(|| second.flood(grid.resisters));
    std::iter::once(stones)
        .chain(other)
        .map(move |stones| Runner::new(grid, stones))
}

impl Fight {
    #[inline]
    pub fn key(self) -> u64 {
        let pair = |[a, b]: [Point; 2]| place(a) << 10 | place(b);
        match self {
            Fight::Capture(named) => pair(named),
            Fight::Connect(named) => 1 << 20 | pair(named),
            Fight::Over => 1 << 21,
        }
    }

    #[inline]
    pub fn assess<S: Bits>(self, grid: &Grid<S>, mover: Side) -> Assessment<S> {
        let (chaser, resister) = match self {
            Fight::Capture(named) => match assess_capture(grid, named, mover) {
                Err(efforts) => efforts,
                decided => return decided,
            },
            Fight::Connect(named) => match assess_connection(grid, named, mover) {
                Err(efforts) => efforts,
                decided => return decided,
            },
            Fight::Over => return Ok((Resister, S::EMPTY)),
        };
        Err(if mover == Chaser {
            (chaser, resister)
        } else {
            (resister, chaser)
        })
    }

    /// The moves to try first.
    pub fn list_tries<S: Bits>(self, grid: &Grid<S>, mover: Side, tries: &mut Tries<S>) {
        match (self, mover) {
            (Fight::Capture(named), Chaser) => Capture::survey(grid, named).list_tries(grid, tries),
            (Fight::Connect(named), Chaser) => Connect::survey(grid, named).list_tries(grid, tries),
            (Fight::Capture(named), Resister) => {
                for runner in runners(grid, named).filter(|runner| runner.lacks() > 0) {
                    list_escapes(grid, &runner, tries);
                }
            }
            (Fight::Connect(named), Resister) => list_cuts(grid, named, tries),
            (Fight::Over, _) => {}
        }
    }

    /// Points without which the chaser cannot win, however often it moves. Two liberties of each
    /// of the resister's groups among them go without saying.
    pub fn guard<S: Bits>(self, grid: &Grid<S>) -> S {
        match self {
            Fight::Capture(named) => union(runners(grid, named).map(|runner| {
                // The liberties that are hardest to fill.
                let inner = runner.liberties - grid.chasers.grown(grid.empty);
                let eyes = inner - runner.room.grown(grid.empty);
                let best = eyes
                    .points()
                    .chain((inner - eyes).points())
                    .chain((runner.liberties - inner).points());
                runner.stones | union(best.take(2).map(S::from))
            })),
            Fight::Connect(named) => {
                let ends = named.map(|end| grid.group(Chaser, end));
                grid.around(ends[usize::from(ends[1].count < ends[0].count)].stones)
            }
            Fight::Over => S::EMPTY,
        }
    }

    /// A simpler fight that the resister may win instead, and the points that show why. Two groups
    /// are cut if no two moves would join them except by a capture, and the stones between escape.
    pub fn simplified<S: Bits>(self, grid: &Grid<S>) -> Option<(Fight, S)> {
        let Fight::Connect(named) = self else {
            return None;
        };
        let mut ends = named.map(|end| grid.group(Chaser, end));
        ends.sort_by_key(|end| end.count);
        let [near, far] = ends.map(|end| {
            let reach = end.stones | end.liberties;
            reach | reach.grown(grid.chasers).flood(grid.chasers)
        });
        if grid.around(near).intersects(far) {
            return None;
        }
        let beside = |points| grid.around(points) & grid.resisters;
        let touching = |end: S, reach| beside(end).flood(grid.resisters) & beside(reach);
        let between = grid.groups(
            Resister,
            touching(ends[0].stones, far) | touching(ends[1].stones, near),
        );
        let mut witness = grid.around(near | ends[1].stones);
        let mut weak = [None; 2];
        for group in between {
            let runner = Runner::new(grid, group.stones);
            if runner.lacks() == 0 {
                witness |= runner.witness();
            } else {
                *weak.iter_mut().find(|slot| slot.is_none())? = group.stones.first();
            }
        }
        let fight = weak[0].map_or(Fight::Over, |first| {
            Fight::Capture([first, weak[1].unwrap_or(first)])
        });
        Some((fight, witness))
    }
}

#[inline]
fn assess_capture<S: Bits>(grid: &Grid<S>, named: [Point; 2], mover: Side) -> Assessment<S> {
    let (mut chaser, mut resister, mut witness) = (u32::MAX, 0, S::EMPTY);
    for runner in runners(grid, named) {
        let liberties = runner.liberties.len() as u32;
        if liberties == 0 {
            return Ok((Chaser, S::EMPTY));
        }
        let lacks = runner.lacks();
        if lacks == 0 {
            witness |= runner.witness();
            continue;
        }
        if let Some(life) = runner.two_eyes(grid) {
            witness |= life;
            continue;
        }
        // The efforts only steer the search.
        let room = runner.room.len() as u32;
        let (ahead, behind) = if mover == Chaser { (0, 1) } else { (1, 0) };
        let left = liberties - 1 + ahead;
        let mut effort = 1 + left * left * 2 + left.min(2) * room;
        let mut need = 1 + 2 * behind + lacks;
        if left == 0 {
            need += 10;
        } else {
            effort += 4 * runner.weak_groups;
        }
        chaser = chaser.min(effort);
        resister += need;
    }
    if resister == 0 {
        Ok((Resister, witness))
    } else {
        Err((chaser, resister))
    }
}

fn assess_connection<S: Bits>(grid: &Grid<S>, named: [Point; 2], mover: Side) -> Assessment<S> {
    if named.iter().any(|&end| !grid.chasers.contains(end)) {
        return Ok((Resister, S::EMPTY));
    }
    let aim = Connect::survey(grid, named);
    if let Some(zone) = aim.reached() {
        return Ok((Chaser, zone));
    }
    let apart = u32::from(aim.distance()) - u32::from(mover == Chaser);
    Err((
        1 + apart * apart * 4,
        1 + 4 * 4_u32.saturating_sub(apart) + if apart == 0 { 20 } else { 0 },
    ))
}

fn list_escapes<S: Bits>(grid: &Grid<S>, runner: &Runner<S>, tries: &mut Tries<S>) {
    let liberties = runner.liberties.len();
    tries.add(runner.liberties, 0);
    for Group {
        liberties: points,
        count,
        ..
    } in grid.groups(Chaser, grid.around(runner.stones))
    {
        if usize::from(count) <= liberties.min(4) {
            tries.add(points, count - 1);
        }
    }
    if liberties > 1 {
        tries.add(grid.captures(Chaser, runner.liberties), 1);
        tries.add(runner.room, 3);
    }
}

fn list_cuts<S: Bits>(grid: &Grid<S>, named: [Point; 2], tries: &mut Tries<S>) {
    let gap = Gap::new(grid, named);
    let direct = gap.paths(1);
    tries.add(direct, 0);
    tries.add(gap.paths(2), u8::from(!direct.is_empty()));
    for end in named
        .map(|end| grid.group(Chaser, end))
        .iter()
        .filter(|end| end.count <= 2)
    {
        tries.add(end.liberties, end.count - 1);
    }
    for (cutter, _) in gap.cutters(grid).filter(|(cutter, _)| cutter.count <= 3) {
        tries.add(
            cutter.liberties | grid.captures(Chaser, cutter.stones),
            cutter.count - 1,
        );
    }
}
