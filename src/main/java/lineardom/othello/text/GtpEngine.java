package lineardom.othello.text;

import static java.util.stream.Collectors.joining;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import lineardom.io.Output;
import lineardom.io.TextLines;
import lineardom.io.UserError;
import lineardom.io.Words;
import lineardom.othello.rules.Board;
import lineardom.othello.rules.Piece;
import lineardom.othello.rules.Position;
import lineardom.othello.rules.Square;

/**
 * Answers the Go Text Protocol, version 2, as Othello programs speak it: a forced pass may be sent, or left implied.
 */
public final class GtpEngine {
    private final Board start;
    private final String version;
    private final Function<Board, Square> computer;
    private final Deque<Board> history = new ArrayDeque<>();
    private Board board;
    private boolean done;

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
        FINAL_SCORE(0);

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

    /** The computer is asked only when the side to move has a move. */
    public GtpEngine(Board start, String version, Function<Board, Square> computer) {
        this.start = start;
        this.version = version;
        this.computer = computer;
        this.board = start;
    }

    /** Answers each line at once, until {@code quit} or the end of the input. */
    public void serve(TextLines in, Output out) {
        while (!done) {
            try {
                String line = in.readLine();
                done = line == null;
                out.print(done ? "" : answer(line));
            } catch (TextLines.BadLine bad) {
                out.print("? " + bad.getMessage() + "\n\n");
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
            case UNDO -> undo();
            case SHOWBOARD -> "\n" + BoardText.draw(board) + "\n" + BoardText.counts(board);
            case FINAL_SCORE -> score();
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
        board = start;
        history.clear();
        return "";
    }

    private String play(Piece colour, String vertex) {
        require(vertex.matches("(?i)pass|[a-z]\\d+"), "syntax error");
        Board next = turnOf(colour, "illegal move");
        Optional<Square> move = Square.named(vertex);
        require(
                move.isPresent()
                        ? next.makeMove(move.get()).isEmpty()
                        : "pass".equalsIgnoreCase(vertex) && next.forfeitIfForced(),
                "illegal move");
        commit(next);
        return "";
    }

    private String generate(Piece colour) {
        Board next = turnOf(colour, "it is not " + Words.of(colour) + "'s turn");
        Optional<Square> move = next.forfeitIfForced() ? Optional.empty() : Optional.of(computer.apply(next));
        move.ifPresent(next::makeMove);
        commit(next);
        return move.map(Square::toString).orElse("pass");
    }

    /** A copy with this colour to move, so that a command that then fails has changed nothing. */
    private Board turnOf(Piece colour, String failure) {
        Board next = new Board(board);
        require(next.toMove().piece() == colour || next.forfeitIfForced(), failure);
        return next;
    }

    private void commit(Board next) {
        history.push(board);
        board = next;
    }

    private String undo() {
        require(!history.isEmpty(), "cannot undo");
        board = history.pop();
        return "";
    }

    private String score() {
        require(board.outcome().isPresent(), "cannot score");
        int lead = board.count(Piece.BLACK) - board.count(Piece.WHITE);
        // Empty squares go to the winner, as other engines count them.
        long margin = Math.abs(lead)
                + Square.ALL.stream().map(board::at).filter(Position::canPlay).count();
        return lead == 0 ? "0" : (lead > 0 ? "B+" : "W+") + margin;
    }

    private static Piece colour(String word) {
        require(word.matches("(?i)b|black|w|white"), "syntax error");
        return word.matches("(?i)b.*") ? Piece.BLACK : Piece.WHITE;
    }

    /** Fails the command, or gives the empty result of one that has only to be accepted. */
    private static String require(boolean condition, String failure) {
        if (!condition) {
            throw new UserError(failure);
        }
        return "";
    }
}
