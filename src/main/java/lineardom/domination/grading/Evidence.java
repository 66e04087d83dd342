package lineardom.domination.grading;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import lineardom.domination.grading.Names.Clue;
import lineardom.domination.grading.printout.Printout;
import lineardom.domination.grading.printout.PrintoutReader;
import lineardom.domination.grading.submission.SubmittedFile;
import lineardom.domination.rules.Rules;
import lineardom.domination.text.MoveFile;
import lineardom.io.Echo;
import lineardom.io.TextLines;
import lineardom.io.UserError;

/** All that one student's files show: their own tests, the games in their outputs, and what could not be read. */
final class Evidence {
    static final String RAGGED = "its empty cells are spaces, and its rows have lost their width";

    private static final int MOST_OWN_TESTS = 50;
    private static final int LARGEST_OWN_TEST = 1 << 20;

    /** Matching compares games with each other, so more of them than this are left to the grader. */
    private static final int MOST_GAMES = 1000;

    /** So many lines more than all the games could take are a program stuck in a loop. */
    private static final int SPARE_LINES = 300_000;

    private static final Pattern DESIGN = Pattern.compile("(?i)^(?!.*(output|result))(?=.*(design|pseudo))");
    private static final Pattern README = Pattern.compile("(?i)read[ _-]?me[^/]*$");
    private static final Pattern ERRORS = Pattern.compile("(?i)(?<![a-z])(std)?err(ors?)?(?![a-z])[^/]*$");

    private final List<Assignment> course;
    private final List<Assignment> own = new ArrayList<>();
    private final List<Exhibit> exhibits = new ArrayList<>();
    private final List<Exhibit> quoted = new ArrayList<>();
    private final List<Unread> unread = new ArrayList<>();
    private final Names names;
    private int games;

    /**
     * A file that could not be read.
     *
     * @param cause a line that names it
     * @param ofText whether it is an output, for all that: too long, or with boards that cannot be made out
     */
    record Unread(String file, Clue clue, String cause, boolean ofText) {}

    Evidence(List<Assignment> course) {
        this.course = course;
        this.names = new Names(course, own);
    }

    /** Own tests are found first, since they give the sizes of the boards to seek. */
    static Evidence in(List<SubmittedFile> files, List<Assignment> course) {
        Evidence evidence = new Evidence(course);
        List<SubmittedFile> outputs = new ArrayList<>();
        for (SubmittedFile file : files) {
            String name = file.path().substring(file.path().lastIndexOf('/') + 1);
            boolean readable = file.isPlain() || file.isWord();
            if (!file.isProgram() && !(readable && DESIGN.matcher(name).find()) && !evidence.takeIfMoves(file)) {
                outputs.add(file);
            }
        }
        outputs.forEach(file -> evidence.read(file, evidence.names.of(file.path())));
        return evidence;
    }

    static long mostLinesFor(List<Assignment> games) {
        long most = SPARE_LINES;
        for (Assignment game : games) {
            most += game.plays().size() * (4L * game.size() + 20);
        }
        return most;
    }

    List<Assignment> own() {
        return own;
    }

    List<Exhibit> exhibits() {
        return exhibits;
    }

    /** The games in a README, which may be the student's outputs or the handout's examples. */
    List<Exhibit> quoted() {
        return quoted;
    }

    List<Unread> unread() {
        return unread;
    }

    void addUnread(String file, UserError cause) {
        unread.add(new Unread(file, Clue.NONE, cause.getMessage(), false));
    }

    Clue clueIn(String path) {
        return names.of(path);
    }

    void read(SubmittedFile file, Clue clue) {
        try (TextLines lines = file.open()) {
            read(lines, file.path(), clue);
            if (file.hasPictures()) {
                exhibits.removeIf(exhibit -> exhibit.file().equals(file.shown())
                        && exhibit.printout().size() == 0);
                unread.add(
                        new Unread(file.shown(), clue, Echo.name(file.shown()) + ": cannot read its pictures", false));
            }
        } catch (UserError failure) {
            if (!file.isProgram() || clue.game().isPresent()) {
                boolean tooLong = file.isPlain() && !file.isProgram() && file.size() > TextLines.MAX_BYTES;
                unread.add(new Unread(file.shown(), clue, failure.getMessage(), tooLong));
            }
        }
    }

    void read(TextLines lines, String path, Clue clue) {
        List<Assignment> known = new ArrayList<>(course);
        known.addAll(own);
        Set<Integer> sizes = new HashSet<>();
        for (Assignment game : known) {
            sizes.add(game.size());
        }
        Printout whole = PrintoutReader.read(lines, sizes, mostLinesFor(known));
        List<Printout> found = Splitter.gamesIn(whole, known);
        boolean readme = README.matcher(path).find();
        if (whole.strays() == Printout.Strays.RAGGED_ROWS && !readme) {
            throw new UserError(RAGGED).in(lines.name());
        }
        if (games + found.size() > MOST_GAMES) {
            throw new UserError("it brings the games to more than the limit of 1,000").in(lines.name());
        }
        for (Printout printout : found) {
            games += printout.size() > 0 ? 1 : 0;
            Exhibit exhibit = new Exhibit(lines.name(), clueOf(printout, clue, found.size()), printout);
            // An empty file of errors, and text that names no game, say nothing.
            boolean tells = printout.size() > 0
                    || printout.crashed()
                    || exhibit.clue().game().isPresent()
                            && !ERRORS.matcher(path).find();
            if (tells) {
                (readme ? quoted : exhibits).add(exhibit);
            }
        }
    }

    /** A file's name cannot speak for all of several games. A heading is often written into the program. */
    private Clue clueOf(Printout printout, Clue ofFile, int gamesInFile) {
        if (gamesInFile == 1 && ofFile.weight() != Names.Weight.NONE) {
            return ofFile;
        }
        Optional<String> heading = printout.size() == 0
                ? printout.after().heading().filter(found -> printout.crashed())
                : printout.boards().get(0).before().heading();
        Clue clue = heading.map(names::of).orElse(Clue.NONE);
        return heading.filter(found -> gamesInFile > 1 && found.contains(".")).isPresent()
                ? clue.or(ofFile.loosened())
                : clue.loosened().or(ofFile.loosened());
    }

    /** Students hand in the course's move files too, under the very names that their outputs might have. */
    private boolean takeIfMoves(SubmittedFile file) {
        if (!file.isPlain()) {
            return false;
        }
        try (TextLines lines = file.open()) {
            // Opened all the same, so that a student who is past the limit is known before anything is read.
            if (file.size() > LARGEST_OWN_TEST) {
                return false;
            }
            MoveFile moves = MoveFile.read(lines);
            if (moves.plays().isEmpty()) {
                return moves.notes().isEmpty();
            }
            List<Assignment> known = new ArrayList<>(course);
            known.addAll(own);
            if (own.size() < MOST_OWN_TESTS
                    && known.stream().noneMatch(game -> game.hasTheMovesOf(moves.rules(), moves.plays()))) {
                Rules rules = new Rules(
                        moves.rules().size(),
                        moves.rules().window(),
                        course.get(0).rules().reading());
                own.add(new Assignment(file.path(), rules, moves.plays()));
            }
            return true;
        } catch (UserError notOne) {
            return false;
        }
    }
}
