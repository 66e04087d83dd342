package lineardom.domination.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import lineardom.domination.rules.Play;
import lineardom.domination.rules.Rules;
import lineardom.io.TextLines;
import lineardom.io.UserError;

/** A whole move file: {@code N K}, then one play a line. {@code notes} names each title that was skipped. */
public record MoveFile(Rules rules, List<Play> plays, List<String> notes) {
    /** Reads to the end, so that a bad line is refused before anything is played. */
    public static MoveFile read(TextLines source) {
        HeaderReader header = new HeaderReader(source);
        PlayReader reader = new PlayReader();
        Optional<Rules> rules = Optional.empty();
        List<Play> plays = new ArrayList<>();
        for (String line = source.readLine(); line != null; line = source.readLine()) {
            try {
                if (line.isEmpty()) {
                    continue;
                }
                if (rules.isEmpty()) {
                    rules = header.accept(line);
                } else {
                    add(reader.read(line), plays);
                }
            } catch (UserError mistake) {
                throw source.locate(mistake);
            }
        }
        if (rules.isEmpty()) {
            throw header.unfinished();
        }
        return new MoveFile(rules.get(), plays, header.takeNotes());
    }

    /** The clean form of a game, with the settings that are not the default. */
    public static String write(Rules rules, List<Play> plays) {
        StringBuilder text = new StringBuilder(rules.size() + " " + rules.window() + Settings.write(rules, " ") + "\n");
        for (Play play : plays) {
            text.append(play).append('\n');
        }
        return text.toString();
    }

    private static void add(Optional<Play> play, List<Play> plays) {
        if (play.isPresent()) {
            if (plays.size() == PlayReader.MAX_PLAYS) {
                throw PlayReader.tooManyPlays();
            }
            plays.add(play.get());
        }
    }
}
