package lineardom.domination.grading.expected;

import java.io.OutputStream;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.zip.CRC32;
import java.util.zip.CheckedOutputStream;
import lineardom.console.Palette;
import lineardom.console.Show;
import lineardom.domination.rules.Line;
import lineardom.domination.rules.Play;
import lineardom.domination.rules.Referee;
import lineardom.domination.rules.Rules;
import lineardom.domination.text.MoveFile;
import lineardom.domination.text.Settings;
import lineardom.domination.text.Transcript;
import lineardom.io.Output;

/**
 * A move file that students are graded on, with the correct boards that the referee gives for it. It is one of the
 * course's files or one that the student wrote. Test cases are compared by identity.
 */
public final class TestCase {
    private final String name;
    private final Rules rules;
    private final List<Play> plays;
    private final Set<Replay.Half> roundedOtherwise;
    private final BoardSequence boards;

    // These are worked out when they are first needed, since most gradings never ask for them.
    private Grid finalBoard;
    private BoardSequence swapped;
    private final Map<Show, Long> transcriptChecksums = new EnumMap<>(Show.class);

    public TestCase(String name, Rules rules, List<Play> plays) {
        this(name, rules, plays, Set.of());
    }

    /** Makes a variant that takes the other cell at the given points where a line passes halfway between two. */
    public TestCase(String name, Rules rules, List<Play> plays, Set<Replay.Half> roundedOtherwise) {
        this.roundedOtherwise = roundedOtherwise;
        this.name = name;
        this.rules = rules;
        this.plays = plays;
        this.boards = BoardSequence.of(rules, replay());
    }

    public String name() {
        return name;
    }

    public Rules rules() {
        return rules;
    }

    public List<Play> plays() {
        return plays;
    }

    public int size() {
        return rules.size();
    }

    /** Returns a new replay that stands before the first play. */
    public Replay replay() {
        return new Replay(rules, plays, roundedOtherwise);
    }

    /** Returns how this game's rules differ from the course's, such as {@code ties} or {@code ban=cells}. */
    public List<String> changesFrom(TestCase course) {
        String words =
                (roundedOtherwise.isEmpty() ? "" : "ties ") + Settings.asWords(rules.reading(), course.rules.reading());
        return words.isEmpty() ? List.of() : List.of(words.split(" "));
    }

    /** Returns the fingerprint of the referee's board after each play that changes it. */
    public List<Long> boards() {
        return boards.boards();
    }

    public Grid finalBoard() {
        if (finalBoard == null) {
            finalBoard = Grid.of(replay().upTo(plays.size()).board());
        }
        return finalBoard;
    }

    public boolean hasTheMovesOf(MoveFile other) {
        return size() == other.rules().size()
                && rules.window() == other.rules().window()
                && plays.equals(other.plays());
    }

    /**
     * Tells whether the printed boards are all of this game's, or just its last. The list must not start with the empty
     * board.
     */
    public boolean isShownBy(List<Grid> printed) {
        return boards.orientationOf(printed).isPresent();
    }

    public boolean startsWith(Grid printed) {
        return !boards().isEmpty()
                && new BoardSequence(boards().subList(0, 1))
                        .orientationOf(List.of(printed))
                        .isPresent();
    }

    /** Detects a program that is correct except for swapping rows and columns, and returns its orientation. */
    public Optional<BoardOrientation> orientationIfSwapped(List<Grid> printed) {
        for (BoardOrientation orientation : BoardOrientation.values()) {
            UnaryOperator<Grid> undo = grid -> grid.read(orientation).transposed();
            boolean endsRight = printed.isEmpty()
                    || undo.apply(printed.get(printed.size() - 1)).equals(finalBoard());
            if (endsRight
                    && boards.orientationOf(printed.stream().map(undo).toList())
                            .equals(Optional.of(BoardOrientation.PLAIN))) {
                return Optional.of(orientation);
            }
        }
        // A program that swaps them as it reads the plays also rounds halves along the other axis.
        if (swapped == null) {
            swapped = BoardSequence.of(
                    rules, plays.stream().map(TestCase::swapped).toList());
        }
        return swapped.orientationOf(printed);
    }

    /** Returns the CRC-32 of the referee's own transcript, by which a copy of it is recognised. */
    public long transcriptChecksum(Show show) {
        return transcriptChecksums.computeIfAbsent(show, unseen -> {
            CRC32 checksum = new CRC32();
            Output out = new Output(new CheckedOutputStream(OutputStream.nullOutputStream(), checksum), name);
            Transcript transcript = new Transcript(out, show, rules, Palette.PLAIN);
            Referee referee = new Referee(rules);
            transcript.open();
            for (int play = 0; play < plays.size() && !referee.isOver(); play++) {
                transcript.add(referee.play(plays.get(play)), referee.scorer());
            }
            transcript.close(referee.ending(), referee.board(), referee.scorer());
            out.flush();
            return checksum.getValue();
        });
    }

    private static Play swapped(Play play) {
        return play instanceof Line line
                ? new Line(line.startColumn(), line.startRow(), line.endColumn(), line.endRow())
                : play;
    }
}
