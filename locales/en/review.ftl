### The review of a game. Leads and costs are estimates, and are worded as such. Only what the solver
### has proved is said without "about", "likely" or "should".
###
### $color is the player who had the choice. $worse, $better and $tried are each a review-move.

## Phrases that other messages of this file use

review-move =
    { $point ->
        [pass] passing
       *[other] { $point }
    }
review-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
# Here $color is that of the stones, which make up $groups groups. One of them is at $point.
review-stones =
    { $stones ->
        [one] the { words-color } stone at { $point }
       *[other]
            { $groups ->
                [one] the { WORDS($stones) } { words-color } stones at { $point }
               *[other] the { WORDS($stones) } { words-color } stones around { $point }
            }
    }
# What a move by $color does. A review speaks of both sides by their colours. $does is a game-purpose.
review-purpose =
    { $reason ->
        [connect] joins { words-player }’s stones together
        [cut] keeps { words-opponent }’s stones apart
       *[other] { $does }
    }
review-zone =
    { $zone ->
        [upper-left] in the upper left
        [top] at the top
        [upper-right] in the upper right
        [left] on the left side
        [right] on the right side
        [lower-left] in the lower left
        [bottom] at the bottom
        [lower-right] in the lower right
       *[centre] in the centre
    }

## A moment

review-cost = { CAPITAL($worse) } cost about { review-points }.
review-better = { CAPITAL($better) } was about { review-points } better than { $worse }.
review-find = Well found! { CAPITAL($better) } was about { review-points } better than { $worse }.
review-ask = Can you find a better move { $number } for { words-player }?
review-judging = Looking at { $tried }…
review-try-good =
    { $same ->
        [yes] Yes, { $tried }!
       *[no] Yes, { $tried } is good! So is { $better }, shown here.
    }
review-try-partly = { CAPITAL($tried) } is better than the game’s move, but there is more to gain.
review-try-costs = { CAPITAL($tried) } gives up about { review-points }.
review-try-same = That is the game’s move.
review-try-again = Try another.

## What the two moves change on the board. $them is a review-stones, of $count stones. $zone is a
## review-zone, where the better move is.

review-loses =
    { $fate ->
        [captured] After { $worse }, { words-opponent } can capture { $them }.
        [killed] After { $worse }, { words-opponent } can kill { $them }, which cannot make two eyes.
        [dies]
            { $count ->
                [one] After { $worse }, { $them } is likely to die; after { $better } it should live.
               *[other] After { $worse }, { $them } are likely to die; after { $better } they should live.
            }
       *[endangered] { CAPITAL($worse) } leaves { $them } in much more danger than { $better } does.
    }
review-spares =
    { $fate ->
        [captured] { CAPITAL($better) } catches { $them }.
        [killed] { CAPITAL($better) } kills { $them }, which cannot make two eyes.
        [dies]
            { $count ->
                [one] After { $better }, { $them } is likely to die; after { $worse } it should live.
               *[other] After { $better }, { $them } are likely to die; after { $worse } they should live.
            }
       *[endangered] { CAPITAL($better) } puts { $them } in much more danger than { $worse } does.
    }
review-wasted =
    { $count ->
        [0] A stone at { $worse } is likely to die there.
        [one] { $worse } adds to { $them }, which is likely to die either way.
       *[other] { $worse } adds to { $them }, which are likely to die either way.
    }
review-already-dead =
    { $count ->
        [one] { CAPITAL($them) } is likely to die even without { $worse }, and there is more to gain { $zone }.
       *[other] { CAPITAL($them) } are likely to die even without { $worse }, and there is more to gain { $zone }.
    }
review-already-owned =
    The area at { $worse } looks like { words-player }’s already, and there is more to gain { $zone }.
review-elsewhere = There is more at stake { $zone }, around { $better }, than at { $worse }.
review-ground = After { $better }, { words-player } should get more of the area around { $point }.
review-key-point = Both sides want { $better }. After { $worse }, { words-opponent } can play there first.
# In these two, $does is a review-purpose.
review-key-point-by =
    Both sides want { $better }. After { $worse }, { words-opponent } can play there, which { $does }.
review-ground-by =
    { CAPITAL($better) } { $does }, and { words-player } should then get more of the area around { $point }.

## Buttons

review-moments = The moments that mattered
review-label =
    { $find ->
        [yes] ★
       *[no] −{ $points }
    }
review-spoken-label =
    { $find ->
        [yes] Move { $number }, { words-player }: a good find
       *[no] Move { $number }, { words-player }: cost about { review-points }
    }
review-line-played = Played: { $point }
review-line-better = Better: { $point }
review-line-worse = Worse: { $point }
review-see-habits = See which mistakes keep coming back
review-show-me = Show me
review-next-moment = Next moment
review-back-to-game = Back to the game
review-stop = Stop
review-go-on = Go on
review-save = Save the review as SGF
review-whose-moves = Whose moves are reviewed
review-both-sides = Both
review-continue = Continue this game
review-play-from-here = Play from here

## Replaying and exploring

review-stopped = The coach has stopped.
review-capture-game = The coach gives no estimates for a capture game.
review-pick = Pick a moment to study, or tap the board to try moves.
review-slide = { words-player } lost about { review-points } along the way, but no one move is clearly to blame.
review-explore = Tap the board to try other moves.
review-variation =
    { $number ->
        [0] A variation from the start.
       *[other] A variation after move { $number }.
    }
review-variation-hint =
    { $point ->
        [pass] The coach would pass for { words-player }.
       *[other] The coach would play { $point } for { words-player }.
    }
# A comment in an SGF file, on a variation that starts with the review-move $point.
review-sgf-line =
    { $better ->
        [yes] The coach prefers { $point }.
       *[no] { CAPITAL($point) } would have been worse.
    }

## Opening a record

review-open-title = Review a game from elsewhere
review-open-about = From OGS, Fox, KGS, Tygem, WBaduk or any SGF file.
review-open-formats = Drop a game record here: SGF, Tygem’s .gib or WBaduk’s .ngf.
review-open-choose = Choose a file
review-open-private = The game stays on this device.
review-open-paste = Or paste the text of a record
review-open-pasted = Open the pasted game
review-cannot-open = This cannot be reviewed: { $reason }.
review-which-side = Which side were you?
review-named-side = { words-player }: { $name }
review-neither-side = Neither: review both sides

## A game from elsewhere. $color is the winner.

review-title = { $black } against { $white }
review-ranked-player = { $name } ({ $rank })
review-terms =
    { $handicap ->
        [0] { $size }×{ $size }, komi { $komi }, { review-moves }
       *[other] { $size }×{ $size }, { WORDS($handicap) } handicap stones, komi { $komi }, { review-moves }
    }
review-moves =
    { $moves ->
        [one] one move
       *[other] { $moves } moves
    }
review-won-by = { words-player } won by { review-points }.
review-won =
    { $how ->
        [resignation] { words-player } won by resignation.
        [time] { words-player } won on time.
       *[other] { words-player } won.
    }
review-no-result = The game ends after { review-moves }.
review-first-of = This is the first of the file’s { $games } games.
review-up-to = { CAPITAL($reason) }, so the review ends with move { $moves }.

## Reasons, without a capital or a full stop

review-illegal =
    { $why ->
        [occupied] move { $number } is played at { $point }, where there is already a stone
        [suicide] move { $number }, at { $point }, leaves its own stones without a liberty
        [ko] move { $number }, at { $point }, takes a ko back at once
       *[superko] move { $number }, at { $point }, repeats an earlier board
    }
review-off-board = move { $number } is not on the board
review-set-up = stones are added or removed before move { $number }
review-cut-off = the file seems to be cut off
review-no-moves = the record has no moves
review-unreadable = the browser could not read the file
