### The board: its points by name, and refused moves.

## A point's name for a screen reader: its coordinate, and then all of these that apply

board-point-more = { $name }, { $more }
board-stone = { words-color } stone
board-imagined-stone = imagined { words-color } stone
board-territory = { words-player }'s territory
board-labelled = labelled { $label }
board-empty = empty
board-in-atari = in atari
board-dead = marked dead
board-last-move = last move
board-liberty = liberty
board-forbidden = forbidden by repetition
board-shaded = shaded
board-outlined = outlined
board-outlined-good = outlined in green
board-triangle = triangle
board-square = square
board-circle = circle
board-picked = picked
board-right = right
board-wrong = wrong
board-ringed = ringed
board-outlined-bad = outlined in red

## A refused move

board-off-board = { $point } is not on this board.
board-occupied = There is already a stone at { $point }. Choose an empty point.
board-ko = Taking back at { $point } would repeat the board. That is ko: play somewhere else first.
board-suicide =
    { $stones ->
        [1] A stone at { $point } would have no liberties and capture nothing, so it is not allowed.
       *[other]
            { $point } would leave your { words-stones } with no liberties and capture nothing, so it is
            not allowed.
    }
board-superko =
    { $point } would bring back the board of { $moves_ago ->
        [one] one move
       *[other] { WORDS($moves_ago) } moves
    } ago. No board may appear twice.

## Above the board. $count is $stones, in bold.

board-captured = { words-player } captured { $count }
board-you-captured = You ({ words-player }) captured { $count }

## Choosing a point

board-keys = Arrow keys or a typed coordinate move, Enter chooses, question mark lists the keys
board-tap-again = Tap { $point } again to confirm
board-describe = Describe the position
board-coordinate = A coordinate, such as C3
board-say-liberties = Say its liberties
board-tap-it = Tap it
