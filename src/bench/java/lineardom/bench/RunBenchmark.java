package lineardom.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Times {@code grade --run auto}, which finds, compiles and runs each student's program, on a class of Java programs.
 * The baseline is an earlier release, given a command that compiles the program again for every move file.
 */
final class RunBenchmark {
    private static final int STUDENTS = 30;

    private RunBenchmark() {}

    static void run(Path scratch, Path earlier) throws IOException {
        Path moves = Files.createDirectory(scratch.resolve("run-moves"));
        GradeBenchmark.writeMoves(moves);
        Path students = scratch.resolve("programs");
        String program =
                Files.readString(Path.of("testdata/course/program/Game.java")).replace("class Game", "class Main");
        for (int student = 1; student <= STUDENTS; student++) {
            Files.writeString(
                    Files.createDirectories(students.resolve("student" + student))
                            .resolve("Main.java"),
                    program);
        }
        Processes.compare(
                "--run auto on " + STUDENTS + " Java programs",
                Processes.java("-jar", Processes.JAR, "grade", moves, students, "--class", "--run", "auto"),
                "the earlier jar with javac and java",
                Processes.java(
                        "-jar", earlier, "grade", moves, students, "--class", "--run", "javac *.java && java Main {}"),
                1,
                1);
    }
}
