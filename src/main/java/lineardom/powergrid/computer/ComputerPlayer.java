package lineardom.powergrid.computer;

import java.util.List;
import lineardom.powergrid.rules.Action;
import lineardom.powergrid.rules.Refusal;
import lineardom.powergrid.rules.phase.Referee;
import lineardom.search.Level;

/**
 * Plays a game to its end with a computer in every seat, as {@code simulate} does, or chooses one action at the {@code
 * medium} level. Its other members remain for older callers, and {@link Computer} replaces them.
 */
public final class ComputerPlayer {
    private final Computer computer = new Computer();

    /**
     * What {@code expert} would do, and its estimate of the player's chance to win.
     *
     * @deprecated Use {@link Computer#advise}.
     */
    @Deprecated
    public record Advice(Action action, double chance) {}

    /** @deprecated Use {@link Computer}. */
    @Deprecated
    public ComputerPlayer() {}

    /** The action that {@code medium} would take. The game must not be over. */
    public static Action choose(Referee game) {
        return Heuristics.MEDIUM.choose(game);
    }

    /** @deprecated Use {@link Computer#choose}, which searches once in an auction and not at each bid. */
    @Deprecated
    public static Action choose(Referee game, Level level) {
        return new Computer().choose(game, level);
    }

    /** @deprecated Use {@link Computer#advise}. */
    @Deprecated
    public static Advice advise(Referee game) {
        Computer adviser = new Computer();
        return new Advice(adviser.advise(game), adviser.chanceIn(game));
    }

    /** @deprecated Use {@link Computer#limitIn}. */
    @Deprecated
    public int limitIn(Referee game) {
        return computer.limitIn(game);
    }

    /** Plays every seat as {@code medium} until the game ends. */
    public static void playOut(Referee game) {
        while (!game.isOver()) {
            game.play(choose(game)).ifPresent(ComputerPlayer::fail);
        }
    }

    /** Plays each seat at its level until the game ends. */
    public static void playOut(Referee game, List<Level> levels) {
        Computer computer = new Computer();
        while (!game.isOver()) {
            Level level = levels.get(game.map().seats().indexOf(game.phase().player()));
            game.play(computer.choose(game, level)).ifPresent(ComputerPlayer::fail);
        }
    }

    /** Throws, since a refused computer action is a bug, and asking again would loop for ever. */
    public static void fail(Refusal refusal) {
        throw new IllegalStateException("the computer was refused: " + refusal.reason());
    }
}
