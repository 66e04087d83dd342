package lineardom.domination.rules;

/** The two players. X plays first, and turns alternate whether or not a play is valid. */
public enum Player {
    X,
    O;

    /** Returns who makes the play with this number, counting from 1. */
    public static Player ofPlay(int number) {
        return number % 2 == 1 ? X : O;
    }

    public Player opponent() {
        return this == X ? O : X;
    }
}
