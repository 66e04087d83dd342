package lineardom.powergrid.keyboard;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import lineardom.console.Terminal;
import lineardom.console.Window;
import lineardom.io.UserError;
import lineardom.io.Words;
import lineardom.play.Request;
import lineardom.powergrid.rules.City;
import lineardom.powergrid.rules.Player;
import lineardom.powergrid.setup.ActionText;
import lineardom.powergrid.setup.Names;
import lineardom.powergrid.setup.RecordedGame;
import lineardom.powergrid.view.CostQuote;
import lineardom.powergrid.view.DeckView;
import lineardom.powergrid.view.Display;
import lineardom.powergrid.view.Help;
import lineardom.powergrid.view.MapPages;
import lineardom.powergrid.view.Text;

/**
 * Answers the commands that give information and leave the game unchanged: {@code show}, {@code rules}, {@code help},
 * {@code cost} and {@code log}. On "the table", the full-screen display of a terminal, long answers come in pages.
 */
final class InfoCommands {
    private final RecordedGame game;
    private final Display display;
    private final Terminal terminal;
    private final Help help;
    private final Screens screens;

    InfoCommands(RecordedGame game, Display display, Terminal terminal, Help help, Screens screens) {
        this.game = game;
        this.display = display;
        this.terminal = terminal;
        this.help = help;
        this.screens = screens;
    }

    /** Answers the line if it is one of these commands, and tells whether it was. */
    boolean answer(String line) {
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

    /** On the table, a text too long to go under it gets pages of its own. */
    private void tell(String text) {
        if (display.usesTable() && !game.referee().isOver() && text.lines().count() > Window.SMALLEST.rows() / 2) {
            screens.requestPages(window -> Text.pages(text, window).stream());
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
            screens.requestPages(pages);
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
}
