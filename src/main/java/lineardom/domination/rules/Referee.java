package lineardom.domination.rules;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Runs one game of Linear Domination: it validates, draws and scores each play, and knows when the game is over. */
public final class Referee {
    private final Rules rules;
    private final Board board;
    private final Validator validator;
    private final Rasterizer rasterizer;
    private final Scorer scorer;
    private final Streaks streaks;
    private final List<Play> plays;

    public Referee(Rules rules) {
        this.rules = rules;
        this.board = new Board(rules.size());
        this.validator = new Validator(rules, board);
        this.rasterizer = new Rasterizer(rules);
        this.scorer = new Scorer();
        this.streaks = new Streaks(rules);
        this.plays = new ArrayList<>();
    }

    private Referee(Referee other) {
        this.rules = other.rules;
        this.board = other.board.copy();
        this.validator = other.validator.copyFor(board);
        this.rasterizer = other.rasterizer;
        this.scorer = other.scorer.copy();
        this.streaks = new Streaks(other.streaks);
        this.plays = new ArrayList<>(other.plays);
    }

    /** Returns the game after these plays. Any that come after the end of the game are ignored. */
    public static Referee after(Rules rules, List<Play> plays) {
        Referee referee = new Referee(rules);
        for (int i = 0; i < plays.size() && !referee.isOver(); i++) {
            referee.play(plays.get(i));
        }
        return referee;
    }

    /** Returns a copy that can be played on without changing this game. */
    public Referee copy() {
        return new Referee(this);
    }

    /** Returns what would come of the play, without making it. */
    public Outcome preview(Play play) {
        if (!(play instanceof Line line)) {
            return new Outcome.Passed();
        }
        Optional<Fault> fault = validator.faultOf(line);
        return fault.isPresent() ? fault.get() : board.preview(toPlay(), rasterizer.cellsOf(line));
    }

    /** Makes the next play, without checking whether the game is over. An invalid play costs the turn. */
    public Turn play(Play play) {
        Turn turn = new Turn(plays.size() + 1, play, preview(play));
        if (turn.outcome() instanceof Outcome.Drawn drawn) {
            scorer.count(toPlay(), board.draw(toPlay(), drawn.cells()));
        }
        plays.add(play);
        validator.remember(turn);
        streaks.count(turn.outcome());
        return turn;
    }

    /**
     * Lists the valid lines, which together with a pass are the legal plays. A line is listed from both ends only if
     * {@link Rules#orderOfEndsMatters}.
     */
    public List<Line> validLines() {
        List<Line> lines = new ArrayList<>();
        int area = rules.size() * rules.size();
        for (int start = 0; start < area; start++) {
            for (int end = rules.orderOfEndsMatters() ? 0 : start + 1; end < area; end++) {
                Line line = Line.between(board.cellAt(start), board.cellAt(end));
                if (validator.faultOf(line).isEmpty()) {
                    lines.add(line);
                }
            }
        }
        return lines;
    }

    public boolean isOver() {
        return ending() != Ending.NO_MORE_PLAYS;
    }

    /** Returns why the game is over, or {@link Ending#NO_MORE_PLAYS} if it is not over. */
    public Ending ending() {
        return rules.endsOnAFullBoard() && scorer.total() == rules.size() * rules.size()
                ? Ending.BOARD_FULL
                : streaks.ending().orElse(Ending.NO_MORE_PLAYS);
    }

    public Player toPlay() {
        return Player.ofPlay(plays.size() + 1);
    }

    /** Returns how many passes have just been made in a row. */
    public int passes() {
        return streaks.passes();
    }

    public Rules rules() {
        return rules;
    }

    public Board board() {
        return board;
    }

    public Validator validator() {
        return validator;
    }

    public Scorer scorer() {
        return scorer;
    }

    public List<Play> plays() {
        return Collections.unmodifiableList(plays);
    }
}
