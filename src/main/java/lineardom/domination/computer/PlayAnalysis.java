package lineardom.domination.computer;

import static java.util.stream.Collectors.joining;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.function.IntConsumer;
import lineardom.domination.rules.Fault;
import lineardom.domination.rules.Line;
import lineardom.domination.rules.Play;
import lineardom.domination.rules.Player;
import lineardom.domination.rules.Referee;
import lineardom.domination.rules.Rules;
import lineardom.review.MoveValue;
import lineardom.review.ReviewRow;
import lineardom.review.Scale;
import lineardom.search.AlphaBeta;
import lineardom.search.TranspositionTable;

/**
 * Computes the numbers that {@code review} shows: the value of each play of a game, and of the best alternative to it.
 * A value is the lead in cells that the player who moves can expect. It is exact where the solver finishes quickly, and
 * otherwise it is an estimate from the same search that the {@code hard} computer level uses.
 */
public final class PlayAnalysis {
    /**
     * Estimates of neighbouring positions commonly differ by this fraction of the board size N, through noise alone.
     */
    private static final double NOISE_PER_BOARD_SIZE = 0.25;

    private static final int PLAYS_FORESEEN = 3;
    private static final int ESTIMATE_TABLE_BITS = 16;
    private static final int EXACT_TABLE_BITS = 20;

    private final BooleanSupplier stop;

    /** Earlier positions are harder, so once the solver has given up it is not tried again. */
    private boolean solverStillFinishes = true;

    /** Any analysis ends with a {@link CancellationException} soon after {@code stop} becomes true. */
    public PlayAnalysis(BooleanSupplier stop) {
        this.stop = stop;
    }

    /**
     * Analyses a game backward from its end. A play's value is that of the best reply to it, negated, so only the
     * alternatives to it have to be searched, and what is learnt late in the game corrects the earlier values.
     */
    public List<ReviewRow> rowsOf(Rules rules, List<Play> plays, IntConsumer rowsDone) {
        Scale scale = new Scale("X", "O", "cells", rules.size() / 2.0);
        Deque<ReviewRow> rows = new ArrayDeque<>();
        MoveValue bestReply = valueOf(Referee.after(rules, plays));
        for (int number = plays.size(); number > 0; number--) {
            Play play = plays.get(number - 1);
            Referee position = Referee.after(rules, plays.subList(0, number - 1));
            MoveValue played = valueGivenReply(position, play, bestReply);
            MoveValue best =
                    bestExcept(List.of(play), position).map(ValuedPlay::value).orElse(played);
            double noise = best.exact() && played.exact() ? 0 : NOISE_PER_BOARD_SIZE * rules.size();
            rows.addFirst(new ReviewRow(scale, number, Player.ofPlay(number).name(), played, best, noise));
            bestReply = rows.getFirst().best();
            solverStillFinishes &= bestReply.exact();
            rowsDone.accept(rows.size());
        }
        return List.copyOf(rows);
    }

    /** Returns up to {@code most} of the best plays, the best first. The game must not be over. */
    public List<MoveValue> bestFew(Referee position, int most) {
        List<Play> listed = new ArrayList<>();
        List<MoveValue> values = new ArrayList<>();
        while (listed.size() < most) {
            Optional<ValuedPlay> next = bestExcept(listed, position);
            if (next.isEmpty()) {
                break;
            }
            listed.add(next.get().play());
            values.add(next.get().value());
        }
        values.sort(Comparator.comparingDouble(value -> -value.value()));
        return values;
    }

    /** Returns the value of any play, even an invalid one. */
    public MoveValue valueOf(Referee position, Play play) {
        Referee after = position.copy();
        after.play(play);
        return valueGivenReply(position, play, valueOf(after));
    }

    private record ValuedPlay(Play play, MoveValue value) {}

    private static MoveValue valueGivenReply(Referee position, Play play, MoveValue bestReply) {
        String name = play + (position.copy().play(play).outcome() instanceof Fault ? " (invalid)" : "");
        return new MoveValue(name, -bestReply.value(), bestReply.exact(), name);
    }

    /** Returns the position's value for the side to play, with its best play unless the game is over. */
    private MoveValue valueOf(Referee position) {
        return position.isOver()
                ? new MoveValue("", leadIn(position), true, "")
                : bestExcept(List.of(), position).orElseThrow().value();
    }

    /** Returns the best valid line or pass other than the given plays, or nothing if no other can be made. */
    private Optional<ValuedPlay> bestExcept(List<Play> leftOut, Referee position) {
        checkStop();
        Situation situation = Situation.of(position);
        if (position.rules().size() > Opponent.LARGEST_SEARCHED_SIZE) {
            return bestOnALargeBoard(leftOut, position);
        }
        List<Line> lines = LineTable.liveLines(situation);
        long mostPositions = solverStillFinishes ? Opponent.mostPositionsToSolve(situation, lines.size()) : 0;
        if (mostPositions > 0) {
            FastGame game = new FastGame(situation, lines, FastGame.Breadth.FULL).without(leftOut);
            if (game.moves(1).length == 0) {
                return Optional.empty();
            }
            AlphaBeta search = new AlphaBeta(game, new TranspositionTable(EXACT_TABLE_BITS));
            Optional<AlphaBeta.Choice> solved = search.solve(mostPositions, positions -> checkStop());
            if (solved.isPresent()) {
                return Optional.of(resultOf(game, search, solved.get(), true));
            }
            solverStillFinishes = false;
        }
        FastGame game = new FastGame(situation, lines, Opponent.breadthFor(lines)).without(leftOut);
        if (game.moves(1).length == 0) {
            return Optional.empty();
        }
        AlphaBeta search = new AlphaBeta(game, new TranspositionTable(ESTIMATE_TABLE_BITS));
        return Optional.of(resultOf(game, search, search.deepen(2, Opponent.HARD_WORK_BUDGET), false));
    }

    private static ValuedPlay resultOf(FastGame game, AlphaBeta search, AlphaBeta.Choice choice, boolean exact) {
        Play play = game.playOf(choice.move());
        String line = search.line(PLAYS_FORESEEN).stream()
                .map(move -> game.playOf(move).toString())
                .collect(joining(", "));
        return new ValuedPlay(
                play, new MoveValue(play.toString(), (double) choice.value() / FastGame.HALVES, exact, line));
    }

    /** There are too many lines to search, so each of those that gain most is weighed against the best reply found. */
    private static Optional<ValuedPlay> bestOnALargeBoard(List<Play> leftOut, Referee position) {
        Situation situation = Situation.of(position);
        Optional<ValuedPlay> line =
                Opponent.twoPlyCandidates(situation, leftOut.size() + Opponent.LARGE_BOARD_CANDIDATES, new Random(0))
                        .stream()
                        .filter(found -> !isAmong(leftOut, found.line(), position.rules()))
                        .min(Survey.Found.BEST_FIRST)
                        .map(found ->
                                estimate(found.line(), leadIn(position) + (double) found.gain() / FastGame.HALVES));
        return line.isPresent() || leftOut.contains(Play.PASS)
                ? line
                : Optional.of(estimate(Play.PASS, leadIn(position)));
    }

    private static boolean isAmong(List<Play> plays, Line line, Rules rules) {
        return plays.contains(line) || !rules.orderOfEndsMatters() && plays.contains(line.reversed());
    }

    private static ValuedPlay estimate(Play play, double value) {
        return new ValuedPlay(play, new MoveValue(play.toString(), value, false, play.toString()));
    }

    private static int leadIn(Referee position) {
        return position.scorer().of(position.toPlay())
                - position.scorer().of(position.toPlay().opponent());
    }

    private void checkStop() {
        if (stop.getAsBoolean()) {
            throw new CancellationException();
        }
    }
}
