package lineardom.domination.grading.printout;

import java.util.Optional;

/** How one program writes a row of N cells. It is learnt from the output itself, not chosen from a list. */
sealed interface Layout permits VisibleBlanks, DividedCells, SpacedCells {
    int size();

    /** The cells of the row on this line, as X, O and {@link Grid#EMPTY}. */
    Optional<byte[]> rowIn(PrintedLine line);

    /** The same for two layouts that differ only in N. */
    String look();

    /** A 0 here is an O. */
    static byte cellOf(char mark) {
        return (byte) (mark == 'X' || mark == 'x' ? 'X' : 'O');
    }
}
