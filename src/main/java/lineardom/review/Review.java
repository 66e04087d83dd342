package lineardom.review;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import lineardom.io.TextTable;
import lineardom.io.TextTable.Column;
import lineardom.io.Words;

/**
 * Writes the report of the {@code review} command, from moves that a game has already valued. The report has a table of
 * each move beside the best one, each side's worst mistakes, a graph of the lead, and the move that decided the game. A
 * move's <i>loss</i> is the best move's value minus its own.
 *
 * @param rows one row for each move, and at least one
 * @param method a sentence on where the estimates come from
 * @param result a line with the players and the result
 */
public record Review(List<ReviewRow> rows, String method, String result) {
    private static final int WORST_LISTED = 3;
    private static final int GRAPH_ROWS_A_SIDE = 4;
    private static final int GRAPH_COLUMNS = 70;

    public String text() {
        return String.join(
                "\n",
                table(),
                "",
                mistakesOf(scale().firstSide()),
                mistakesOf(scale().secondSide()),
                "",
                graph(),
                "",
                rows.stream().allMatch(ReviewRow::isExact) ? "Every value is exact." : method,
                result,
                turningPoint());
    }

    private Scale scale() {
        return rows.get(0).scale();
    }

    private String table() {
        TextTable table = new TextTable(
                Column.right("No", 0),
                Column.left("Side", 5),
                Column.left("Move", 0),
                Column.right("Value", 0),
                Column.left("Best", 0),
                Column.right("Value", 0),
                Column.right("Loss", 0),
                Column.left("", 0));
        return String.join(
                "\n",
                table.lines(rows.stream()
                        .map(row -> List.of(
                                String.valueOf(row.number()),
                                row.side(),
                                row.played().move(),
                                row.textOf(row.played()),
                                row.best().move(),
                                row.textOf(row.best()),
                                row.lossText(),
                                row.isExact() ? "exact" : ""))));
    }

    private String mistakesOf(String side) {
        List<ReviewRow> own =
                rows.stream().filter(row -> row.side().equals(side)).toList();
        List<ReviewRow> worst = own.stream()
                .filter(ReviewRow::isAMistake)
                .sorted(Comparator.comparingDouble(row -> -row.winningChanceLost()))
                .limit(WORST_LISTED)
                .toList();
        double totalLoss = own.stream().mapToDouble(ReviewRow::loss).sum();
        boolean exact = own.stream().allMatch(ReviewRow::isExact);
        String unsignedLoss = MoveValue.format(totalLoss, exact).substring(1);
        return side + "'s total loss: " + unsignedLoss
                + (worst.isEmpty() ? "; no clear mistake" : "; worst moves: ")
                + worst.stream()
                        .map(row -> row.name() + " (" + row.lossText() + ")")
                        .collect(joining(", "))
                + worst.stream().map(row -> "\n  " + betterLineFor(row)).collect(joining());
    }

    private static String betterLineFor(ReviewRow row) {
        return "Instead of " + row.name() + ": " + row.best().line();
    }

    /**
     * Names the last mistake that handed the game to the side that leads at the end. A lead or a loss within the usual
     * error of the estimates ({@link ReviewRow#noise}) is ignored.
     */
    private String turningPoint() {
        double finalLeader = Math.signum(rows.get(rows.size() - 1).leadAfter());
        for (int at = rows.size() - 1; at >= 0; at--) {
            ReviewRow row = rows.get(at);
            boolean leaderWasDifferent = Math.signum(row.leadBefore()) != finalLeader;
            boolean handedOverTheLead = row.loss() > row.noise() && Math.signum(row.leadAfter()) == finalLeader;
            if (leaderWasDifferent && handedOverTheLead) {
                return "The move that last changed the winner: " + row.side() + "'s " + row.name() + ", from "
                        + row.textOf(row.best()) + " to " + row.textOf(row.played()) + ".\n  " + betterLineFor(row);
            }
            if (leaderWasDifferent && Math.abs(row.leadBefore()) > row.noise()) {
                return "No one move changed the winner: the lead slipped away from move " + row.number() + " on.";
            }
        }
        return "No one move changed the winner.";
    }

    /**
     * Draws a bar chart of the lead after each move. A long game shows moves at regular intervals, to fit the width.
     */
    private String graph() {
        int movesPerColumn = (rows.size() + GRAPH_COLUMNS - 1) / GRAPH_COLUMNS;
        double[] leads = rows.stream()
                .filter(row -> row.number() % movesPerColumn == 0)
                .mapToDouble(ReviewRow::leadAfter)
                .toArray();
        int leadPerRow = Math.max(
                1, (int) Math.ceil(Arrays.stream(leads).map(Math::abs).max().orElse(0) / GRAPH_ROWS_A_SIDE));
        int margin = Math.max(3, Words.signed(GRAPH_ROWS_A_SIDE * leadPerRow).length());
        StringBuilder text =
                new StringBuilder(scale().firstSide() + "'s lead in " + scale().unit() + ", after each move");
        for (int level = GRAPH_ROWS_A_SIDE; level >= -GRAPH_ROWS_A_SIDE; level--) {
            StringBuilder line = new StringBuilder(("%" + margin + "s |").formatted(Words.signed(level * leadPerRow)));
            char letter = (level > 0 ? scale().firstSide() : scale().secondSide()).charAt(0);
            for (double lead : leads) {
                boolean barReachesLevel = Integer.signum(level) * lead / leadPerRow >= Math.abs(level) - 0.5;
                line.append(level == 0 ? '-' : barReachesLevel ? letter : ' ');
            }
            text.append('\n').append(line.toString().stripTrailing());
        }
        String axis = IntStream.rangeClosed(1, leads.length / 10)
                .mapToObj(ten -> "%10s".formatted(10 * ten * movesPerColumn))
                .collect(joining());
        return (text + "\n" + " ".repeat(margin + 2) + axis).stripTrailing();
    }
}
