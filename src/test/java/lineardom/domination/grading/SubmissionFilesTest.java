package lineardom.domination.grading;

import static java.util.stream.Collectors.joining;
import static lineardom.Run.assertContains;
import static lineardom.domination.grading.Packing.bytes;
import static lineardom.domination.grading.Packing.zip;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import lineardom.domination.grading.submission.Submission;
import lineardom.domination.grading.submission.SubmissionFinder;
import lineardom.domination.grading.submission.SubmittedFile;
import lineardom.domination.grading.submission.Unpacker;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SubmissionFilesTest {
    private final Unpacker unpacker = new Unpacker();

    @TempDir
    Path folder;

    private Course course;
    private Path copy;

    @BeforeEach
    void setUpTheCourse() throws IOException {
        course = new Course(folder);
        copy = Files.createDirectory(folder.resolve("copy"));
    }

    @AfterEach
    void closeTheZips() {
        unpacker.close();
    }

    @Test
    void sourceCodeIsToldFromWhatIsBuiltFromIt() throws IOException {
        course.with("Main.java", "")
                .with("Main.class", "")
                .with("a.exe", "")
                .with("b.py", "")
                .with("c.txt", "");

        assertEquals(
                List.of("Main.java", "b.py"),
                submission().files(unpacker).stream()
                        .filter(SubmittedFile::isSourceCode)
                        .map(SubmittedFile::path)
                        .toList());
    }

    @Test
    void aFileUploadedToCanvasAgainIsCopiedUnderItsFirstNameAndTheLaterUploadWins() throws IOException {
        course.with("ada_1_999_Main.java", "first")
                .with("ada_1_1000_Main-1.java", "second")
                .with("ada_1_1001_Makefile-7", "")
                .with("ada_1_1002_lib-0f8fad5b-d9cb-469f-a165-70867728950e.tar.gz", "")
                .with("ada_1_1003_utf-8.txt", "");

        assertEquals("Main.java Makefile lib.tar.gz utf-8.txt", copied());
        assertEquals("second", Files.readString(copy.resolve("Main.java")));
    }

    @Test
    void onlyCanvasNamesAreRestoredAndTypedTextIsNotCopied() throws IOException {
        course.with("Ada_1_assignsubmission_file/part-1.py", "")
                .with("Ada_1_assignsubmission_onlinetext/onlinetext.html", "");

        assertEquals("part-1.py", copied());
    }

    @Test
    void whatCannotBeOpenedBesideTheProgramIsCopiedAsItIs() throws IOException {
        course.with("game.py", "").with("old.rar", "Rar!").with("shot.png", "");
        course.with("p2/a.txt", "").with("p2.zip", zip("a.txt", bytes("")));

        assertEquals("game.py old.rar p2 p2.zip shot.png", copied());
    }

    @Test
    void aDamagedFileFailsTheCopyAndIsNamed() throws IOException {
        byte[] damaged = zip("Main.java", bytes(Course.RIGHT_1));
        damaged[50] ^= 4;
        course.with("p2.zip", damaged);

        assertContains(
                "p2.zip/Main.java: cannot copy",
                assertThrows(IOException.class, this::copied).getMessage());
    }

    @ParameterizedTest
    @ValueSource(strings = {"game/b.txt", "game\0", "game.d/cut.zip"})
    void anEntryThatCannotBeUnpackedIsNeverDroppedInSilence(String name) throws IOException {
        course.with("p2.zip", zip(Map.of("game", bytes("x"), name, bytes("PK"))));

        assertContains("game", assertThrows(IOException.class, this::copied).getMessage());
    }

    private Submission submission() {
        return new SubmissionFinder(course.handedIn(), unpacker, submission -> Set.of())
                .ofDownloadOrStudent()
                .submissions()
                .get(0);
    }

    private String copied() throws IOException {
        submission().copyInto(copy, unpacker);
        try (Stream<Path> files = Files.list(copy)) {
            return files.map(file -> file.getFileName().toString()).sorted().collect(joining(" "));
        }
    }
}
