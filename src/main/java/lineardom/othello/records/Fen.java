package lineardom.othello.records;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import lineardom.io.UserError;
import lineardom.othello.rules.Piece;
import lineardom.othello.rules.Square;

/**
 * Reads and writes a starting position in the FEN tag of a PGN file, in the form that the engine Edax uses. The rows
 * run from 8 down to 1, with {@code p} for Black, {@code P} for White and a digit for a run of empty squares. The side
 * to move comes next, so the standard start begins {@code 8/8/8/3pP3/3Pp3/8/8/8 b}.
 */
final class Fen {
    private Fen() {}

    static Snapshot read(String fen) {
        String[] fields = fen.strip().split(" +");
        List<String> rows = new ArrayList<>();
        for (String row : fields[0].split("/")) {
            rows.add(
                    0,
                    Pattern.compile("[1-8]").matcher(row).replaceAll(run -> "-".repeat(Integer.parseInt(run.group()))));
        }
        boolean hasSideToMove = fields.length >= 2 && fields[1].matches("[bw]");
        boolean hasBoard = rows.size() == Square.SIDE && rows.stream().allMatch(row -> row.matches("[-pP]{8}"));
        if (!hasSideToMove || !hasBoard) {
            throw new UserError("the FEN must be 8 rows of 8 squares (p, P or a count of empty ones), then b or w");
        }
        return PositionText.read(String.join("", rows).replace('p', 'X').replace('P', 'O') + fields[1], List.of());
    }

    static String write(Snapshot start) {
        String squares =
                PositionText.write(start).replace('X', 'p').replace('O', 'P').replace('*', '-');
        String rows = IntStream.range(0, Square.SIDE)
                .mapToObj(row -> squares.substring(56 - 8 * row, 64 - 8 * row))
                .collect(joining("/"));
        return Pattern.compile("-+")
                        .matcher(rows)
                        .replaceAll(run -> String.valueOf(run.group().length()))
                + (start.toMove() == Piece.BLACK ? " b" : " w") + " - - 0 1";
    }
}
