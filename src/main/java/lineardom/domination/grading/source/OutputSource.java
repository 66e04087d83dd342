package lineardom.domination.grading.source;

import lineardom.domination.grading.expected.KnownGames;
import lineardom.domination.grading.submission.Submission;

/** Where a student's outputs come from. */
public sealed interface OutputSource permits SavedFiles, ProgramRun {
    Outputs collect(Submission submission, KnownGames course);
}
