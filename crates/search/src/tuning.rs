//! Every number that shapes how the opponent plays and how dead stones are judged.

// Playouts: how often, in percent, each kind of reply is looked for. They are tried in this order.

pub const CAPTURE_LAST_STONE: u32 = 90;
pub const RESCUE: u32 = 97;
pub const TWO_LIBERTIES: u32 = 90;
/// An atari or extension at two liberties, when no ladder makes it urgent.
pub const IDLE_ATARI: u32 = 35;
pub const THREE_LIBERTY_RACE: u32 = 60;
pub const VITAL_POINT: u32 = 90;
pub const SHAPE: u32 = 99;
pub const SHAPE_AT_OWN_MOVE: u32 = 80;
pub const CAPTURE_ANYWHERE: u32 = 50;
/// How often stones that cannot run and threaten nothing are left to be taken later.
pub const SPARE_HOPELESS: u32 = 70;
/// How often a random move on the first line, away from the enemy, is drawn again.
pub const REDRAW_EDGE: u32 = 65;
/// The weight, among the shapes below, of making an eye real or false.
pub const EYE_CORNER: u32 = 60;

/// Good 3x3 shapes for `X` to play in the middle, top row first, and their weights. `x` is `X` or
/// empty, `o` is `O` or empty, `?` any point, `#` off the board. The first that matches counts.
pub const SHAPES: &[(&str, u8)] = &[
    // Cutting and connecting. Cutting into a tiger's mouth is no shape.
    ("XO? O.O ?.?", 0),
    ("XO? O.. ?O?", 0),
    ("OX? X.X ?.?", 0),
    ("XO? O.X ???", 90),
    ("OX? X.O ???", 100),
    ("XO? O.x ?x?", 55),
    ("OX? X.o ?o?", 45),
    // Pushing between two stones, and blocking that push.
    ("?X? O.O xxx", 50),
    ("?O? X.X ooo", 80),
    // Hane and bend, and extending from the stone that they go round.
    ("XOX ... ???", 70),
    ("XO. ... ?.?", 50),
    ("XO? X.. o.?", 45),
    ("XOO ... ?.?", 25),
    ("OXO ... ???", 50),
    ("OX. ... ?.?", 35),
    ("OX? O.. x.?", 40),
    // Through a knight's move.
    ("OX? x.O ???", 35),
    ("XO? o.X ???", 35),
    // The diagonal attachment.
    (".O. X.. ...", 15),
    // On the edge: block, cut, connect, descend, hane.
    ("OX? X.O ###", 90),
    ("XO? O.X ###", 45),
    ("?X? o.O ###", 60),
    ("?OX X.O ###", 70),
    ("?XO O.X ###", 60),
    ("?XO o.o ###", 30),
    ("?XO ?.X ###", 25),
    ("?OX x.x ###", 20),
    ("X.? O.? ###", 30),
    ("O.? X.? ###", 12),
    ("?O? x.X ###", 15),
];

// Priors: imagined playouts with which a move starts. Positive ones are won, negative ones lost.

/// Half won and half lost.
pub const PRIOR_EVEN: f32 = 14.0;
pub const PRIOR_PASS: f32 = -60.0;
pub const PRIOR_CAPTURE: f32 = 12.0;
pub const PRIOR_RESCUE: f32 = 14.0;
/// Added to a capture or rescue of more than one stone.
pub const PRIOR_MANY_STONES: f32 = 14.0;
pub const PRIOR_LADDER_ATTACK: f32 = 12.0;
pub const PRIOR_LADDER_DEFENCE: f32 = 8.0;
pub const PRIOR_ATARI: f32 = 4.0;
pub const PRIOR_VITAL_POINT: f32 = 16.0;
/// For each unit of a shape's weight.
pub const PRIOR_SHAPE: f32 = 0.23;
/// One, two and three steps from the last move, where a whole group is one step.
pub const PRIOR_NEAR: [f32; 3] = [5.0, 4.5, 2.0];
pub const PRIOR_POINTLESS_SACRIFICE: f32 = -40.0;
pub const PRIOR_SACRIFICE: f32 = -8.0;
pub const PRIOR_INTO_LADDER: f32 = -14.0;
pub const PRIOR_EMPTY_TRIANGLE: f32 = -4.0;
/// On the first to fourth lines, with no stone nearby.
pub const PRIOR_OPEN_LINE: [f32; 4] = [-30.0, -12.0, 6.0, 6.0];
/// On the first line with no stone touching it, even diagonally.
pub const PRIOR_LONE_EDGE: f32 = -8.0;

// The tree.

/// Visits before a leaf gets children, on boards up to 9x9 and on larger ones.
pub const EXPAND_AFTER: [u32; 2] = [4, 8];
/// The visits at which a move's own results weigh as much as those of playing it at any later time.
pub const RAVE_EQUIVALENCE: f32 = 1600.0;
/// How much a prior goes on steering the choice, fading with the root of the visits.
pub const PRIOR_BIAS: f32 = 0.15;
/// With a policy: how much a move's probability counts against the results so far.
pub const EXPLORATION: f32 = 0.4;
/// With a policy: how much worse than its position an untried move is taken to be, at most.
pub const UNTRIED_PENALTY: f32 = 0.1;
/// With a policy: the part of the reward that comes from winning, in play. Advice counts only points.
pub const WIN_SHARE: f32 = 0.6;
/// With a policy: what is taken off a move's reward after one visit, when the move is chosen.
pub const DOUBT: f32 = 0.15;
/// With a policy: a move is not chosen if another has this many times its visits.
pub const EARNEST: u32 = 5;
/// With a policy: the gain in points, for each line of the board, that is half as good as any can be.
pub const POINTS_SCALE: f32 = 0.8;
/// With a policy: a tree is dropped once the lead has moved by so many points for each line.
pub const STALE_AIM: f32 = 0.5;
/// The part of the reward that comes from the size of the win.
pub const SCORE_SHARE: f32 = 0.06;
/// Outside these win rates, on small boards and on large, winning says little about a move, and the
/// search aims at a margin instead.
pub const CONTESTED: [(f32, f32); 2] = [(0.12, 0.92), (0.3, 0.85)];
/// The margin aimed at is reached in this share of playouts, when behind and when ahead.
pub const AIM_REACHED: (f32, f32) = (0.35, 0.8);
/// The part of the reward that still comes from winning while a margin is aimed at.
pub const WIN_SHARE_WHILE_AIMING: f32 = 0.35;
/// The share of the budget after which the aim is chosen.
pub const AIM_AFTER: f32 = 0.12;
/// Thinking stops when the runner-up would need this share of the playouts left to catch up.
pub const CATCH_UP_SHARE: f32 = 0.6;

// Knowing when the game is over.

/// Playouts that look for settled ground before a move, on small boards and on large.
pub const SURVEY_PLAYOUTS: [u32; 2] = [200, 120];
/// Ownership, from 0 to 1, above which a point is one side's.
pub const OWNED: f32 = 0.7;
/// The same for the wall round a territory.
pub const OWNED_STONES: f32 = 0.45;
/// The same for its points on average, and for each stray stone in it. It is low, since playouts
/// defend a wide space badly.
pub const OWNED_REGION: f32 = 0.25;
/// More stones than this in a territory are a group, which may well live.
pub const MOST_STRAY_STONES: u32 = 3;
/// The share of playouts above which a point that ends as nobody's is a liberty of a seki.
pub const SHARED: f32 = 0.5;
/// The win rate and the points that a move in one's own settled ground must gain, one or the other.
pub const DEFENCE_GAIN: (f32, f32) = (0.06, 2.5);
/// The same when it answers an intruder, whose small gains would otherwise add up.
pub const ANSWER_GAIN: (f32, f32) = (0.02, 1.0);
/// The same for a move in the opponent's.
pub const INVASION_GAIN: (f32, f32) = (0.2, 8.0);
/// With no more than this many moves left worth playing, every level thinks at full strength.
pub const LAST_MOVES: u32 = 2;
pub const LAST_MOVES_PLAYOUTS: u32 = 1000;

// Dead stones. Survival runs from 1 for stones that outlast every playout to -1.

pub const ENDING_PLAYOUTS: u32 = 1000;
/// How much of the survival comes from a network's ownership, where there is one.
pub const ESTIMATE_SHARE: f32 = 0.6;
/// Stones with no more territory than this are read, however alive they look.
pub const MOST_CRAMPED_POINTS: usize = 8;
/// Stones that can reach no more empty points than this are shut in.
pub const MOST_ENCLOSED_POINTS: usize = 16;
/// Survival above this, or below its negative, is believed unless a proof says otherwise.
pub const CLEAR_FATE: f32 = 0.6;
/// The same for a group that is too open for the solver.
pub const LIKELY_FATE: f32 = 0.35;
/// The solver's budget for one question about a doubtful group, and for a whole board.
pub const DOUBTFUL_GROUP_NODES: u32 = 20_000;
pub const ENDING_NODES: u32 = 300_000;
/// A group with no more liberties than this is first read for a capture, within so many nodes.
pub const WEAK_LIBERTIES: usize = 2;
pub const WEAK_GROUP_NODES: u32 = 1_000;
/// The survival below which a group that the solver cannot settle is guessed dead.
pub const DIES_BELOW: f32 = -0.2;

// Levels.

/// The mean of a prior below which no level wants to play a move.
pub const LOOKS_BAD: f32 = 0.42;

/// How a level below Hard is held back.
pub struct Restraint {
    /// How many moves it notices.
    pub moves_seen: usize,
    /// How much chance, rather than how natural a move looks, decides which.
    pub distraction: f32,
    pub playouts: u32,
    /// How much chance, rather than the playouts, decides among them.
    pub wobble: f32,
}

pub const EASY: Restraint = Restraint {
    moves_seen: 2,
    distraction: 0.28,
    playouts: 4,
    wobble: 0.25,
};

pub const NORMAL: Restraint = Restraint {
    moves_seen: 8,
    distraction: 0.07,
    playouts: 80,
    wobble: 0.01,
};
