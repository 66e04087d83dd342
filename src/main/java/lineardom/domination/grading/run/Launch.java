package lineardom.domination.grading.run;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * One way to start a student's program on a move file: the command, its folder, the files to prepare and the input.
 *
 * @param folder the working folder, relative to the submission
 * @param files the files that the program may open, relative to the submission
 * @param answers what is typed in reply to the program's prompts
 * @param description the launch in words, for the grader's log
 */
record Launch(List<String> command, Path folder, Map<Path, Use> files, KeyboardInput answers, String description) {
    /** A grader's command is given the move file under this name, so that no odd file name reaches the shell. */
    static final String COMMAND_MOVE_FILE = "lineardom_moves.txt";

    /**
     * When lineardom finds the command itself ({@code --run auto}), the name is short, since a C program may read it
     * into a small buffer.
     */
    static final String AUTO_MOVE_FILE = "moves.txt";

    /** This name is given to a program that wants one for its output. */
    static final String OUTPUT = "out.txt";

    /**
     * What a program probably opens a file for. Before a run, the move file is written to each MOVES file, and each
     * OUTPUT file is deleted.
     */
    enum Use {
        MOVES,
        OUTPUT
    }

    /** Returns a launch that pauses after each typed line, for a program that opens a new reader for every line. */
    Launch typedSlowly() {
        return new Launch(Toolchain.typedSlowly(command), folder, files, answers, description + ", slowly");
    }

    /** Makes the launch for the grader's own command, in which {@code {}} stands for the move file. */
    static Launch ofCommand(String command) {
        return new Launch(
                Toolchain.inTheShell(command.replace("{}", COMMAND_MOVE_FILE)),
                Path.of(""),
                Map.of(),
                KeyboardInput.NONE,
                "ran " + command);
    }
}
