package lineardom.domination.grading.verdict;

import java.util.Optional;
import lineardom.domination.grading.expected.BoardOrientation;

/**
 * The orientation in which a printout was read, and what is wrong with it, if anything.
 *
 * @param swapped whether it would be right with rows and columns swapped
 */
record Finding(BoardOrientation orientation, Optional<Mistake> mistake, boolean swapped) {}
