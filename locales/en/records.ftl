### Why a game record, a diagram or a position cannot be read. Each is a reason, without a capital
### or a full stop, since it may follow a colon or stand in brackets.

## Where the fault is

records-at-line = line { $line }: { $reason }
records-at-column = line { $line }, column { $column }: { $reason }

## SGF files. Names in capitals, such as SZ, are those of the format.

records-too-large = the file is larger than { $megabytes } MB
records-too-deep = variations are nested more than { $most } deep
records-too-many-nodes = the file has more than { $most } nodes
records-too-many-moves = the game has more than { $most } moves
records-encoding = the text is not UTF-8 or UTF-16; save the file as UTF-8
records-no-game = no SGF found: a game begins with "(;"
records-unclosed-value = this "[" is never closed; the file may be cut off
records-missing-value = property { $name } has no value in square brackets
# $sign is in quotes already.
records-unexpected = unexpected { $sign }; a "]" inside a comment must be written "\]"
records-not-go = GM[{ $value }] is a game other than Go
records-bad-size = SZ[{ $value }] is not a square board from 2x2 to 19x19
records-bad-point = { $name }[{ $value }] is not on a { $size }x{ $size } board
records-occupied = move { $number } is played at { $point }, where there is already a stone

## Other formats

records-unknown-format =
    no SGF found, and no Tygem game, WBaduk game or diagram; an SGF game begins with "(;"
# $text is the line, in quotes.
records-bad-line =
    { $expected ->
        [size] { $text } is not a board size from 2 to 19
        [handicap] { $text } is not a handicap that this board has room for
       *[move] { $text } is not a move on this board
    }

## Diagrams in text

records-diagram-unplaced =
    this diagram is not square, and nothing shows where on the board it lies; draw the board's
    edges with | and -
records-diagram-size =
    the diagram's edges are { $drawn } lines apart, but the board is { $size }x{ $size }
records-diagram-repeats = this diagram has move { $number } twice
records-diagram-empty = the diagram has no rows
# $sign is in quotes already.
records-diagram-sign = { $sign } is not X (black), O (white) or . (empty)
records-diagram-too-large = a diagram has at most { $most } rows and columns
records-diagram-ragged = this row has { $found } points, but the first has { $expected }
records-diagram-not-square =
    the diagram is { $width } wide and { $height } high, but a board is square
records-diagram-does-not-fit = from { $origin }, the diagram runs off a { $size }x{ $size } board

## Boards and moves

records-board-size = a board has from { $least } to { $most } lines, not { $size }
records-no-liberties = the group at { $points } has no liberties, so it cannot be on the board
records-illegal =
    { $why ->
        [outside] illegal move: off the board
        [occupied] illegal move: occupied
        [suicide] illegal move: suicide
        [ko] illegal move: ko
       *[superko] illegal move: superko
    }

## Single values. $text is in quotes already. Files spell the colours in English.

records-bad-notation =
    { $expected ->
        [color] { $text } is not a colour: write black or white
        [area] { $text } is not an area: write two opposite corners, like A1-G6
        [komi] { $text } is not a komi: write a number from -1000 to 1000, like 7.5
       *[point]
            { $text } is not a point: write a column from A to T (there is no I) and a row from 1
            to 19, like C3
    }
