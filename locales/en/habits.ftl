### The kinds of mistake that a learner makes. $habit is the id of one.

habits-title = Your habits
habits-about = The kinds of mistake that you make most, and how to be rid of them.
habits-commonest = Your commonest mistake: { $name }.
habits-back = Back to progress
habits-scanning =
    { $games ->
        [one] Going through one game…
       *[other] Going through { WORDS($games) } games…
    }
habits-summary =
    { $games ->
        [0] From your puzzles and lessons. Games count too, once you have finished or opened one.
        [one] From one game, and from your puzzles and lessons.
       *[other] From { WORDS($games) } games, and from your puzzles and lessons.
    }
habits-none =
    { $games ->
        [0] Nothing to show yet. Finish a game against the computer, or open one of your own from elsewhere.
        [one] The coach found none of the common mistakes in your game.
       *[other] The coach found none of the common mistakes in your { WORDS($games) } games.
    }
habits-play = Play a game
habits-lesson = Lesson: { $title }
habits-puzzles = Puzzles: { $theme }
habits-exercises = Exercises

habits-name =
    { $habit ->
        [left-in-atari] Leaving stones in atari
        [missed-capture] Missing a capture
        [failed-ladder] Misreading a ladder
        [own-territory] Playing inside your own territory
        [saving-dead-stones] Trying to save dead stones
        [unsettled-group] Playing away from an unsettled group
        [first-line] Playing on the first line too early
        [open-borders] Passing with a border open
        [own-liberty] Taking your own liberty
        [wrong-side] Giving atari from the wrong side
        [wrong-order] Playing in the wrong order
        [smaller-eye-space] Making your eye space smaller
        [vital-point] Missing the vital point
        [false-eye] Overlooking a false eye
        [missed-net] Missing a net
        [cutting-point] Missing a cutting point
        [too-slow] Playing a slow move in a fight
       *[other] A mistake of another kind
    }
habits-tip =
    { $habit ->
        [left-in-atari] After each of your opponent’s moves, count the liberties of the stones that it touches.
        [missed-capture] Before you move, look for enemy stones with only one or two liberties.
        [failed-ladder] Follow a ladder to its end with your eyes before you chase or run.
        [own-territory] Ask what would happen if you did not play there. If nothing would, play elsewhere.
        [saving-dead-stones] If stones cannot get out or make two eyes, let them go. More stones only make the loss larger.
        [unsettled-group] While one move decides whether a group lives, that move is usually the largest on the board.
        [first-line] A stone on the edge surrounds very little. Start on the third or fourth line.
        [open-borders] Before you pass, follow each border from one end to the other.
        [own-liberty] Before you place a stone, count the liberties that your group will have after it.
        [wrong-side] Give atari so that the stones must run towards the edge, or towards your own stones.
        [wrong-order] When two points both look right, read what happens with each of them first.
        [smaller-eye-space] A stone inside your own eye space must divide it, or it only takes room away.
        [vital-point] Look for the point that would split the eye space in two. Both sides want it.
        [false-eye] Check the diagonals of each eye before you count it.
        [missed-net] If atari only pushes the stones out, look for a move that blocks both ways out at once.
        [cutting-point] Ask where your opponent would play to cut or to connect. That is often your point too.
        [too-slow] When liberties are short, each move must take one away or gain one.
       *[other] Look at your examples, and try them again.
    }

## How often

habits-times =
    { $times ->
        [one] once
        [2] twice
       *[other] { WORDS($times) } times
    }
habits-in-games =
    { $games ->
        [one] It happened { habits-times }, in one game.
       *[other] It happened { habits-times }, in { WORDS($games) } games.
    }
habits-in-exercises =
    { $also ->
        [yes] It also happened { habits-times } in puzzles and lessons.
       *[no] It happened { habits-times } in puzzles and lessons.
    }
habits-halves = { $lately } in your last { WORDS($games) } games, and { $before } in the { WORDS($games) } before.
habits-trend =
    { $direction ->
        [fading] It is fading: { habits-halves }
        [growing] It has become more common: { habits-halves }
       *[unclear] No clear change yet: { habits-halves }
    }

## An example. The learner is $color, and $played and $better are points, or "pass". Only what the
## solver has proved is said without "likely", "should" or "looked".

# $count stones of either side, one of which is at $point.
habits-stones =
    { $count ->
        [one] stone at { $point }
       *[other] { WORDS($count) } stones at { $point }
    }
habits-played =
    { $played ->
        [pass] You passed
       *[other] You played { $played }
    }
habits-instead =
    { $better ->
        [pass] Passing was better.
       *[other] { $better } was better.
    }
# $own is whether the stones are the learner's.
habits-example =
    { $habit ->
        [left-in-atari] { habits-played } and left your { habits-stones } in atari. { $better } was a way out.
        [missed-capture] { habits-played }, but { $better } would have caught the { habits-stones }.
        [failed-ladder]
            { $own ->
                [yes] You ran with { $played }, but a ladder catches your { habits-stones }.
               *[no] You chased the { habits-stones } with { $played }, but the ladder does not work.
            }
        [own-territory] The area at { $played } looked like yours already. { habits-instead }
        [saving-dead-stones] You added { $played } to your { habits-stones }, likely to die either way. { habits-instead }
        [unsettled-group]
            { $own ->
                [yes] { habits-played }, and your stones around { $point } are likely to die. After { $better } they should live.
               *[no] { habits-played }, and your opponent’s stones around { $point } should live. After { $better } they are likely to die.
            }
        [first-line] You played { $played } on the edge while the board was still open. { habits-instead }
        [open-borders] You passed while the border at { $better } was still open.
        [own-liberty] { $played } put your own { habits-stones } in atari.
       *[other] { habits-played }. { habits-instead }
    }
habits-example-in-exercise = { habits-played }.
habits-in-game = Move { $number }, { $date }
habits-in-puzzle = A puzzle
habits-in-lesson = A lesson
