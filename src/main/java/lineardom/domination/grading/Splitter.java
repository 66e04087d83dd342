package lineardom.domination.grading;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import lineardom.domination.grading.printout.Grid;
import lineardom.domination.grading.printout.Printout;
import lineardom.domination.grading.printout.Remarks;
import lineardom.domination.rules.Player;

/**
 * Cuts a file into its games. A mark never vanishes, so one that does shows a new game; but a faulty program may lose
 * marks too, so the text and the move files are asked as well.
 */
final class Splitter {
    private final Printout file;
    private final List<Assignment> known;
    private final List<Printout.Shown> boards;
    private final List<Printout> games = new ArrayList<>();

    /** Where the game being read starts, and the last heading seen. */
    private int start;

    private Optional<String> heading = Optional.empty();

    /** Whether this program has been seen to lose marks within a game. */
    private boolean losesMarks;

    private Splitter(Printout file, List<Assignment> known) {
        this.file = file;
        this.known = known;
        this.boards = new ArrayList<>(file.boards());
    }

    /** A game that crashed under its heading before it printed a board is one too. So is a file with no board. */
    static List<Printout> gamesIn(Printout file, List<Assignment> known) {
        Splitter splitter = new Splitter(file, known);
        if (!file.boards().isEmpty()) {
            return splitter.split();
        }
        splitter.addCrashesIn(file.after(), 0);
        return splitter.games.size() > 1 ? splitter.games : List.of(file);
    }

    private List<Printout> split() {
        addCrashesIn(boards.get(0).before(), 1);
        for (int at = 0; at < boards.size(); at++) {
            Printout.Shown shown = boards.get(at);
            if (shown.hasZerosForBlanks()
                    && shown.grid().count(Grid.markOf(Player.O)) == 0
                    && !any(Assignment::endsWith, shown.grid())
                    && any(Assignment::endsWith, shown.grid().filled())) {
                boards.set(at, shown.showing(shown.grid().filled()));
            }
            Optional<String> named = shown.before().heading();
            if (at > 0 && (named.isPresent() && heading.isPresent() && !named.equals(heading) || startsAGame(at))) {
                add(at, shown.before().closing(), 0);
                addCrashesIn(shown.before(), 1);
            }
            heading = named.isPresent() ? named : heading;
        }
        boolean crashedLater = heading.isPresent() && file.after().sections().size() > 1 && file.crashed();
        add(boards.size(), crashedLater ? file.after().closing() : file.after(), file.cutOffAt());
        if (crashedLater) {
            addCrashesIn(file.after(), 0);
        }
        return games;
    }

    private boolean startsAGame(int at) {
        Grid last = boards.get(at - 1).grid();
        Grid next = boards.get(at).grid();
        Remarks between = boards.get(at).before();
        if (last.size() != next.size()) {
            return true;
        }
        boolean alone =
                at - start == 1 || at - start == 2 && boards.get(start).grid().isEmpty();
        if (next.gained(Grid.EMPTY, last) == 0) {
            // A final board may happen to cover all the marks of the one before it.
            return !last.isEmpty()
                    && (alone && !any(Assignment::passesThrough, last) && isFinalAfterFinal(last, next, between)
                            || any(Assignment::startsWith, next) && between.endsAGame());
        }
        if (between.endsAGame() || any(Assignment::startsWith, next)) {
            return true;
        }
        if (next.isEmpty()) {
            return at < boards.size() - 1 || file.crashed();
        }
        boolean split = alone && (!hasOneMark(last) || any(Assignment::endsWith, last) || bothGain(last, next))
                || bothGain(last, next) && any(Assignment::endsWith, next) && any(Assignment::endsWith, last)
                || hasOneMark(next) && at < boards.size() - 1 && !losesMarks && !any(Assignment::passesThrough, last);
        losesMarks |= !split;
        return split;
    }

    private boolean isFinalAfterFinal(Grid last, Grid next, Remarks between) {
        return between.endsAGame()
                || !hasOneMark(last) && bothGain(last, next)
                || any(Assignment::endsWith, next) && (bothGain(last, next) || any(Assignment::endsWith, last));
    }

    private void add(int end, Remarks after, int cutOffAt) {
        List<Printout.Shown> own = new ArrayList<>(boards.subList(start, end));
        Printout.Shown first = own.get(0);
        if (start > 0) {
            Remarks opening = first.before().opening();
            own.set(
                    0,
                    new Printout.Shown(
                            first.grid(), first.line(), first.times(), first.look(), opening, first.between()));
        }
        games.add(new Printout(own, after, cutOffAt, Printout.Strays.NONE));
        start = end;
    }

    /** So many of the last sections are the next board's own. */
    private void addCrashesIn(Remarks text, int owned) {
        List<Remarks> sections = text.sections();
        for (Remarks section : sections.subList(1, Math.max(1, sections.size() - owned))) {
            if (section.showsACrash()) {
                games.add(Printout.of(section));
            }
        }
    }

    private boolean any(BiPredicate<Assignment, Grid> test, Grid grid) {
        return known.stream().anyMatch(game -> test.test(game, grid));
    }

    /** As the board after a first play has. */
    private static boolean hasOneMark(Grid grid) {
        return grid.count(Grid.markOf(Player.X)) == 0 || grid.count(Grid.markOf(Player.O)) == 0;
    }

    /** As no one play makes them. */
    private static boolean bothGain(Grid last, Grid next) {
        return next.gained(Grid.markOf(Player.X), last) > 0 && next.gained(Grid.markOf(Player.O), last) > 0;
    }
}
