package lineardom.domination.rules;

import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * A line is valid when its ends are on the board, are two cells, make no barred angle with a drawn line, are empty, and
 * were not used by the last K plays. The first of these five tests to fail gives the reason, start before end.
 */
public final class Validator {
    private final Rules rules;
    private final Board board;
    private final RecentEnds recentEnds;
    /** Each barred direction, with the earliest play that barred it. */
    private final Map<Direction, Integer> barredDirections;

    public Validator(Rules rules, Board board) {
        this(rules, board, new RecentEnds(rules, board), new HashMap<>());
    }

    private Validator(Rules rules, Board board, RecentEnds recentEnds, Map<Direction, Integer> barredDirections) {
        this.rules = rules;
        this.board = board;
        this.recentEnds = recentEnds;
        this.barredDirections = barredDirections;
    }

    /** A validator that remembers the same plays, for a copy of the board. */
    public Validator copyFor(Board copy) {
        return new Validator(rules, copy, new RecentEnds(recentEnds, copy), new HashMap<>(barredDirections));
    }

    /** Why the line would be invalid as the next play; empty if it would be valid. */
    public Optional<Fault> faultOf(Line line) {
        Cell start = line.start();
        Cell end = line.end();
        if (!board.contains(start) || !board.contains(end)) {
            return Optional.of(new Fault.OffBoard(board.contains(start) ? end : start));
        }
        if (line.isOneCell()) {
            return Optional.of(new Fault.OneCell());
        }
        Integer barredBy = barredDirections.get(line.direction());
        if (barredBy != null) {
            return Optional.of(new Fault.BarredAngle(rules.angle(), barredBy));
        }
        if (!board.isEmpty(start) || !board.isEmpty(end)) {
            return Optional.of(new Fault.NotEmpty(board.isEmpty(start) ? end : start));
        }
        Optional<Fault> startUsed = recentEnds.faultOf(start);
        return startUsed.isPresent() ? startUsed : recentEnds.faultOf(end);
    }

    /** Every play bars its ends for a while; only a line that was drawn bars a direction. */
    public void remember(Turn turn) {
        recentEnds.add(turn.play());
        if (turn.outcome() instanceof Outcome.Drawn && turn.play() instanceof Line line) {
            barredDirections.putIfAbsent(rules.barredBy(line.direction()), turn.number());
        }
    }

    public RecentEnds recentEnds() {
        return recentEnds;
    }

    /** Each direction that no line may take, with the earliest play that barred it. */
    public Map<Direction, Integer> barredDirections() {
        return Collections.unmodifiableMap(barredDirections);
    }
}
