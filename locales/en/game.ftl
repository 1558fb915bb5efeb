### Games: setting up, playing, the coach, counting and the review.
