### Exercises: verdicts, their reasons, and hints.
