package lineardom.othello;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Stream;
import lineardom.Run;
import lineardom.io.TextFiles;
import lineardom.io.UserError;
import lineardom.othello.records.FourLineSave;
import lineardom.othello.rules.Board;
import lineardom.othello.rules.Boards;
import lineardom.othello.rules.Start;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class SaveFileTest {
    private static final Path FIRST_FORMAT = Path.of("src/test/resources/saves/othello-1.txt");
    private static final String NAMES = "Ada\nBo\nBo\n";
    private static final String ROWS = """
            ........
            ........
            ..WWBB..
            ..WWBB.*
            ..BBWW.*
            ..BBWW..
            ........
            ........
            """;

    static Stream<String> waysOfSaving() throws IOException {
        String clean = Files.readString(FIRST_FORMAT);
        String spaced = NAMES + ROWS.replace('.', ' ');
        return Stream.of(
                clean,
                clean.strip(),
                "\uFEFF" + clean + "\n\n",
                clean.replace("\n", " \r\n"),
                NAMES + ROWS + "\n \n",
                NAMES + ROWS.replace('.', '-').toLowerCase(Locale.ROOT),
                NAMES + ROWS.replace('.', '_').replace("\n", ""),
                spaced,
                spaced.replaceAll(" *\n", "\r\n"),
                spaced.strip(),
                "Ada\nBo\nBO\n" + ROWS);
    }

    @ParameterizedTest
    @MethodSource("waysOfSaving")
    void aSaveIsReadEveryWayAndWrittenOneWay(String save) throws IOException {
        assertEquals(Files.readString(FIRST_FORMAT), FourLineSave.write(read(save)));
    }

    static Stream<Arguments> badSaves() {
        return Stream.of(
                arguments("", "save:1: the file ends here; expected the first player's name"),
                arguments("Ada\n\nAda\n" + ROWS, "save:2: the line is blank"),
                arguments("Ada\nAda\nAda\n" + ROWS, "save:2: both players are named"),
                arguments("Ada\nBo\nCy\n" + ROWS, "save:3: the player to move must be \"Ada\" or \"Bo\", not \"Cy\""),
                arguments(NAMES, "save:4: the board is missing"),
                arguments(NAMES + "B".repeat(65), "save:4: 65 squares, but the board has 64"),
                arguments(NAMES + ROWS.replace("..WWBB..", "..WWBB..."), "save:6: 9 squares, but a row has 8"),
                arguments(NAMES + ROWS.replace("\n", "").substring(1), "save:4: 63 squares, but the board has 64"),
                arguments(NAMES + ROWS.replace("..BBWW..", ".BBWW.."), "save:9: 7 squares, but a row has 8"),
                arguments(NAMES + "\n" + ROWS.substring(9), "save:4: 0 squares, but a row has 8"),
                arguments(NAMES + "." + ROWS, "save:4: 9 squares, but a row has 8"),
                arguments(NAMES + ROWS.replace('*', 'X'), "save:7: character 8 is \"X\""),
                arguments(NAMES + ROWS.substring(0, 45), "save:8: the board ends after 5 of its 8 rows"),
                arguments(NAMES + ROWS + "B", "save:12: nothing may follow the board"));
    }

    @ParameterizedTest
    @MethodSource("badSaves")
    void aBadSaveIsRefusedWithItsLineAndCause(String save, String cause) {
        Run.assertContains(
                cause, assertThrows(UserError.class, () -> read(save)).getMessage());
    }

    @Test
    void everyPositionOfARandomGameSurvivesASaveAndAnEditorsTrimming() {
        Random random = new Random(10);
        for (Start start : Start.values()) {
            Board board = Boards.started(start, 5, random);
            while (board.outcome().isEmpty()) {
                Boards.playAtRandom(board, random);
                assertEquals(
                        FourLineSave.write(board),
                        FourLineSave.write(read(FourLineSave.write(board).strip())));
            }
        }
    }

    private static Board read(String save) {
        return FourLineSave.read(TextFiles.of(save, "save"));
    }
}
