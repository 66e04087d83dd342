package lineardom.powergrid.computer;

import java.util.List;
import java.util.Random;
import lineardom.powergrid.rules.Action;
import lineardom.powergrid.rules.Refusal;
import lineardom.powergrid.rules.phase.Referee;
import lineardom.search.Level;

/**
 * Chooses an action from what anybody at the table can see. It has no memory and no dice, so asking it changes nothing.
 */
public final class ComputerPlayer {
    /** The work of one decision, in actions played out. */
    private static final long HARD_WORK = 25_000;

    private static final long EXPERT_WORK = 125_000;

    /** {@code easy} acts at random one time in so many. */
    private static final int WHIMS = 5;

    private ComputerPlayer() {}

    /** What {@code expert} would do, and its estimate of the player's chance to win after that. */
    public record Advice(Action action, double chance) {}

    /** As {@code medium}. The game must not be over. */
    public static Action choose(Referee game) {
        return Style.MEDIUM.choose(game);
    }

    /** A level that looks ahead may give a whole turn as one action. */
    public static Action choose(Referee game, Level level) {
        if (level == Level.EASY) {
            Random random = new Random(Foresight.seedOf(game));
            List<Action> legal = game.legalActions();
            return random.nextInt(WHIMS) == 0 ? legal.get(random.nextInt(legal.size())) : choose(game);
        }
        if (level == Level.MEDIUM) {
            return choose(game);
        }
        Foresight foresight = new Foresight(game);
        return foresight
                .onlyAction()
                .orElseGet(() -> foresight
                        .advise(level == Level.HARD ? HARD_WORK : EXPERT_WORK)
                        .action());
    }

    /** The action is the first command of {@code expert}'s turn. */
    public static Advice advise(Referee game) {
        Advice turn = new Foresight(game).advise(EXPERT_WORK);
        List<Action> steps = Action.Several.partsOf(turn.action());
        List<Action> typed =
                steps.stream().filter(step -> !(step instanceof Action.Pass)).toList();
        return new Advice(typed.isEmpty() ? Action.PASS : Action.Several.of(typed), turn.chance());
    }

    /** Plays for everybody, to the end of the game. */
    public static void playOut(Referee game) {
        while (!game.isOver()) {
            game.play(choose(game)).ifPresent(ComputerPlayer::fail);
        }
    }

    /** The same, at a level for each seat. */
    public static void playOut(Referee game, List<Level> levels) {
        while (!game.isOver()) {
            game.play(choose(
                            game,
                            levels.get(game.map().seats().indexOf(game.phase().player()))))
                    .ifPresent(ComputerPlayer::fail);
        }
    }

    /** A computer's action is never refused; if one were, asking again would hang the game. */
    public static void fail(Refusal refusal) {
        throw new IllegalStateException("the computer was refused: " + refusal.reason());
    }
}
