package lineardom.domination.grading;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import lineardom.domination.rules.Cell;
import lineardom.domination.rules.Line;
import lineardom.domination.rules.Outcome;
import lineardom.domination.rules.Play;
import lineardom.domination.rules.Rasterizer;
import lineardom.domination.rules.Reading;
import lineardom.domination.rules.Referee;
import lineardom.domination.rules.Rules;
import lineardom.domination.rules.Turn;

/** A made-up program: a reading of the rules, and perhaps a bug that shows from some play on. */
record Program(Reading reading, Bug bug, int from) {
    static final Program RIGHT = new Program(Reading.DEFAULT, Bug.NONE, 0);

    /** What programs really get wrong. */
    enum Bug {
        NONE,
        NEVER_FLIPS,
        LEAVES_OUT_AN_END,
        SKIPS_A_PLAY,
        CHECKS_NOTHING,
        CRASHES
    }

    /** The board after each play that the program makes. */
    List<String> boards(int size, int window, List<Play> plays) {
        Rules rules = new Rules(size, window, reading);
        Referee referee = new Referee(rules);
        char[] board = ".".repeat(size * size).toCharArray();
        List<String> boards = new ArrayList<>();
        for (int play = 1; play <= plays.size() && !referee.isOver() && !(bug == Bug.CRASHES && play >= from); play++) {
            Line line = (Line) plays.get(play - 1);
            Turn turn = referee.play(bug == Bug.SKIPS_A_PLAY && play == from ? Play.PASS : line);
            Bug showing = play >= from ? bug : Bug.NONE;
            boolean draws = turn.outcome() instanceof Outcome.Drawn
                    || showing == Bug.CHECKS_NOTHING && !line.start().equals(line.end());
            for (Cell cell : draws ? new Rasterizer(rules).cellsOf(line) : List.<Cell>of()) {
                int index = referee.board().indexOf(cell);
                if (!(showing == Bug.NEVER_FLIPS && board[index] != '.'
                        || showing == Bug.LEAVES_OUT_AN_END && cell.equals(line.end()))) {
                    board[index] = turn.player().name().charAt(0);
                }
            }
            boards.add(new String(board));
        }
        return boards;
    }

    static List<String> withoutRepeats(List<String> boards) {
        return IntStream.range(0, boards.size())
                .filter(i -> i == 0 || !boards.get(i).equals(boards.get(i - 1)))
                .mapToObj(boards::get)
                .toList();
    }
}
