package lineardom.powergrid.keyboard;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import lineardom.console.Palette;
import lineardom.console.Terminal;
import lineardom.io.Columns;
import lineardom.io.Echo;
import lineardom.io.UserError;
import lineardom.io.Words;
import lineardom.play.GameHelp;
import lineardom.play.Request;
import lineardom.powergrid.computer.Computer;
import lineardom.powergrid.rules.Action;
import lineardom.powergrid.rules.City;
import lineardom.powergrid.rules.Resource;
import lineardom.powergrid.rules.phase.Question;
import lineardom.powergrid.setup.ActionText;
import lineardom.powergrid.setup.Names;
import lineardom.powergrid.setup.RecordedGame;
import lineardom.powergrid.view.DecisionText;
import lineardom.powergrid.view.Display;
import lineardom.powergrid.view.Help;
import lineardom.powergrid.view.HintReasons;
import lineardom.powergrid.view.Prompts;

/**
 * The Power Grid side of the dialogue with a person, which the shared session calls. It shows the prompt, expands
 * shortcuts such as {@code 20} for {@code bid 20}, and supplies hints and Tab completions. "The table" is the
 * full-screen display that a terminal gets in place of a line-by-line report.
 */
final class PowerGridHelp implements GameHelp<Action> {
    private static final int MOST_MOVES_LISTED = 12;

    private final RecordedGame game;
    private final Display display;
    private final Terminal terminal;
    private final Palette palette;
    private final Help help;
    private final Computer computer = new Computer();
    private final Screens screens;
    private final InfoCommands infoCommands;

    PowerGridHelp(RecordedGame game, Display display, Terminal terminal, Palette palette) {
        this.game = game;
        this.display = display;
        this.terminal = terminal;
        this.palette = palette;
        this.help = new Help(game.map());
        this.screens = new Screens(terminal.keyboard(), window -> display.screen(game.referee(), window));
        this.infoCommands = new InfoCommands(game, display, terminal, help, screens);
    }

    @Override
    public Optional<String> ask(Since since, String whereabouts) {
        return terminal.keyboard().ask(prompt(since));
    }

    private String prompt(Since since) {
        if (display.usesTable() && since == Since.CHANGE) {
            screens.requestTable();
        }
        screens.drawIfRequested();
        if (since != Since.CHANGE || display.usesTable()) {
            // The decision is already in view, so only the last line of the prompt is needed.
            return Prompts.again(game.referee(), palette);
        }
        display.showChanges();
        return Prompts.of(game.referee(), palette);
    }

    @Override
    public String expandShorthand(String line) {
        String typed = Words.trim(line);
        if (!typed.isEmpty()) {
            screens.noteCommand(Request.of(line).verb().matches("show|map|log|help|rules"));
        }
        boolean isEnterOnTheTable = display.usesTable() && typed.isEmpty() && screens.isTableInView();
        if (isEnterOnTheTable && DecisionText.isOnlyToPass(game.referee())) {
            return "pass";
        }
        boolean isEnterOrBoard = typed.matches("(?i)|board");
        if (display.usesTable() && isEnterOrBoard) {
            screens.turnPage();
            return "";
        }
        String command = withoutName(line);
        if (display.usesTable() && "map".equals(Request.of(command).verb())) {
            return "show " + command;
        }
        boolean isNumbers = Words.trim(command).matches("\\d+( +\\d+)?");
        return isNumbers
                        && terminal.keyboard().isInteractive()
                        && !game.referee().isOver()
                ? verbForNumbers() + command
                : command;
    }

    private String verbForNumbers() {
        return switch (game.referee().phase().question().kind()) {
            case AUCTION -> "auction ";
            case BID -> "bid ";
            case DISCARD -> "discard ";
            default -> "";
        };
    }

    /** Strips the name from a line such as {@code Ada: bid 5}. A wrong name shows that a script is out of step. */
    private String withoutName(String line) {
        int colon = Words.withoutComment(line).indexOf(':');
        if (colon < 0) {
            return line;
        }
        String name = line.substring(0, colon);
        String turn = game.referee().phase().player().name();
        if (Names.samePlayer(name, turn)) {
            return line.substring(colon + 1);
        }
        boolean isPlayer = game.map().seats().stream().anyMatch(player -> Names.samePlayer(name, player.name()));
        if (!isPlayer && "save".equals(Request.of(line).verb())) {
            // The colon is in a file's name.
            return line;
        }
        throw new UserError("it is " + turn + "'s turn, not that of " + Echo.quoted(Words.trim(name)));
    }

    @Override
    public boolean answer(String line) {
        return infoCommands.answer(line);
    }

    @Override
    public String board() {
        return display.table();
    }

    @Override
    public String moves() {
        List<String> commands =
                game.referee().legalActions().stream().map(ActionText::write).toList();
        if (commands.size() <= MOST_MOVES_LISTED) {
            return Columns.fitted("Legal now: ", commands, ",", Columns.WIDTH);
        }
        return Columns.fitted(
                commands.size() + " commands are legal, such as: ",
                commands.subList(0, MOST_MOVES_LISTED),
                ",",
                Columns.WIDTH);
    }

    @Override
    public String hint() {
        Action action = computer.advise(game.referee());
        Question.Kind kind = game.referee().phase().question().kind();
        // The two words mean the same, so the hint uses the one that the prompt offers.
        boolean saysDone = action instanceof Action.Pass && kind != Question.Kind.AUCTION && kind != Question.Kind.BID;
        return (saysDone ? "done" : ActionText.write(action)) + " ("
                + HintReasons.of(action, game.referee(), limitFor(action)) + ")";
    }

    @Override
    public String help() {
        return help.on(game.referee());
    }

    @Override
    public List<String> completions(String verb) {
        return switch (verb) {
            case "" ->
                List.of(
                        "auction", "bid", "discard", "keep", "buy", "build", "run", "auto", "done", "show", "cost",
                        "map", "log", "rules");
            case "help" -> help.words();
            case "buy", "keep" -> Resource.ALL.stream().map(Resource::toString).toList();
            case "build", "cost", "map" ->
                game.map().cities().stream().map(City::name).toList();
            case "show" ->
                Stream.of(
                                Stream.of(Display.Part.values()).map(Words::of),
                                Stream.of("income", "deck"),
                                completions("cost").stream())
                        .flatMap(words -> words)
                        .toList();
            default -> List.of();
        };
    }

    @Override
    public Optional<String> doubtAbout(Action action) {
        return LikelySlips.questionAbout(action, game.referee());
    }

    /** The most that the plant is worth, if the action opens an auction or answers a bid. */
    private OptionalInt limitFor(Action action) {
        if (action instanceof Action.Auction auction) {
            return computer.limitOnOpening(game.referee(), auction);
        }
        return game.referee().phase().question().kind() == Question.Kind.BID
                ? OptionalInt.of(computer.limitIn(game.referee()))
                : OptionalInt.empty();
    }
}
