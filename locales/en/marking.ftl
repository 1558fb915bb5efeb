### What the teacher is told about the students' results.

## Above the grid

marking-nobody = Nobody has handed in yet.
marking-failed = The results could not be marked.
marking-in-progress = Judging the moves again…
marking-progress-label = Moves judged
marking-stop = Stop
marking-stopped = Marking stopped before the end, so some exercises only show as started.
marking-resume = Mark the rest
marking-students =
    { $students ->
        [one] { $students } student
       *[other] { $students } students
    }
marking-nothing-missed = Nobody has missed anything.
# The exercises follow, each as marking-missed-by.
marking-missed-most = Missed most:
marking-incomplete = Some of the work could not be marked.
marking-incomplete-missed-most = Some of the work could not be marked. Of the rest, missed most:
marking-missed-by = { $exercise }, by { $students }
marking-make-follow-up = Make a follow-up of the { $exercises } missed

## The grid

marking-grid-label = Results. Arrow keys move between cells.
marking-solved-by = Solved by
# After a student's name.
marking-late = late
# $outcome is marking-outcome.
marking-cell-label = { $student }, exercise { $number }: { $outcome }
marking-sign-won = W
marking-sign-lost = L
marking-sign-won-helped = (W)
marking-sign-lost-helped = (L)

## The key under the grid

marking-key-started = started, nothing wrong so far
marking-key-stuck = missed, and not solved
marking-key-game-signs = { marking-sign-won } { marking-sign-lost }
marking-key-game = game won, or not
marking-key-helped-game-signs = { marking-sign-won-helped } { marking-sign-lost-helped }
marking-key-helped-game = with hints, undos or warnings
marking-help-not-recorded = Some games were played in an older Two Eyes, which did not record hints or undos.
marking-grid-tip = Tap a cell to replay the attempts, or a number to see the class’s wrong moves.

## How one student stands with one exercise

marking-standing-untouched = not started
marking-standing-started = started
marking-standing-stuck = stuck
marking-standing-helped = solved after a miss or help
marking-standing-solved = solved at first try
marking-standing-unmarked = could not be marked
marking-standing-won = won
marking-standing-lost = did not win
marking-standing-forfeit = resigned without playing
marking-standing-steps =
    { $state ->
        [missed] missed, { $solved } of { $of } steps solved
        [stuck] stuck, { $solved } of { $of } steps solved
       *[started] started, { $solved } of { $of } steps solved
    }
# $standing is one of the above. $amounts is a list of marking-help-amount.
marking-outcome =
    { $help ->
        [known] { $standing }, with { $amounts }
        [at-least] { $standing }, with at least { $amounts }
        [unknown] { $standing }, help not recorded
       *[none] { $standing }
    }
marking-help-amount =
    { $kind ->
        [hint]
            { $count ->
                [one] { $count } hint
               *[other] { $count } hints
            }
        [undo]
            { $count ->
                [one] { $count } undo
               *[other] { $count } undos
            }
       *[warning]
            { $count ->
                [one] { $count } coach’s warning
               *[other] { $count } coach’s warnings
            }
    }
# Every $time is one of these two.
marking-seconds = { $seconds } s
marking-minutes = { $minutes } min
marking-details-untouched = Not started.
# "Solved after a miss or help: 2 misses, 1 hint, saw the solution, 40 s."
marking-details =
    { CAPITAL($outcome) }:{ $misses ->
        [0] {""}
        [one] {" "}{ $misses } miss,
       *[other] {" "}{ $misses } misses,
    }{ $hints ->
        [0] {""}
        [one] {" "}{ $hints } hint,
       *[other] {" "}{ $hints } hints,
    }{ $saw_solution ->
        [yes] {" "}saw the solution,
       *[no] {""}
    } { $time }.
marking-details-games =
    { $games ->
        [one] { CAPITAL($outcome) }: { $games } game, { $time }.
       *[other] { CAPITAL($outcome) }: { $games } games, { $time }.
    }
marking-doubted = The student’s device says this was solved, but the moves do not show it.

## Replaying a student's attempts

marking-replay-title = { $student } · { $exercise }
marking-replay-back = Back
marking-replay-forward = Forward
marking-replay-place = Place in the replay
marking-only-looked = Looked at it for { $time }, and tried nothing.
marking-first-visit = The start. This go took { $time }.
marking-later-visit = Came back to it. This go took { $time }.
marking-asked-hint = Asked for a hint.
marking-played-out = Played the position out against the computer.
marking-saw-solution = Looked at the solution.
marking-unchecked-answer = Gave an answer that could not be checked.
marking-impossible = The result has moves here that could not have been played. They count for nothing.
marking-played =
    { $passes ->
        [yes] { words-player } passes.
       *[no] { words-player } plays { $played }.
    }
marking-tried = Tried { $played }: { $verdict }.
marking-then-played = Then { words-player } plays { $point }.
marking-answered = { CAPITAL($answer) }.
marking-answered-and-told = { CAPITAL($answer) }. The student was told: “{ $feedback }”

## Every $verdict is one of these

marking-verdict-right = right
marking-verdict-solves = right, and solves it
marking-verdict-lesser = only a ko or a seki
marking-verdict-wrong = wrong
marking-verdict-unlisted = not in the author’s answer
marking-verdict-unknown = too deep to judge

## An $answer is a point, a number, or one of these

marking-answer-choice = “{ $choice }”
marking-answer-choice-number = choice { $number }
marking-answer-alive = alive
marking-answer-dead = dead
marking-answer-unsettled = unsettled
marking-answer-confirm = check the marking
marking-answer-forward = continue
marking-answer-restart = start again
marking-answer-hint = hint

## A student's games

marking-game-number = Game { $number }.
# $terms is like "Two handicap stones, komi 0.5".
marking-game-heading =
    { $level_known ->
        [yes] Game { $number }, as { words-player } against { $level }. { $terms }.
       *[no] Game { $number }, as { words-player }. { $terms }.
    }
marking-game-start = The start of game { $number }, which took { $time }.
marking-game-move = Move { $number }: { marking-played }
marking-game-warned = The coach warned that this move loses stones.
marking-game-took-back = Took back { $moves }.
marking-game-length =
    { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
marking-game-unfinished = The game stands unfinished after { marking-game-length }.
marking-game-forfeit = It was resigned without playing a stone.
marking-game-resigned =
    { $outcome ->
        [won] The student won by resignation after { marking-game-length }.
       *[lost] The student lost by resignation after { marking-game-length }.
    }
marking-game-counted =
    { $outcome ->
        [won] The student won after { marking-game-length }, with the dead stones as the student left them.
        [lost] The student lost after { marking-game-length }, with the dead stones as the student left them.
       *[draw] It was a draw after { marking-game-length }, with the dead stones as the student left them.
    }
marking-game-decided =
    { $outcome ->
        [won] The student won after { marking-game-length }.
        [lost] The student lost after { marking-game-length }.
       *[draw] It was a draw after { marking-game-length }.
    }
marking-game-terms-unknown = An older Two Eyes did not record the terms of this game, so it cannot be replayed.
# $amounts is a list of marking-help-amount.
marking-game-help =
    { $help ->
        [known] It was played with { $amounts }.
        [at-least] It was played with at least { $amounts }.
        [unknown] Help was not recorded.
       *[none] No help was taken.
    }
marking-game-moves = Moves: { $moves }.

## The class at one exercise

# $counts is a list of marking-class-count.
marking-class-counts = { $counts }.
# $count counts students.
marking-class-count =
    { $standing ->
        [solved] { $count } solved at first try
        [helped] { $count } solved after a miss or help
        [finished] { $count } finished
        [finished-helped] { $count } finished with help
        [stuck] { $count } stuck
        [started] { $count } started
        [unmarked] { $count } could not be marked
       *[untouched] { $count } not started
    }
marking-answers-unmarked = The answers could not all be marked.
marking-no-wrong-answer = Nobody gave a wrong answer here.
marking-step = Step { $number }.
# The board follows.
marking-after-moves = After { $moves }:
marking-wrong-answers-tip = The numbers count students. Tap a move to see what comes of it.
marking-wrong-answer = { $answer }, { $verdict }: { marking-students }

## One student

marking-student-summary =
    { $hand_ins ->
        [one] Last worked on { $date }. { $time } in all, { $hand_ins } hand-in.
       *[other] Last worked on { $date }. { $time } in all, { $hand_ins } hand-ins.
    }
marking-student-late = Some of the work that counts was done after the due date.
marking-student-maybe-late = The result does not show whether the work was done by the due date.
# $details is marking-details.
marking-student-exercise = { $title }. { $details }
marking-remove = Remove
marking-remove-question = Remove { $student }?
marking-remove-detail = All that this student handed in for this assignment is deleted.

## Files for a spreadsheet

marking-export-grid = Export CSV
marking-export-moves = Export moves
marking-export-tabs = For Excel in any region
# The words of a file's name.
marking-grid-file-name = results { $title }
marking-moves-file-name = moves { $title }
marking-column-student = Student
marking-column-last-worked = Last worked
marking-column-late = After due date
marking-column-solved = Solved
marking-column-first-try = At first try
marking-column-seconds = Seconds
marking-column-number = Number
marking-column-exercise = Exercise
marking-column-result = Result
marking-column-misses = Misses
marking-column-hints = Hints
marking-column-saw-solution = Saw solution
marking-column-tried = Tried
marking-column-undos = Undos
marking-yes = yes
marking-no = no
marking-not-recorded = not recorded
marking-at-least = at least { $count }
# These three are entries in the column "Tried".
marking-tried-answer = { $answer } ({ $verdict })
marking-tried-solution = solution
marking-tried-impossible = impossible moves
