package lineardom.domination.grading.verdict;

import java.util.Optional;
import lineardom.domination.grading.expected.BoardOrientation;

/**
 * The orientation in which a printed game was read, and its first mistake, if it has one.
 *
 * @param swapped whether it would be right with rows and columns swapped
 */
record ComparisonResult(BoardOrientation orientation, Optional<Mistake> mistake, boolean swapped) {}
