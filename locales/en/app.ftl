### The frame around every screen, and what all screens share.

app-learning-now = Learning now: { $name }
