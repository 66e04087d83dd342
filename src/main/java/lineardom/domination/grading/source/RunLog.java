package lineardom.domination.grading.source;

import java.util.Map;
import java.util.Optional;

/**
 * How one student's program was run.
 *
 * @param found what was done, in words
 * @param whyNoBoard if no run showed a board, the first line of the error
 * @param printed what each run printed or wrote, by the name under which a report keeps it
 */
public record RunLog(String found, Optional<String> whyNoBoard, Map<String, byte[]> printed) {
    public static final RunLog NOT_RUN = new RunLog("nothing was run", Optional.empty(), Map.of());
}
