package lineardom.powergrid;

import java.awt.Point;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lineardom.io.TextFiles;
import lineardom.powergrid.rules.GameMap;
import lineardom.powergrid.rules.PlantMarket;
import lineardom.powergrid.rules.RuleSet;
import lineardom.powergrid.setup.Atlas;
import lineardom.powergrid.setup.NewGame;
import lineardom.powergrid.setup.Roster;
import lineardom.powergrid.setup.SaveLoadDirector;
import lineardom.powergrid.setup.SetupFiles;
import lineardom.search.Hashing;

/**
 * A Power Grid set-up that differs from the built-in one in the given ways, with its figures drawn at random. It is
 * written as files and read back, just as a player's own would be. The trainer, the benchmark and the tests all use it.
 */
public final class MadeUpSetup {
    private static final Pattern LINK = Pattern.compile("(?m)^(link .*, )(\\d+)$");
    private static final Pattern PLANT = Pattern.compile("(?m)^(plant .*, )(\\d+)$");
    private static final Pattern PRICES = Pattern.compile("(?m)^(prices \\w+, )(.*)$");
    private static final Pattern RESUPPLY = Pattern.compile("(?m)^(resupply \\d, \\d, )(.*)$");
    private static final List<String> FUELS =
            List.of("coal", "coal", "oil", "oil", "hybrid", "garbage", "uranium", "none");

    private final Random random;
    private final Path folder;
    private final SetupFiles files;
    private final Atlas atlas;

    /** One way in which a set-up differs from the built-in one. */
    public enum Change {
        SMALL_MAP,
        LARGE_MAP,
        DEAR_LINKS,
        CHEAP_LINKS,
        STRONG_PLANTS,
        WEAK_PLANTS,
        OTHER_PLANTS,
        SHORT_DECK,
        DEAR_FUEL,
        SCARCE_FUEL,
        MONEY,
        ENDING
    }

    public MadeUpSetup(Set<Change> changes, long seed) {
        this.random = new Random(Hashing.mix(seed));
        try {
            this.folder = Files.createTempDirectory("setup");
            SetupFiles.init(folder, SetupFiles.BuiltInMap.values()[random.nextInt(2)]);
            for (Change change : new TreeSet<>(changes)) {
                apply(change);
            }
            this.files = new SetupFiles(Optional.of(folder));
            this.atlas = files.atlas(Optional.empty());
            for (Path file : TextFiles.inFolder(folder)) {
                Files.delete(file);
            }
            Files.delete(folder);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** Each change is made about one time in five. */
    public static MadeUpSetup mixed(long seed) {
        Random random = new Random(Hashing.mix(~seed));
        return new MadeUpSetup(
                Stream.of(Change.values())
                        .filter(change -> random.nextInt(5) == 0)
                        .collect(Collectors.toSet()),
                seed);
    }

    public GameMap newGame(RuleSet rules, int players, long seed) {
        Roster roster = files.roster().seating(List.of(), players);
        return SaveLoadDirector.newGame(
                new NewGame(files, rules, roster, atlas, List.of(), NewGame.FirstOrder.RANDOM, List.of()), seed);
    }

    private void apply(Change change) throws IOException {
        switch (change) {
            case SMALL_MAP -> write("cities.txt", map(between(10, 20)));
            case LARGE_MAP -> write("cities.txt", map(between(21, 80)));
            case DEAR_LINKS -> scale("cities.txt", LINK, random.nextDouble(1.5, 4), 0);
            case CHEAP_LINKS -> scale("cities.txt", LINK, random.nextDouble(0.1, 0.7), 0);
            case STRONG_PLANTS -> scale("plants.txt", PLANT, random.nextDouble(1, 2), between(1, 2));
            case WEAK_PLANTS -> scale("plants.txt", PLANT, random.nextDouble(0.2, 0.6), 1);
            case SHORT_DECK -> shortenTheDeck();
            case SCARCE_FUEL -> scale("market.txt", RESUPPLY, random.nextDouble(0.3, 0.8), 0);
            case OTHER_PLANTS -> write("plants.txt", plants());
            case DEAR_FUEL -> scale("market.txt", PRICES, random.nextDouble(1, 2.5), between(0, 1));
            case MONEY -> write("players.txt", "money " + (random.nextBoolean() ? between(25, 80) : between(80, 300)));
            case ENDING -> {
                int end = between(2, 22);
                write(
                        "rules.txt",
                        "end %d\nstep2 %d\nplants %d\n"
                                .formatted(end, between(Math.max(1, end / 4), end * 2 / 3), between(2, 5)));
            }
        }
    }

    /** Cities at random places. Each is linked to the nearest one before it, and to its two or three nearest of all. */
    private String map(int size) {
        List<Point> places = Stream.generate(() -> new Point(random.nextInt(1000), random.nextInt(700)))
                .limit(size)
                .toList();
        // Neighbours are closer together on a fuller map, and their links should cost about the same.
        double costPerUnit = random.nextDouble(0.006, 0.016) * Math.sqrt(size);
        StringBuilder text = new StringBuilder();
        Set<List<Integer>> links = new LinkedHashSet<>();
        for (int city = 0; city < size; city++) {
            Point place = places.get(city);
            int own = city;
            text.append("city Town%03d, land, %d, %d\n".formatted(city, place.x, place.y));
            List<Integer> nearest = IntStream.range(0, size)
                    .filter(other -> other != own)
                    .boxed()
                    .sorted(Comparator.comparingDouble(other -> place.distance(places.get(other))))
                    .toList();
            Stream.concat(
                            nearest.stream().filter(other -> other < own).limit(1),
                            nearest.stream().limit(between(2, 3)))
                    .forEach(other -> links.add(List.of(Math.min(own, other), Math.max(own, other))));
        }
        for (List<Integer> link : links) {
            long cost = Math.round(costPerUnit * places.get(link.get(0)).distance(places.get(link.get(1))));
            text.append("link Town%03d, Town%03d, %d\n".formatted(link.get(0), link.get(1), cost));
        }
        return text.toString();
    }

    /** A deck in which dearer plants tend to be stronger, though not always. */
    private String plants() {
        int count = between(28, 60);
        double strongest = random.nextDouble(4, 11);
        int widestGap = between(1, 3);
        StringBuilder text = new StringBuilder();
        int number = 2;
        for (int plant = 1; plant <= count; plant++) {
            number += plant <= PlantMarket.SIZE ? 1 : between(1, widestGap);
            String fuel = FUELS.get(random.nextInt(FUELS.size()));
            int burns = switch (fuel) {
                case "none" -> 0;
                case "uranium" -> 1;
                default -> between(1, 3);
            };
            double powers = 1 + (strongest - 1) * plant / count * (burns == 0 ? 0.6 : 1) + 0.7 * random.nextGaussian();
            text.append("plant %d, %s, %d, %d\n".formatted(number, fuel, burns, Math.max(1, Math.round(powers))));
        }
        return text.toString();
    }

    /** Keeps the opening market and a random few of the other plants, so that the plants run out during the game. */
    private void shortenTheDeck() throws IOException {
        List<String> plants = PLANT.matcher(Files.readString(folder.resolve("plants.txt")))
                .results()
                .map(MatchResult::group)
                .collect(Collectors.toCollection(ArrayList::new));
        Collections.shuffle(plants.subList(PlantMarket.SIZE, plants.size()), random);
        write("plants.txt", String.join("\n", plants.subList(0, between(16, 27))));
    }

    /** Multiplies each number in the pattern's second group, and then adds to it. */
    private void scale(String name, Pattern lines, double factor, int added) throws IOException {
        Function<MatchResult, String> scaled = line -> line.group(1)
                + Stream.of(line.group(2).split(" "))
                        .map(number -> String.valueOf(Math.round(factor * Integer.parseInt(number)) + added))
                        .collect(Collectors.joining(" "));
        write(name, lines.matcher(Files.readString(folder.resolve(name))).replaceAll(scaled));
    }

    private void write(String name, String text) throws IOException {
        Files.writeString(folder.resolve(name), text);
    }

    private int between(int least, int most) {
        return random.nextInt(least, most + 1);
    }
}
