package lineardom.powergrid.rules;

import java.util.Optional;

/** Why an action is not allowed. A refused action changes nothing. */
public record Refusal(String reason) {
    public static Optional<Refusal> because(String reason) {
        return Optional.of(new Refusal(reason));
    }

    public static Optional<Refusal> unlessAffordable(int cost, Player player) {
        return cost <= player.money()
                ? Optional.empty()
                : because("that costs " + cost + ", and " + player.name() + " has " + player.money());
    }
}
