mod opponent;
