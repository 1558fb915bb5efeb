### The course: its map, and the steps of a lesson.

## The last hint, where a button is the answer

lesson-hint-pass = Press Pass.
lesson-hint-check = The marking is right as it is. Press Check.

## When something goes wrong

lesson-worker-failed = The computer could not think just now. Check the connection, and try again.
