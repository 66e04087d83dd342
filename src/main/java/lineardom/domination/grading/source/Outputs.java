package lineardom.domination.grading.source;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import lineardom.domination.grading.expected.KnownGames;

/**
 * Everything that was collected from one student for grading: the parsed outputs ({@code texts}), and the files or runs
 * that could not be read ({@code problems}).
 *
 * @param known the course's move files, and the student's own
 * @param otherFiles for {@code --why}, a line on each file that was not taken for an output
 * @param documents the READMEs, design documents and source files. They are parsed only if a verdict depends on them.
 * @param log how the program was run, if it was
 */
public record Outputs(
        KnownGames known,
        List<OutputText> texts,
        List<Problem> problems,
        List<String> otherFiles,
        Supplier<Outputs> documents,
        Inventory inventory,
        Optional<RunLog> log) {
    static Outputs withoutDocuments(KnownGames known, List<OutputText> texts, List<Problem> problems) {
        return new Outputs(
                known,
                texts,
                problems,
                List.of(),
                () -> withoutDocuments(known, List.of(), List.of()),
                Inventory.EMPTY,
                Optional.empty());
    }

    static Outputs ofRuns(KnownGames known, List<OutputText> texts, List<Problem> problems, RunLog log) {
        Outputs none = withoutDocuments(known, List.of(), List.of());
        return new Outputs(known, texts, problems, List.of(log.found()), () -> none, Inventory.EMPTY, Optional.of(log));
    }

    Outputs with(Inventory handedIn) {
        return new Outputs(known, texts, problems, otherFiles, documents, handedIn, log);
    }
}
