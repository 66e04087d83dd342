package lineardom.domination;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import lineardom.domination.computer.Situation;
import lineardom.domination.rules.Board;
import lineardom.domination.rules.Ending;
import lineardom.domination.rules.Fault;
import lineardom.domination.rules.Line;
import lineardom.domination.rules.Outcome;
import lineardom.domination.rules.Play;
import lineardom.domination.rules.Player;
import lineardom.domination.rules.Rasterizer;
import lineardom.domination.rules.Rules;
import lineardom.domination.rules.Scorer;
import lineardom.domination.rules.Streaks;
import lineardom.domination.rules.Turn;
import lineardom.domination.rules.Validator;
import lineardom.domination.text.Transcript;

/** Referees one game: has each play validated, drawn and scored, and knows when the game is over. */
final class GameController {
    private final Rules rules;
    private final Board board;
    private final Validator validator;
    private final Rasterizer rasterizer;
    private final Scorer scorer = new Scorer();
    private final Streaks streaks;
    private final List<Play> plays = new ArrayList<>();

    GameController(Rules rules) {
        this.rules = rules;
        this.board = new Board(rules.size());
        this.validator = new Validator(rules, board);
        this.rasterizer = new Rasterizer(rules.ties());
        this.streaks = new Streaks(rules);
    }

    /** Makes the next play. An invalid one is still a play: it costs the turn. */
    Turn play(Play play) {
        Outcome outcome = play instanceof Line line ? attempt(line) : new Outcome.Passed();
        plays.add(play);
        Turn turn = new Turn(plays.size(), play, outcome);
        validator.remember(turn);
        streaks.count(outcome);
        return turn;
    }

    /** Makes the plays until they run out or the game ends, and gives the number left over. */
    int playAll(List<Play> script, Transcript transcript) {
        int played = 0;
        while (played < script.size() && !isOver()) {
            transcript.add(play(script.get(played++)), scorer);
        }
        return script.size() - played;
    }

    boolean isOver() {
        return ending() != Ending.NO_MORE_PLAYS;
    }

    /** Why the game is over, if it stops now. */
    Ending ending() {
        return scorer.total() == rules.size() * rules.size()
                ? Ending.BOARD_FULL
                : streaks.ending().orElse(Ending.NO_MORE_PLAYS);
    }

    Situation situation() {
        return new Situation(rules, board, validator, streaks.passes());
    }

    Player toPlay() {
        return Player.ofPlay(plays.size() + 1);
    }

    Rules rules() {
        return rules;
    }

    Board board() {
        return board;
    }

    Scorer scorer() {
        return scorer;
    }

    List<Play> plays() {
        return Collections.unmodifiableList(plays);
    }

    private Outcome attempt(Line line) {
        Optional<Fault> fault = validator.faultOf(line);
        if (fault.isPresent()) {
            return fault.get();
        }
        Outcome.Drawn drawn = board.draw(toPlay(), rasterizer.cellsOf(line));
        scorer.count(toPlay(), drawn);
        return drawn;
    }
}
