package lineardom.domination.computer;

import lineardom.domination.rules.Board;
import lineardom.domination.rules.Line;
import lineardom.domination.rules.Outcome;
import lineardom.domination.rules.Player;
import lineardom.domination.rules.Rasterizer;
import lineardom.domination.rules.Referee;
import lineardom.domination.rules.Rules;
import lineardom.domination.rules.Turn;
import lineardom.domination.rules.Validator;

/**
 * A position as the computer players and the solver read it: the parts of a {@link Referee} that decide which plays are
 * possible and what they gain. It shares the referee's board, so it holds only until the next play.
 *
 * @param passes how many passes have just been made in a row
 */
public record Situation(Rules rules, Board board, Validator validator, int passes) {
    public static Situation of(Referee referee) {
        return new Situation(referee.rules(), referee.board(), referee.validator(), referee.passes());
    }

    Player toPlay() {
        return Player.ofPlay(validator.recentEnds().plays() + 1);
    }

    /** Returns a copy in which the line has been drawn. The line must be valid. */
    Situation after(Line line) {
        Board nextBoard = board.copy();
        Validator next = validator.copyFor(nextBoard);
        Outcome drawn = nextBoard.draw(toPlay(), new Rasterizer(rules).cellsOf(line));
        next.remember(new Turn(validator.recentEnds().plays() + 1, line, drawn));
        return new Situation(rules, nextBoard, next, 0);
    }
}
