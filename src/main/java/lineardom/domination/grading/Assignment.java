package lineardom.domination.grading;

import java.util.List;
import java.util.Optional;
import lineardom.domination.grading.printout.Grid;
import lineardom.domination.grading.printout.Printout;
import lineardom.domination.grading.printout.Way;
import lineardom.domination.rules.Line;
import lineardom.domination.rules.Play;
import lineardom.domination.rules.Referee;
import lineardom.domination.rules.Rules;

/** A move file that outputs are sought for: one of the course's, or a student's own test. */
public final class Assignment {
    private final String name;
    private final Rules rules;
    private final List<Play> plays;
    private final Trace trace;
    private Trace swapped;

    public Assignment(String name, Rules rules, List<Play> plays) {
        this.name = name;
        this.rules = rules;
        this.plays = plays;
        this.trace = Trace.of(rules, plays);
    }

    public String name() {
        return name;
    }

    public Rules rules() {
        return rules;
    }

    public List<Play> plays() {
        return plays;
    }

    int size() {
        return rules.size();
    }

    /** How many of its plays change the board. */
    int boards() {
        return trace.boards().size();
    }

    Grid finalBoard() {
        return Grid.of(Referee.after(rules, plays).board());
    }

    boolean hasTheMovesOf(Rules other, List<Play> otherPlays) {
        return size() == other.size() && rules.window() == other.window() && plays.equals(otherPlays);
    }

    /** Board for board, or by the final board alone. */
    boolean isShownBy(Printout printout) {
        return printout.size() == size() && trace.wayOf(printout).isPresent();
    }

    /** The way in which the printout is right once rows and columns are swapped, as it prints or as it reads. */
    Optional<Way> wayIfSwapped(Printout printout) {
        if (swapped == null) {
            swapped = Trace.of(rules, plays.stream().map(Assignment::swapped).toList());
        }
        for (Way way : Way.values()) {
            Printout undone = printout.with(grid -> grid.read(way).transposed());
            if (trace.wayOf(undone).equals(Optional.of(Way.PLAIN))) {
                return Optional.of(way);
            }
        }
        return swapped.wayOf(printout);
    }

    boolean startsWith(Grid printed) {
        return printed.size() == size() && trace.has(printed, 0, 1);
    }

    /** Whether the board is one that another follows. */
    boolean passesThrough(Grid printed) {
        return printed.size() == size() && trace.has(printed, 0, boards() - 1);
    }

    boolean endsWith(Grid printed) {
        return printed.size() == size() && trace.has(printed, boards() - 1, boards());
    }

    private static Play swapped(Play play) {
        return play instanceof Line line
                ? new Line(line.startColumn(), line.startRow(), line.endColumn(), line.endRow())
                : play;
    }
}
