### The board in words, for a learner who cannot see it. $points is a list of points.

## The board

spoken-board =
    { $whole ->
        [yes] Go board, { $size } by { $size }
       *[no] Go board, { $size } by { $size }, showing { $from } to { $to }
    }
spoken-no-such-point = There is no point “{ $typed }” here. The points run from { $from } to { $to }.

## One point

spoken-empty = { $point } is empty.
spoken-group =
    { $stones ->
        [1] { words-player } stone at { $points }.
       *[other] { words-player } group at { $points }.
    } { CAPITAL(words-liberties) }: { $liberty_points }.

## The whole position

# The name of the board or of a point, read as a sentence.
spoken-name = { $name }.
spoken-groups =
    { $count ->
        [0] { words-player } has no stones.
        [one] { words-player } has one group: { $groups }.
       *[other] { words-player } has { WORDS($count) } groups: { $groups }.
    }
# One item of $groups.
spoken-listed-group = { $points }, with { words-liberties }
# $earlier is the list so far.
spoken-group-list = { $earlier }; { $next }
spoken-layer =
    { $layer ->
        [last-move] Last move: { $points }.
        [outlined] Outlined: { $points }.
        [dotted] Dotted: { $points }.
        [shaded] Shaded: { $points }.
        [forbidden] Forbidden by repetition: { $points }.
        [dead] Marked dead: { $points }.
        [black-territory] Black's territory: { $points }.
       *[white-territory] White's territory: { $points }.
    }
spoken-to-play = { words-player } to play.

## What has just changed

spoken-plays = { words-player } plays { $points }.
spoken-loses = { words-player } loses { words-stones } at { $points }.
