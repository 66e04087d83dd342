package lineardom.domination.grading.parse;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import lineardom.console.Show;
import lineardom.domination.grading.expected.TestCase;

/**
 * The result of parsing one output of a student's program: its games, and any board-like text that was not parsed.
 *
 * @param games at least one, which has no board if the output has none
 * @param layout how its boards are written, in words; empty if it has none
 * @param ending the text after its last board
 * @param transcripts the checksums of the parts that start and end like lineardom's own output for a game
 */
public record ParsedOutput(
        List<PrintedGame> games,
        Optional<UnparsedBlock> unparsed,
        String layout,
        SurroundingText ending,
        Set<Long> transcripts) {
    public boolean hasBoards() {
        return !layout.isEmpty();
    }

    /** Returns this output marked as ending in a crash, with the given lines of standard error added. */
    public ParsedOutput followedByACrash(List<String> errors) {
        List<PrintedGame> all = new ArrayList<>(games);
        PrintedGame last = all.remove(all.size() - 1);
        all.add(new PrintedGame(last.boards(), last.after().followedByACrash(errors)));
        return new ParsedOutput(all, unparsed, layout, ending.followedByACrash(errors), transcripts);
    }

    /** Tells whether something was not read that is at least as much like a board as the given kind. */
    public boolean hasUnparsed(UnparsedBlock.Kind kind) {
        return unparsed.isPresent() && unparsed.get().kind().compareTo(kind) <= 0;
    }

    /** Tells whether it holds exactly the lines that lineardom itself prints for the move file. */
    public boolean hasTheTranscriptOf(TestCase test) {
        return !transcripts.isEmpty()
                && Stream.of(Show.ALL, Show.FINAL)
                        .anyMatch(show -> transcripts.contains(test.transcriptChecksum(show)));
    }
}
