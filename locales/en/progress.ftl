### Progress, learners, and the progress file.
