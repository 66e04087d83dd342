package lineardom.domination;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static lineardom.Run.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import lineardom.Run;
import lineardom.console.Palette;
import lineardom.console.Show;
import lineardom.domination.rules.Line;
import lineardom.domination.rules.Play;
import lineardom.domination.text.MoveFile;
import lineardom.domination.text.PlayReader;
import lineardom.io.Output;
import lineardom.io.TextFiles;
import lineardom.io.UserError;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class MoveFileTest {
    private static final String CLEAN = "5 3\n1 1 5 5\npass\n2 3 4 2\n";

    static Stream<byte[]> waysOfSaving() {
        Stream<byte[]> encodings = Stream.of(
                ("\uFEFF" + CLEAN.replace("\n", "\r\n")).getBytes(UTF_16LE),
                ("\uFEFF" + CLEAN).getBytes(UTF_16BE),
                ("# Zoë\n" + CLEAN.replace("1 1", "“1”\u00A0‘1’")).getBytes(Charset.forName("windows-1252")));
        Stream<String> texts = Stream.of(
                "\uFEFF" + CLEAN,
                CLEAN.replace("\n", "\r\n"),
                CLEAN.replace('\n', '\r'),
                CLEAN.strip(),
                CLEAN + "\032",
                CLEAN.strip() + "\032",
                CLEAN.replace("\n", "\n\n \t\n"),
                CLEAN.replace("\n", " # 1 2\n# 3\n"),
                CLEAN.replace(" ", " \t\u00A0"),
                CLEAN.replace(" ", ";").replace("\n", ";;\n;"),
                "5,3,,\nSR,sc,er,ec\n\"1\",\"1\",'5',“5”\nPASS,,,\n(2,3) [4,2]\n,,,\n",
                "05 +3\n1.0 01 +5 5.00\nPass\n2 3 4 2",
                CLEAN.replace("5 3", "N=5 K=3"),
                CLEAN.replace("5 3", "k = 3, n = 5"),
                CLEAN.replace("5 3", "5\n3"),
                CLEAN.replace("5 3", "K=3\n\nN=5 TIES=End"),
                "Test 1\n=====\n9/24/2020\n1 of 5\nN K\nN=5 K=3 example\n" + CLEAN);
        return Stream.concat(encodings, texts.map(text -> text.getBytes(UTF_8)));
    }

    @ParameterizedTest
    @MethodSource("waysOfSaving")
    void aFileAsPeopleSaveItReadsAsTheCleanOneAsAFileOrTyped(byte[] saved) {
        String clean = Run.typing(CLEAN, "-").out();
        assertContains("Play 3: X 2 3 4 2 is valid", clean);
        assertEquals(clean, Run.piping(saved, "-").out());
        assertEquals(clean, Run.piping(saved).out());
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 7, 2000, 999_999_999, 1_000_000_000, Integer.MAX_VALUE})
    void aCoordinateOfAnyLengthReadsTheSameWithOrWithoutASign(int number) {
        Optional<Play> expected = Optional.of(new Line(1, number, 30, number));
        assertEquals(expected, new PlayReader().read("1 " + number + " 30 " + number));
        assertEquals(expected, new PlayReader().read("+1 " + number + " 30 +" + number));
    }

    @Test
    void eachTitleIsNotedWithItsControlCharactersEscaped() {
        assertEquals("""
                lineardom: standard input:1: skipped the title "Test 1"
                lineardom: standard input:3: skipped the title "\\x1b[2J"
                """, Run.typing("Test 1\n\n\033[2J\n" + CLEAN, "-").err());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                           | :1: no N K line
            1 1 5 5                      | :1: N K must come first
            5 / 1 1 5 5                  | :1: K is missing
            5                            | :1: K is missing
            K=3 / Test                   | :1: N is missing
            5 O / 1 1 5 5                | :2: N K is missing before line 2, and line 1 ("5 O") was not it
            0 0                          | :1: N must be from 1 to 2000
            2001 / 0                     | :1: N must be from 1 to 2000
            5 -1                         | :1: K must be from 0 to 2147483647
            5 2147483648                 | :1: K must be from 0 to 2147483647
            5 0 ban=diagonals            | :1: ban must be rows-and-columns, cells or same-end
            5 0 colour=red               | :1: "colour" is not a setting
            5 0 ties=end ties=start      | :1: ties is set twice
            Test / 5 0 / 1 5 5           | :3: four numbers expected (sr sc er ec), three found
            5 0 / l 5 5 1                | :2: "l" is not a number
            5 0 / 1 1 2.5 5              | :2: 2.5 is not a whole number
            5 0 / 1 1 2147483648 5       | :2: the number 2147483648 is too large
            5 0 / 1 1 5 5 / 5 0          | :3: four numbers expected (sr sc er ec), two found: this is a short play
            5 0 / pass / N=5 K=0         | or looks like a second N K
            5 0 / 1 1 5 5 / sr sc er ec  | :3: "sr" is not a number
            {\\rtf1 / 5 0                | :1: the file is RTF; save it as plain text
            """)
    void anythingElseIsRefusedWithItsLineAndCause(String file, String cause) {
        Run.typing(file.replace(" / ", "\n"), "-").assertRefused(cause);
    }

    @Test
    void everyUnreadableLineIsNamedInOneRunUpToTwenty() {
        assertEquals(new Run(2, "", """
                lineardom: standard input:2: four numbers expected (sr sc er ec), three found
                lineardom: standard input:4: this is not plain text; save it as UTF-8 text
                lineardom: standard input:5: 2.5 is not a whole number
                """), Run.typing("5 0\n1 1 5\n1 1 5 5\n\0\n1 1 2.5 5", "-"));
        assertEquals(
                20, Run.typing("5 0\n" + "x\n".repeat(30), "-").err().lines().count());
    }

    @Test
    void onlyAFileThatLooksAsIfItCountsFromZeroGetsANote() {
        assertContains(
                "may count from 0", Run.typing("5 0\n0 0 4 4\n1 2 3 1", "-").err());
        assertEquals("", Run.typing("5 0\n0 0 4 4\n1 2 5 1", "-").err());
        assertEquals("", Run.typing("5 0\n1 1 4 4", "-").err());
    }

    @Test
    void aLineMayHave4096CharactersAndNoMore() {
        assertEquals(0, Run.typing("5 0\n#" + "é".repeat(4095), "-").exit());
        Run.typing("5 0\n#" + "é".repeat(4096), "-").assertRefused(":2: the line is longer than the limit of 4096");
    }

    @Test
    void aFileMayHaveAMillionPlaysAnd64MiBAndNoMore() {
        Run.typing("5 0\n" + "pass\n".repeat(1_000_001), "-").assertRefused(":1000002: more plays than the limit");
        Run.typing("5 0\n" + "0 0 0 0\n".repeat(1_000_001), "--show", "score").assertRefused(":1000002: more plays");
        Run.piping(new byte[(64 << 20) + 1], "-").assertRefused("larger than the limit of 64 MiB");
    }

    @Test
    void aMangledFileGivesATranscriptOrARefusal() {
        Random random = new Random(3);
        List<byte[]> samples = waysOfSaving().toList();
        byte[] likely = "0159 \n\r=-+.#,nk\032\0".getBytes(UTF_8);
        int refused = 0;
        for (int i = 0; i < 20_000; i++) {
            byte[] sample = samples.get(random.nextInt(samples.size()));
            byte[] file = Arrays.copyOf(sample, sample.length - random.nextInt(4) * random.nextInt(8));
            for (int edits = random.nextInt(4); edits > 0; edits--) {
                file[random.nextInt(file.length)] =
                        random.nextBoolean() ? likely[random.nextInt(likely.length)] : (byte) random.nextInt();
            }
            try {
                MoveFile moves = MoveFile.read(TextFiles.typed(new ByteArrayInputStream(file), "file"));
                ByteArrayOutputStream text = new ByteArrayOutputStream();
                Output out = new Output(text, "text");
                new LoadedMoveFile("file", moves.rules(), moves.plays()).print(out, Show.SCORE, Palette.PLAIN);
                out.flush();
                assertContains("Winner: ", text.toString(UTF_8));
            } catch (UserError refusal) {
                assertTrue(refusal.getMessage().matches("(file:\\d+: \\P{Cc}+\n?)+"), refusal.getMessage());
                refused++;
            }
        }
        assertTrue(refused > 1000 && refused < 19_000, "both results should be common: " + refused);
    }
}
