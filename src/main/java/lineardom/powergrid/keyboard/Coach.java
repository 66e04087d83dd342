package lineardom.powergrid.keyboard;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.Stream;
import lineardom.console.Palette;
import lineardom.console.Terminal;
import lineardom.console.Window;
import lineardom.io.Columns;
import lineardom.io.Echo;
import lineardom.io.UserError;
import lineardom.io.Words;
import lineardom.play.GameHelp;
import lineardom.play.Request;
import lineardom.powergrid.computer.Computer;
import lineardom.powergrid.rules.Action;
import lineardom.powergrid.rules.City;
import lineardom.powergrid.rules.Fuel;
import lineardom.powergrid.rules.FuelledCapacity;
import lineardom.powergrid.rules.LeastBid;
import lineardom.powergrid.rules.PlantCard;
import lineardom.powergrid.rules.Player;
import lineardom.powergrid.rules.Resource;
import lineardom.powergrid.rules.phase.Question;
import lineardom.powergrid.setup.ActionText;
import lineardom.powergrid.setup.Names;
import lineardom.powergrid.setup.RecordedGame;
import lineardom.powergrid.view.CostQuote;
import lineardom.powergrid.view.DecisionText;
import lineardom.powergrid.view.DeckView;
import lineardom.powergrid.view.Display;
import lineardom.powergrid.view.Help;
import lineardom.powergrid.view.MapPages;
import lineardom.powergrid.view.Prompts;
import lineardom.powergrid.view.HintReasons;
import lineardom.powergrid.view.Text;

/** Shows the prompt before each decision, expands shortcuts, and answers commands that do not change the game. */
final class Coach implements GameHelp<Action> {
    private static final int MOST_MOVES_LISTED = 12;

    /** A bid is queried as a likely typing error if it is this much over the least bid, and also at least double it. */
    private static final int FAR_OVER = 20;

    private final RecordedGame game;
    private final Display display;
    private final Terminal terminal;
    private final Palette palette;
    private final Help help;
    private final Computer computer = new Computer();
    private final Screens screens;

    Coach(RecordedGame game, Display display, Terminal terminal, Palette palette) {
        this.game = game;
        this.display = display;
        this.terminal = terminal;
        this.palette = palette;
        this.help = new Help(game.map());
        this.screens = new Screens(terminal.keyboard(), window -> display.screen(game.referee(), window));
    }

    @Override
    public Optional<String> ask(Since since, String whereabouts) {
        return terminal.keyboard().ask(prompt(since));
    }

    private String prompt(Since since) {
        if (display.usesTable() && since == Since.CHANGE) {
            screens.wantTable();
        }
        screens.drawIfWanted();
        if (since != Since.CHANGE || display.usesTable()) {
            // Nothing has changed, so the whole prompt would only push the answer off the screen.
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
        boolean isEnterOnTheTable = display.usesTable() && typed.isEmpty() && screens.isOnTheTable();
        if (isEnterOnTheTable && DecisionText.isOnlyToPass(game.referee())) {
            return "pass";
        }
        if (display.usesTable() && typed.matches("(?i)|board")) {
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

    /** A line may begin with the name of the player whose turn it is, which keeps a file of commands in step. */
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
        Request request = Request.of(line);
        String rest = request.rest();
        switch (request.verb()) {
            case "show" -> show(rest);
            case "rules" -> tell(help.about(rest.isEmpty() ? "rules" : rest));
            case "help" -> tell(help.about(rest));
            case "cost" -> terminal.say(costOf(rest));
            case "log" ->
                terminal.say(display.log(
                        rest.isEmpty()
                                ? terminal.keyboard().window().rows() - 1
                                : Words.number(rest, "the count of lines", 1, Integer.MAX_VALUE)));
            default -> {
                return false;
            }
        }
        return true;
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
        return ActionText.write(action) + " (" + HintReasons.of(action, game.referee(), limitFor(action)) + ")";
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
        Question question = game.referee().phase().question();
        if (game.referee().refusalOf(action).isPresent()) {
            return Optional.empty();
        }
        if (action instanceof Action.Auction auction) {
            return doubtAboutBid(auction.bid(), LeastBid.forPlant(auction.plant()));
        }
        if (action instanceof Action.Bid bid) {
            return doubtAboutBid(bid.amount(), question.least());
        }
        if (action instanceof Action.Pass && question.kind() == Question.Kind.BUY && lacksAllFuel()) {
            return Optional.of("None of your plants that burn fuel has enough to run. End your turn anyway?");
        }
        int more = question.most() - question.least();
        return Optional.of("auto would power " + Text.cities(more) + " more. End your turn anyway?")
                .filter(doubt -> action instanceof Action.Pass && question.kind() == Question.Kind.POWER && more > 0);
    }

    /** Whether the player could buy fuel, needs some to power their cities, and has too little to run any plant. */
    private boolean lacksAllFuel() {
        Player player = game.referee().phase().player();
        int free = player.cards().stream()
                .filter(plant -> plant.fuel() == Fuel.NONE)
                .mapToInt(PlantCard::powers)
                .sum();
        return FuelledCapacity.of(player, game.map().market()) == free
                && free < Math.max(1, player.cities())
                && !DecisionText.isOnlyToPass(game.referee());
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

    /** On the table, a text too long to go under it gets pages of its own. */
    private void tell(String text) {
        if (display.usesTable() && !game.referee().isOver() && text.lines().count() > Window.SMALLEST.rows() / 2) {
            screens.wantPages(window -> Text.pages(text, window).stream());
        } else {
            terminal.say(text);
        }
    }

    private void show(String what) {
        Optional<Display.Part> part = Words.find(what, Display.Part.values());
        Player player = game.referee().isOver()
                ? game.map().seats().get(0)
                : game.referee().phase().player();
        Request request = Request.of(what);
        if ("income".equalsIgnoreCase(what)) {
            display.print(Help.income());
        } else if (display.usesTable() && "deck".equalsIgnoreCase(what)) {
            display.print(DeckView.whole(game.map()));
        } else if (display.usesTable() && "map".equals(request.verb())) {
            showMap(request.rest(), player);
        } else if (part.isPresent()) {
            display.show(part.get());
        } else {
            display.print(display.about(cityNamed(what), player));
        }
    }

    /** Draws the named city's surroundings or, with no name, the whole map. A map that cannot be drawn is listed. */
    private void showMap(String name, Player player) {
        Optional<City> centre = name.isEmpty()
                ? Optional.empty()
                : Optional.of(Names.city(name, game.map().cities()));
        Function<Window, Stream<String>> pages = window -> centre.isPresent()
                ? Stream.of(new MapPages(display, player, window).around(centre.get()))
                : new MapPages(display, player, window).ofTheWhole();
        boolean isDrawn = !game.referee().isOver()
                && (centre.isPresent()
                        || pages.apply(terminal.keyboard().window()).findFirst().isPresent());
        if (isDrawn) {
            screens.wantPages(pages);
        } else {
            centre.ifPresentOrElse(
                    city -> display.print(display.about(city, player)), () -> display.show(Display.Part.MAP));
        }
    }

    private City cityNamed(String name) {
        try {
            return Names.city(name, game.map().cities());
        } catch (UserError noCity) {
            throw new UserError("show takes map, players, market, plants, " + (display.usesTable() ? "deck, " : "")
                    + "income or a city; " + noCity.getMessage());
        }
    }

    private String costOf(String list) {
        if (game.referee().isOver() || list.isEmpty()) {
            throw new UserError(list.isEmpty() ? "expected cost CITY[, CITY...]" : "the game is over");
        }
        Player player = game.referee().phase().player();
        List<City> cities = ActionText.cities(list, game.map());
        return CostQuote.of(
                display.usesTable() ? BuildingOrder.cheapest(cities, player, game.map()) : cities, player, game.map());
    }

    private static Optional<String> doubtAboutBid(int bid, int least) {
        return Optional.of("The least bid is " + least + ". Bid " + bid + "?")
                .filter(question -> bid >= least + FAR_OVER && bid >= 2 * least);
    }
}
