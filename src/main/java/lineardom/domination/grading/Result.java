package lineardom.domination.grading;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import lineardom.domination.rules.Reading;

/** One student's marks, and the reading that explains them, if one does better than the course's. */
public final class Result {
    private final String student;
    private final List<Mark> marks;
    private final Optional<Agreement> agreement;

    /** A reading by its place, how many outputs it reproduces, and how many other readings reproduce as many. */
    record Agreement(int place, int outputs, int others) {
        Reading reading() {
            return ReadingIndex.READINGS.get(place);
        }
    }

    Result(String student, List<Mark> marks, Optional<Agreement> agreement) {
        this.student = student;
        this.marks = marks;
        this.agreement = agreement;
    }

    public boolean passed() {
        return marks.stream().allMatch(Mark::passed);
    }

    String student() {
        return student;
    }

    List<Mark> marks() {
        return marks;
    }

    long passes() {
        return marks.stream().filter(Mark::passed).count();
    }

    Optional<Agreement> agreement() {
        return agreement;
    }

    /** The student's reading, on a failed row that it reproduces. */
    Optional<Reading> readingOn(Mark mark) {
        return agreement
                .filter(found -> !mark.passed() && mark.readings().get(found.place()))
                .map(Agreement::reading);
    }

    /** The readings that reproduce every output with a board; none if there is no such output. */
    BitSet readingsOfAll() {
        BitSet common = null;
        for (Mark mark : marks) {
            if (mark.passed()
                    || mark.cause()
                            .filter(cause -> cause != Cause.NO_BOARD_FOUND)
                            .isPresent()) {
                common = common == null ? (BitSet) mark.readings().clone() : common;
                common.and(mark.readings());
            }
        }
        return common == null ? new BitSet() : common;
    }
}
