package lineardom.domination.keyboard;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lineardom.console.Palette;
import lineardom.console.Terminal;
import lineardom.domination.computer.Situation;
import lineardom.domination.computer.Survey;
import lineardom.domination.rules.Board;
import lineardom.domination.rules.Cell;
import lineardom.domination.rules.Play;
import lineardom.domination.rules.RecentEnds;
import lineardom.domination.rules.Referee;
import lineardom.domination.rules.Rules;
import lineardom.domination.text.BoardPainter;
import lineardom.io.Words;

/**
 * Builds the text that is shown before each play at the keyboard. It lists what earlier plays have <i>barred</i>
 * (forbidden to the next line), warns if passes are about to end the game, and ends with whose turn it is.
 */
final class Prompt {
    private static final int LONGEST_LIST = 60;
    private static final String INTRODUCTION = """
            Type a line's two ends as row column row column, such as 1 1 3 2.
            Also: pass, try, hint, undo, save, quit, and help for the rules and the rest.
            """;

    private final KeyboardGame match;
    private final Terminal terminal;
    private final Palette palette;
    private boolean introduced;
    private boolean offersToPassToTheEnd;

    Prompt(KeyboardGame match, Terminal terminal, Palette palette) {
        this.match = match;
        this.terminal = terminal;
        this.palette = palette;
    }

    /** Returns the introduction the first time, and after that an empty string. */
    String introduction() {
        boolean piped =
                !terminal.keyboard().isInteractive() && !match.referee().plays().isEmpty();
        String text = introduced || piped ? "" : INTRODUCTION;
        introduced = true;
        return text;
    }

    /**
     * While the player is looking at an earlier position, {@code whereabouts} says which one. Otherwise it is empty.
     */
    String text(String whereabouts) {
        Referee game = match.referee();
        List<String> lines = new ArrayList<>();
        // A board on a terminal shows the barred rows and columns itself.
        boolean boardShowsTheBars = match.drawsTheBoard() && game.rules().ban() == Rules.Ban.ROWS_AND_COLUMNS;
        if (game.rules().window() > 0 && !boardShowsTheBars) {
            lines.add(barredPlaces(game));
        }
        if (match.drawsTheBoard() && !game.validator().barredDirections().isEmpty()) {
            lines.add(directionsUsed(game));
        }
        lines.add(whereabouts.isEmpty() ? passWarning(game) : whereabouts);
        offersToPassToTheEnd = whereabouts.isEmpty() && terminal.keyboard().isInteractive() && onlyPassesAreLeft(game);
        lines.add("Play " + (game.plays().size() + 1) + ", "
                + palette.paint(game.toPlay().name(), BoardPainter.inkOf(game.toPlay())) + "> ");
        lines.removeIf(String::isEmpty);
        return String.join("\n", lines);
    }

    /** Tells whether the latest prompt said that Enter makes all the remaining passes. */
    boolean offersToPassToTheEnd() {
        return offersToPassToTheEnd;
    }

    /** Tells whether no line is valid now, and none would become valid before passes ended the game. */
    private static boolean onlyPassesAreLeft(Referee game) {
        Referee later = game.copy();
        while (!later.isOver() && !hasAValidLine(later)) {
            later.play(Play.PASS);
        }
        return later.isOver();
    }

    static String listed(Stream<?> places) {
        List<String> names = places.map(String::valueOf).toList();
        String more = names.size() > LONGEST_LIST ? " and " + (names.size() - LONGEST_LIST) + " more" : "";
        return names.isEmpty()
                ? "none"
                : String.join(" ", names.subList(0, Math.min(names.size(), LONGEST_LIST))) + more;
    }

    private String passWarning(Referee game) {
        boolean onlyPass = !hasAValidLine(game);
        if (onlyPass && terminal.keyboard().isInteractive() && onlyPassesAreLeft(game)) {
            return "No line can ever be drawn again. Press Enter to pass to the end of the game.";
        }
        return !onlyPass && game.passes() == 0
                ? ""
                : (onlyPass ? "No line is valid, so only pass is left. " : "")
                        + Words.count(game.rules().passesToEnd() - game.passes(), "more pass ends", "more passes end")
                        + " the game.";
    }

    private static boolean hasAValidLine(Referee game) {
        return new Survey(Situation.of(game)).firstValidLine().isPresent();
    }

    /**
     * Lists the barred directions on one line, since the screen has no room for more. If they do not fit, it refers the
     * player to the {@code board} command.
     */
    private String directionsUsed(Referee game) {
        String all = game.validator().barredDirections().entrySet().stream()
                .sorted(Map.Entry.comparingByValue())
                .map(barred -> barred.getKey().down() + ":" + barred.getKey().right())
                .collect(joining(" ", "Directions used up (down:right): ", ""));
        int width = terminal.keyboard().window().columns() - 1;
        String more = " ... (see board)";
        return all.length() <= width ? all : all.substring(0, all.lastIndexOf(' ', width - more.length())) + more;
    }

    private static String barredPlaces(Referee game) {
        RecentEnds recent = game.validator().recentEnds();
        Board board = game.board();
        return switch (game.rules().ban()) {
            case CELLS -> "Barred cells: " + listed(cellsOf(board).filter(cell -> recent.playsBarred(cell) > 0));
            case SAME_END ->
                "Barred starts: " + listed(cellsOf(board).filter(cell -> recent.playsBarredAsStart(cell) > 0))
                        + "; ends: " + listed(cellsOf(board).filter(cell -> recent.playsBarredAsEnd(cell) > 0));
            case ROWS_AND_COLUMNS ->
                "Barred rows: "
                        + listed(IntStream.rangeClosed(1, board.size())
                                .filter(recent::barsRow)
                                .boxed()) + "; columns: "
                        + listed(IntStream.rangeClosed(1, board.size())
                                .filter(recent::barsColumn)
                                .boxed());
        };
    }

    private static Stream<Cell> cellsOf(Board board) {
        return IntStream.range(0, board.size() * board.size()).mapToObj(board::cellAt);
    }
}
