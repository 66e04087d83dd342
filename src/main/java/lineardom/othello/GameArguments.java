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
 * Lets a move list or a position be given with no quotes. The shell splits one at its spaces, and a position begins
 * with dashes, as an option does.
 */
final class GameArguments implements IParameterPreprocessor {
    private static final String MORE_OF_A_GAME = "(?i)\\d+\\.|(?:[a-h][1-8],?)+|pass|p[as]|[xobw];?";

    @Override
    public boolean preprocess(Stack<String> args, CommandSpec command, ArgSpec argument, Map<String, Object> info) {
        Deque<String> joined = new ArrayDeque<>();
        while (!args.isEmpty()) {
            String word = args.pop();
            boolean isValue = !joined.isEmpty() && joined.peek().matches("--(?!line$|no-limit$|opening$)[a-z-]+");
            if (!isValue && ("1.".equals(word) || RecordFile.isAGame(word)) && !new File(word).exists()) {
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
