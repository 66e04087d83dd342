package lineardom;

import static java.util.stream.Collectors.toSet;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What scripts and programs written against a release rely on. The expected files were made by that release's jar. */
class ReleaseTest {
    private static final Path SESSIONS = Path.of("src/test/resources/sessions");

    @TempDir
    Path folder;

    static List<String> sessions() throws IOException {
        try (Stream<Path> files = Files.list(SESSIONS)) {
            return files.map(file -> file.getFileName().toString())
                    .filter(name -> name.endsWith(".in"))
                    .sorted()
                    .toList();
        }
    }

    /** A session is a line of arguments, then what is piped in. DIR stands for a scratch folder. */
    @ParameterizedTest
    @MethodSource("sessions")
    void aPipedSessionPrintsAndExitsAsReleased(String name) throws IOException {
        String[] session = Files.readString(SESSIONS.resolve(name)).split("\n", 2);
        Object[] args = Stream.of(session[0].split(" "))
                .map(arg -> arg.replace("DIR", folder.toString()))
                .toArray();

        Run run = Run.typing(session[1].replace("DIR", folder.toString()), args);

        assertEquals(
                Files.readString(SESSIONS.resolve(name.replace(".in", ".out"))),
                run.out() + "exit " + run.exit() + "\n");
    }

    @Test
    void aReleasedGradebookIsKeptWhenItIsReplaced() throws IOException {
        Path sample = Path.of("src/test/resources/saves/gradebook-1.csv");
        Path csv = Files.copy(sample, folder.resolve("grades.csv"));

        Run.of("grade", "testdata/1.txt", "expected-output/1.txt", "--csv", csv);

        assertEquals(-1, Files.mismatch(sample, folder.resolve("grades.csv~")));
    }

    /** Each release's list has what it added to the offered classes. */
    @ParameterizedTest
    @ValueSource(strings = {"e4067cd", "8604798"})
    void everyOfferedClassAndMemberIsStillThere(String release) throws IOException, ClassNotFoundException {
        List<String> missing = new ArrayList<>();
        List<String> released = Files.readAllLines(Path.of("src/test/resources/released", release + ".txt"));
        for (String line : released) {
            String[] parts = line.split(" ", 2);
            if (!membersOf(Class.forName(parts[0])).contains(parts[1])) {
                missing.add(line);
            }
        }

        assertEquals(List.of(), missing);
        assertFalse(released.isEmpty());
    }

    private static Set<String> membersOf(Class<?> type) {
        Stream<String> members = Stream.<Object[]>of(
                        type.getDeclaredFields(), type.getDeclaredMethods(), type.getDeclaredConstructors())
                .flatMap(Arrays::stream)
                .map(member -> member.toString().replace(type.getName() + ".", ""));
        return Stream.concat(Stream.of(Modifier.isPublic(type.getModifiers()) ? "class" : "hidden"), members)
                .collect(toSet());
    }
}
