package lineardom.othello.text;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import lineardom.console.Progress;
import lineardom.console.Terminal;
import lineardom.io.Words;
import lineardom.othello.computer.Expert;
import lineardom.othello.records.GameRecord;
import lineardom.othello.records.Result;
import lineardom.othello.records.Snapshot;
import lineardom.othello.rules.Piece;
import lineardom.othello.rules.Square;

/** Judges each move of a game as {@code expert} would, and sums the game up. */
public final class Review {
    private static final String HEADING = "No  Side   Move  Value  Best  Value  Loss";
    private static final int WORST_LISTED = 3;
    private static final int GRAPH_ROWS_A_SIDE = 4;

    /** Less than for a move in play, since a review searches twice for each of sixty moves. */
    private static final Expert.Budget EACH_MOVE = new Expert.Budget(Expert.WORK * 2 / 3, Expert.EXACT_FROM);

    private final List<Row> rows;

    /** Values are in tenths of a disc, as they are printed, so that each loss is the difference that a reader sees. */
    private record Row(int number, Piece side, Square move, long value, Square best, long bestValue, boolean exact) {
        long loss() {
            return bestValue - value;
        }

        String lossText() {
            return Values.of(loss() / 10.0, exact).substring(1);
        }

        @Override
        public String toString() {
            return String.format(
                    "%2s  %-5s  %-4s  %5s  %-4s  %5s  %4s%s",
                    number,
                    side.colour(),
                    move,
                    Values.of(value / 10.0, exact),
                    best,
                    Values.of(bestValue / 10.0, exact),
                    lossText(),
                    exact ? "  exact" : "");
        }
    }

    private Review(List<Row> rows) {
        this.rows = rows;
    }

    /** With progress shown. A game with no moves is a position. Once it is stopped, what it gives is of no use. */
    public static String of(GameRecord game, Terminal terminal, BooleanSupplier stop) {
        try (Progress progress = new Progress(terminal)) {
            return game.moves().isEmpty()
                    ? of(game.now(), stop)
                    : of(
                            game,
                            EACH_MOVE,
                            stop,
                            move -> progress.update(() -> "Reviewing move " + move + " of "
                                    + game.moves().size()));
        }
    }

    /** The moves share the cores. The listener is told how many have been judged, from any thread. */
    public static String of(GameRecord game, Expert.Budget budget, BooleanSupplier stop, IntConsumer progress) {
        List<Snapshot> positions = game.beforeEachMove();
        Row[] rows = new Row[positions.size()];
        AtomicInteger next = new AtomicInteger();
        IntStream.range(0, rows.length).parallel().forEach(unused -> {
            int i = next.getAndIncrement();
            if (stop.getAsBoolean()) {
                return;
            }
            Expert expert = new Expert(positions.get(i).bits(), budget, stop);
            Expert.Judgement played = expert.of(game.moves().get(i));
            Expert.Judgement best = expert.best();
            rows[i] = new Row(
                    i + 1,
                    positions.get(i).toMove(),
                    played.move(),
                    Math.round(10 * played.value()),
                    best.move(),
                    Math.round(10 * best.value()),
                    best.exact());
            progress.accept(i + 1);
        });
        return stop.getAsBoolean() ? "" : new Review(List.of(rows)).text();
    }

    /** The value of every legal move, the best first. */
    public static String of(Snapshot position, BooleanSupplier stop) {
        if (position.isOver()) {
            return "The game is over: " + Result.of(position).inPgn();
        }
        Snapshot mover = position.afterAnyForfeit();
        return (mover == position ? "" : position.toMove().colour() + " has no move, and passes\n")
                + mover.toMove().colour() + " to move\nMove  Value"
                + new Expert(mover.bits(), Expert.Budget.USUAL, stop)
                        .all().stream()
                                .map(one -> "\n%-4s  %5s%s"
                                        .formatted(
                                                one.move(),
                                                Values.of(one.value(), one.exact()),
                                                one.exact() ? "  exact" : ""))
                                .collect(joining());
    }

    private String text() {
        return HEADING + rows.stream().map(row -> "\n" + row).collect(joining()) + "\n\n" + summaryOf(Piece.BLACK)
                + "\n" + summaryOf(Piece.WHITE) + "\n\n" + graph();
    }

    private String summaryOf(Piece side) {
        List<Row> losses = rows.stream()
                .filter(row -> row.side() == side && row.loss() > 0)
                .sorted(Comparator.comparingLong(row -> -row.loss()))
                .toList();
        String worst = losses.stream()
                .limit(WORST_LISTED)
                .map(row -> row.number() + ". " + row.move() + " (" + row.lossText() + ")")
                .collect(joining(", "));
        return side.colour() + "'s total loss: "
                + Values.of(losses.stream().mapToLong(Row::loss).sum() / 10.0, false)
                        .substring(1) + (worst.isEmpty() ? "" : "; worst moves: " + worst);
    }

    /** A column for each move, from the middle line toward whoever leads after it. */
    private String graph() {
        double[] leads = rows.stream()
                .mapToDouble(row -> (row.side() == Piece.BLACK ? row.value() : -row.value()) / 10.0)
                .toArray();
        int step = Math.max(
                1, (int) Math.ceil(Arrays.stream(leads).map(Math::abs).max().orElse(0) / GRAPH_ROWS_A_SIDE));
        StringBuilder text = new StringBuilder("Black's lead in discs, after each move");
        for (int level = GRAPH_ROWS_A_SIDE; level >= -GRAPH_ROWS_A_SIDE; level--) {
            StringBuilder line = new StringBuilder("%3s |".formatted(Words.signed(level * step)));
            for (double lead : leads) {
                boolean reaches = Integer.signum(level) * lead / step >= Math.abs(level) - 0.5;
                line.append(level == 0 ? '-' : !reaches ? ' ' : level > 0 ? 'B' : 'W');
            }
            text.append('\n').append(line.toString().stripTrailing());
        }
        return (text + "\n     "
                        + IntStream.rangeClosed(1, leads.length / 10)
                                .mapToObj(ten -> "%10s".formatted(10 * ten))
                                .collect(joining()))
                .stripTrailing();
    }
}
