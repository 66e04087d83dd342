package lineardom.domination.grading.verdict;

import java.util.Optional;
import lineardom.domination.grading.expected.BoardOrientation;

/**
 * The result of comparing a student's boards with the correct ones: the way up and the first player that the boards
 * were taken to have, and the first mistake, if there is one.
 *
 * @param swapped whether it would be right with rows and columns swapped
 */
record ComparisonResult(BoardOrientation orientation, Optional<Mistake> mistake, boolean swapped) {}
