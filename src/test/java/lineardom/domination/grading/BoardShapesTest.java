package lineardom.domination.grading;

import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import lineardom.domination.grading.expected.KnownGames;
import lineardom.domination.grading.expected.TestCase;
import lineardom.domination.grading.parse.OutputParser;
import lineardom.domination.grading.parse.ParsedOutput;
import lineardom.domination.rules.Rules;
import lineardom.io.TextFiles;
import org.junit.jupiter.api.Test;

class BoardShapesTest {
    @Test
    void aRightGameIsReadInAnyLayoutThoughOtherSizesAreSoughtToo() {
        Random random = new Random(Integer.getInteger("seed", 1));
        List<String> misread = new ArrayList<>();

        for (int round = 0; round < Integer.getInteger("layouts", 1500); round++) {
            int size = 3 + random.nextInt(10);
            MadeUpStudent.Game game = MadeUpStudent.Game.random("game", size, random);
            List<String> boards = game.distinct(Program.RIGHT);
            OutputStyle outputStyle = OutputStyle.random(size, random);
            String between =
                    OutputStyle.pick(List.of("", "\n", "Board:\n", "--- Turn 3 ---\n", "X: 0  O: 4\n\n"), random);
            String text = outputStyle.finished(boards.stream()
                    .skip(random.nextInt(3) == 0 ? boards.size() - 1 : 0)
                    .map(board -> between + outputStyle.print(board))
                    .collect(joining()));

            List<TestCase> tests = Stream.of(size - 1, size + 1, 2 * size)
                    .map(other -> new TestCase("other", Rules.of(other, 0), List.of()))
                    .toList();
            KnownGames known = new KnownGames(List.of(game.test())).withOwn(tests);
            ParsedOutput output = OutputParser.parse(TextFiles.of(text, "output"), known);
            if (output.games().size() != 1
                    || !output.games().get(0).shows(game.test())
                    || output.unparsed().isPresent()) {
                misread.add(outputStyle + "\n" + output.layout() + output.unparsed() + "\n" + text);
            }
        }

        assertEquals(List.of(), misread.stream().limit(5).toList(), misread.size() + " were misread");
    }
}
