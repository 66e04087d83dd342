package lineardom.domination.grading.expected;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import lineardom.domination.rules.Cell;
import lineardom.domination.rules.Outcome;
import lineardom.domination.rules.Play;
import lineardom.domination.rules.Rules;
import lineardom.domination.rules.Turn;

/**
 * The boards of a game, one for each play that changes the board. Each is kept only as a 64-bit hash (a fingerprint),
 * so that a student's output can be compared with many games cheaply.
 */
public record BoardSequence(List<Long> boards) {
    public static BoardSequence of(Rules rules, List<Play> plays) {
        return of(rules, new Replay(rules, plays, Set.of()));
    }

    static BoardSequence of(Rules rules, Replay game) {
        List<Long> boards = new ArrayList<>();
        byte[] marks = new byte[rules.size() * rules.size()];
        Arrays.fill(marks, Grid.EMPTY);
        long board = 0;
        while (game.goesOn()) {
            Turn turn = game.play();
            if (turn.outcome() instanceof Outcome.Drawn drawn && drawn.gain() > 0) {
                for (Cell cell : drawn.cells()) {
                    int index = game.board().indexOf(cell);
                    board -= Grid.fingerprintOf(rules.size(), index, marks[index]);
                    marks[index] = Grid.markOf(turn.player());
                    board += Grid.fingerprintOf(rules.size(), index, marks[index]);
                }
                boards.add(board);
            }
        }
        return new BoardSequence(boards);
    }

    public static BoardSequence of(List<Grid> printed, BoardOrientation orientation) {
        return new BoardSequence(
                printed.stream().map(grid -> grid.fingerprint(orientation)).toList());
    }

    /** Returns the final board's fingerprint. That of an empty board is 0. */
    public long last() {
        return boards.isEmpty() ? 0 : boards.get(boards.size() - 1);
    }

    /**
     * Returns the orientation in which the printed boards equal this sequence. A single printed board need only equal
     * the last.
     */
    public Optional<BoardOrientation> orientationOf(List<Grid> printed) {
        for (BoardOrientation orientation : BoardOrientation.values()) {
            long end = printed.isEmpty() ? 0 : printed.get(printed.size() - 1).fingerprint(orientation);
            if (end == last()
                    && (printed.size() <= 1 || of(printed, orientation).equals(this))) {
                return Optional.of(orientation);
            }
        }
        return Optional.empty();
    }
}
