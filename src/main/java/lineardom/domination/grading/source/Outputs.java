package lineardom.domination.grading.source;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import lineardom.domination.grading.expected.KnownGames;

/**
 * All that one student's files or runs show.
 *
 * @param known the course's move files, and the student's own
 * @param otherFiles for {@code --why}, a line on each file that was not taken for an output
 * @param documents the READMEs, design documents and source files. They are read only when a game seems to be missing.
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
