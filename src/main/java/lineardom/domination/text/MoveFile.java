package lineardom.domination.text;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import lineardom.domination.rules.Line;
import lineardom.domination.rules.Play;
import lineardom.domination.rules.Rules;
import lineardom.io.Echo;
import lineardom.io.TextLines;
import lineardom.io.UserError;
import lineardom.io.Words;

/**
 * The content of a move file, which is the text form of a game. Its header gives the board size N and the number K of
 * recent plays that restrict the next, as in {@code 5 3}. Each later line is one play: the row and column of a start
 * and of an end, as in {@code 1 1 3 2}, or {@code pass}.
 *
 * @param notes warnings for the author of the file
 */
public record MoveFile(Rules rules, List<Play> plays, List<String> notes) {
    private static final int MOST_ERRORS = 20;

    /** Reads the whole file, so that all its bad lines are reported together, before anything is played. */
    public static MoveFile read(TextLines source) {
        HeaderReader header = new HeaderReader(source);
        Rules rules = header.readAll();
        List<Play> plays = playsIn(source);
        List<String> notes = header.takeNotes();
        if (seemsToCountFromZero(rules.size(), plays)) {
            notes.add(Echo.name(source.name()) + ": the plays have 0 and never " + rules.size()
                    + ", so they may count from 0; rows and columns count from 1, and 0 is off the board");
        }
        return new MoveFile(rules, plays, notes);
    }

    /** Returns a game as the text of a move file, naming only the settings that differ from the default. */
    public static String write(Rules rules, List<Play> plays) {
        StringBuilder text = new StringBuilder(rules.size() + " " + rules.window() + Settings.write(rules, " ") + "\n");
        for (Play play : plays) {
            text.append(play).append('\n');
        }
        return text.toString();
    }

    /** Warns, if there are any, of the given number of plays that the file holds after the end of its game. */
    public static void noteLeftOver(int plays, String file, Consumer<String> note) {
        if (plays > 0) {
            note.accept(leftOverNote(plays, file));
        }
    }

    public static String leftOverNote(int plays, String file) {
        return Echo.name(file) + ": " + Words.count(plays, "play", "plays")
                + " left over after the end of the game, not played";
    }

    private static List<Play> playsIn(TextLines source) {
        PlayReader reader = new PlayReader();
        List<Play> plays = new ArrayList<>();
        List<UserError> errors = new ArrayList<>();
        for (boolean more = true; more && errors.size() < MOST_ERRORS; ) {
            String line = null;
            try {
                line = source.readLine();
                more = line != null;
                Optional<Play> play = more ? reader.read(line) : Optional.empty();
                if (play.isPresent()) {
                    plays.add(play.get());
                }
            } catch (UserError mistake) {
                errors.add(source.locate(mistake));
                // Reading goes on after a bad play or an unreadable line, but not after the file itself has failed.
                more = line != null || mistake instanceof TextLines.BadLine;
            }
            if (plays.size() > PlayReader.MAX_PLAYS) {
                throw source.locate(PlayReader.tooManyPlays());
            }
        }
        if (!errors.isEmpty()) {
            throw new UserError(errors.stream().map(UserError::getMessage).collect(joining("\n")));
        }
        return plays;
    }

    private static boolean seemsToCountFromZero(int size, List<Play> plays) {
        int least = 1;
        int most = 0;
        for (Play play : plays) {
            if (play instanceof Line line) {
                least = Math.min(
                        least,
                        Math.min(
                                Math.min(line.startRow(), line.endRow()),
                                Math.min(line.startColumn(), line.endColumn())));
                most = Math.max(
                        most,
                        Math.max(
                                Math.max(line.startRow(), line.endRow()),
                                Math.max(line.startColumn(), line.endColumn())));
            }
        }
        return least == 0 && most < size;
    }
}
