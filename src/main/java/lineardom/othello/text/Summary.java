package lineardom.othello.text;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.Comparator;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import lineardom.io.Words;
import lineardom.othello.records.GameRecord;
import lineardom.othello.rules.Piece;

/** What follows a review's rows: each side's mistakes, a graph, and how the game was decided. */
record Summary(GameRecord game, List<Judged> rows) {
    private static final int WORST_LISTED = 3;
    private static final int GRAPH_ROWS_A_SIDE = 4;

    String text() {
        return String.join(
                "\n",
                mistakesOf(Piece.BLACK),
                mistakesOf(Piece.WHITE),
                "",
                graph(),
                "",
                depths(),
                nameOf(Piece.BLACK) + " against " + nameOf(Piece.WHITE) + ": " + result(),
                turningPoint());
    }

    private String mistakesOf(Piece side) {
        List<Judged> own = rows.stream().filter(row -> row.side() == side).toList();
        List<Judged> worst = own.stream()
                .filter(Judged::isAMistake)
                .sorted(Comparator.comparingDouble(row -> -row.loss()))
                .limit(WORST_LISTED)
                .toList();
        return side.colour() + "'s total loss: "
                + Values.of(own.stream().mapToDouble(Judged::loss).sum(), false).substring(1)
                + (worst.isEmpty() ? "; no clear mistake" : "; worst moves: ")
                + worst.stream()
                        .map(row -> row.name() + " (" + row.lossText() + ")")
                        .collect(joining(", "))
                + worst.stream().map(row -> "\n  " + betterThan(row)).collect(joining());
    }

    private static String betterThan(Judged row) {
        return "Instead of " + row.name() + ": " + Values.spaced(row.best().line());
    }

    private String depths() {
        IntSummaryStatistics plies = rows.stream()
                .filter(row -> !row.best().exact())
                .mapToInt(row -> row.best().plies())
                .summaryStatistics();
        return plies.getCount() == 0
                ? "Every value is exact."
                : "Values that are not exact are from depth " + plies.getMin()
                        + (plies.getMax() > plies.getMin() ? " to " + plies.getMax() : "") + ".";
    }

    private String nameOf(Piece side) {
        return BoardText.briefName(game.board().player(side));
    }

    private String result() {
        return game.anyResult()
                .map(result -> result.inPgn() + ", "
                        + List.of("White won", "a tie", "Black won").get(result.sign() + 1))
                .orElse("unfinished");
    }

    /** The last mistake that gave the board to whoever has it at the end. A lead within the noise is nobody's. */
    private String turningPoint() {
        double end = Math.signum(rows.get(rows.size() - 1).blacksLeadAfter());
        for (int at = rows.size() - 1; at >= 0; at--) {
            Judged row = rows.get(at);
            boolean wasOtherwise = Math.signum(row.blacksLeadBefore()) != end;
            if (wasOtherwise && row.isAMistake() && Math.signum(row.blacksLeadAfter()) == end) {
                return "The move that last changed the winner: " + row.side().colour() + "'s " + row.name() + ", from "
                        + Values.of(row.best().value(), row.best().exact()) + " to "
                        + Values.of(row.played().value(), row.best().exact()) + ".\n  " + betterThan(row);
            }
            if (wasOtherwise && Math.abs(row.blacksLeadBefore()) > row.noise()) {
                return "No one move changed the winner: the lead slipped away from move " + row.number() + " on.";
            }
        }
        return "No one move changed the winner.";
    }

    /** A column for each move, from the middle line toward whoever leads after it. */
    private String graph() {
        double[] leads = rows.stream().mapToDouble(Judged::blacksLeadAfter).toArray();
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
