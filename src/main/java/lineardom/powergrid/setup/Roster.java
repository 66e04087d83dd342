package lineardom.powergrid.setup;

import static java.util.stream.Collectors.toMap;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import lineardom.io.UserError;
import lineardom.io.Words;
import lineardom.powergrid.rules.Player;
import lineardom.powergrid.rules.RuleSet;
import lineardom.search.Level;

/**
 * Who plays a game: the players in seat order, the money that each starts with, and each computer's level by its name.
 * It is read from {@code players.txt}, and options such as {@code --players} and {@code --level} make changed copies.
 */
public record Roster(List<Player.Seating> seats, int money, Map<String, Level> levels) {
    static final List<String> KEYWORDS = List.of("money", "human", "computer");
    private static final int MOST_MONEY = 100_000;

    /** Every computer plays at {@code medium}. */
    public Roster(List<Player.Seating> seats, int money) {
        this(seats, money, Map.of());
    }

    static Roster read(StatementFile file) {
        List<Player.Seating> seats = readSeats(file);
        Map<String, Level> levels = new HashMap<>();
        file.each(
                statement -> levels.putAll(statement.fields().size() > 1 ? levelIn(statement) : Map.of()), "computer");
        return new Roster(seats, file.number("money", 0, MOST_MONEY), levels);
    }

    static Map<String, Level> levelIn(Statement statement) {
        List<String> fields = statement.fields("NAME, LEVEL");
        return Map.of(fields.get(0), Words.choice(fields.get(1), "the level", Level.values()));
    }

    /** Sets one level for all the computers, or one for each. An empty list changes nothing. */
    public Roster at(List<Level> given) {
        List<String> computers = seats.stream()
                .filter(seat -> seat.kind() == Player.Kind.COMPUTER)
                .map(Player.Seating::name)
                .toList();
        if (given.size() > 1 && given.size() != computers.size()) {
            throw new UserError("--level takes one level for all the computers, or one each: " + computers.size()
                    + ", not " + given.size());
        }
        return given.isEmpty()
                ? this
                : new Roster(
                        seats,
                        money,
                        IntStream.range(0, computers.size())
                                .boxed()
                                .collect(toMap(computers::get, i -> given.get(i % given.size()))));
    }

    public Level levelOf(String computer) {
        return levels.getOrDefault(computer, Level.MEDIUM);
    }

    static List<Player.Seating> readSeats(StatementFile file) {
        List<Player.Seating> seats = new ArrayList<>();
        file.each(
                statement -> {
                    boolean hasLevel = "computer".equals(statement.keyword())
                            && statement.fields().size() > 1;
                    String name =
                            statement.fields(hasLevel ? "NAME, LEVEL" : "NAME").get(0);
                    seat(name, Words.choice(statement.keyword(), "a seat", Player.Kind.values()), seats);
                },
                "human",
                "computer");
        return seats;
    }

    /** Replaces the file's players with these people, followed by the given number of computers. */
    public Roster seating(List<String> people, int computers) {
        if (computers < 0 || computers > RuleSet.MOST_PLAYERS) {
            throw wrongCount((long) people.size() + computers);
        }
        List<Player.Seating> seated = new ArrayList<>();
        people.forEach(name -> seat(Names.tidy(name), Player.Kind.HUMAN, seated));
        for (int number = 1; seated.size() < people.size() + computers; number++) {
            if (!isTaken("Computer " + number, seated)) {
                seat("Computer " + number, Player.Kind.COMPUTER, seated);
            }
        }
        return new Roster(seated, money);
    }

    public Roster requireEnough() {
        if (seats.size() < RuleSet.FEWEST_PLAYERS) {
            throw wrongCount(seats.size());
        }
        return this;
    }

    private static void seat(String name, Player.Kind kind, List<Player.Seating> seats) {
        if (isTaken(Names.checked(name, "a player's"), seats)) {
            throw new UserError("two players are named " + name);
        }
        // The seat is added before the check, so that only the seventh player is reported, and not each later one.
        seats.add(new Player.Seating(name, kind));
        if (seats.size() == RuleSet.MOST_PLAYERS + 1) {
            throw new UserError("a game has 2 to 6 players, and " + name + " would be the seventh");
        }
    }

    private static boolean isTaken(String name, List<Player.Seating> seats) {
        return seats.stream().anyMatch(seat -> Names.samePlayer(seat.name(), name));
    }

    private static UserError wrongCount(long count) {
        return new UserError("a game has 2 to 6 players, not " + count);
    }
}
