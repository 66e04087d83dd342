package lineardom.othello;

import static java.util.stream.Collectors.joining;
import static lineardom.Run.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import lineardom.Run;
import lineardom.console.Terminal;
import lineardom.othello.computer.Expert;
import lineardom.othello.records.GameRecord;
import lineardom.othello.records.MoveListReader;
import lineardom.othello.records.Snapshot;
import lineardom.othello.records.Tag;
import lineardom.othello.text.GameReview;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StudyTest {
    private static final String SHORTEST = "d3c3b3d2e1d6d7e3f4";
    private static final Expert.Budget QUICK = new Expert.Budget(30_000, 0);

    /** The second is the first turned half round, and the third reaches the same position in another order. */
    private static final String GAMES = """
            [Event "Spring Open"] [Date "2024"] [Black "Ada Lee"] [White "René"] [Result "1-0"]
            f5 f6 e6 f4 e3
            [Event "Spring Open"] [Date "2025"] [Black "Bo"] [White "Ada Lee"] [Result "1/2-1/2"]
            c4 c3 d3 c5 d6
            [Event "Club"] [Black "Cy"] [White "Bo"] [Result "0-1"]
            e6 f6 f5 f4 g5
            [Event "Club"] [Black "Cy"] [White "Di"]
            f5 d6 c3
            """;

    @TempDir
    Path folder;

    @Test
    void gamesAreFoundByAnyWordsOfAPlayerOrAnEvent() {
        assertEquals(
                "    1  Ada Lee               René                  1-0    Spring Open 2024\n",
                found("--player", "RENE").out());
        assertEquals("1 2", numbersOf(found("--player", "lee, ada")));
        assertEquals("3", numbersOf(found("--player", "bo", "--player", "cy")));
        assertEquals("2", numbersOf(found("--event", "spring 2025")));
        assertEquals(new Run(0, "", "lineardom: no game matches\n"), found("--player", "Zed"));
    }

    @Test
    void gamesAreFoundByWhoHadEachColour() {
        assertEquals("1", numbersOf(found("--black", "lee ADA")));
        assertEquals("2", numbersOf(found("--white", "ada")));
        assertEquals("3", numbersOf(found("--black", "cy", "--white", "bo")));
        assertEquals("4", numbersOf(found("--black", "cy", "--player", "di")));
    }

    @Test
    void eachPersonWhoMatchedHasTheirResultsWithEachColour() {
        assertEquals("""
                lineardom: Bo: as Black 0 wins, 1 draw, 0 losses; as White 1 win, 0 draws, 0 losses
                lineardom: the table mixes games as Black and as White; --black or --white in place of --player \
                picks one colour
                """, found("--player", "bo", "--opening", "f5f6").err());
        assertEquals(
                "lineardom: Cy: as Black 0 wins, 0 draws, 1 loss, 1 unfinished\n",
                found("--player", "cy").err());
        assertContains(
                "René: as White 0 wins, 0 draws, 1 loss\n",
                found("--player", "e").err());
    }

    @Test
    void twoPlayersWhoNeverChangedColoursAreNotPointedToBlackAndWhite() {
        assertEquals("""
                lineardom: Bo: as White 1 win, 0 draws, 0 losses
                lineardom: Cy: as Black 0 wins, 0 draws, 1 loss
                """, found("--player", "bo", "--player", "cy").err());
    }

    @Test
    void anOpeningMatchesInAnyTurningOrOrderAndEndsWithWhatCameNext() {
        Run run = found("--opening", "F5 F6 E6 F4");

        assertEquals("1 2 3", numbersOf(run));
        assertTrue(run.out().endsWith("""

                Next   Games  Black
                e3         2    75%
                g5         1     0%
                """), run.out());
        assertEquals("f5d6c3\n", found("--opening", "d3c5", "--to", "moves").out());
        found("--opening", "f5a1").assertRefused("--opening: move 2: a1 is illegal");
    }

    @Test
    void aMoveListOrAPositionMayStandInPlaceOfAFile() {
        String start = "-".repeat(27) + "OX------XO" + "-".repeat(27);

        assertContains("Black 5, White 2", Run.of("othello", "f5d6c3").out());
        assertContains(
                "Black 5, White 2",
                Run.of("othello", "1.", "f5", "d6", "2.", "c3").out());
        assertContains(
                "Black 2, White 2\nWhite (White) to move",
                Run.of("othello", start, "O").out());
        assertEquals(
                "Black 5, White 2 (unfinished)\n",
                Run.of("othello", "replay", "--unplayable", "a1", "f5d6c3").out());
        assertContains(
                "Black 5, White 2",
                Run.typing("f5 d6 a1\nf5 d6 c3\n", "othello").out());
        Run.of("othello", "f5d6.txt").assertRefused("no such file");
        Run.of("othello", "f5d6a1").assertRefused("move 3: a1 is illegal");
    }

    @Test
    void pastedMovesGoOnFromHereOrElseAreAnotherGameToStepThrough() throws IOException {
        assertEquals("f5d6c3d3\n", savedAfter("c3 d3\n", "f5d6"));
        assertEquals("f5d6c3\n", savedAfter("c3 d3\nundo\n", "f5d6"));
        assertEquals("d3c3b3\n", savedAfter(SHORTEST.substring(0, 12) + "\ngoto 2\nredo\n", "f5d6"));
        assertEquals("f5d6\n", savedAfter("c3 a1\n", "f5d6"));
    }

    @Test
    void aPastedGameNeverReplacesTheLoadedFileOrAnUnsavedGameUnasked() throws IOException {
        Path file = Run.write(folder.resolve("mine.pgn"), "[Event \"Club\"]\nf5 d6 *\n");

        Run run = Run.atTerminal(folder, "c3\nd3c3b3d2\nn\nsave\n\nboard\n", "othello", file);

        assertContains("Save the game first?", run.err());
        assertEquals("[Event \"Club\"]\nf5 d6 *\n", Files.readString(file));
        assertContains("\n-----------O-----XXO-------OX------XO--------------------------- X\n", run.err());
    }

    @Test
    void onlySteppingThroughARecordLeavesNothingToSave() throws IOException {
        Path file = Run.write(folder.resolve("found.pgn"), GAMES);

        Run.atTerminal(folder, "undo\ngoto 1\nredo\n", "othello", file, "--game", "2");
        assertEquals(List.of("found.pgn"), List.of(folder.toFile().list()));

        Run.atTerminal(folder, "goto 1\ne3\n", "othello", file, "--game", "2");
        assertTrue(Files.exists(folder.resolve("othello-1.pgn")));
    }

    @Test
    void aReviewEndsWithThePlayersTheResultAndTheMoveThatLostTheGame() {
        // White leads after Black's seventh move, and is wiped out after the eighth.
        GameRecord game = MoveListReader.recordOf(SHORTEST, Snapshot.STANDARD).with(Tag.BLACK, "Ada");

        String summary = reviewOf(game);
        List<String> rows = summary.lines().toList();

        assertEquals("No  Side   Move  Value  Best  Value  Loss", rows.get(0));
        assertTrue(rows.get(1).matches(" 1  Black  d3 +(\\S+)  d3 +\\1   0\\.0"), rows.get(1));
        assertTrue(rows.get(8).startsWith(" 8  White  e3    -64.0"), rows.get(8));
        assertContains("worst moves: 8. e3", summary);
        assertContains(
                "Ada (Black) against White: Ada (Black) won with 13 discs to 0; the official score is 64-0\n"
                        + "The move that last changed the winner: White's 8. e3",
                summary);
    }

    @Test
    void aLossWithinTheNoiseIsNoWorstMove() {
        String summary = reviewOf(MoveListReader.recordOf("f5f6e6", Snapshot.STANDARD));

        assertFalse(summary.contains("worst"), summary);
    }

    @Test
    void anExactValueComesWithItsLineToTheEnd() {
        // Black takes c1, White has no move, and Black takes e1.
        String position = "XO-O-" + "*".repeat(59) + " X";

        assertEquals(
                "c1 +5 c1 e1\n", Run.of("othello", "solve", "--line", position).out());
        assertEquals(
                "Black to move\nMove  Value\nc1       +5  exact\n\nExpected play, to the end\n  c1 -- e1\n",
                Run.of("othello", "review", position).out());
        assertContains(
                "Hint: c1 (exactly +5 discs, expecting -- e1)",
                Run.typing("hint\n", "othello", position).err());
    }

    private static String reviewOf(GameRecord game) {
        Terminal unseen = Run.terminal(
                InputStream.nullInputStream(), OutputStream.nullOutputStream(), OutputStream.nullOutputStream(), false);
        return GameReview.of(game, QUICK, () -> false, unseen).orElseThrow().text();
    }

    private String savedAfter(String typed, String game) throws IOException {
        Path file = Files.createTempDirectory(folder, "game").resolve("game.pgn");
        Run.typing(typed + "save " + file + "\n", "othello", game);
        return Run.of("othello", "replay", "--to", "moves", file).out();
    }

    private static Run found(String... options) {
        return Run.typing(
                GAMES,
                Stream.concat(Stream.of("othello", "games", "-"), Stream.of(options))
                        .toArray());
    }

    private static String numbersOf(Run run) {
        return run.out()
                .lines()
                .takeWhile(line -> !line.isEmpty())
                .map(line -> line.strip().split(" ")[0])
                .collect(joining(" "));
    }
}
