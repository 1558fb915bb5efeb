### Assignments, the student's list, and marking.
