package lineardom.domination;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import lineardom.console.Terminal;
import lineardom.domination.generating.Coverage;
import lineardom.domination.generating.TestFile;
import lineardom.domination.grading.export.AttentionItem;
import lineardom.domination.grading.export.ClassNotes;
import lineardom.domination.grading.export.ClassTable;
import lineardom.domination.grading.export.Feedback;
import lineardom.domination.grading.export.ReportFiles;
import lineardom.domination.grading.export.SmallFileText;
import lineardom.domination.grading.points.Decisions;
import lineardom.domination.grading.points.Grade;
import lineardom.domination.grading.verdict.ReadingSearch;
import lineardom.domination.grading.verdict.StudentResult;
import lineardom.io.Echo;
import lineardom.io.FileNames;
import lineardom.io.Words;

/**
 * Prints the results of {@code grade}: detailed feedback for one student, or a table with a row for each student of a
 * class. Scripts read that table, so remarks about it go to standard error.
 *
 * @param report the folder that a report was written to
 * @param ranPrograms whether the students' programs were run
 */
record GradePrinter(Terminal terminal, Optional<Path> report, boolean ranPrograms) {
    void showStudent(Grade grade) {
        StudentResult result = grade.result();
        SmallFileText smallestFailure = new SmallFileText(
                JavaInvocation.text(), report.map(folder -> FileNames.show(folder.resolve(ReportFiles.SMALL_FILE))));
        boolean oneScreen = ranPrograms && terminal.showsResults();
        print(oneScreen ? Feedback.onOneScreen(result, smallestFailure) : Feedback.of(result, smallestFailure));
        ClassNotes.ofOneStudent(result).forEach(terminal::report);
        if (report.isPresent() && !oneScreen) {
            print(new ClassTable(List.of(result)).linesFor(AttentionItem.in(List.of(grade))));
        }
    }

    void showClass(List<Grade> grades, ReadingSearch search) {
        List<StudentResult> results = grades.stream().map(Grade::result).toList();
        ClassTable table = new ClassTable(results);
        print(table.lines(search.mostCommon(results)));
        table.notes().forEach(terminal::report);
        ClassNotes.of(results).forEach(terminal::report);
        List<String> untested = Coverage.untestedBy(results.get(0).testResults().stream()
                .map(testResult -> new TestFile(
                        testResult.test().rules(), testResult.test().plays()))
                .toList());
        if (!untested.isEmpty()) {
            terminal.report("these move files never test " + Words.either(untested)
                    + "; the generate command writes files that do");
        }
        List<String> needAttention = table.linesFor(AttentionItem.in(grades));
        if (report.isEmpty()) {
            needAttention.forEach(terminal::say);
        } else if (!needAttention.isEmpty()) {
            print(needAttention);
            terminal.report(
                    "settle these in " + Echo.name(FileNames.show(report.get().resolve(Decisions.FILE)))
                            + ", and run the same command again");
        }
    }

    void print(List<String> lines) {
        lines.forEach(terminal.out()::line);
    }
}
