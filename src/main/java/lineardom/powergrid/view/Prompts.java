package lineardom.powergrid.view;

import java.util.List;
import lineardom.console.Palette;
import lineardom.io.Columns;
import lineardom.powergrid.rules.FuelledCapacity;
import lineardom.powergrid.rules.GameMap;
import lineardom.powergrid.rules.Player;
import lineardom.powergrid.rules.Resource;
import lineardom.powergrid.rules.phase.Question;
import lineardom.powergrid.rules.phase.Referee;

/**
 * Writes the prompt before each decision when a game is printed line by line, as in a pipe, and not as a full screen.
 * It gives the round, the player's money, the facts that bear on the decision, and the commands that answer it.
 */
public final class Prompts {
    private static final int LINES_OF_CITIES = 10;

    private Prompts() {}

    public static String of(Referee game, Palette palette) {
        GameMap map = game.map();
        Player player = game.phase().player();
        DecisionText decision = DecisionText.of(game, Columns.WIDTH, LINES_OF_CITIES, false);
        String heading = "Round %d, Step %d, %s. %s has %d Elektro and %s.\n"
                .formatted(
                        map.round(),
                        map.step(),
                        decision.phase(),
                        player.name(),
                        player.money(),
                        Text.cities(player.cities()));
        return "\n"
                + Text.wrapped(heading + background(game.phase().question(), map, player) + decision.text(game, ""))
                + "\n" + again(game, palette);
    }

    /** Only the last line of the prompt, for when nothing has changed. */
    public static String again(Referee game, Palette palette) {
        return palette.paint(game.phase().player().name(), Palette.Ink.GREEN) + "> ";
    }

    /** @deprecated Use {@link Help}. */
    @Deprecated
    public static String help(GameMap map) {
        Help help = new Help(map);
        return help.about("rules") + "\n\n" + help.about("help");
    }

    /** Returns the plants and prices that bear on the decision, since there is no screen to keep them in view. */
    private static String background(Question question, GameMap map, Player player) {
        String own =
                listed("Your plants:", player.plants().stream().map(Text::plant).toList());
        List<String> plants = question.plants().stream().map(Text::plant).toList();
        String prices = Text.listed(
                        "Fuel now costs: ",
                        Resource.ALL.stream()
                                .map(resource -> resource + " " + MarketView.prices(map.market(), resource, 1))
                                .toList())
                + "\n";
        return switch (question.kind()) {
            case AUCTION -> own + prices + listed("For sale, for at least their numbers:", plants);
            case BID -> own + prices;
            case DISCARD, KEEP, BUY -> own;
            case BUILD ->
                "Your plants and fuel can power "
                        + Text.cities(FuelledCapacity.of(player, map.market())) + ". The game ends at "
                        + map.limits().endCities() + ".\n";
            case POWER -> listed("Not yet run (you hold " + player.fuel() + "):", plants);
        };
    }

    private static String listed(String heading, List<String> plants) {
        return plants.isEmpty() ? "" : Text.indented(heading, plants.stream()) + "\n";
    }
}
