package lineardom.powergrid.setup;

import java.util.ArrayList;
import java.util.List;
import lineardom.io.UserError;
import lineardom.io.Words;
import lineardom.powergrid.rules.Player;
import lineardom.powergrid.rules.RuleSet;

/** {@code players.txt}: the players in their seats, and the money that each starts with. */
public record Roster(List<Player.Seating> seats, int money) {
    static final List<String> KEYWORDS = List.of("money", "human", "computer");
    private static final int MOST_MONEY = 100_000;

    static Roster read(Statements file) {
        return new Roster(readSeats(file), file.number("money", 0, MOST_MONEY));
    }

    static List<Player.Seating> readSeats(Statements file) {
        List<Player.Seating> seats = new ArrayList<>();
        file.each(
                statement -> seat(
                        statement.fields("NAME").get(0),
                        Words.choice(statement.keyword(), "a seat", Player.Kind.values()),
                        seats),
                "human",
                "computer");
        return seats;
    }

    /** These people, then so many computers, in place of the file's list. */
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
        if (seats.size() == RuleSet.MOST_PLAYERS) {
            throw new UserError("a game has 2 to 6 players, and " + name + " would be the seventh");
        }
        seats.add(new Player.Seating(name, kind));
    }

    private static boolean isTaken(String name, List<Player.Seating> seats) {
        return seats.stream().anyMatch(seat -> Names.samePlayer(seat.name(), name));
    }

    private static UserError wrongCount(long count) {
        return new UserError("a game has 2 to 6 players, not " + count);
    }
}
