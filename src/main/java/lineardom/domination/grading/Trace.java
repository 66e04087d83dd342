package lineardom.domination.grading;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import lineardom.domination.grading.printout.Grid;
import lineardom.domination.grading.printout.Printout;
import lineardom.domination.grading.printout.Way;
import lineardom.domination.rules.Cell;
import lineardom.domination.rules.Outcome;
import lineardom.domination.rules.Play;
import lineardom.domination.rules.Referee;
import lineardom.domination.rules.Rules;
import lineardom.domination.rules.Turn;

/** The boards of a game as fingerprints, one for each play that changes the board. Cheap to keep and to compare. */
record Trace(List<Long> boards) {
    static Trace of(Rules rules, List<Play> plays) {
        Referee referee = new Referee(rules);
        List<Long> boards = new ArrayList<>();
        byte[] marks = new byte[rules.size() * rules.size()];
        long board = 0;
        for (int play = 0; play < plays.size() && !referee.isOver(); play++) {
            Turn turn = referee.play(plays.get(play));
            if (turn.outcome() instanceof Outcome.Drawn drawn && drawn.gain() > 0) {
                for (Cell cell : drawn.cells()) {
                    int index = referee.board().indexOf(cell);
                    board -= marks[index] == 0 ? 0 : Grid.fingerprintOf(index, marks[index]);
                    marks[index] = Grid.markOf(turn.player());
                    board += Grid.fingerprintOf(index, marks[index]);
                }
                boards.add(board);
            }
        }
        return new Trace(boards);
    }

    static Trace of(Printout printout, Way way) {
        List<Long> boards = new ArrayList<>();
        for (Printout.Shown shown : printout.afterTheStart()) {
            boards.add(shown.grid().read(way).fingerprint());
        }
        return new Trace(boards);
    }

    /** That of the empty board is 0. */
    long last() {
        return boards.isEmpty() ? 0 : boards.get(boards.size() - 1);
    }

    /** The way in which the printout has these boards, or only the last of them. */
    Optional<Way> wayOf(Printout printout) {
        if (printout.showsOneBoard() || printout.afterTheStart().size() == boards.size()) {
            for (Way way : Way.values()) {
                if (printout.last().read(way).fingerprint() == last()
                        && (printout.showsOneBoard() || of(printout, way).boards.equals(boards))) {
                    return Optional.of(way);
                }
            }
        }
        return Optional.empty();
    }

    /** Whether the printed board, read in some way, is one of the boards from {@code from} up to {@code to}. */
    boolean has(Grid printed, int from, int to) {
        for (Way way : Way.values()) {
            if (from >= 0
                    && to <= boards.size()
                    && from < to
                    && boards.subList(from, to).contains(printed.read(way).fingerprint())) {
                return true;
            }
        }
        return false;
    }
}
