package lineardom.domination.grading.run;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * One way to build a student's program, and the command that then runs it.
 *
 * @param files what must be written before the build, by its path in the submission
 * @param build the command, which is run at the top of the submission; empty if there is nothing to build
 */
record Recipe(Map<Path, String> files, List<String> build, List<String> run) {
    Recipe(List<String> build, List<String> run) {
        this(Map.of(), build, run);
    }
}
