package lineardom.domination.grading;

import java.util.Optional;
import lineardom.domination.grading.printout.Way;

/**
 * The way in which a printout was read, and what is wrong with it, if anything.
 *
 * @param swapped whether it would be right with rows and columns swapped
 */
public record Finding(Way way, Optional<Mistake> mistake, boolean swapped) {}
