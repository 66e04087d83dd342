package lineardom.domination.text;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import lineardom.console.Palette;
import lineardom.console.Show;
import lineardom.domination.rules.Board;
import lineardom.domination.rules.Cell;
import lineardom.domination.rules.Ending;
import lineardom.domination.rules.Fault;
import lineardom.domination.rules.Outcome;
import lineardom.domination.rules.Player;
import lineardom.domination.rules.RecentEnds;
import lineardom.domination.rules.Rules;
import lineardom.domination.rules.Scorer;
import lineardom.domination.rules.Turn;
import lineardom.io.Output;

/**
 * Prints a game as text, which is the main output of the program: a title, then each play with the board and score
 * after it, and then the result. {@link Show} may leave parts out. Call {@link #open}, then {@link #add} for each play,
 * and then {@link #close}. Graders compare transcripts byte for byte, so no word or space may change.
 */
public final class Transcript {
    private final Output out;
    private final Show show;
    private final Rules rules;
    private final Palette palette;
    private BoardPicture picture;

    /** Only the deprecated {@link #markBars} sets this. */
    private Optional<Supplier<RecentEnds>> bars = Optional.empty();

    public Transcript(Output out, Show show, Rules rules, Palette palette) {
        this.palette = palette;
        this.out = out;
        this.show = show;
        this.rules = rules;
    }

    /** @deprecated Draw a board that shows its barred rows and columns with {@link BoardPainter#withBars}. */
    @Deprecated
    public void markBars(Supplier<RecentEnds> recent) {
        bars = Optional.of(recent);
    }

    public void open() {
        if (show != Show.SCORE) {
            out.line("Linear Domination: " + rules.size() + "x" + rules.size() + " board, K=" + rules.window()
                    + Settings.write(rules, ", ") + "\n");
        }
        if (show == Show.ALL) {
            picture = new BoardPicture(rules.size());
            printBoard(List.of());
            out.line("");
        }
    }

    public void add(Turn turn, Scorer score) {
        if (show == Show.PLAYS) {
            out.line(describe(turn));
        }
        if (show != Show.ALL) {
            return;
        }
        List<Cell> line = turn.outcome() instanceof Outcome.Drawn drawn ? drawn.cells() : List.of();
        picture.mark(turn.player(), line);
        out.line(describe(turn));
        printBoard(line);
        out.line(scoreLine(score) + "\n");
    }

    /** @deprecated Use {@link #jump}. */
    @Deprecated
    public void undo(int nextPlay, Board board, Scorer score) {
        jump("Undo: back to", nextPlay, board, score);
    }

    /** Prints the position that an undo or a goto has led to. {@code how} is the start of its heading. */
    public void jump(String how, int nextPlay, Board board, Scorer score) {
        if (show == Show.ALL || show == Show.PLAYS) {
            out.line(how + " play " + nextPlay);
        }
        if (show == Show.ALL) {
            picture = BoardPicture.of(board);
            printBoard(List.of());
            out.line(scoreLine(score) + "\n");
        }
    }

    public static String scoreLine(Scorer score) {
        return "Score: " + describe(score);
    }

    public void close(Ending ending, Board board, Scorer score) {
        if (show == Show.FINAL) {
            picture = BoardPicture.of(board);
            printBoard(List.of());
        }
        if (show == Show.FINAL || show == Show.PLAYS) {
            out.line("");
        }
        out.line("Game over: " + ending.reason(rules));
        out.line("Final score: " + describe(score));
        out.line("Winner: " + (score.leader().isPresent() ? score.leader().get().name() : "none (tie)"));
    }

    private void printBoard(List<Cell> lastLine) {
        if (bars.isPresent()) {
            out.print(BoardPainter.withBars(
                    BoardPainter.paint(picture, lastLine, palette), bars.get().get()));
        } else if (palette == Palette.PLAIN) {
            out.write(picture.bytes());
        } else {
            out.print(BoardPainter.paint(picture, lastLine, palette));
        }
    }

    /** Returns the line that reports a turn, such as {@code Play 2: O passes}. */
    public static String describe(Turn turn) {
        String opening = "Play " + turn.number() + ": " + turn.player().name() + " ";
        if (turn.outcome() instanceof Outcome.Drawn drawn) {
            return opening + turn.play().toString() + " is valid: " + drawn.marked() + " marked, " + drawn.flipped()
                    + " flipped";
        }
        if (turn.outcome() instanceof Fault fault) {
            return opening + turn.play().toString() + " is invalid: " + fault.reason();
        }
        return opening + "passes";
    }

    private static String describe(Scorer score) {
        return "X " + score.of(Player.X) + ", O " + score.of(Player.O);
    }
}
