package lineardom.domination.grading;

import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import lineardom.domination.grading.printout.Printout;
import lineardom.domination.grading.printout.PrintoutReader;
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
            Layout layout = Layout.random(size, random);
            String between = Layout.pick(List.of("", "\n", "Board:\n", "--- Turn 3 ---\n", "X: 0  O: 4\n\n"), random);
            String text = layout.finished(boards.stream()
                    .skip(random.nextInt(3) == 0 ? boards.size() - 1 : 0)
                    .map(board -> between + layout.print(board))
                    .collect(joining()));

            Printout printout =
                    PrintoutReader.read(TextFiles.of(text, "output"), Set.of(size - 1, size, size + 1, 2 * size), 9999);

            Assignment assignment = game.assignment();
            List<Printout> games = Splitter.gamesIn(printout, List.of(assignment));
            if (games.size() != 1 || !assignment.isShownBy(games.get(0))) {
                misread.add(layout + "\n" + text);
            }
        }

        assertEquals(List.of(), misread);
    }
}
