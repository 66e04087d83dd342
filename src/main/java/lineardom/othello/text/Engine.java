package lineardom.othello.text;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.function.BiFunction;
import lineardom.console.SeedOption;
import lineardom.othello.computer.Computer;
import lineardom.othello.computer.Limits;
import lineardom.othello.records.GameRecord;
import lineardom.othello.records.Snapshot;
import lineardom.othello.rules.Piece;
import lineardom.othello.rules.Square;

/**
 * The state that our program keeps when another Othello program uses it as an engine: the game, its clock, and the
 * computer player that chooses moves. {@link GtpEngine} and {@link NboardEngine} each translate one text protocol into
 * calls to this class.
 */
public final class Engine {
    private final GameRecord start;
    private final BiFunction<GameRecord, Limits, Computer.Choice> computer;
    private final Clock clock = new Clock();
    private final Deque<GameRecord> history = new ArrayDeque<>();
    private GameRecord game;

    /** Creates an engine that calls {@code computer} to choose a move, but only when there is a legal one. */
    Engine(GameRecord start, BiFunction<GameRecord, Limits, Computer.Choice> computer) {
        this.start = start;
        this.computer = computer;
        this.game = start;
    }

    public static Engine of(GameRecord start, Computer computer, SeedOption seed) {
        return new Engine(
                start,
                (game, limits) -> computer.choose(
                        game.now().toMove(),
                        BitBoards.turnsOfTheMover(game),
                        seed.forTurn(game.now().empties()),
                        limits));
    }

    GameRecord game() {
        return game;
    }

    Clock clock() {
        return clock;
    }

    void restart() {
        setGame(start);
    }

    /** Replaces the game, forgets the moves that could be undone, and restarts the clock. */
    void setGame(GameRecord other) {
        game = other;
        history.clear();
        clock.restart();
    }

    /** Tells whether it is this colour's turn, or would be after a forced pass that the other side did not send. */
    boolean mayMove(Piece colour) {
        return turnOf(colour).now().toMove() == colour;
    }

    /** Plays the move, or a pass if it is empty, and tells whether it was legal. An illegal move changes nothing. */
    boolean play(Piece colour, Optional<Square> move) {
        GameRecord turn = turnOf(colour);
        boolean legal = move.map(turn.now()::allows).orElse(!turn.now().canMove());
        if (!mayMove(colour) || !legal) {
            return false;
        }
        history.push(game);
        game = move.map(turn::after).orElseGet(turn::afterAnyForfeit);
        return true;
    }

    /**
     * Chooses a move within the limits and the clock's allowance, but does not play it. The result is empty for a pass.
     * It must be this colour's turn.
     */
    Optional<Computer.Choice> choose(Piece colour, Limits limits) {
        GameRecord turn = turnOf(colour);
        Snapshot now = turn.now();
        return now.canMove()
                ? Optional.of(computer.apply(turn, limits.within(clock.allowance(colour, now.empties()))))
                : Optional.empty();
    }

    boolean undo() {
        boolean possible = !history.isEmpty();
        game = possible ? history.pop() : game;
        return possible;
    }

    private GameRecord turnOf(Piece colour) {
        return game.now().toMove() == colour ? game : game.afterAnyForfeit();
    }
}
