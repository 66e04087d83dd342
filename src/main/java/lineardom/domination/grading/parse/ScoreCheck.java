package lineardom.domination.grading.parse;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import lineardom.domination.grading.expected.Grid;
import lineardom.io.Words;

/**
 * Whether a student's program printed the right score, which is the number of X and of O on its own last board. The
 * score may be worded in any way, so the text near that board is searched: "X: 5, O: 3" and "5 to 3" both count. It is
 * WRONG only if the text clearly states other counts or another winner.
 */
public enum ScoreCheck {
    FOUND,
    WRONG,
    NOT_FOUND;

    /** Of the lines between the prints of the last board, the last 12 count as next to it. */
    private static final int NEARBY_LINES = 12;

    /** These numbers are not scores: a turn, a player, a cell, a play, a size, a file, a time or a line's gain. */
    private static final Pattern NOT_A_SCORE = Pattern.compile(
            String.join(
                    "|",
                    "\\b(turn|play|move|round|step|game|test|line|row|col(umn)?|last|size|[nk]|code)\\b"
                            + "[\\s#:=]*\\d++(?!\\s++\\d)",
                    "\\b(player|p)\\s?[12]\\b",
                    "[(\\[]\\s*-?\\d+\\s*,\\s*-?\\d+\\s*[)\\]]",
                    "-?\\d++(([\\s,]++|\\s*(to|->)\\s*)-?\\d++){3,}",
                    "\\d++x\\d+",
                    "\\S+\\.txt",
                    "\\d++\\.\\d+",
                    "\\d++( marked| flipped| plays| moves| turns|st|nd|rd|th)\\b"),
            Pattern.CASE_INSENSITIVE);

    private static final Pattern GAME_START =
            Pattern.compile("(?i)\\b(turn|play|move|round)\\s*#?\\s*[01]\\b|\\bboard size\\b|\\bn\\s*=\\s*\\d");

    /** This matches a number, or an X or an O that is not part of a word. */
    private static final Pattern TOKEN = Pattern.compile("(?i)\\d++|(?<![a-z])[xo](?=s?(?![a-z]))|(?<=player)[xo]\\b");

    private static final Pattern ABOUT_A_PLAY = Pattern.compile(
            "(?i)\\b(play(s|ed)?|dr[ae]ws?|mark(s|ed)|flip\\w*|invalid|turn|move[sd]?|wins? by|won by|leads?)\\b");

    private static final Pattern WINNER = Pattern.compile(
            String.join(
                    "|",
                    "\\b(?:winner|winning player)(?: is| was)?[\\s:=-]*+(?:player\\s?)?(?<named>[xo])\\b",
                    "(?<![a-z])(?:player\\s?)?(?<subject>[xo])\\)?(?: has| is the| player)? (?:wins|won|winner)\\b",
                    "\\b(?:(?:is|s|in|was) a (?:tie|draw)|tie game|winner: (?:none|tie|draw))\\b",
                    "^\\W*(?:tie|draw)\\W*$"),
            Pattern.CASE_INSENSITIVE);

    /**
     * The scores that some text states for X and O (-1 where it states none), and every number that could be one.
     * {@code scoring} tells whether at least two numbers stand on lines with the word "score".
     */
    private record StatedScore(int x, int o, List<Integer> numbers, boolean scoring) {}

    public static ScoreCheck of(PrintedGame printedGame) {
        if (printedGame.boards().isEmpty()) {
            return NOT_FOUND;
        }
        int x = printedGame.last().grid().count(Grid.X);
        int o = printedGame.last().grid().count(Grid.O);
        ScoreCheck score = of(printedGame, x, o);
        // If the board uses other marks, either of them may be the one that the text calls X.
        return score == WRONG && printedGame.hasOtherMarks() ? of(printedGame, o, x) : score;
    }

    private static ScoreCheck of(PrintedGame printedGame, int x, int o) {
        PrintedBoard last = printedGame.last();
        List<String> between = last.between().lines();
        List<String> since =
                new ArrayList<>(between.subList(Math.max(0, between.size() - NEARBY_LINES), between.size()));
        since.addAll(printedGame.after().lines());
        if (namesAnotherWinner(since, x, o)) {
            return WRONG;
        }
        ScoreCheck score = compare(statedIn(since), x, o);
        if (score != NOT_FOUND) {
            return score;
        }
        // The text before the last board may be the score of the board before that.
        score = compare(statedIn(last.before().lines()), x, o);
        return score == WRONG && !printsScoresAboveBoards(printedGame) ? NOT_FOUND : score;
    }

    /** Returns the words that the gradebook shows. */
    public String words() {
        return Words.of(this).replace('-', ' ');
    }

    static boolean opensAGame(String line) {
        return GAME_START.matcher(line).find();
    }

    private static boolean printsScoresAboveBoards(PrintedGame printedGame) {
        StatedScore first = statedIn(printedGame.boards().get(0).before().lines());
        boolean statesBoth = first.x() >= 0 && first.o() >= 0;
        boolean firstBoardIsEmpty = printedGame.boards().get(0).grid().isEmpty();
        return statesBoth && (first.x() + first.o() > 0 || firstBoardIsEmpty);
    }

    private static ScoreCheck compare(StatedScore stated, int x, int o) {
        if (stated.x() >= 0 && stated.o() >= 0) {
            return stated.x() == x && stated.o() == o ? FOUND : WRONG;
        }
        List<Integer> rest = new ArrayList<>(stated.numbers());
        if (rest.remove(Integer.valueOf(x)) && rest.contains(o)) {
            return FOUND;
        }
        return stated.scoring() && stated.numbers().size() >= 2 ? WRONG : NOT_FOUND;
    }

    /** Collects the scores that the lines state. If one is stated twice, the later counts. */
    private static StatedScore statedIn(List<String> lines) {
        int[] counts = {-1, -1};
        List<Integer> numbers = new ArrayList<>();
        int scored = 0;
        for (String line : lines) {
            String text = NOT_A_SCORE.matcher(line).replaceAll(" ");
            boolean scoring = text.toLowerCase(Locale.ROOT).contains("score");
            if (!scoring && ABOUT_A_PLAY.matcher(text).find() || SurroundingText.isOfACrash(line)) {
                continue;
            }
            List<String> tokens =
                    TOKEN.matcher(text).results().map(token -> token.group()).toList();
            for (String token : tokens) {
                if (isCount(token)) {
                    numbers.add(Integer.parseInt(token));
                    scored += scoring ? 1 : 0;
                }
            }
            pairUp(tokens, counts);
        }
        return new StatedScore(counts[0], counts[1], numbers, scored >= 2);
    }

    /**
     * Stores X's and O's scores in {@code counts} if marks and numbers alternate, as in "X 5 O 3" or "5 X 3 O". Of five
     * tokens, the first or the last may be the winner's mark.
     */
    private static void pairUp(List<String> tokens, int[] counts) {
        int first = tokens.size() == 5 && !isCount(tokens.get(1)) ? 1 : 0;
        List<String> pairs = tokens.size() == 5 ? tokens.subList(first, first + 4) : tokens;
        if (pairs.size() != 2 && pairs.size() != 4) {
            return;
        }
        int offset = isCount(pairs.get(0)) ? 0 : 1;
        for (int at = 0; at < pairs.size(); at++) {
            if (isCount(pairs.get(at)) != (at % 2 == offset)) {
                return;
            }
        }
        for (int at = 0; at < pairs.size(); at += 2) {
            counts["x".equalsIgnoreCase(pairs.get(at + 1 - offset)) ? 0 : 1] = Integer.parseInt(pairs.get(at + offset));
        }
    }

    private static boolean isCount(String token) {
        return LineShape.isDigit(token.charAt(0)) && token.length() < 9;
    }

    private static boolean namesAnotherWinner(List<String> lines, int x, int o) {
        Optional<Integer> lead = Optional.empty();
        for (String line : lines) {
            // The pattern is slow, so it is tried only on a line that has one of its words.
            Matcher winner = WINNER.matcher(line);
            if (Stream.of("win", "won", "tie", "draw").anyMatch(line.toLowerCase(Locale.ROOT)::contains)
                    && winner.find()) {
                String mark = winner.group("named") != null ? winner.group("named") : winner.group("subject");
                lead = Optional.of(mark == null ? 0 : "x".equalsIgnoreCase(mark) ? 1 : -1);
            }
        }
        return lead.isPresent() && lead.get() != Integer.signum(x - o);
    }
}
