package lineardom.domination.generating;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import lineardom.domination.rules.Cell;
import lineardom.domination.rules.Line;
import lineardom.domination.rules.Play;
import lineardom.domination.rules.Referee;
import lineardom.domination.rules.Rules;
import lineardom.domination.rules.Turn;

/** A move file as it grows, and what its plays test in a way that lasts into the final board. */
final class Draft {
    private final Referee referee;
    private final List<Turn> turns = new ArrayList<>();
    private final List<Play> plays = new ArrayList<>();
    private final List<Test> tests = new ArrayList<>();
    private int lastDrawn;

    /** The witnesses are those that no later line has covered. */
    private record Test(Purpose purpose, int play, Set<Cell> witnesses) {}

    Draft(Rules rules) {
        this.referee = new Referee(rules);
    }

    static Draft of(TestFile file) {
        Draft draft = new Draft(file.rules());
        file.plays().forEach(play -> draft.play(draft.probe((Line) play)));
        return draft;
    }

    Referee referee() {
        return referee;
    }

    TestFile file() {
        return new TestFile(referee.rules(), List.copyOf(plays));
    }

    Probe probe(Line line) {
        return new Probe(referee, turns, line);
    }

    /** Of the plays after the game's end, only the first tests it, since its player is the one to play. */
    void play(Probe probe) {
        plays.add(probe.line());
        List<Cell> drawn = probe.drawn();
        lastDrawn = drawn.stream().anyMatch(cell -> !referee.board().belongsTo(referee.toPlay(), cell))
                ? plays.size()
                : lastDrawn;
        tests.forEach(test -> drawn.forEach(test.witnesses()::remove));
        if (plays.size() == turns.size() + 1) {
            probe.checks()
                    .forEach(check ->
                            tests.add(new Test(check.purpose(), plays.size(), new HashSet<>(check.witnesses()))));
        }
        if (!referee.isOver()) {
            turns.add(referee.play(probe.line()));
        }
    }

    /** Each purpose that is met, with the plays that meet it. */
    Map<Purpose, SortedSet<Integer>> lasting() {
        Map<Purpose, SortedSet<Integer>> lasting = new HashMap<>();
        for (Test test : tests) {
            if (test.purpose().topic() == Topic.GOES_ON
                    ? test.play() < lastDrawn
                    : !test.witnesses().isEmpty()) {
                lasting.computeIfAbsent(test.purpose(), unseen -> new TreeSet<>())
                        .add(test.play());
            }
        }
        return lasting;
    }

    /** For each purpose that is met or about to be, the cells that a later line must not cover all of. */
    Map<Purpose, Set<Cell>> witnesses() {
        Map<Purpose, Set<Cell>> witnesses = new HashMap<>();
        for (Test test : tests) {
            if (test.purpose().topic() == Topic.GOES_ON || !test.witnesses().isEmpty()) {
                witnesses
                        .computeIfAbsent(test.purpose(), unseen -> new HashSet<>())
                        .addAll(test.witnesses());
            }
        }
        return witnesses;
    }
}
