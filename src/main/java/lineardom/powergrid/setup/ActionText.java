package lineardom.powergrid.setup;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.Stream;
import lineardom.console.TypedCommand;
import lineardom.io.Echo;
import lineardom.io.UserError;
import lineardom.io.Words;
import lineardom.play.Request;
import lineardom.powergrid.rules.Action;
import lineardom.powergrid.rules.City;
import lineardom.powergrid.rules.GameMap;
import lineardom.powergrid.rules.LeastBid;
import lineardom.powergrid.rules.Resource;
import lineardom.powergrid.rules.Tokens;

/** Converts between actions and typed commands such as {@code buy coal 2}. Saves and hints use the same commands. */
public final class ActionText {
    private static final int LARGEST_NUMBER = 100_000_000;

    private ActionText() {}

    /** @deprecated Give a {@link Request}. */
    @Deprecated
    public static Action read(TypedCommand command, GameMap map) {
        return read(new Request(command.verb(), command.rest()), map);
    }

    public static Action read(Request command, GameMap map) {
        List<String> words = wordsOf(command.rest());
        return switch (command.verb()) {
            case "auction" -> {
                expect(words, 1, 2, "auction PLANT [BID]");
                int plant = number(words.get(0));
                yield new Action.Auction(plant, words.size() == 2 ? number(words.get(1)) : LeastBid.forPlant(plant));
            }
            case "bid" -> new Action.Bid(number(only(words, "bid AMOUNT")));
            case "discard" -> new Action.Discard(number(only(words, "discard PLANT")));
            case "keep" -> {
                expect(words, 1, 2, "keep coal [COUNT], or keep oil [COUNT]");
                Action.Buy kept = amount(words);
                yield words.size() == 1
                        ? new Action.Keep(kept.resource())
                        : new Action.KeepSome(kept.resource(), kept.count());
            }
            case "buy" -> {
                boolean several =
                        words.stream().filter(word -> !Words.isNumber(word)).count() > 1;
                yield Action.Several.of(Stream.of(several ? command.rest().split(",") : new String[] {command.rest()})
                        .<Action>map(part -> amount(wordsOf(part)))
                        .toList());
            }
            case "build" -> {
                expect(words, 1, Integer.MAX_VALUE, "build CITY[, CITY...]");
                yield Action.Several.of(cities(command.rest(), map).stream()
                        .<Action>map(Action.Build::new)
                        .toList());
            }
            case "run" -> {
                expect(words, 1, Integer.MAX_VALUE, "run PLANT [FUEL...]");
                yield new Action.Run(
                        number(words.get(0)),
                        words.stream()
                                .skip(1)
                                .map(word -> Tokens.of(resource(word), 1))
                                .reduce(Tokens.NONE, Tokens::plus));
            }
            case "pass", "done", "auto" -> {
                expect(words, 0, 0, command.verb() + " alone");
                yield "auto".equals(command.verb()) ? Action.AUTO : Action.PASS;
            }
            default -> throw new UserError(Echo.quoted(command.verb()) + " is not a command; help lists them");
        };
    }

    /** Reads city names separated by commas. A comma may also be part of one name, as in "Frankfurt, M". */
    public static List<City> cities(String list, GameMap map) {
        try {
            // A comma at the very end separates nothing.
            return Stream.of(list.split(",(?!\\h*$)"))
                    .map(name -> Names.city(Words.trim(name), map.cities()))
                    .toList();
        } catch (UserError notAList) {
            return List.of(map.cities().stream()
                    .filter(city -> Names.keyOf(city.name()).equals(Names.keyOf(list)))
                    .findFirst()
                    .orElseThrow(() -> notAList));
        }
    }

    /** Writes an action as a command. A list of purchases or of houses becomes one command. */
    public static String write(Action action) {
        if (action instanceof Action.Several several) {
            return write(several.actions().get(0))
                    + several.actions().stream()
                            .skip(1)
                            .map(next -> ", " + write(next).replaceFirst("^\\w+ ", ""))
                            .collect(joining());
        }
        if (action instanceof Action.KeepSome keep) {
            return "keep " + keep.resource() + " " + keep.count();
        }
        if (action instanceof Action.Auction auction) {
            return "auction " + auction.plant() + " " + auction.bid();
        }
        if (action instanceof Action.Bid bid) {
            return "bid " + bid.amount();
        }
        if (action instanceof Action.Discard discard) {
            return "discard " + discard.plant();
        }
        if (action instanceof Action.Keep keep) {
            return "keep " + keep.resource();
        }
        if (action instanceof Action.Buy buy) {
            return "buy " + buy.resource() + " " + buy.count();
        }
        if (action instanceof Action.Build build) {
            return "build " + build.city().name();
        }
        if (action instanceof Action.Run run) {
            return "run " + run.plant()
                    + Resource.ALL.stream()
                            .map(resource -> (" " + resource).repeat(run.named().of(resource)))
                            .collect(joining());
        }
        return action instanceof Action.Auto ? "auto" : "pass";
    }

    static Resource resource(String word) {
        return Words.choice(word, "the resource", Resource.values());
    }

    /** Reads a resource and a count in either order, since people type "3 coal" as often as "coal 3". */
    private static Action.Buy amount(List<String> words) {
        expect(words, 1, 2, "buy RESOURCE [COUNT][, RESOURCE [COUNT]...]");
        int nameIndex = words.size() == 2 && Words.isNumber(words.get(0)) ? 1 : 0;
        return new Action.Buy(resource(words.get(nameIndex)), words.size() == 1 ? 1 : number(words.get(1 - nameIndex)));
    }

    private static List<String> wordsOf(String text) {
        return Stream.of(text.split("[\\h,]+")).filter(word -> !word.isEmpty()).toList();
    }

    private static int number(String word) {
        return Words.number(word, "a number", 0, LARGEST_NUMBER);
    }

    private static String only(List<String> words, String form) {
        expect(words, 1, 1, form);
        return words.get(0);
    }

    private static void expect(List<String> words, int fewest, int most, String form) {
        if (words.size() < fewest || words.size() > most) {
            throw new UserError("expected " + form);
        }
    }
}
