package lineardom.domination.grading.parse;

import java.util.Optional;

/**
 * One way in which a student's program might print a row of the board, such as {@code X . O} or {@code |X| |O|}. The
 * assignment fixes no format, so the parser tries many and keeps the one that fits the output best.
 */
sealed interface RowFormat permits VisibleCells, DividedCells, SpacedCells {
    CellSymbols cellSymbols();

    /** Returns the row on this line, if it has one. */
    Optional<Row> rowIn(String line);

    /** Returns the format in words, for {@code --why}. */
    String describe();
}
