package lineardom.powergrid.view;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import lineardom.powergrid.rules.FuelledCapacity;
import lineardom.powergrid.rules.GameMap;
import lineardom.powergrid.rules.Player;
import lineardom.powergrid.rules.Powering;
import lineardom.powergrid.rules.Standing;
import lineardom.powergrid.rules.phase.BuildingPhase;
import lineardom.powergrid.rules.phase.Question;
import lineardom.powergrid.rules.phase.Referee;

/** Writes the notes above a decision on a terminal: who bids next, whether the game is ending, and how to win it. */
final class Outlook {
    private static final Set<Question.Stance> BIDDERS =
            EnumSet.of(Question.Stance.MAY_BUY, Question.Stance.STILL_IN, Question.Stance.LEADS);

    private final Referee game;
    private final GameMap map;
    private final Player player;
    private final PlayerMarks marks;
    private final GameEndForecast end;

    Outlook(Referee game, PlayerMarks marks) {
        this.game = game;
        this.map = game.map();
        this.player = game.phase().player();
        this.marks = marks;
        this.end = new GameEndForecast(game);
    }

    /** The others who may bid, clockwise. It is empty unless the player is opening an auction or bidding in one. */
    Optional<String> nextBidders() {
        Question question = game.phase().question();
        if (!EnumSet.of(Question.Kind.AUCTION, Question.Kind.BID).contains(question.kind())) {
            return Optional.empty();
        }
        List<Player> clockwise = new ArrayList<>(map.seats());
        Collections.rotate(clockwise, -clockwise.indexOf(player));
        List<String> names = clockwise.stream()
                .skip(1)
                .filter(other -> BIDDERS.contains(question.stances().apply(other)))
                .map(this::nameOf)
                .toList();
        return Optional.of(names.isEmpty() ? "Nobody else may bid." : Text.listed("Next to bid: ", names) + ".");
    }

    /** Says that this is the last round, or that it may be, and why. */
    Optional<String> lastRound() {
        return end.isCertain()
                ? Optional.of("LAST ROUND: " + causeOfTheEnd() + ".")
                : possibleCauseOfTheEnd().map(cause -> "This may be the last round: " + cause + ".");
    }

    /** Says what it takes to win. It is said throughout the last round, and while building in one that may be last. */
    Optional<String> toWin() {
        boolean matters = end.isCertain() || game.phase() instanceof BuildingPhase && end.isPossible();
        if (!matters) {
            return Optional.empty();
        }
        Standing best = Standing.of(map).stream()
                .filter(standing -> standing.player() != player)
                .findFirst()
                .orElseThrow();
        // A tie on cities powered goes to money, and a tie on money goes to the player with more cities.
        boolean winsOnEqualMoney = player.cities() > best.player().cities();
        String text = "To beat %s%s, power %d, or %d with %s %d Elektro.\nYou have %s, and fuel for %d."
                .formatted(
                        nameOf(best.player()),
                        end.isStillToBuild(best.player()) ? " as things stand" : "",
                        best.powers() + 1,
                        best.powers(),
                        winsOnEqualMoney ? "at least" : "over",
                        best.player().money(),
                        Text.cities(player.cities()),
                        FuelledCapacity.of(player, map.market()));
        return Optional.of(text + threatTo(best));
    }

    private String causeOfTheEnd() {
        return map.order().stream()
                .filter(seat -> seat.cities() >= map.limits().endCities())
                .findFirst()
                .map(seat -> (seat == player ? "you have " : nameOf(seat) + " has ") + Text.cities(seat.cities()))
                .orElse("nobody has a space left to build in");
    }

    private Optional<String> possibleCauseOfTheEnd() {
        List<String> ableToEnd = new ArrayList<>();
        if (end.canPayForTheLastCity(player)) {
            ableToEnd.add("you");
        }
        // One rival is warning enough, and keeps the sentence on one line.
        map.order().stream()
                .filter(rival -> rival != player && end.canPayForTheLastCity(rival))
                .findFirst()
                .ifPresent(rival -> ableToEnd.add(nameOf(rival)));
        if (!ableToEnd.isEmpty()) {
            return Optional.of(String.join(" and ", ableToEnd) + " can pay for "
                    + Text.cities(map.limits().endCities()));
        }
        if (end.canPayForEverySpace()) {
            return Optional.of("the players can pay for all the spaces left");
        }
        return end.endsIfNobodyBuilds() ? Optional.of("the game ends if again nobody builds") : Optional.empty();
    }

    /** Names the rival who could power most after building, if that would equal or pass the given standing. */
    private String threatTo(Standing best) {
        return map.order().stream()
                .filter(rival -> rival != player && end.isStillToBuild(rival))
                .map(rival -> new Standing(rival, Powering.cities(rival, end.citiesWithinReach(rival), map.market())))
                .filter(rival -> rival.powers() >= best.powers())
                .max(Comparator.comparingInt(Standing::powers))
                .map(rival -> " " + nameOf(rival.player()) + " could yet power " + rival.powers() + ".")
                .orElse("");
    }

    private String nameOf(Player someone) {
        return marks.markedName(someone.name());
    }
}
