package lineardom.domination.grading.run;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * One way to start a program on a move file.
 *
 * @param folder the working folder, relative to the submission
 * @param places the other files that the program may open, relative to the submission
 * @param description what is done, for the grader
 */
record Launch(List<String> command, Path folder, Map<Path, Use> places, KeyboardInput answers, String description) {
    /** The move file's copy has this plain name, so that no name of a student's or a course's reaches a shell. */
    static final String MOVES = "lineardom_moves.txt";

    /** Under {@code auto} the name is short, since a C program may read it into a small buffer. */
    static final String OFFERED = "moves.txt";

    /** This name is given to a program that wants one for its output. */
    static final String OUTPUT = "out.txt";

    /** What a program probably opens a file for. */
    enum Use {
        MOVES,
        OUTPUT
    }

    Launch typedSlowly() {
        return new Launch(Toolchain.typedSlowly(command), folder, places, answers, description + ", slowly");
    }

    /** The grader's own command, in which {@code {}} stands for the move file. */
    static Launch ofCommand(String command) {
        return new Launch(
                Toolchain.inTheShell(command.replace("{}", MOVES)),
                Path.of(""),
                Map.of(),
                KeyboardInput.NONE,
                "ran " + command);
    }
}
