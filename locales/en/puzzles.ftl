### The puzzle trainer, and revision.
