package lineardom.domination.grading;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import lineardom.domination.grading.printout.Printout;
import lineardom.domination.grading.submission.Student;
import lineardom.io.Echo;

/** Gives one student a mark on each move file. Whatever the evidence does not settle is left to the grader. */
final class Marking {
    /** A row names so many files at most. */
    private static final int MOST_NAMED = 5;

    private final List<Assignment> course;
    private final Evidence evidence;
    private final Matching matching;

    /** The one output that each mark was given for. */
    private final Map<Assignment, Printout> judged = new HashMap<>();

    Marking(List<Assignment> course, Evidence evidence) {
        this.course = course;
        this.evidence = evidence;
        this.matching = new Matching(course, evidence.own(), evidence.exhibits());
    }

    Result resultFor(Student student, ReadingSearch search) {
        List<String> crashes = new ArrayList<>();
        for (Exhibit exhibit : matching.unclaimed()) {
            if (exhibit.printout().crashed()
                    && exhibit.printout().afterTheStart().isEmpty()) {
                crashes.add(exhibit.file());
            }
        }
        List<Mark> marks = new ArrayList<>();
        for (Assignment game : course) {
            Mark mark = markOn(game);
            mark = crashes.isEmpty() ? mark : mark.noting(Note.CRASHED);
            marks.add(student.late() ? mark.noting(Note.LATE) : mark);
        }
        List<Mark> ownTests = new ArrayList<>();
        for (Assignment game : evidence.own()) {
            ownTests.add(markOn(game));
        }
        return new Result(student, marks, ownTests, search.forStudent(marks, judged), crashes, Optional.empty());
    }

    private Mark markOn(Assignment game) {
        List<Evidence.Unread> own = new ArrayList<>();
        for (Evidence.Unread unread : evidence.unread()) {
            if (unread.ofText() && unread.clue().names(game)) {
                own.add(unread);
            }
        }
        List<Exhibit> runs = new ArrayList<>();
        for (Exhibit exhibit : matching.of(game)) {
            if (exhibit.isOfARun()) {
                runs.add(exhibit);
            }
        }
        if (!own.isEmpty()) {
            return unread(game, own);
        }
        return runs.isEmpty() ? withNoRun(game) : ofRuns(game, runs);
    }

    private Mark ofRuns(Assignment game, List<Exhibit> runs) {
        Exhibit fullest = runs.get(0);
        for (Exhibit run : runs) {
            if (run.printout().size() == game.size()
                    && run.printout().boards().size()
                            > fullest.printout().boards().size()) {
                fullest = run;
            }
        }
        Mark mark = judge(game, fullest);
        for (Exhibit run : runs) {
            if (run != fullest && !agree(game, fullest.printout(), run.printout())) {
                judged.remove(game);
                List<String> files = Stream.of(run.file(), fullest.file())
                        .sorted()
                        .distinct()
                        .toList();
                String both = files.size() == 1
                        ? "Two games in " + Echo.name(run.file())
                        : Echo.name(files.get(0)) + " and " + Echo.name(files.get(1));
                List<String> detail = List.of(both + " disagree", sideOf(game, fullest), sideOf(game, run));
                mark = Mark.without(game, Verdict.AMBIGUOUS, files, detail);
                break;
            }
        }
        for (Exhibit run : runs) {
            mark = run.printout().crashed() ? mark.noting(Note.CRASHED) : mark;
        }
        return mark;
    }

    private Mark withNoRun(Assignment game) {
        List<Exhibit> doubted = new ArrayList<>(matching.doubtedFor(game));
        evidence.quoted().stream()
                .filter(exhibit -> game.isShownBy(exhibit.printout()))
                .forEach(doubted::add);
        if (!doubted.isEmpty()) {
            String file = doubted.get(0).file();
            String why = matching.doubtedFor(game).isEmpty()
                    ? " has the right boards, but may only be quoting them"
                    : " has a game that is either wrong for this move file, or another's";
            return Mark.without(game, Verdict.AMBIGUOUS, List.of(file), List.of(Echo.name(file) + why));
        }
        List<Evidence.Unread> named = evidence.unread().stream()
                .filter(unread -> unread.clue().names(game))
                .toList();
        boolean hasText = !matching.of(game).isEmpty();
        if (!named.isEmpty() || !evidence.unread().isEmpty() && !hasText) {
            return unread(game, named.isEmpty() ? evidence.unread() : named);
        }
        return hasText
                ? judge(game, matching.of(game).get(0))
                : Mark.without(
                        game,
                        Verdict.MISSING,
                        List.of(),
                        List.of("No file shows this game, or is named as its output"));
    }

    private Mark judge(Assignment game, Exhibit exhibit) {
        judged.put(game, exhibit.printout());
        return Mark.of(game, exhibit.file(), exhibit.printout());
    }

    private static boolean agree(Assignment game, Printout one, Printout other) {
        if (game.isShownBy(one) || game.isShownBy(other)) {
            return game.isShownBy(one) && game.isShownBy(other);
        }
        return one.agreesWith(other) || one.size() != game.size() && other.size() != game.size();
    }

    private static String sideOf(Assignment game, Exhibit run) {
        Mark alone = Mark.of(game, run.file(), run.printout());
        return "By " + Echo.name(run.file()) + " alone: " + (alone.passed() ? "right" : alone.fault());
    }

    private static Mark unread(Assignment game, List<Evidence.Unread> files) {
        List<Evidence.Unread> first = files.subList(0, Math.min(MOST_NAMED, files.size()));
        return Mark.without(
                game,
                Verdict.UNREAD,
                first.stream().map(Evidence.Unread::file).toList(),
                first.stream().map(Evidence.Unread::cause).toList());
    }
}
