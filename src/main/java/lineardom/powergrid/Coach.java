package lineardom.powergrid;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import lineardom.console.Columns;
import lineardom.console.Palette;
import lineardom.console.Terminal;
import lineardom.io.Echo;
import lineardom.io.UserError;
import lineardom.io.Words;
import lineardom.play.Guide;
import lineardom.play.Request;
import lineardom.powergrid.computer.ComputerPlayer;
import lineardom.powergrid.rules.Action;
import lineardom.powergrid.rules.City;
import lineardom.powergrid.rules.Resource;
import lineardom.powergrid.rules.phase.Bidding;
import lineardom.powergrid.rules.phase.BureaucracyPhase;
import lineardom.powergrid.rules.phase.Phase;
import lineardom.powergrid.setup.ActionText;
import lineardom.powergrid.setup.Names;
import lineardom.powergrid.setup.RecordedGame;
import lineardom.powergrid.view.Display;
import lineardom.powergrid.view.Prompts;
import lineardom.powergrid.view.Reasons;
import lineardom.powergrid.view.Text;

/** What a player is told before each decision, and in answer to a question. */
final class Coach implements Guide<Action> {
    private static final int MOST_MOVES_LISTED = 12;

    /** A bid is likely a slip if it is this much over the least, and twice it too. */
    private static final int FAR_OVER = 20;

    private final RecordedGame game;
    private final Display display;
    private final Terminal terminal;
    private final Palette palette;

    Coach(RecordedGame game, Display display, Terminal terminal, Palette palette) {
        this.game = game;
        this.display = display;
        this.terminal = terminal;
        this.palette = palette;
    }

    @Override
    public Habit habit() {
        return Habit.SAVES_ITSELF;
    }

    @Override
    public String prompt(Since since) {
        if (since != Since.CHANGE) {
            // Nothing has changed, so the whole prompt would only push the answer off the screen.
            return Prompts.again(game.referee(), palette);
        }
        display.showChanges();
        return Prompts.of(game.referee(), palette);
    }

    /** A line may begin with the name of the player whose turn it is, which keeps a file of commands in step. */
    @Override
    public String spelledOut(String line) {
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
    public boolean answer(String verb, String rest) {
        if ("show".equals(verb)) {
            display.show(Words.choice(rest, "what to show", Display.Part.values()));
        }
        return "show".equals(verb);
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
        Action action = ComputerPlayer.choose(game.referee());
        return Text.wrapped(ActionText.write(action) + " (" + Reasons.of(action, game.referee()) + ")");
    }

    @Override
    public String help() {
        return Prompts.help(game.map());
    }

    @Override
    public String undoLimit() {
        return terminal.keyboard().isInteractive()
                ? " since the last draw, or the round before"
                : " in this turn, since the last draw";
    }

    @Override
    public List<String> completions(String verb) {
        return switch (verb) {
            case "" -> List.of("auction", "bid", "discard", "keep", "buy", "build", "run", "auto", "done", "show");
            case "buy", "keep" -> Resource.ALL.stream().map(Resource::toString).toList();
            case "build" -> game.map().cities().stream().map(City::name).toList();
            case "show" -> Stream.of(Display.Part.values()).map(Words::of).toList();
            default -> List.of();
        };
    }

    @Override
    public Optional<String> doubtAbout(Action action) {
        Phase phase = game.referee().phase();
        if (phase.refusalOf(action).isPresent()) {
            return Optional.empty();
        }
        if (action instanceof Action.Auction auction) {
            return doubtAboutBid(auction.bid(), auction.plant());
        }
        if (action instanceof Action.Bid bid && phase instanceof Bidding bidding) {
            return doubtAboutBid(bid.amount(), bidding.bid() + 1);
        }
        return action instanceof Action.Pass
                        && phase instanceof BureaucracyPhase powering
                        && powering.bestPlan().cities() > 0
                ? Optional.of("auto would power "
                        + Text.cities(powering.bestPlan().cities()) + " more. End your turn anyway?")
                : Optional.empty();
    }

    private static Optional<String> doubtAboutBid(int bid, int least) {
        return Optional.of("The least bid is " + least + ". Bid " + bid + "?")
                .filter(question -> bid >= least + FAR_OVER && bid >= 2 * least);
    }
}
