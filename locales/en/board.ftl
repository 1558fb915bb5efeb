### The board: its points by name, and refused moves.
