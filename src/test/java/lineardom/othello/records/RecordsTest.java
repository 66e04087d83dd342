package lineardom.othello.records;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static lineardom.Run.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import lineardom.Run;
import lineardom.console.Terminal;
import lineardom.io.Output;
import lineardom.io.TextFiles;
import lineardom.io.UserError;
import lineardom.othello.rules.Board;
import lineardom.othello.rules.Boards;
import lineardom.othello.rules.Piece;
import lineardom.othello.rules.Square;
import lineardom.othello.rules.Start;
import lineardom.othello.text.BoardText;
import lineardom.othello.text.GtpEngine;
import lineardom.othello.text.RecordFiles;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class RecordsTest {
    private static final String SHORTEST = "d3c3b3d2e1d6d7e3f4";
    private static final String GGF = "(;GM[Othello]PB[Ada]PW[Bo]RE[+64.000]TY[8]BO[8 " + "-".repeat(27) + "O*------*O"
            + "-".repeat(27) + " *]" + "B[d3//1.2]W[C3/-0.5/3]B[b3]W[d2]B[e1]W[d6]B[d7]W[e3]B[f4];)";
    private static final String PGN = """
            [Event "Parties du "Coq" - 1989"]
            [Black "Ada"]
            [White "Bo"]
            [Result "64-0"]
            1. D3 C3 {a
            [comment]} 2. B3 D2 (2... e3) 3. E1 D6
            4. D7 E3
            5. F4 64-0
            """;

    @TempDir
    Path folder;

    @Test
    void oneGameReadsTheSameInEveryFormat() throws IOException {
        for (byte[] file : samples()) {
            assertEquals(new Run(0, SHORTEST + "\n", ""), Run.piping(file, "othello", "replay", "--to", "moves", "-"));
            assertEquals(
                    "Black 64, White 0\n",
                    Run.piping(file, "othello", "replay", "--score", "official", "-")
                            .out());
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1. f5 d6 2. c3",
                "1.f5d62.c3",
                "F5-D6-C3",
                "\"f5\",\"d6\",\"c3\" % a note",
                "1. f5 d6\n2. c3",
                "1 f5 2 d6 3 c3"
            })
    void aMoveListIsReadAsPeopleWriteIt(String list) {
        assertEquals(
                "Black 5, White 2 (unfinished)\n",
                Run.typing(list, "othello", "replay", "-").out());
    }

    @Test
    void aWrittenPassMustBeAForcedOne() {
        Run.typing("f5 pass d6", "othello", "replay", "-")
                .assertRefused(":1: move 2: a pass is illegal: White has a move");
        for (String pass : List.of("pa", "PS", "pass", "--", "")) {
            assertEquals(
                    "Black 3, White 0\n",
                    Run.typing("XO" + "-".repeat(62) + " O; " + pass + " c1", "othello", "replay", "-")
                            .out());
        }
    }

    @Test
    void aMoveListIsSolvedOnTheBoardThatTheOptionsDescribe() {
        // After one move there are 59 empty squares, less the two that are unplayable.
        Run run = Run.typing("f5", "othello", "solve", "-", "--unplayable", "h4,h5");

        assertContains("57 empty squares are over the limit", run.err());
    }

    @Test
    void aChosenProblemMayHaveAnUnplayableSquareWhereADiscUsuallyStarts() {
        String problem = "O" + "-".repeat(26) + "*" + "-".repeat(36) + " X";

        Run run = Run.typing(problem, "othello", "solve", "-", "--game", 1, "--unplayable", "d4");

        assertEquals("none -63\n", run.out());
    }

    @ParameterizedTest
    @ValueSource(strings = {"--threads=1", "--game=1", "--move=0"})
    void theUnplayableSquaresOfAProblemCountHoweverItIsChosen(String option) {
        // Black takes c1 and every disc. That wins all 64 squares, less the two that are unplayable.
        String problem = "XO" + "-".repeat(62) + " X";

        Run run = Run.typing(problem, "othello", "solve", "-", option, "--unplayable", "h4,h5", "--no-limit");

        assertEquals("c1 +62\n", run.out());
    }

    @Test
    void aPositionMayHaveOtherMarksAndStarsThatAreNamedAreUnplayable() {
        assertEquals(
                "c1 +64\n",
                Run.typing("% one\nbw" + ".".repeat(62) + "b", "othello", "solve", "-", "--no-limit")
                        .out());
        assertEquals(
                "c1 +64\n",
                Run.typing("01" + "-".repeat(62) + " 0", "othello", "solve", "-", "--no-limit")
                        .out());
        assertEquals(
                "none -63\n",
                Run.typing("*O" + "-".repeat(62) + " X", "othello", "solve", "-", "--unplayable", "a1")
                        .out());
    }

    @ParameterizedTest
    @EnumSource
    void randomGamesWithPassesFromEveryStartSurviveARoundTrip(Format format) {
        Random random = new Random(1);
        int passes = 0;
        for (int round = 0; round < 120; round++) {
            Board board = Boards.started(Start.values()[round % 6], format == Format.GGF ? 0 : round % 4, random);
            GameRecord game = GameRecord.from(board).with(Tag.BLACK, "Zoë \"Z\"");
            for (int left = round % 3 == 0 ? random.nextInt(60) : 99;
                    left > 0 && board.outcome().isEmpty();
                    left--) {
                Optional<Square> move = Boards.playAtRandom(board, random);
                passes += move.isEmpty() ? 1 : 0;
                game = move.isPresent() ? game.after(move.get()) : game;
            }

            GameRecord read = read(format.write(game));

            assertEquals(game.start(), read.start());
            assertEquals(game.moves(), read.moves());
            assertEquals(BoardText.draw(board), BoardText.draw(read.board()));
            assertEquals(format.write(game), format.write(read));
            assertEquals(format == Format.MOVES ? Optional.empty() : game.tag(Tag.BLACK), read.tag(Tag.BLACK));
        }
        assertTrue(passes > 10);
    }

    @Test
    void aBadGameIsRefusedByItsNumberWhileTheOthersRun() {
        Run run = Run.typing(
                String.join(
                        "\n",
                        GGF,
                        GGF.replace("BO[8", "BO[4"),
                        GGF.substring(0, 150),
                        GGF.replace("W[d2]", ""),
                        GGF.replace("+64", "+2")),
                "othello",
                "replay",
                "-");

        assertEquals(new Run(2, "Black 13, White 0\n".repeat(2), """
                lineardom: standard input:2: game 2: the board's size is 4, and only 8x8 Othello is played here
                lineardom: standard input:3: game 3: it is cut off: no ";)" ends it
                lineardom: standard input:4: game 4: move 4: it is White's turn, not Black's
                lineardom: standard input:5: game 5: the recorded result is 33-31, but the board's is 64-0
                """), run);
    }

    @Test
    void wthorTakesItsNamesFromTheFilesBesideItAndDistrustsItsHeader() throws IOException {
        Path games = Files.write(folder.resolve("games.wtb"), wthor(1));
        Files.writeString(
                folder.resolve("wthor.jou"),
                "\0".repeat(16) + "%-20s%-20s".formatted("Ada", "René").replace(' ', '\0'),
                ISO_8859_1);

        assertContains(
                "[Date \"1977\"]\n[Black \"Ada\"]\n[White \"René\"]\n[Result \"64-0\"]",
                Run.of("othello", "replay", games, "--to", "pgn").out());
        assertContains(
                "game 2: the file is cut off",
                Run.piping(wthor(2), "othello", "replay", "-").err());
        Run.piping(wthor(2_000_000_000), "othello", "replay", "-").assertRefused("claims 2,000,000,000 games");
    }

    @Test
    void aMangledRecordGivesItsGamesOrARefusalAndNeverACrash() {
        Random random = new Random(2);
        byte[] likely = "[]\"(;){}\n\0 -*O8aP/".getBytes(UTF_8);

        int refused = 0;
        for (int i = 0; i < 6000; i++) {
            byte[] sample = samples().get(i % samples().size());
            byte[] file = Arrays.copyOf(sample, sample.length - random.nextInt(2) * random.nextInt(sample.length));
            for (int edits = random.nextInt(3); edits > 0; edits--) {
                file[random.nextInt(file.length)] =
                        random.nextBoolean() ? likely[random.nextInt(likely.length)] : (byte) random.nextInt();
            }
            try {
                GameRecord game = read(file);
                assertEquals(game.moves(), read(Format.PGN.write(game)).moves());
            } catch (UserError refusal) {
                assertTrue(refusal.getMessage().matches("standard input(:\\d+)?: \\P{Cc}+"), refusal.getMessage());
                refused++;
            }
        }
        assertTrue(refused > 600 && refused < 5400, "both results should be common: " + refused);
    }

    @Test
    void playGoesOnFromAnyMoveWithTheEarlierOnesToUndoAndASaveKeepsTheWholeGame() throws IOException {
        Path games = Run.write(folder.resolve("games.pgn"), PGN.replace("Ada", "Cy") + PGN);
        Path save = folder.resolve("mine.pgn");

        Run.typing("undo\nc4\nsave " + save + "\n", "othello", games, "--game", 2, "--move", 3, "--white", "easy");

        GameRecord saved = read(Files.readString(save));
        assertEquals("[d3, c3, c4]", saved.moves().subList(0, 3).toString());
        assertEquals(
                List.of("Ada", "easy"),
                List.of(saved.tags().get(Tag.BLACK), saved.tags().get(Tag.WHITE_SEAT)));
        assertEquals(List.of("{a [comment]}"), saved.annotations());
    }

    @Test
    void inAPipeTheMenusSaveIsFourLinesAndGgfRefusesUnplayableSquares() throws IOException {
        Run run = Run.typing(
                "3\nAda\nBo\n3\n1\n" + folder.resolve("a.pgn") + "\nsave " + folder.resolve("a.ggf") + "\n", "othello");

        assertEquals(4, Files.readAllLines(folder.resolve("a.pgn")).size());
        assertContains("GGF cannot hold unplayable squares", run.err());
    }

    /** With 10 seconds for one move, 9.5 may be shared with one more; with none left, none. */
    @Test
    void gtpGivesTheComputerNoMoreTimeThanTheClockHas() {
        List<Double> allowed = new ArrayList<>();
        GtpEngine engine =
                new GtpEngine(new Board(Start.STANDARD.positions(), Piece.BLACK), "test", (board, seconds) -> {
                    allowed.add(seconds);
                    return board.validMoves().get(0);
                });

        engine.serve(
                TextFiles.of("genmove b\ntime_settings 0 10 1\ngenmove w\ntime_left b 0 1\ngenmove b\n", "gtp"),
                new Output(OutputStream.nullOutputStream(), "answers"));

        assertEquals(List.of(Double.POSITIVE_INFINITY, 4.75, 0.0), allowed);
    }

    @Test
    void withNoTimeLeftExpertStillAnswers() {
        String answers = Run.typing(
                        "known_command time_left\ntime_settings 1 0 0\ntime\0_left b 0 0\ngenmove b\n",
                        "othello",
                        "gtp",
                        "--level",
                        "expert")
                .out();

        assertTrue(answers.matches("= true\n\n= \n\n= \n\n= (d3|c4|f5|e6)\n\n"), answers);
    }

    private static List<byte[]> samples() {
        String fen = PGN.replace("[Black", "[FEN \"8/8/8/3pP3/3Pp3/8/8/8 b - - 0 1\"]\n[Black");
        return List.of(
                wthor(1),
                ("1 " + GGF).getBytes(UTF_8),
                PGN.getBytes(UTF_8),
                fen.getBytes(UTF_16),
                SHORTEST.getBytes(UTF_8));
    }

    private static byte[] wthor(int claimed) {
        ByteBuffer file = ByteBuffer.allocate(16 + 68).order(ByteOrder.LITTLE_ENDIAN);
        file.put(new byte[] {20, 26, 1, 1})
                .putInt(claimed)
                .putShort((short) 0)
                .putShort((short) 1977)
                .put(new byte[] {8, 0, 24, 0});
        return file.put(new byte[] {9, 0, 0, 0, 1, 0, 64, 64, 34, 33, 32, 24, 15, 64, 74, 35, 46})
                .array();
    }

    private static GameRecord read(String text) {
        return read(text.getBytes(UTF_8));
    }

    private static GameRecord read(byte[] bytes) {
        Terminal terminal = Run.terminal(
                new ByteArrayInputStream(bytes),
                OutputStream.nullOutputStream(),
                OutputStream.nullOutputStream(),
                false);
        try (RecordFile file = RecordFiles.open(Path.of("-"), Snapshot.STANDARD, terminal)) {
            return file.next(RecordFile.Kind.LIST).orElseThrow().read();
        }
    }
}
