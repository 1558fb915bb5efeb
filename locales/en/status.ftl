### "Alive, dead or unsettled?": its hints, and playing it out. $color is that of the group.

## Buttons

status-try = Try it out
status-ways = Play it out
status-live = Try to live
status-kill = Try to kill
status-show = Show me
status-leave = Done

## The question

status-answer-first = Choose an answer first. After that, or after a hint, you can play here.
# $verdict is a whole sentence or two. $goal is what is worth trying.
status-invitation =
    { $goal ->
        [live] { $verdict } Play a move for { words-player } to see.
       *[kill] { $verdict } Play a move for { words-opponent } to see.
    }

## Hints

status-hint-method =
    Can { words-opponent } kill it by moving first? Can { words-player } save it by moving first? You may try moves on the board.
status-hint-room = Look for eyes around the shaded points: { $points }. Can the group make two?
status-hint-doubtful = Look for eyes around the shaded points: { $points }. Is the eye at { $point } real?
status-hint-half =
    { $goal ->
        [live] If { words-player } moves first, it lives. What if { words-opponent } moves first?
       *[kill] If { words-opponent } moves first, it dies. What if { words-player } moves first?
    }

## Over a solution

status-solution =
    { $goal ->
        [live]
            { $succeeds ->
                [yes] { words-player } lives by moving first.
               *[no] { words-player } moves first and tries to live, but cannot.
            }
       *[kill]
            { $succeeds ->
                [yes] { words-opponent } kills by moving first.
               *[no] { words-opponent } moves first and tries to kill, but cannot.
            }
    }
