package lineardom.domination.keyboard;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import lineardom.console.Palette;
import lineardom.console.Terminal;
import lineardom.domination.computer.Opponent;
import lineardom.domination.computer.Situation;
import lineardom.domination.computer.Survey;
import lineardom.domination.rules.Cell;
import lineardom.domination.rules.Direction;
import lineardom.domination.rules.Fault;
import lineardom.domination.rules.Line;
import lineardom.domination.rules.Outcome;
import lineardom.domination.rules.Play;
import lineardom.domination.rules.Referee;
import lineardom.domination.rules.Rules;
import lineardom.domination.rules.Turn;
import lineardom.domination.text.BoardPainter;
import lineardom.domination.text.BoardPicture;
import lineardom.domination.text.Explanation;
import lineardom.domination.text.LinePreview;
import lineardom.domination.text.PlayReader;
import lineardom.domination.text.RulesText;
import lineardom.domination.text.Transcript;
import lineardom.io.UserError;
import lineardom.io.Words;
import lineardom.play.GameHelp;
import lineardom.play.Request;
import lineardom.search.Level;

/**
 * Prompts the player in a game at the keyboard, and answers the commands that ask for information: {@code help}, {@code
 * board}, {@code moves}, {@code hint}, {@code try} and {@code why}. The session that all the games share calls it. With
 * these commands, the game can be learnt without the manual.
 */
final class Coach implements GameHelp<Play> {
    private static final int BEST_LISTED = 5;
    private static final int LARGEST_SIZE_TO_COUNT_LINES = 30;
    private static final List<String> OWN_COMMANDS = List.of("try", "why", "explain");
    private static final int MOST_DIRECTIONS = 100;
    private static final String COMMAND_HELP = """
              pass          give up your turn        board        the board and directions
              try 1 1 3 2   what a line would do     moves        the lines that gain most
              why [N]       the working for a play   hint         what hard would play
              undo, redo    [N] of your plays        save [FILE]  go on with --load FILE
              goto N        look at play N           review       judge every play
              quit          stop, and count the cells""";

    private final KeyboardGame match;
    private final Terminal terminal;
    private final Rules rules;
    private final Palette palette;
    private final Prompt prompt;

    Coach(KeyboardGame match, Terminal terminal, Palette palette) {
        this.match = match;
        this.terminal = terminal;
        this.rules = match.referee().rules();
        this.palette = palette;
        this.prompt = new Prompt(match, terminal, palette);
    }

    @Override
    public Optional<String> ask(Since since, String whereabouts) {
        if (match.drawsTheBoard() && since == Since.CHANGE) {
            terminal.out().print(prompt.introduction());
            remindOfTheLastPlay();
            match.drawBoard();
            terminal.out().line(Transcript.scoreLine(match.referee().scorer()));
        }
        return terminal.keyboard().askIfIdle(() -> prompt.introduction() + prompt.text(whereabouts));
    }

    /**
     * When two people play, this repeats the player's last play if it was invalid, since its report has scrolled away.
     */
    private void remindOfTheLastPlay() {
        List<Play> plays = match.referee().plays();
        int previous = plays.size() - 1;
        if (previous > 0 && match.isHumanPlay(previous) && match.isHumanPlay(previous + 1)) {
            Turn turn = Referee.after(rules, plays.subList(0, previous - 1)).play(plays.get(previous - 1));
            if (turn.outcome() instanceof Fault) {
                terminal.out().line("Before that: " + Transcript.describe(turn));
            }
        }
    }

    @Override
    public String expandShorthand(String line) {
        if (Words.trim(line).isEmpty() && prompt.offersToPassToTheEnd()) {
            match.passToTheEnd();
            return "pass";
        }
        return line;
    }

    @Override
    public boolean answer(String line) {
        Request request = Request.of(line);
        switch (request.verb()) {
            case "try" ->
                preview(new PlayReader()
                        .read(request.rest())
                        .orElseThrow(() -> new UserError("expected try sr sc er ec")));
            case "why", "explain" -> explain(request.rest());
            default -> {
                return false;
            }
        }
        return true;
    }

    private void preview(Play play) {
        Referee game = match.referee();
        List<Cell> cells = game.preview(play) instanceof Outcome.Drawn drawn ? drawn.cells() : List.of();
        if (!cells.isEmpty() && match.drawsTheBoard()) {
            terminal.say(
                    BoardPainter.withBars(
                                    LinePreview.of(game.board(), cells, palette),
                                    game.validator().recentEnds()) + play + ": " + effectOf(play));
        } else {
            terminal.say(play + ": " + effectOf(play)
                    + (cells.isEmpty() ? "" : "\nCells: " + Prompt.listed(cells.stream())));
        }
    }

    /**
     * Explains a play. With no number, a person at a terminal means their own last play, and not the computer's reply.
     */
    private void explain(String typed) {
        List<Play> plays = match.referee().plays();
        if (plays.isEmpty()) {
            terminal.say("Nothing has been played yet.");
            return;
        }
        boolean skipsComputerReply =
                terminal.keyboard().isInteractive() && plays.size() > 1 && !match.isHumanPlay(plays.size());
        int number = typed.isEmpty()
                ? plays.size() - (skipsComputerReply ? 1 : 0)
                : Words.number(typed, "the play's number", 1, plays.size());
        Explanation.of(plays.get(number - 1), Referee.after(rules, plays.subList(0, number - 1)), terminal::say);
    }

    @Override
    public List<String> completions(String verb) {
        return verb.isEmpty() ? OWN_COMMANDS : List.of();
    }

    @Override
    public Optional<String> doubtAbout(Play play) {
        return !match.isAdvancedPlay() && match.referee().preview(play) instanceof Fault fault
                ? Optional.of("That line is invalid: " + fault.reason() + ". Lose your turn?")
                : Optional.empty();
    }

    @Override
    public String hint() {
        Opponent.Advice advice = match.adviceOf(Level.HARD);
        Play play = advice.line().get(0);
        // Adding 0.0 turns a negative zero into a positive one, so that it is not printed as -0.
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
        String count = rules.size() > LARGEST_SIZE_TO_COUNT_LINES
                ? "Too many lines to count, or pass. The best found:"
                : Words.count(match.referee().validLines().size(), "valid line", "valid lines")
                        + ", or pass. The best now:";
        return count
                + best.stream()
                        .map(line -> "\n  " + line + ": " + effectOf(line))
                        .collect(joining());
    }

    @Override
    public String help() {
        return RulesText.of(rules) + "\n" + COMMAND_HELP;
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

    private static String describe(Direction direction) {
        if (direction.down() == 0 || direction.right() == 0) {
            return direction.down() == 0 ? "along a row" : "down a column";
        }
        return direction.down() + " down, " + Math.abs(direction.right())
                + (direction.right() > 0 ? " right" : " left");
    }
}
