package lineardom.othello.computer;

/** One training example: a position as three bitboards, and the final lead in discs that its mover should expect. */
record Sample(long own, long opposing, long empty, float value) {
    BitBoard board() {
        return new BitBoard(own, opposing, empty);
    }
}
