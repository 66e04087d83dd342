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

    /** Students, by their places in the class, who share a file of one kind. */
    private record Group(String kind, List<Integer> places) {}

    IdenticalFiles(List<StudentResult> results) {
        this.results = results;
        addGroups("source", Inventory::sources);
        addGroups("output", Inventory::outputs);
    }

    /** A line for each group, such as {@code ada, bo: an identical source file}. */
    List<String> lines() {
        return groups.stream()
                .map(group -> namesOf(group.places(), MOST_NAMES) + ": an identical " + group.kind() + " file")
                .toList();
    }

    /** The notes on the student at the given place, such as {@code same source as bo}. */
    List<String> notesOn(int place) {
        Map<String, Set<Integer>> others = new LinkedHashMap<>();
        for (Group group : groups) {
            if (Collections.binarySearch(group.places(), place) >= 0) {
                others.computeIfAbsent(group.kind(), unseen -> new TreeSet<>()).addAll(group.places());
                others.get(group.kind()).remove(place);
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
        for (int place = 0; place < results.size(); place++) {
            for (String digest : digests.apply(results.get(place).inventory())) {
                holders.computeIfAbsent(digest, unseen -> new ArrayList<>()).add(place);
            }
        }
        holders.values().stream()
                .filter(places -> places.size() == 2 || places.size() > 2 && 2 * places.size() <= results.size())
                .sorted(Comparator.comparing((List<Integer> places) -> places.get(0))
                        .thenComparing(List::toString))
                .forEach(places -> groups.add(new Group(kind, places)));
    }

    private String namesOf(Collection<Integer> places, int most) {
        String more = places.size() > most ? " and " + (places.size() - most) + " more" : "";
        return places.stream()
                .limit(most)
                .map(place -> Echo.shortened(results.get(place).student().name()))
                .collect(joining(", ", "", more));
    }
}
