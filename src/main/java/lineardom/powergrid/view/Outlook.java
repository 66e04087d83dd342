package lineardom.powergrid.view;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import lineardom.powergrid.rules.City;
import lineardom.powergrid.rules.GameMap;
import lineardom.powergrid.rules.Player;
import lineardom.powergrid.rules.Powering;
import lineardom.powergrid.rules.Standing;
import lineardom.powergrid.rules.phase.BuildingPhase;
import lineardom.powergrid.rules.phase.Question;
import lineardom.powergrid.rules.phase.Referee;

/** What a player at a real table would work out before deciding: who bids next, and whether the game is ending. */
final class Outlook {
    private static final Set<Question.Stance> BIDDERS =
            EnumSet.of(Question.Stance.MAY_BUY, Question.Stance.STILL_IN, Question.Stance.LEADS);

    private final Referee game;
    private final GameMap map;
    private final Player player;
    private final Badges badges;

    Outlook(Referee game, Badges badges) {
        this.game = game;
        this.map = game.map();
        this.player = game.phase().player();
        this.badges = badges;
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

    /** Says that this is the last round and what it takes to win, or that somebody can pay to make it the last. */
    Optional<String> ending() {
        int end = map.limits().endCities();
        Optional<Player> ender =
                map.order().stream().filter(seat -> seat.cities() >= end).findFirst();
        if (ender.isPresent()) {
            return Optional.of("LAST ROUND: " + subject(ender.get(), "have", "has") + " "
                    + Text.cities(ender.get().cities()) + ".\n" + toWin());
        }
        Optional<String> warning = map.order().stream()
                .filter(seat -> citiesWithinReach(seat) >= end)
                .min(Comparator.comparing(seat -> seat == player))
                .map(seat -> "This may be the last round: " + subject(seat, "can", "can") + " pay for "
                        + Text.cities(end) + ".");
        return game.phase() instanceof BuildingPhase ? warning.map(text -> text + "\n" + toWin()) : warning;
    }

    /** The best rival as things stand, and any who could still do as well by building. */
    private String toWin() {
        Standing best = Standing.of(map).stream()
                .filter(standing -> standing.player() != player)
                .findFirst()
                .orElseThrow();
        String text = "To beat %s%s, power %d, or %d with over %d Elektro.\nYou have %s, and fuel for %d."
                .formatted(
                        nameOf(best.player()),
                        isStillToBuild(best.player()) ? " as things stand" : "",
                        best.powers() + 1,
                        best.powers(),
                        best.player().money(),
                        Text.cities(player.cities()),
                        Powering.cities(player, Integer.MAX_VALUE, map.market()));
        return text
                + map.order().stream()
                        .filter(rival -> rival != player && isStillToBuild(rival))
                        .map(rival ->
                                new Standing(rival, Powering.cities(rival, citiesWithinReach(rival), map.market())))
                        .filter(rival -> rival.powers() >= best.powers())
                        .max(Comparator.comparingInt(Standing::powers))
                        .map(rival -> " " + nameOf(rival.player()) + " could yet power " + rival.powers() + ".")
                        .orElse("");
    }

    /** How many cities the player would have after spending all their money on the cheapest houses, one by one. */
    private int citiesWithinReach(Player someone) {
        GameMap trial = map.copy();
        Player builder = trial.twinOf(someone, map);
        if (!trial.plantMarket().deck().hasStep3Card() && !(game.phase() instanceof BuildingPhase)) {
            // The card has been drawn, so the third spaces will be open by the time of building.
            trial.beginStep(3);
        }
        while (isStillToBuild(someone)
                && !(map.rules().endsOnTheLastHouse()
                        && builder.cities() >= map.limits().endCities())) {
            Optional<City> next = trial.openTo(builder).stream()
                    .findFirst()
                    .filter(city -> trial.buildingCost(builder, city) <= builder.money());
            if (next.isEmpty()) {
                break;
            }
            builder.pay(trial.buildingCost(builder, next.get()));
            trial.placeHouse(builder, next.get());
        }
        return builder.cities();
    }

    private boolean isStillToBuild(Player someone) {
        return game.phase() instanceof BuildingPhase building
                ? building.isStillToBuild(someone)
                : game.phase().question().kind() != Question.Kind.POWER;
    }

    private String subject(Player someone, String verbForYou, String verbForAnother) {
        return someone == player ? "you " + verbForYou : nameOf(someone) + " " + verbForAnother;
    }

    private String nameOf(Player someone) {
        return badges.markedName(someone.name());
    }
}
