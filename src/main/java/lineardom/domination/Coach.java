package lineardom.domination;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lineardom.console.Palette;
import lineardom.domination.computer.Situation;
import lineardom.domination.computer.Survey;
import lineardom.domination.rules.Board;
import lineardom.domination.rules.Cell;
import lineardom.domination.rules.Direction;
import lineardom.domination.rules.Line;
import lineardom.domination.rules.RecentEnds;
import lineardom.domination.rules.Referee;
import lineardom.domination.rules.Rules;
import lineardom.domination.text.BoardPainter;
import lineardom.domination.text.BoardPicture;
import lineardom.domination.text.RulesText;
import lineardom.domination.text.Transcript;
import lineardom.io.Words;

/** What a player at the keyboard is told, so that the game can be learnt from the screen alone. */
final class Coach {
    private static final int LONGEST_LIST = 60;
    private static final int MOST_DIRECTIONS = 100;
    private static final String INTRODUCTION = """
            Type a line's two ends as row column row column, such as 1 1 3 2.
            Also: pass, undo, hint, board, save FILE, quit, and help for the rules.
            """;
    private static final String COMMANDS = """
              pass       give up your turn        board      show the board and directions
              undo       take back your last play save FILE  save; go on with --resume FILE
              hint       see what hard would play quit       stop, and count the cells""";

    private final Rules rules;
    private final Palette palette;
    private boolean introduced;

    Coach(Rules rules, Palette palette) {
        this.rules = rules;
        this.palette = palette;
    }

    String prompt(Referee game) {
        StringBuilder text = new StringBuilder(introduced ? "" : INTRODUCTION);
        introduced = true;
        Situation situation = Situation.of(game);
        if (rules.window() > 0) {
            text.append(bars(situation)).append('\n');
        }
        boolean onlyPass = new Survey(situation).firstValidLine().isEmpty();
        if (onlyPass || situation.passes() > 0) {
            text.append(onlyPass ? "No line is valid, so only pass is left. " : "")
                    .append(Words.count(rules.passesToEnd() - situation.passes(), "more pass ends", "more passes end"))
                    .append(" the game.\n");
        }
        String player = palette.paint(game.toPlay().name(), BoardPainter.inkOf(game.toPlay()));
        return text + "Play " + (game.plays().size() + 1) + ", " + player + "> ";
    }

    String help() {
        return RulesText.of(rules) + "\n" + COMMANDS;
    }

    String board(Referee game) {
        Map<Direction, Integer> barred = game.validator().barredDirections();
        String directions = barred.entrySet().stream()
                .sorted(Map.Entry.comparingByValue())
                .limit(MOST_DIRECTIONS)
                .map(entry -> "\n  play " + entry.getValue() + ": "
                        + describe(((Line) game.plays().get(entry.getValue() - 1)).direction()))
                .collect(joining());
        return BoardPainter.paint(BoardPicture.of(game.board()), List.of(), palette)
                + Transcript.scoreLine(game.scorer())
                + "\nDirections used:" + (barred.isEmpty() ? " none" : directions)
                + (barred.size() > MOST_DIRECTIONS ? "\n  and " + (barred.size() - MOST_DIRECTIONS) + " more" : "");
    }

    private String bars(Situation situation) {
        RecentEnds recent = situation.validator().recentEnds();
        Board board = situation.board();
        if (rules.ban() == Rules.Ban.CELLS) {
            return "Barred cells: " + listed(cellsOf(board).filter(cell -> recent.playsBarred(cell) > 0));
        }
        if (rules.ban() == Rules.Ban.SAME_END) {
            return "Barred starts: " + listed(cellsOf(board).filter(cell -> recent.playsBarredAsStart(cell) > 0))
                    + "; ends: " + listed(cellsOf(board).filter(cell -> recent.playsBarredAsEnd(cell) > 0));
        }
        return "Barred rows: "
                + listed(IntStream.rangeClosed(1, rules.size())
                        .filter(recent::barsRow)
                        .boxed()) + "; columns: "
                + listed(IntStream.rangeClosed(1, rules.size())
                        .filter(recent::barsColumn)
                        .boxed());
    }

    private static Stream<Cell> cellsOf(Board board) {
        return IntStream.range(0, board.size() * board.size()).mapToObj(board::cellAt);
    }

    private static String listed(Stream<?> places) {
        List<String> names = places.map(String::valueOf).toList();
        String more = names.size() > LONGEST_LIST ? " and " + (names.size() - LONGEST_LIST) + " more" : "";
        return names.isEmpty()
                ? "none"
                : String.join(" ", names.subList(0, Math.min(names.size(), LONGEST_LIST))) + more;
    }

    private static String describe(Direction direction) {
        if (direction.down() == 0 || direction.right() == 0) {
            return direction.down() == 0 ? "along a row" : "down a column";
        }
        return direction.down() + " down, " + Math.abs(direction.right())
                + (direction.right() > 0 ? " right" : " left");
    }
}
