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
 * Lets a move list or a position be given without quotes. The shell splits it at its spaces, so the pieces are joined
 * again. A position may begin with dashes, so a space is put before it to keep picocli from taking it for an option.
 */
final class GameArguments implements IParameterPreprocessor {
    private static final String MORE_OF_A_GAME = "(?i)\\d+\\.|(?:[a-h][1-8],?)+|pass|p[as]|[xobw];?";

    @Override
    public boolean preprocess(Stack<String> args, CommandSpec command, ArgSpec argument, Map<String, Object> info) {
        Deque<String> joined = new ArrayDeque<>();
        while (!args.isEmpty()) {
            String word = args.pop();
            boolean isOptionValue = !joined.isEmpty() && joined.peek().matches("--(?!line$|no-limit$|opening$)[a-z-]+");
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
