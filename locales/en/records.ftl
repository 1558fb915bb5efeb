### Why a game record or a position cannot be read.
