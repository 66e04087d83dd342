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

/** What GTP and NBoard both drive: a game that another program moves in, its clock, and a computer to ask. */
public final class Engine {
    private final GameRecord start;
    private final BiFunction<GameRecord, Limits, Computer.Choice> computer;
    private final Clock clock = new Clock();
    private final Deque<GameRecord> history = new ArrayDeque<>();
    private GameRecord game;

    /** The computer is asked only when the side to move has a move. */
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
        standAt(start);
    }

    /** With nothing to undo, and the clock as it was set. */
    void standAt(GameRecord other) {
        game = other;
        history.clear();
        clock.restart();
    }

    /** A forced pass by the other side may be left implied. */
    boolean mayMove(Piece colour) {
        return turnOf(colour).now().toMove() == colour;
    }

    /** No square is a pass. Says whether the move was legal; one that is not changes nothing. */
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

    /** For a side that may move, within the clock too. Empty for a pass. The move is not made. */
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
