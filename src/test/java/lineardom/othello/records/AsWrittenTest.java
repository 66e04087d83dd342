package lineardom.othello.records;

import static lineardom.Run.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import lineardom.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AsWrittenTest {
    private static final String FOLDER = "src/test/resources/as-written/";
    private static final String GAME = "f5d6c3d3c4f4f6f3e6e7d7g6";
    private static final String SQUARES = "-".repeat(27) + "OX------XO" + "-".repeat(27);

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            spaced-rows.obf        | solve           | 0 | h7 -14                        |
            star-for-black.obf     | solve           | 2 |                               | a black disc or an unplayable
            numbered.txt           | replay          | 0 | Black 4, White 6 (unfinished) |
            written-pass.txt       | replay          | 0 | Black 7, White 6 (unfinished) |
            save-one-dot-short.txt | --load          | 2 |                               | :4: 63 squares
            wrapped.txt            | replay          | 0 | Black 5, White 7 (unfinished) |
            among-words.txt        | replay          | 0 | Black 7, White 11 (unfinished)| :4: the moves are taken from
            table.csv              | replay          | 0 | Black 17, White 47;Black 22, White 42 |
            game.sgf               | replay          | 2 |                               | SGF is not read
            anti.ggf               | replay --to pgn | 2 |                               | game 1: it is an anti game
            anti.ggf               | review          | 2 |                               | game 1: it is an anti game
            stops-short.pgn        | replay          | 0 | Black 4, White 4 (unfinished) | but the moves stop short
            board-then-moves.txt   | replay          | 0 | Black 8, White 7 (unfinished) |
            board-then-moves.txt   | solve           | 2 |                               | moves follow the position
            quest.json             | replay          | 2 |                               | JSON, such as Othello Quest's
            quest.json             | --load          | 2 |                               | JSON, such as Othello Quest's
            chess-style.pgn        | replay | 0 | Black 5, White 2 (unfinished);Black 3, White 3 (unfinished) |
            two-formats.txt        | replay | 0 | Black 3, White 3 (unfinished);Black 5, White 2 (unfinished) |
            """)
    void aFileAsOthersWriteItGivesItsKnownResult(String file, String command, int exit, String out, String note) {
        Run run = Run.of((Object[]) ("othello " + command + " " + FOLDER + file).split(" "));

        assertEquals(exit, run.exit());
        assertEquals(out == null ? "" : out.replace(';', '\n') + "\n", run.out());
        assertEquals(note == null ? 0 : 1, run.err().lines().count(), run.err());
        assertContains(note == null ? "" : note, run.err());
    }

    @ParameterizedTest
    @ValueSource(strings = {" X f5d6", "XF5D6", " b 1. f5 d6", " Black, \"f5 d6\"", " X f5d6;", " X f5d6 % a note: +2"})
    void movesMayFollowAPositionWithNoSemicolon(String rest) {
        assertEquals(new Run(0, "f5d6\n", ""), replayed(SQUARES + rest, "--to", "moves"));
    }

    @Test
    void aFaultInAPositionOrInTheMovesAfterItIsNamed() {
        replayed(SQUARES.substring(1) + " X f5d6").assertRefused("64 squares expected, 63 found");
        replayed(SQUARES + " X f5a1").assertRefused("move 2: a1 is illegal");
        replayed(SQUARES + " X f5d6 +2").assertRefused("move 3");
    }

    @Test
    void jsonIsRefusedByNameUnlessItHoldsAPlainMoveList() {
        replayed("[\n {\n  \"id\": \"f5d6\",\n  \"moves\": [{\"m\": \"d3\"}]\n }\n]")
                .assertRefused("JSON");
        replayed("// exported today\n{\"moves\": []}").assertRefused("JSON");
        assertEquals(
                GAME + "\n",
                replayed("{\"moves\": \"" + GAME + "\"}", "--to", "moves").out());
    }

    @Test
    void aConcededGameOpensAsOver() {
        assertContains(
                "Game over: Ben (White) wins; Ada (Black) conceded",
                Run.of("othello", FOLDER + "conceded.pgn").out());
    }

    @Test
    void aSaveWithBoxesForEmptySquaresOpens() {
        assertContains(
                "Black 3, White 3\nAda (Black) to move",
                Run.of("othello", FOLDER + "save-with-boxes.txt").out());
    }

    @Test
    void namesComeFromWthFilesTooAndTheirAbsenceIsNoted() throws IOException {
        Path games = Path.of(FOLDER, "wth-names", "WTH_2024.wtb");

        Run named = Run.of("othello", "replay", "--to", "pgn", games);
        Run bare = Run.piping(Files.readAllBytes(games), "othello", "replay", "--to", "pgn", "-");

        assertContains("[Event \"Spring Open\"]\n[Date \"2024\"]\n[Black \"Ada\"]\n[White \"Bo\"]", named.out());
        assertEquals("", named.err());
        assertContains("the names are missing", bare.err());
    }

    @Test
    void escapesInATagAreReadAndWrittenAndABareQuoteOrBackslashStays() {
        assertContains(
                "  Al \"Ace\"  ",
                Run.of("othello", "games", FOLDER + "chess-style.pgn").out());
        for (String name : List.of("Al \\\"Ace\\\"", "Al \"Ace\"")) {
            assertContains(
                    "[Black \"Al \\\"Ace\\\"\"]",
                    replayed("[Black \"" + name + "\"] f5", "--to", "pgn").out());
        }
        assertContains(
                "[Black \"C:\\\\\"]",
                replayed("[Black \"C:\\\"]\nf5", "--to", "pgn").out());
    }

    @Test
    void anAntiGameKeepsItsTypeWithOrWithoutAResult() throws IOException {
        String anti = Files.readString(Path.of(FOLDER, "anti.ggf"));

        assertContains(
                "RE[-64.000]TY[8a]",
                replayed(anti.replace("RE[-64.000]", ""), "--to", "ggf").out());
        assertContains(
                "TY[s8r18]",
                replayed(anti.replace("8a", "s8r18"), "--to", "ggf").out());
    }

    @Test
    void undoAndRedoAcrossAPassComeBackToTheLoadedPosition() {
        List<String> loaded =
                Run.of("othello", FOLDER + "with-a-pass.pgn").out().lines().toList();
        String again = Run.typing("undo\nundo\nredo\nredo\n", "othello", FOLDER + "with-a-pass.pgn")
                .out();

        assertContains("Undo", again);
        assertTrue(again.endsWith(String.join("\n", loaded.subList(1, loaded.size())) + "\n"), again);
    }

    @Test
    void numberedMovesMayWrapAtAnyCharacter() {
        String numbered = "1. f5 d6 2. c3 d3 3. c4 f4 4. f6 f3 5. e6 e7 6. d7 g6";
        for (int width = 1; width < numbered.length(); width++) {
            String wrapped = numbered.replaceAll("(.{" + width + "})", "$1\n");

            assertEquals(new Run(0, (GAME + "\n").repeat(2), ""), replayed(wrapped + "\n" + numbered, "--to", "moves"));
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "See https://example.org/play?moves=GAME&view=1 for it",
                "Round 2, board B1\nGAME\nWell played!",
                "GAME was my game",
                "Moves: f5 d6 c3 d3 c4 f4\nf6 f3 e6 e7 d7 g6\n\nBye",
                "Moves: 1. F5 D6 2. C3 D3 3. C4 F4 4. F6 F3 5. E6 E7 6. D7 G6. A fine game"
            })
    void oneListAmongWordsIsReadWithANote(String text) {
        Run run = replayed(text.replace("GAME", GAME), "--to", "moves");

        assertEquals(GAME + "\n", run.out());
        assertContains("among other words", run.err());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Moves: GAMEz9 and so on",
                "Moves: f5 d6 c3 zz d3",
                "First GAME\nand then GAME",
                "GAME\nf5zz",
                "id,moves\n1,GAME\n2,\n3,GAME"
            })
    void movesAmongWordsThatCouldBeMisreadAreRefused(String text) {
        replayed(text.replace("GAME", GAME)).assertRefused("standard input:");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "moves\nGAME\nGAME",
                "moves;Black\nGAME;Ada\nGAME;Bo",
                "sep=;\nOur club;\n;\nmoves;Black\nGAME;Ada\n;\nGAME;Bo",
                "| Black | moves |\n|---|---|\n| Ada | GAME |\n| Bo | GAME |",
                "Black\tmoves\tscore\nAda, Jr\tGAME\t1\nBo #2\tGAME\t2",
                "\"name\",\"moves\"\n\"Ada, \"\"A\"\"\",\"GAME\"\nBo,\"f5,d6,c3,d3,c4,f4,f6,f3,e6,e7,d7,g6\""
            })
    void aTableGivesItsColumnOfGames(String table) {
        assertEquals(new Run(0, (GAME + "\n").repeat(2), ""), replayed(table.replace("GAME", GAME), "--to", "moves"));
    }

    @Test
    void movesOutsideARecordAreReadReportedOrNoted() {
        Run run = replayed("""
                The Tiger, f5 d6 c3
                f5f6
                [Event "Club"]
                1. f5 d6 * 2. c3 d3
                GM[Othello]BO[8 ---------------------------O*------*O--------------------------- *]B[d3];)
                """, "--to", "moves");

        assertEquals(new Run(2, "f5f6\nf5d6\nd3\n", """
                lineardom: standard input:1: the moves "f5 d6 c3" are in no game, and are passed over
                lineardom: standard input:4: game 3: moves outside any record, read as a game: move 1: c3 is illegal: \
                it would turn no disc
                lineardom: standard input:5: game 4: no "(;" begins it
                """), run);
    }

    private static Run replayed(String text, String... options) {
        return Run.typing(
                text,
                Stream.concat(Stream.of("othello", "replay", "-"), Stream.of(options))
                        .toArray());
    }
}
