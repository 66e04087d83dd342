package lineardom.domination.grading.expected;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The move files that a student's output may belong to: the course's, and any that the student wrote. Their correct
 * boards are indexed by hash, so that a printed board can be recognised whatever its file is called.
 */
public final class KnownGames {
    private final List<TestCase> course;
    private final List<TestCase> own;

    /** The course's index is built once and shared by all students. */
    private final List<Index> indexes;

    /** Where in a game a board stands. */
    public enum Stage {
        FIRST,
        BEFORE_THE_LAST,
        LAST
    }

    private static final class Index {
        private final Map<Long, Set<Stage>> stages = new HashMap<>();
        private final Map<Long, List<TestCase>> byLastBoard = new HashMap<>();
        private final Set<Integer> sizes = new HashSet<>();

        Index(List<TestCase> tests) {
            for (TestCase test : tests) {
                List<Long> boards = test.boards();
                for (int at = 0; at < boards.size(); at++) {
                    Set<Stage> found = stages.computeIfAbsent(boards.get(at), unseen -> EnumSet.noneOf(Stage.class));
                    found.add(at == boards.size() - 1 ? Stage.LAST : Stage.BEFORE_THE_LAST);
                    if (at == 0) {
                        found.add(Stage.FIRST);
                    }
                }
                byLastBoard
                        .computeIfAbsent(new BoardSequence(boards).last(), unseen -> new ArrayList<>())
                        .add(test);
                sizes.add(test.size());
            }
        }
    }

    public KnownGames(List<TestCase> course) {
        this(course, List.of(), List.of(new Index(course)));
    }

    private KnownGames(List<TestCase> course, List<TestCase> own, List<Index> indexes) {
        this.course = course;
        this.own = own;
        this.indexes = indexes;
    }

    public KnownGames withOwn(List<TestCase> tests) {
        return new KnownGames(course, tests, List.of(indexes.get(0), new Index(tests)));
    }

    public List<TestCase> courseTests() {
        return course;
    }

    public List<TestCase> ownTests() {
        return own;
    }

    public List<TestCase> all() {
        return Stream.concat(course.stream(), own.stream()).toList();
    }

    public Set<Integer> sizes() {
        return indexes.stream().flatMap(index -> index.sizes.stream()).collect(toSet());
    }

    /** Tells whether the board, in any orientation, is the correct one after some play of a known move file. */
    public boolean has(Grid printed) {
        return has(printed, Stage.BEFORE_THE_LAST) || has(printed, Stage.LAST);
    }

    public boolean has(Grid printed, Stage stage) {
        for (BoardOrientation orientation : BoardOrientation.values()) {
            for (Index index : indexes) {
                if (index.stages
                        .getOrDefault(printed.fingerprint(orientation), Set.of())
                        .contains(stage)) {
                    return true;
                }
            }
        }
        return false;
    }

    /**
     * Returns the move files of the given size that produce the printed boards. The list must not start with the empty
     * board.
     */
    public List<TestCase> shownBy(int size, List<Grid> printed) {
        Set<TestCase> candidates = new LinkedHashSet<>();
        for (Index index : indexes) {
            for (BoardOrientation orientation : BoardOrientation.values()) {
                long last =
                        printed.isEmpty() ? 0 : printed.get(printed.size() - 1).fingerprint(orientation);
                candidates.addAll(index.byLastBoard.getOrDefault(last, List.of()));
            }
        }
        candidates.removeIf(test -> test.size() != size || !test.isShownBy(printed));
        return List.copyOf(candidates);
    }
}
