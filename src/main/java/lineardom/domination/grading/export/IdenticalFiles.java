package lineardom.domination.grading.export;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import lineardom.domination.grading.source.Inventory;
import lineardom.domination.grading.verdict.StudentResult;
import lineardom.io.Echo;

/**
 * Finds students who handed in byte-identical source files or outputs. Students may work in pairs, so this only adds a
 * note and never changes points.
 */
final class IdenticalFiles {
    private static final int MOST_NAMES = 5;

    private final List<StudentResult> results;
    private final Set<Group> groups = new LinkedHashSet<>();

    /** Students, by their indexes in the results, who share a file of one kind. */
    private record Group(String kind, List<Integer> indexes) {}

    IdenticalFiles(List<StudentResult> results) {
        this.results = results;
        addGroups("source", Inventory::sources);
        addGroups("output", Inventory::outputs);
    }

    /** Returns a line for each group, such as {@code ada, bo: an identical source file}. */
    List<String> lines() {
        return groups.stream()
                .map(group -> namesOf(group.indexes(), MOST_NAMES) + ": an identical " + group.kind() + " file")
                .toList();
    }

    /** Returns the notes on the student at the given index, such as {@code same source as bo}. */
    List<String> notesOn(int index) {
        Map<String, Set<Integer>> others = new LinkedHashMap<>();
        for (Group group : groups) {
            if (Collections.binarySearch(group.indexes(), index) >= 0) {
                others.computeIfAbsent(group.kind(), unseen -> new TreeSet<>()).addAll(group.indexes());
                others.get(group.kind()).remove(index);
            }
        }
        return others.entrySet().stream()
                .map(kind -> "same " + kind.getKey() + " as " + namesOf(kind.getValue(), results.size()))
                .toList();
    }

    /**
     * Groups the students who share a file. A file that more than half the class has, such as starter code, is ignored
     * unless only two students have it.
     */
    private void addGroups(String kind, Function<Inventory, Set<String>> digests) {
        Map<String, List<Integer>> holders = new HashMap<>();
        for (int index = 0; index < results.size(); index++) {
            for (String digest : digests.apply(results.get(index).inventory())) {
                holders.computeIfAbsent(digest, unseen -> new ArrayList<>()).add(index);
            }
        }
        holders.values().stream()
                .filter(indexes -> indexes.size() == 2 || indexes.size() > 2 && 2 * indexes.size() <= results.size())
                .sorted(Comparator.comparing((List<Integer> indexes) -> indexes.get(0))
                        .thenComparing(List::toString))
                .forEach(indexes -> groups.add(new Group(kind, indexes)));
    }

    private String namesOf(Collection<Integer> indexes, int most) {
        String more = indexes.size() > most ? " and " + (indexes.size() - most) + " more" : "";
        return indexes.stream()
                .limit(most)
                .map(index -> Echo.shortened(results.get(index).student().name()))
                .collect(joining(", ", "", more));
    }
}
