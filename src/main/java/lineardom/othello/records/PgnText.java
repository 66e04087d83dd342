package lineardom.othello.records;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import lineardom.io.Echo;
import lineardom.io.UserError;
import lineardom.othello.rules.Piece;
import lineardom.othello.rules.Square;

/**
 * Writes a game as PGN, with its start as Edax's FEN: rows from 8 down, {@code p} for Black and {@code P} for White.
 */
final class PgnText {
    private PgnText() {}

    /** Passes are left out, since some readers stumble on them. */
    static String of(GameRecord game) {
        if (game.isAnti()) {
            throw new UserError("it is an anti game, and PGN would name the wrong winner; GGF can hold it");
        }
        StringBuilder text = new StringBuilder();
        for (Tag tag : EnumSet.complementOf(EnumSet.of(Tag.TYPE))) {
            game.tag(tag)
                    .or(() -> Optional.of("?").filter(unknown -> tag == Tag.EVENT))
                    .ifPresent(value -> text.append(tagLine(tag.inPgn(), value)));
        }
        String result = game.anyResult().map(Result::inPgn).orElse("*");
        text.append(tagLine("Result", result));
        if (!fenOf(game.start()).equals(fenOf(Snapshot.STANDARD))) {
            text.append(tagLine("FEN", fenOf(game.start())));
        }
        List<Square> unplayable = game.start().unplayableSquares();
        if (!unplayable.isEmpty()) {
            text.append(tagLine(
                    "Unplayable",
                    unplayable.stream().map(Square::toString).collect(joining(","))));
        }
        game.asides().forEach(aside -> text.append(aside.startsWith("[") ? Echo.escaped(aside) + "\n" : ""));
        text.append('\n');
        game.asides().forEach(aside -> text.append(aside.startsWith("{") ? Echo.escaped(aside) + "\n" : ""));
        return text + inPairs(game.moves(), result) + "\n\n";
    }

    static Snapshot startOf(String fen) {
        String[] fields = fen.strip().split(" +");
        List<String> rows = new ArrayList<>();
        for (String row : fields[0].split("/")) {
            rows.add(
                    0,
                    Pattern.compile("[1-8]").matcher(row).replaceAll(run -> "-".repeat(Integer.parseInt(run.group()))));
        }
        if (fields.length < 2
                || !fields[1].matches("[bw]")
                || rows.size() != Square.SIDE
                || !rows.stream().allMatch(row -> row.matches("[-pP]{8}"))) {
            throw new UserError("the FEN must be 8 rows of 8 squares (p, P or a count of empty ones), then b or w");
        }
        return PositionText.read(String.join("", rows).replace('p', 'X').replace('P', 'O') + fields[1], List.of());
    }

    /** Numbered pairs, six to a line, and then the ending. */
    private static String inPairs(List<Square> moves, String ending) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < moves.size(); i++) {
            text.append(i % 2 == 0 ? i / 2 + 1 + ". " : "").append(moves.get(i)).append(i % 12 == 11 ? '\n' : ' ');
        }
        return text + ending;
    }

    private static String fenOf(Snapshot start) {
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

    private static String tagLine(String name, String value) {
        return new PgnTag(name, value, true) + "\n";
    }
}
