package lineardom.domination.text;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import lineardom.domination.rules.Play;
import lineardom.domination.rules.Rules;
import lineardom.io.TextFiles;
import lineardom.io.TextLines;

/**
 * Rewrites a move file when a game that was loaded from it is saved over it. It keeps every title and comment that the
 * owner of the file wrote, which writing the file afresh would lose.
 */
public final class MoveFileEditor {
    private MoveFileEditor() {}

    public static List<String> linesOf(Path file) {
        try (TextLines source = TextFiles.open(file)) {
            return Stream.generate(source::readLine).takeWhile(Objects::nonNull).toList();
        }
    }

    /**
     * Returns a move file's lines, changed to hold the given rules and plays. From the first play that differs, the old
     * plays are dropped and only their comments are kept.
     */
    public static String updated(List<String> lines, Rules rules, List<Play> plays) {
        TextLines source = TextFiles.of(String.join("\n", lines), "the move file");
        HeaderReader header = new HeaderReader(source);
        boolean sameRules = header.readAll().equals(rules);
        List<String> text = new ArrayList<>(lines.subList(0, source.number()));
        if (!sameRules) {
            String last = text.get(text.size() - 1);
            text.set(text.size() - 1, header.withSettings(rules) + (last.contains("#") ? " " + commentOf(last) : ""));
        }
        PlayReader reader = new PlayReader();
        int kept = 0;
        boolean agreesSoFar = true;
        for (String line : lines.subList(source.number(), lines.size())) {
            Optional<Play> play = reader.read(line);
            if (play.isEmpty()) {
                text.add(line);
            } else if (agreesSoFar && kept < plays.size() && play.get().equals(plays.get(kept))) {
                text.add(line);
                kept++;
            } else {
                agreesSoFar = false;
                if (line.contains("#")) {
                    text.add(commentOf(line));
                }
            }
        }
        plays.subList(kept, plays.size()).forEach(play -> text.add(play.toString()));
        return String.join("\n", text) + "\n";
    }

    private static String commentOf(String line) {
        return line.substring(line.indexOf('#'));
    }
}
