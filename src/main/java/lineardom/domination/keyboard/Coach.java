package lineardom.domination.keyboard;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lineardom.console.Palette;
import lineardom.console.Terminal;
import lineardom.domination.computer.Opponent;
import lineardom.domination.computer.Situation;
import lineardom.domination.computer.Survey;
import lineardom.domination.rules.Board;
import lineardom.domination.rules.Cell;
import lineardom.domination.rules.Direction;
import lineardom.domination.rules.Fault;
import lineardom.domination.rules.Line;
import lineardom.domination.rules.Outcome;
import lineardom.domination.rules.Play;
import lineardom.domination.rules.RecentEnds;
import lineardom.domination.rules.Referee;
import lineardom.domination.rules.Rules;
import lineardom.domination.text.BoardPainter;
import lineardom.domination.text.BoardPicture;
import lineardom.domination.text.Explanation;
import lineardom.domination.text.PlayReader;
import lineardom.domination.text.RulesText;
import lineardom.domination.text.Transcript;
import lineardom.io.UserError;
import lineardom.io.Words;
import lineardom.play.Guide;
import lineardom.search.Level;

/** What a player at the keyboard is told, so that the game can be learnt from the screen alone. */
final class Coach implements Guide<Play> {
    private static final int BEST_LISTED = 5;
    private static final int LARGEST_COUNTED = 30;
    private static final List<String> WORDS = List.of("try", "why", "explain");
    private static final int LONGEST_LIST = 60;
    private static final int MOST_DIRECTIONS = 100;
    private static final String INTRODUCTION = """
            Type a line's two ends as row column row column, such as 1 1 3 2.
            Also: pass, try, hint, undo, save, quit, and help for the rules and the rest.
            """;
    private static final String COMMANDS = """
              pass          give up your turn        board       the board and directions
              try 1 1 3 2   what a line would do     moves       the lines that gain most
              why, explain  the last play's working  hint        what hard would play
              undo, redo    [N] of your plays        save [FILE] go on with --load FILE
              quit          stop, and count the cells goto N      the board after N plays""";

    private final KeyboardGame match;
    private final Terminal terminal;
    private final Rules rules;
    private final Palette palette;
    private boolean introduced;

    Coach(KeyboardGame match, Terminal terminal, Palette palette) {
        this.match = match;
        this.terminal = terminal;
        this.rules = match.referee().rules();
        this.palette = palette;
    }

    @Override
    public Habit habit() {
        return Habit.QUIET_IN_A_PIPE;
    }

    @Override
    public boolean answer(String verb, String rest) {
        if ("try".equals(verb)) {
            Play play = new PlayReader().read(rest).orElseThrow(() -> new UserError("expected try sr sc er ec"));
            terminal.say(play + ": " + effectOf(play)
                    + (match.referee().preview(play) instanceof Outcome.Drawn drawn
                            ? "\nCells: " + listed(drawn.cells().stream())
                            : ""));
        } else if ("why".equals(verb) || "explain".equals(verb)) {
            List<Play> plays = match.referee().plays();
            if (plays.isEmpty()) {
                terminal.say("Nothing has been played yet.");
            } else {
                int last = plays.size() - 1;
                Explanation.of(plays.get(last), Referee.after(rules, plays.subList(0, last)), terminal::say);
            }
        }
        return WORDS.contains(verb);
    }

    @Override
    public List<String> completions(String verb) {
        return verb.isEmpty() ? WORDS : List.of();
    }

    @Override
    public Optional<String> doubtAbout(Play play) {
        return match.referee().preview(play) instanceof Fault.OffBoard fault
                ? Optional.of(fault.reason() + ", which costs your turn. Play it anyway?")
                : Optional.empty();
    }

    @Override
    public String hint() {
        Opponent.Advice advice = match.adviceOf(Level.HARD);
        Play play = advice.line().get(0);
        String outlook = advice.lead().stream()
                .mapToObj(lead -> "; outlook %+.0f".formatted(lead + 0.0))
                .collect(joining());
        return play + " (" + effectOf(play) + outlook
                + (advice.line().size() > 1 ? " after " + advice.line().get(1) : "") + ")";
    }

    @Override
    public String moves() {
        List<Line> best = new Survey(Situation.of(match.referee())).bestFew(BEST_LISTED);
        if (best.isEmpty()) {
            return "No line is valid, so only pass is left.";
        }
        String count = rules.size() > LARGEST_COUNTED
                ? "Too many lines to count, or pass. The best found:"
                : Words.count(match.referee().validLines().size(), "valid line", "valid lines")
                        + ", or pass. The best now:";
        return count
                + best.stream()
                        .map(line -> "\n  " + line + ": " + effectOf(line))
                        .collect(joining());
    }

    @Override
    public String prompt(Since since) {
        Referee game = match.referee();
        boolean piped = !terminal.keyboard().isInteractive() && !game.plays().isEmpty();
        StringBuilder text = new StringBuilder(introduced || piped ? "" : INTRODUCTION);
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

    @Override
    public String help() {
        return RulesText.of(rules) + "\n" + COMMANDS;
    }

    @Override
    public String board() {
        Referee game = match.referee();
        Map<Direction, Integer> barred = game.validator().barredDirections();
        String directions = barred.entrySet().stream()
                .sorted(Map.Entry.comparingByValue())
                .limit(MOST_DIRECTIONS)
                .map(entry -> "\n  play " + entry.getValue() + ": "
                        + describe(((Line) game.plays().get(entry.getValue() - 1)).direction()))
                .collect(joining());
        return BoardPainter.withBars(
                        BoardPainter.paint(BoardPicture.of(game.board()), List.of(), palette),
                        game.validator().recentEnds())
                + Transcript.scoreLine(game.scorer())
                + "\nDirections used:" + (barred.isEmpty() ? " none" : directions)
                + (barred.size() > MOST_DIRECTIONS ? "\n  and " + (barred.size() - MOST_DIRECTIONS) + " more" : "");
    }

    private String effectOf(Play play) {
        Outcome outcome = match.referee().preview(play);
        if (outcome instanceof Outcome.Drawn drawn) {
            return "marks " + drawn.marked() + ", flips " + drawn.flipped() + ", gains " + drawn.gain();
        }
        return outcome instanceof Fault fault ? "invalid: " + fault.reason() : "gives up the turn";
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
