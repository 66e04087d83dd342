package lineardom.domination.grading;

import static lineardom.Run.assertContains;
import static lineardom.domination.grading.Course.CRASH;
import static lineardom.domination.grading.Course.RIGHT_1;
import static lineardom.domination.grading.Course.RIGHT_2;
import static lineardom.domination.grading.Packing.bytes;
import static lineardom.domination.grading.Packing.zip;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import lineardom.Run;
import lineardom.domination.grading.submission.SubmissionFinder;
import lineardom.domination.grading.submission.Unpacker;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WhoHandedInTest {
    private static final byte[] RIGHT_ZIP = zip(Map.of("a/1.out", bytes(RIGHT_1), "a\\2.out", bytes(RIGHT_2)));

    @TempDir
    Path folder;

    private Course course;

    @BeforeEach
    void setUpTheCourse() throws IOException {
        course = new Course(folder);
    }

    @ParameterizedTest
    @CsvSource({
        "test1/output.txt, test2/output.txt",
        "1/output.txt, 2/output.txt",
        "Program2/out/a.txt, Program2/results/b.txt",
        "game_4_0_first.txt, game_4_1_second.txt"
    })
    void aFolderForEachGameIsStillOneStudent(String first, String second) throws IOException {
        course.with(first, RIGHT_1).with(second, RIGHT_2);

        assertContains("taken for one student", course.grade().err());
        assertEquals("in PASS, in PASS", course.rows("student", "verdict"));
    }

    @Test
    void whatCouldBeEitherIsRefusedUntilItIsSaid() throws IOException {
        course.with("ada/output1.txt", RIGHT_1).with("bo/output2.txt", RIGHT_2);

        course.grade().assertRefused("--student or --class");
        assertEquals(0, course.grade("--student").exit());
        assertContains("2 students: 0 passed", course.grade("--class").out());
    }

    @ParameterizedTest
    @CsvSource({
        "hw2-1001, hw2-1002",
        "hw2-01, hw2-02",
        "Ada, Bin",
        "ada_final, bo_final",
        "Pair A, Pair B",
        "1001, 1002"
    })
    void foldersWithOutputsOfOneMoveFileAreTwoStudents(String first, String second) throws IOException {
        course.withRight(first + "/").with(second + "/output1.txt", RIGHT_1);

        assertEquals(
                "%1$s PASS, %1$s PASS, %2$s PASS, %2$s MISSING".formatted(first, second),
                course.rows("student", "verdict"));
    }

    @ParameterizedTest
    @CsvSource({
        "expected, output",
        "handout, output",
        "expected, ada",
        "old, new",
        "v1, v2",
        "src, bin",
        "ada, ada_old",
        "ada, ada - Copy (2)"
    })
    void aHandoutOrAnOlderCopyIsNoSecondStudent(String first, String second) throws IOException {
        course.withRight(first + "/").withRight(second + "/");

        assertContains("taken for one student", course.grade().err());
    }

    @ParameterizedTest
    @CsvSource({
        "project1, project2",
        "run1, run2",
        "ada_v1, ada_v2",
        "submission, submission (1)",
        "Othello, docs",
        "prof_expected, ada_output"
    })
    void foldersThatMayBeOneStudentsOrTwoAreRefused(String first, String second) throws IOException {
        course.withRight("all/" + first + "/").withRight("all/" + second + "/");

        course.grade().assertRefused("--student or --class");
        assertContains("a class of 2 students", course.grade("--class").err());
    }

    @Test
    void aZipBesideItsUnpackedFolderIsOneStudentAndBothAreRead() throws IOException {
        course.withRight("ada/").with("ada.zip", RIGHT_ZIP);
        course.with("bo/output2.txt", Course.WRONG_2).with("bo.zip", RIGHT_ZIP);

        assertEquals("ada PASS, ada PASS, bo PASS, bo AMBIGUOUS", course.rows("student", "verdict"));
    }

    @Test
    void aZipBesideTheProjectFolderThatItWrapsIsOneStudent() throws IOException {
        course.withRight("Program2/").with("ada.zip", zip("Program2/output1.txt", bytes(RIGHT_1)));

        assertEquals("in PASS, in PASS", course.rows("student", "verdict"));
    }

    @Test
    void aFaultInOneStudentsFilesLeavesEveryStudentListed() throws IOException {
        course.withRight("ada/").withRight("bo/").with("cy.zip", zip("a" + ".a".repeat(20_000), bytes(RIGHT_1)));

        try (Unpacker unpacker = new Unpacker()) {
            SubmissionFinder finder = new SubmissionFinder(course.handedIn(), unpacker, submission -> {
                throw new StackOverflowError();
            });
            assertEquals(3, finder.ofStudentOrClass().submissions().size());
        }
    }

    @ParameterizedTest
    @CsvSource({"Müller.txt, IBM437", "Müller.txt, UTF-8", "李.txt, UTF-8", "MÃ¼ller.txt, ISO-8859-1"})
    void aNameInAZipIsUtf8WithOrWithoutTheFlagAndOtherwiseCodePage437(String name, Charset encoding)
            throws IOException {
        course.with("p2.zip", zip(Map.of(name, bytes(RIGHT_1)), encoding));

        assertContains("p2.zip/" + name.replace("Ã¼", "ü"), course.rows("output"));
    }

    @Test
    void aWordDocumentNamesItsMainPart() throws IOException {
        String relationships = "<Relationships><Relationship Type='urn:r/officeDocument' Target='/word/document2.xml'/>"
                + "<Relationship Type='urn:r/core-properties' Target='docProps/core.xml'/></Relationships>";
        byte[] main = Packing.docxMainPart("", "<w:p><w:t>" + RIGHT_1 + "</w:t></w:p>");
        course.with("output1.docx", zip(Map.of("_rels/.rels", bytes(relationships), "word/document2.xml", main)));

        assertEquals("PASS, MISSING", course.rows("verdict"));
    }

    @Test
    void sectionsAreRefused() throws IOException {
        course.withRight("monday/ada/")
                .withRight("monday/bo/")
                .withRight("friday/cy/")
                .withRight("friday/di/");

        course.grade().assertRefused("looks like a class");
    }

    @Test
    void aClassIsFoundBesideAStrayFileAndAStudentKeepsTheOuterName() throws IOException {
        course.with("roster.csv", "ada,bo").withRight("export/ada/Program2/").with("export/bo.zip", RIGHT_ZIP);
        course.with("export/cy.rar", "Rar!").with("export/__MACOSX/x", "").with("export/ada/node_modules/1.out", CRASH);

        assertEquals("ada PASS, ada PASS, bo PASS, bo PASS, cy UNREAD, cy UNREAD", course.rows("student", "verdict"));
        assertContains("roster.csv: no student's", course.grade().err());
    }

    @Test
    void twoCanvasStudentsWithOneNameStayTwoAndTheLateOneIsNoted() throws IOException {
        course.withRight("leejo_11_900_")
                .with("leejo_late_12_901_p2.zip", RIGHT_ZIP)
                .with("kim_13_link.html", "<a>");

        assertEquals(
                "kim UNREAD, kim UNREAD, leejo PASS, leejo PASS, leejo PASS late, leejo PASS late",
                course.rows("student", "verdict", "notes"));
        assertContains("leejo (12): late", course.grade().err());
    }

    @Test
    void zipsAreOpenedThreeDeepAndNoFurther() throws IOException {
        byte[] three = zip("b.zip", zip("c.zip", RIGHT_ZIP));
        course.with("ada.zip", three).with("bo.zip", zip("a.zip", three));

        assertEquals(
                "ada.zip/b.zip/c.zip/a/1.out PASS, ada.zip/b.zip/c.zip/a/2.out PASS,"
                        + " bo.zip/a.zip/b.zip/c.zip UNREAD, bo.zip/a.zip/b.zip/c.zip UNREAD",
                course.rows("output", "verdict"));
    }

    @Test
    void aBadZipIsThatStudentsRowAndNothingIsUnpacked() throws IOException {
        byte[] damaged = zip("output1.txt", bytes(RIGHT_1));
        damaged[50] ^= 4;
        course.withRight("ada/").with("cut.zip", Arrays.copyOf(RIGHT_ZIP, RIGHT_ZIP.length - 30));
        course.with("damaged.zip", damaged).with("up.zip", zip("../../x", bytes(RIGHT_1)));

        assertEquals(
                "ada PASS, ada PASS, cut UNREAD, cut UNREAD, damaged UNREAD, damaged UNREAD, up PASS, up MISSING",
                course.rows("student", "verdict"));
        assertFalse(Files.exists(folder.resolve("x")) || Files.exists(folder.resolveSibling("x")));
    }

    @Test
    void aZipThatSaysItUnpacksToGigabytesIsNotRead() throws IOException {
        byte[] vast = zip("output1.txt", bytes(RIGHT_1));
        int directory = vast.length - 22 - "output1.txt".length() - 46;
        vast[directory + 27] = 0x7F;
        course.with("p2.zip", vast).with("output2.txt", RIGHT_2);

        assertEquals("UNREAD, UNREAD", course.rows("verdict"));
        assertContains("limit of 1 GiB", course.grade().out());
    }

    @Test
    void aWordDocumentIsReadFromItsParagraphsOrItsTables() throws IOException {
        String table = RIGHT_2.replaceAll("(?m)^(.+)$", "<w:tr>$1</w:tr>")
                .replaceAll("([XO.]) ?", "<w:tc><w:p><w:r><w:t>$1</w:t></w:r></w:p></w:tc>")
                .replace(">.<", "><")
                .replace("\n\n", "<w:p/>");
        course.with("a.docx", Packing.docx(RIGHT_1.replace(" ", "").replace("...", "…")));
        course.with("b.docx", Packing.docx("", table));

        assertEquals("PASS, PASS", course.rows("verdict"));
    }

    @Test
    void anExternalEntityIsNeverResolved() throws IOException {
        Path secret = Run.write(folder.resolve("secret.txt"), RIGHT_1);
        String doctype = "<!DOCTYPE d [<!ENTITY e SYSTEM \"" + secret.toUri() + "\">]>";
        course.with("output1.docx", Packing.docx(doctype, "<w:p><w:t>&e;</w:t></w:p>"))
                .with("output2.txt", RIGHT_2);

        assertEquals("UNREAD output1.docx, PASS output2.txt", course.rows("verdict", "output"));
    }

    @Test
    void whatCannotBeReadStandsInForMissingAndUpsetsNothingElse() throws IOException {
        course.with("output1.txt", RIGHT_1)
                .with("output1.png", "")
                .with("shots.docx", Packing.docx("", "<w:drawing/>"));

        assertEquals("PASS output1.txt, UNREAD output1.png; shots.docx", course.rows("verdict", "output"));
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aPipeOrABadLinkHangsNothing() throws IOException, InterruptedException {
        course.with("output1.txt", RIGHT_1);
        Files.createSymbolicLink(course.handedIn().resolve("loop"), course.handedIn());
        Files.createSymbolicLink(course.handedIn().resolve("gone.txt"), folder.resolve("nothing"));
        new ProcessBuilder("mkfifo", course.handedIn() + "/pipe", course.moves() + "/3.txt")
                .start()
                .waitFor();

        assertEquals("PASS output1.txt, UNREAD gone.txt; loop; pipe", course.rows("verdict", "output"));
    }
}
