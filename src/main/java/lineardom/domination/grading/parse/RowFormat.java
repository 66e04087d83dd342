package lineardom.domination.grading.parse;

import java.util.Optional;

/** One way in which a program might write a row of cells. */
sealed interface RowFormat permits VisibleCells, DividedCells, SpacedCells {
    CellSymbols cellSymbols();

    /** The row on this line, if it has one. */
    Optional<Row> rowIn(String line);

    /** The format in words, for {@code --why}. */
    String describe();
}
