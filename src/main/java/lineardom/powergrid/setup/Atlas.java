package lineardom.powergrid.setup;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import lineardom.io.Echo;
import lineardom.io.UserError;
import lineardom.io.Words;
import lineardom.powergrid.rules.City;
import lineardom.powergrid.rules.Dice;
import lineardom.powergrid.rules.Links;
import lineardom.powergrid.rules.RuleSet;

/** {@code cities.txt}: the cities, each in a region, and the links between them. */
public final class Atlas {
    static final List<String> KEYWORDS = List.of("city", "link");
    private static final int MOST_CITIES = 500;
    private static final int DEAREST_LINK = 1000;
    private static final int FARTHEST = 100_000;

    private final List<Site> sites;
    private final Links links;
    /** Each region, in the file's order, with the regions that it has links to. */
    private final Map<String, Set<String>> neighbours = new LinkedHashMap<>();
    /** The parts cut so far, since a simulation asks for the same few again and again. */
    private final Map<Set<String>, Atlas> parts = new ConcurrentHashMap<>();

    private record Site(String name, String region, Optional<City.Place> place, int line) {}

    private Atlas(List<Site> sites, Links links) {
        this.sites = sites;
        this.links = links;
        for (int city = 0; city < sites.size(); city++) {
            Set<String> linked = neighbours.computeIfAbsent(sites.get(city).region(), region -> new LinkedHashSet<>());
            for (int other = 0; other < sites.size(); other++) {
                if (links.cost(city, other) != Links.NONE) {
                    linked.add(sites.get(other).region());
                }
            }
        }
    }

    static Atlas read(Statements file) {
        List<Site> sites = new ArrayList<>();
        Map<String, Integer> indexes = new HashMap<>();
        Map<String, String> regions = new HashMap<>();
        file.each(
                statement -> {
                    List<String> fields = statement.fields(
                            statement.fields().size() > 2 ? "NAME, REGION, EAST, SOUTH" : "NAME, REGION");
                    String name = Names.checked(fields.get(0), "a city's");
                    String region = Names.checked(fields.get(1), "a region's");
                    Integer twin = indexes.putIfAbsent(Names.keyOf(name), sites.size());
                    if (twin != null) {
                        String other = sites.get(twin).name();
                        throw new UserError(
                                other.equals(name)
                                        ? "the city " + name + " is repeated"
                                        : "the cities " + other + " and " + name
                                                + " cannot be told apart: case, accents and punctuation do not count");
                    }
                    if (sites.size() == MOST_CITIES) {
                        throw new UserError("more cities than the limit of " + MOST_CITIES);
                    }
                    sites.add(new Site(
                            name,
                            regions.computeIfAbsent(Names.keyOf(region), key -> region),
                            placeIn(fields),
                            statement.line()));
                },
                "city");
        if (sites.isEmpty()) {
            throw file.atEnd("there are no cities");
        }
        Links links = new Links(sites.size());
        file.each(statement -> link(statement.fields("CITY, CITY, COST"), indexes, links), "link");
        links.firstCutOff().ifPresent(city -> {
            // Of two parts that do not meet, a lone city is the one to blame.
            boolean firstIsAlone =
                    IntStream.range(0, sites.size()).allMatch(other -> links.cost(0, other) == Links.NONE);
            Site cutOff = sites.get(firstIsAlone ? 0 : city);
            throw file.at(
                    cutOff.line(),
                    "the map is disconnected: no links lead from " + cutOff.name() + " to "
                            + sites.get(firstIsAlone ? city : 0).name());
        });
        return new Atlas(sites, links);
    }

    public List<String> regions() {
        return List.copyOf(neighbours.keySet());
    }

    /** How many regions are in play: what the rules ask for, or all of a smaller map's. */
    public int regionsInPlay(RuleSet.Limits limits) {
        return Math.min(limits.regions(), neighbours.size());
    }

    /** The part of the map in these regions, which must be as many as are asked for, and adjoin. */
    public Atlas part(List<String> typed, int count) {
        Set<String> chosen = new HashSet<>();
        for (String name : typed) {
            String region = regions().stream()
                    .filter(known -> Names.keyOf(known).equals(Names.keyOf(name)))
                    .findFirst()
                    .orElseThrow(() -> new UserError(Echo.quoted(Words.trim(name)) + " is not a region; the map has "
                            + Echo.shortened(String.join(", ", regions()), 100)));
            if (!chosen.add(region)) {
                throw new UserError("the region " + region + " is repeated");
            }
        }
        if (chosen.size() != count) {
            throw new UserError(
                    "this many players use " + Words.count(count, "region", "regions") + ", not " + chosen.size());
        }
        Atlas part = within(chosen);
        if (part.links.firstCutOff().isPresent()) {
            throw new UserError("the regions must adjoin, and " + String.join(", ", part.regions()) + " do not");
        }
        return part;
    }

    /** Grows a block of regions, one neighbour at a time, past the count only if its cities do not yet all connect. */
    Atlas randomPart(int count, Dice dice) {
        Set<String> chosen = new HashSet<>();
        Set<String> adjoining = new LinkedHashSet<>();
        List<String> choices = regions();
        while (true) {
            String region = choices.get(dice.roll(choices.size()));
            chosen.add(region);
            if (chosen.size() >= count) {
                Atlas part = within(chosen);
                if (part.links.firstCutOff().isEmpty()) {
                    return part;
                }
            }
            adjoining.addAll(neighbours.get(region));
            adjoining.removeAll(chosen);
            choices = List.copyOf(adjoining);
        }
    }

    /** New cities, with no houses. */
    List<City> cities() {
        return IntStream.range(0, sites.size())
                .mapToObj(index -> new City(
                        index,
                        sites.get(index).name(),
                        sites.get(index).region(),
                        sites.get(index).place()))
                .toList();
    }

    Links links() {
        return links;
    }

    private Atlas within(Set<String> regions) {
        return parts.computeIfAbsent(Set.copyOf(regions), key -> {
            int[] kept = IntStream.range(0, sites.size())
                    .filter(index -> key.contains(sites.get(index).region()))
                    .toArray();
            return new Atlas(Arrays.stream(kept).mapToObj(sites::get).toList(), links.among(kept));
        });
    }

    private static Optional<City.Place> placeIn(List<String> fields) {
        ToIntFunction<String> distance = word -> Words.number(word, "a city's place", -FARTHEST, FARTHEST);
        return fields.size() == 2
                ? Optional.empty()
                : Optional.of(new City.Place(distance.applyAsInt(fields.get(2)), distance.applyAsInt(fields.get(3))));
    }

    private static void link(List<String> fields, Map<String, Integer> indexes, Links links) {
        int one = indexOf(fields.get(0), indexes);
        int other = indexOf(fields.get(1), indexes);
        if (one == other) {
            throw new UserError("a link joins two different cities");
        }
        if (links.cost(one, other) != Links.NONE) {
            throw new UserError("the link between " + Echo.quoted(fields.get(0)) + " and " + Echo.quoted(fields.get(1))
                    + " is repeated");
        }
        links.link(one, other, Words.number(fields.get(2), "a link's cost", 0, DEAREST_LINK));
    }

    private static int indexOf(String name, Map<String, Integer> indexes) {
        Integer index = indexes.get(Names.keyOf(name));
        if (index == null) {
            throw new UserError("unknown city " + Echo.quoted(name) + "; a link joins two cities that have city lines");
        }
        return index;
    }
}
