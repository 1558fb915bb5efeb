### What the loader and the checker tell an author.
