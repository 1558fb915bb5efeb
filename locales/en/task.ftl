### The sentences that set an exercise's task.

## Who plays

task-turn = { words-player } to play.
task-side = You play { words-player }.
# For an author's problem that has no words of its own.
task-best-move = { task-turn } Find the best move.

## The goal. $color is that of the marked stones, $groups is how many groups are marked, and $stones
## is how many stones the first of them has.

task-goal =
    { $goal ->
        [capture]
            { $groups ->
                [2] Capture one of the two marked { words-color } groups.
               *[1]
                    { $stones ->
                        [one] Capture the marked { words-color } stone.
                       *[other] Capture the marked { words-color } stones.
                    }
            }
        [escape]
            { $groups ->
                [2] Save both marked { words-color } groups.
               *[1]
                    { $stones ->
                        [one] Save the marked { words-color } stone.
                       *[other] Save the marked { words-color } stones.
                    }
            }
        [kill] Kill the marked { words-color } group.
        [live] Make the marked { words-color } group live.
        [connect] Connect the two marked { words-color } groups.
       *[cut] Keep the two marked { words-color } groups apart.
    }
# When the learner plays on freely, for either side.
task-try =
    { $goal ->
        [capture]
            { $groups ->
                [2] Try to capture one of the two marked { words-color } groups.
               *[1]
                    { $stones ->
                        [one] Try to capture the marked { words-color } stone.
                       *[other] Try to capture the marked { words-color } stones.
                    }
            }
        [escape]
            { $groups ->
                [2] Try to save both marked { words-color } groups.
               *[1]
                    { $stones ->
                        [one] Try to save the marked { words-color } stone.
                       *[other] Try to save the marked { words-color } stones.
                    }
            }
        [kill] Try to kill the marked { words-color } group.
        [live] Try to make the marked { words-color } group live.
        [connect] Try to connect the two marked { words-color } groups.
       *[cut] Try to keep the two marked { words-color } groups apart.
    }
task-status = Is the marked { words-color } group alive, dead or unsettled?

## After the goal, if it cannot be reached cleanly

task-best-is-ko = The best you can get is a ko.
task-best-is-seki = The best you can get is a seki.
# A hint that the group lives in seki.
task-seki-lives = Two eyes are not the only way.

## Why a task cannot be set. Each is the $reason of another message, after a colon.

task-target-off-board = { $point } is off the { $size }x{ $size } board
task-target-empty = there is no stone at { $point }: name a stone of the group at stake
# $color is the stone's. $goal is a keyword of the file, and is not translated.
task-target-wrong-color =
    the stone at { $point } is { words-color }, but with { $to_play ->
        [black] black
       *[white] white
    } to play the goal "{ $goal }" needs a { $color ->
        [black] white
       *[white] black
    } one
task-second-target-missing = the goal "{ $goal }" needs `other`, a stone of the second group
task-second-target-unused = the goal "{ $goal }" is about one group, so it takes no `other`
task-targets-joined = { $point } and { $other } are already one group
