package lineardom.domination.generating;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SortedSet;
import java.util.TreeSet;
import lineardom.domination.grading.expected.Grid;
import lineardom.domination.rules.Play;
import lineardom.domination.rules.Reading;
import lineardom.domination.rules.Referee;
import lineardom.domination.rules.Rules;
import lineardom.domination.rules.Setting;
import lineardom.domination.text.MoveFile;
import lineardom.domination.text.Settings;
import lineardom.io.Words;

/**
 * A move file for testing a student's program, and the entry point for generating a set of them. A generated file has
 * no pass and no end off the board, since the program need not handle those.
 */
public record TestFile(Rules rules, List<Play> plays) {
    /**
     * A set has at most this many files before {@link EndingFiles} adds its own. {@link GreedyFiles} divides its plays
     * among the files that the limit leaves room for, so another limit would change the files that a seed gives.
     */
    static final int MAX_BEFORE_ENDING_FILES = 10;

    /**
     * Generates a set for the course's rule settings: random files, then files in which each rule alone decides a play,
     * then files for the ending. It calls {@code onEachFile} now and then, so that progress can be shown.
     */
    public static List<TestFile> setFor(Reading course, Random random, Runnable onEachFile) {
        List<TestFile> files = new ArrayList<>(RandomFiles.generate(course, random));
        GreedyFiles.addTo(files, course, random, onEachFile);
        files.addAll(EndingFiles.generate(course, random));
        return files;
    }

    /** Returns a line such as {@code 7x7, K=1, 12 plays; the game ends: two parallel plays in a row}. */
    public String summary() {
        return "%dx%1$d, K=%d, %s; the game ends: %s"
                .formatted(
                        rules.size(),
                        rules.window(),
                        Words.count(plays.size(), "play", "plays"),
                        Referee.after(rules, plays).ending().reason(rules));
    }

    /** Returns the file's text. The course's settings are left out, since students' programs cannot read them. */
    public String text() {
        return MoveFile.write(Rules.of(rules.size(), rules.window()), plays);
    }

    /** Returns a line for each thing that the file tests. Only what shows on its final board is listed. */
    public List<String> tests() {
        Map<Topic, SortedSet<Integer>> topics = new EnumMap<>(Topic.class);
        DraftFile.of(this)
                .goalsMet()
                .forEach((goal, numbers) -> topics.computeIfAbsent(goal.topic(), unseen -> new TreeSet<>())
                        .addAll(numbers));
        topics.remove(Topic.VALID_LINE);
        List<String> lines = new ArrayList<>();
        topics.forEach((topic, numbers) -> lines.add(topic.words() + (numbers.size() == 1 ? " (play " : " (plays ")
                + numbers.stream().map(String::valueOf).collect(joining(" ")) + ")"));
        Referee referee = Referee.after(rules, plays);
        lines.add("ends with: " + referee.ending().reason(rules));
        List<String> changes = new ArrayList<>();
        for (Setting setting : Setting.values()) {
            for (Enum<?> choice : setting.choices()) {
                Rules other = rules.with(choice);
                if (GameFeature.areToldApart(
                        Grid.of(referee.board()),
                        Grid.of(Referee.after(other, plays).board()))) {
                    changes.add(Settings.asWords(other.reading(), rules.reading()));
                }
            }
        }
        if (!changes.isEmpty()) {
            lines.add("the final board changes under: " + String.join(" ", changes));
        }
        return lines;
    }
}
