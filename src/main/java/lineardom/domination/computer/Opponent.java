package lineardom.domination.computer;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import lineardom.domination.rules.Line;
import lineardom.domination.rules.Play;
import lineardom.search.AlphaBeta;
import lineardom.search.Level;
import lineardom.search.TranspositionTable;

/** The computer players. None ever makes an invalid play, and only {@code hard} passes by choice. */
public final class Opponent {
    private static final int LARGEST_SEARCHED = 20;
    private static final FastGame.Breadth WIDE = new FastGame.Breadth(48, 12);
    /** With more lines than {@link #MANY_LINES}, the two plies that are always searched would take seconds. */
    private static final FastGame.Breadth NARROW = new FastGame.Breadth(16, 6);

    private static final int MANY_LINES = 20_000;
    /** Lines looked at for one play: well under a second. */
    private static final long WORK = 50_000_000;

    private static final int TABLE_BITS = 16;
    private static final int WEIGHED_ON_LARGE_BOARDS = 4;

    private Opponent() {}

    /** The game must not be over. */
    public static Play choose(Level level, Situation situation, Random random) {
        Survey survey = new Survey(situation);
        Optional<? extends Play> play = switch (level) {
            case EASY -> survey.randomLine(random);
            case MEDIUM -> survey.bestLines(1, random).stream().findFirst().map(Survey.Found::line);
            case HARD ->
                situation.rules().size() > LARGEST_SEARCHED
                        ? bestAfterReply(survey, situation, random)
                        : survey.firstValidLine().map(any -> searched(situation, random));
        };
        return play.isPresent() ? play.get() : Play.PASS;
    }

    private static Play searched(Situation situation, Random random) {
        List<Line> lines = LineTable.liveLines(situation);
        Collections.shuffle(lines, random);
        FastGame game = new FastGame(situation, lines, lines.size() > MANY_LINES ? NARROW : WIDE);
        return game.playOf(new AlphaBeta(game, new TranspositionTable(TABLE_BITS))
                .deepen(2, WORK)
                .move());
    }

    /** Too many lines to tabulate: take the few that gain most, and weigh each against the best reply to be found. */
    private static Optional<Line> bestAfterReply(Survey survey, Situation situation, Random random) {
        List<Survey.Found> weighed = new ArrayList<>();
        for (Survey.Found found : survey.bestLines(WEIGHED_ON_LARGE_BOARDS, random)) {
            List<Survey.Found> replies = new Survey(situation.after(found.line())).bestLines(1, random);
            int reply = replies.isEmpty() ? 0 : replies.get(0).gain();
            weighed.add(new Survey.Found(found.line(), FastGame.HALVES * found.gain() - reply, found.luck()));
        }
        return weighed.stream().min(Survey.Found.BEST_FIRST).map(Survey.Found::line);
    }
}
