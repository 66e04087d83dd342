package lineardom.othello;

import java.io.File;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.Stack;
import lineardom.othello.records.RecordFile;
import picocli.CommandLine.IParameterPreprocessor;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;

/**
 * Lets an Othello move list or position be given on the command line without quotes, as in {@code othello review f5 d6
 * c3}. The shell splits it at its spaces, so this joins the pieces before picocli parses the arguments. A position may
 * begin with dashes, so a space is put before it to keep picocli from taking it for an option.
 */
final class GameArguments implements IParameterPreprocessor {
    /** Matches a word that continues a game: a move number, squares, a pass, or the side to move. */
    private static final String MORE_OF_A_GAME = "(?i)\\d+\\.|(?:[a-h][1-8],?)+|pass|p[as]|[xobw];?";

    /** Matches an option whose value is not a game. Two options take no value, and --opening takes a game. */
    private static final String OPTION_WITH_OTHER_VALUE = "--(?!line$|no-limit$|opening$)[a-z-]+";

    @Override
    public boolean preprocess(Stack<String> args, CommandSpec command, ArgSpec argument, Map<String, Object> info) {
        Deque<String> joined = new ArrayDeque<>();
        while (!args.isEmpty()) {
            String word = args.pop();
            boolean isOptionValue = !joined.isEmpty() && joined.peek().matches(OPTION_WITH_OTHER_VALUE);
            boolean beginsAGame = !isOptionValue && ("1.".equals(word) || RecordFile.isAGame(word));
            if (beginsAGame && !new File(word).exists()) {
                word = " " + word;
                while (!args.isEmpty() && args.peek().matches(MORE_OF_A_GAME)) {
                    word += " " + args.pop();
                }
            }
            joined.push(word);
        }
        args.addAll(joined);
        return false;
    }
}
