package lineardom.othello.computer;

/** A position, and its value in discs for the side to move. */
record Sample(long own, long opposing, long empty, float value) {
    BitBoard board() {
        return new BitBoard(own, opposing, empty);
    }
}
