package lineardom.domination;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import lineardom.domination.computer.Situation;
import lineardom.domination.rules.Line;
import lineardom.domination.rules.Play;
import lineardom.domination.rules.Player;
import lineardom.domination.rules.Referee;
import lineardom.domination.rules.Rules;
import lineardom.domination.rules.Scorer;

/** Games for the computer players' tests, played by the referee alone. */
public final class Games {
    private Games() {}

    /** Empty if the plays end the game. */
    public static Optional<Situation> after(Rules rules, List<Play> plays) {
        Referee game = Referee.after(rules, plays);
        return game.isOver() ? Optional.empty() : Optional.of(Situation.of(game));
    }

    /** X's score less O's. */
    public static int lead(Rules rules, List<Play> plays) {
        Scorer scorer = Referee.after(rules, plays).scorer();
        return scorer.of(Player.X) - scorer.of(Player.O);
    }

    /** Some plays, valid or not, that leave the game unfinished. */
    public static List<Play> randomOpening(Rules rules, int tries, Random random) {
        List<Play> plays = new ArrayList<>();
        for (int i = 0; i < tries; i++) {
            int[] ends = random.ints(4, 1, rules.size() + 1).toArray();
            List<Play> longer =
                    with(plays, random.nextInt(8) == 0 ? Play.PASS : new Line(ends[0], ends[1], ends[2], ends[3]));
            plays = after(rules, longer).isPresent() ? longer : plays;
        }
        return plays;
    }

    public static List<Play> with(List<Play> plays, Play next) {
        return Stream.concat(plays.stream(), Stream.of(next)).toList();
    }
}
