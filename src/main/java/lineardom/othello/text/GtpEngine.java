package lineardom.othello.text;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import lineardom.io.Output;
import lineardom.io.TextLines;
import lineardom.io.UserError;
import lineardom.io.Words;
import lineardom.othello.computer.Computer;
import lineardom.othello.computer.Limits;
import lineardom.othello.records.GameRecord;
import lineardom.othello.records.Snapshot;
import lineardom.othello.rules.Board;
import lineardom.othello.rules.Piece;
import lineardom.othello.rules.Square;

/**
 * Lets another program play Othello against ours over the Go Text Protocol (GTP), version 2. Each line is a command,
 * and each reply starts with {@code =} for success or {@code ?} for failure: {@code genmove black} may get {@code =
 * d3}. A forced pass may be sent or left implied.
 */
public final class GtpEngine {
    private final Engine engine;
    private final String version;
    private boolean done;

    /** The supported commands, each with the number of arguments that it needs. */
    private enum Request {
        PROTOCOL_VERSION(0),
        NAME(0),
        VERSION(0),
        KNOWN_COMMAND(1),
        LIST_COMMANDS(0),
        QUIT(0),
        BOARDSIZE(1),
        CLEAR_BOARD(0),
        KOMI(1),
        PLAY(2),
        GENMOVE(1),
        SET_GAME(1),
        LIST_GAMES(0),
        UNDO(0),
        SHOWBOARD(0),
        FINAL_SCORE(0),
        TIME_SETTINGS(3),
        TIME_LEFT(3);

        private final int arguments;

        Request(int arguments) {
            this.arguments = arguments;
        }

        static Optional<Request> named(String word) {
            return Arrays.stream(values())
                    .filter(request -> request.word().equals(word))
                    .findFirst();
        }

        String word() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** Creates an engine that calls {@code computer} to choose a move, but only when there is a legal one. */
    public GtpEngine(Board start, String version, Function<Board, Square> computer) {
        this(start, version, (board, seconds) -> computer.apply(board));
    }

    /** The computer is also told how many seconds it may take, which is infinite if no clock is set. */
    public GtpEngine(Board start, String version, BiFunction<Board, Double, Square> computer) {
        this(
                new Engine(
                        GameRecord.from(start),
                        (game, limits) -> new Computer.Choice(computer.apply(game.board(), limits.seconds()))),
                version);
    }

    public GtpEngine(Engine engine, String version) {
        this.engine = engine;
        this.version = version;
    }

    /** Answers each line at once, until {@code quit} or the end of the input. */
    public void serve(TextLines in, Output out) {
        while (!done) {
            String line = in.readAnyLine();
            done = line == null;
            if (!done) {
                boolean tooLong = line.length() > TextLines.MAX_LINE;
                out.print(tooLong ? "? the line is longer than the limit of 4096 characters\n\n" : answer(line));
            }
            out.flush();
        }
    }

    private String answer(String line) {
        String text = Words.trim(Words.withoutComment(line).replaceAll("[\\p{Cntrl}&&[^\t]]", ""));
        if (text.isEmpty()) {
            return "";
        }
        List<String> words = new ArrayList<>(List.of(text.split("\\h+")));
        String id = words.get(0).matches("\\d+") ? words.remove(0) : "";
        try {
            Request request = Request.named(words.isEmpty() ? "" : words.remove(0))
                    .orElseThrow(() -> new UserError("unknown command"));
            require(words.size() >= request.arguments, "syntax error");
            return "=" + id + " " + result(request, words) + "\n\n";
        } catch (UserError failure) {
            return "?" + id + " " + failure.getMessage() + "\n\n";
        }
    }

    private String result(Request request, List<String> words) {
        return switch (request) {
            case PROTOCOL_VERSION -> "2";
            case NAME -> "lineardom";
            case VERSION -> version;
            case KNOWN_COMMAND -> String.valueOf(Request.named(words.get(0)).isPresent());
            case LIST_COMMANDS ->
                Arrays.stream(Request.values()).map(Request::word).collect(joining("\n"));
            case QUIT -> quit();
            case BOARDSIZE -> resize(words.get(0));
            case CLEAR_BOARD -> clear();
            case KOMI -> require(Words.isNumber(words.get(0)), "syntax error");
            case PLAY -> play(colour(words.get(0)), words.get(1));
            case GENMOVE -> generate(colour(words.get(0)));
            case SET_GAME -> require("Othello".equalsIgnoreCase(words.get(0)), "unsupported game");
            case LIST_GAMES -> "Othello";
            case UNDO -> require(engine.undo(), "cannot undo");
            case SHOWBOARD ->
                "\n" + BoardText.draw(engine.game().board()) + "\n"
                        + BoardText.counts(engine.game().board());
            case FINAL_SCORE -> score();
            case TIME_SETTINGS -> {
                engine.clock().set(number(words.get(0)), number(words.get(1)), (int) number(words.get(2)));
                yield "";
            }
            case TIME_LEFT -> {
                engine.clock().setLeft(colour(words.get(0)), number(words.get(1)), (int) number(words.get(2)));
                yield "";
            }
        };
    }

    private String quit() {
        done = true;
        return "";
    }

    private String resize(String size) {
        require(Words.isNumber(size), "syntax error");
        require("8".equals(size), "unacceptable size");
        return clear();
    }

    private String clear() {
        engine.restart();
        return "";
    }

    private String play(Piece colour, String vertex) {
        require(vertex.matches("(?i)pass|[a-z]\\d+"), "syntax error");
        Optional<Square> move = Square.named(vertex);
        return require(
                (move.isPresent() || "pass".equalsIgnoreCase(vertex)) && engine.play(colour, move), "illegal move");
    }

    private String generate(Piece colour) {
        require(engine.mayMove(colour), "it is not " + Words.of(colour) + "'s turn");
        long began = System.nanoTime();
        Optional<Square> move = engine.choose(colour, Limits.NONE).map(Computer.Choice::move);
        engine.clock().spend(colour, (System.nanoTime() - began) / 1e9);
        engine.play(colour, move);
        return move.map(Square::toString).orElse("pass");
    }

    private String score() {
        Snapshot end = engine.game().now();
        require(end.isOver(), "cannot score");
        int lead = end.officialCount(Piece.BLACK) - end.officialCount(Piece.WHITE);
        return lead == 0 ? "0" : (lead > 0 ? "B+" : "W+") + Math.abs(lead);
    }

    private static double number(String word) {
        require(Words.isNumber(word), "syntax error");
        return Double.parseDouble(word);
    }

    private static Piece colour(String word) {
        require(word.matches("(?i)b|black|w|white"), "syntax error");
        return word.matches("(?i)b.*") ? Piece.BLACK : Piece.WHITE;
    }

    /** Fails the command unless the condition holds. It returns the empty reply, which acknowledges a command. */
    private static String require(boolean condition, String failure) {
        if (!condition) {
            throw new UserError(failure);
        }
        return "";
    }
}
