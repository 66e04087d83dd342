package lineardom.domination.grading.source;

import lineardom.domination.grading.expected.KnownGames;
import lineardom.domination.grading.submission.Submission;

/** Supplies the outputs to grade for a student, either from files that they saved or by running their program. */
public sealed interface OutputSource permits SavedFiles, ProgramRun {
    Outputs collect(Submission submission, KnownGames course);
}
