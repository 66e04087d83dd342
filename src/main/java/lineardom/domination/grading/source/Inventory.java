package lineardom.domination.grading.source;

import java.util.OptionalInt;
import java.util.Set;

/**
 * The facts about a student's files that are kept after grading, for deductions and for spotting identical work.
 *
 * @param ownTests how many move files of their own they handed in, if their files could be listed
 * @param sources a digest of each source file, by which copies are found
 * @param outputs a digest of each saved output that has boards
 */
public record Inventory(OptionalInt ownTests, Set<String> sources, Set<String> outputs) {
    public static final Inventory EMPTY = new Inventory(OptionalInt.empty(), Set.of(), Set.of());
}
