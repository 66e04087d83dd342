package lineardom.domination.grading.source;

import java.util.Map;
import java.util.Optional;

/**
 * A record of how one student's program was run and what it printed, which is saved in the report.
 *
 * @param found how the program was started, in words
 * @param whyNoBoard if no run showed a board, the first line of the error
 * @param printed what each run printed or wrote, by the name under which a report keeps it
 */
public record RunLog(String found, Optional<String> whyNoBoard, Map<String, byte[]> printed) {
    public static final RunLog NOT_RUN = new RunLog("nothing was run", Optional.empty(), Map.of());
}
