package lineardom.domination.grading.run;

import static java.util.stream.Collectors.joining;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import lineardom.io.Echo;

/** Finds compilers on this machine, and wraps commands so that a student's program can run with nobody watching. */
final class Toolchain {
    private static final boolean IS_UNIX = File.separatorChar == '/';

    private Toolchain() {}

    /** Returns the first of these programs that is on the PATH. */
    static Optional<String> find(String... names) {
        List<String> folders = List.of(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator));
        return Stream.of(names)
                .filter(name -> folders.stream()
                        .map(folder -> new File(folder, IS_UNIX ? name : name + ".exe"))
                        .anyMatch(file -> file.isFile() && file.canExecute()))
                .findFirst();
    }

    static List<String> inTheShell(String command) {
        return IS_UNIX ? List.of("/bin/sh", "-c", command) : List.of("cmd", "/c", command);
    }

    /** C and C++ hold output back when it goes to a pipe, and would lose it in a crash or a timeout. */
    static List<String> lineBuffered(List<String> command) {
        return find("stdbuf").isEmpty()
                ? command
                : Stream.concat(Stream.of("stdbuf", "-oL"), command.stream()).toList();
    }

    /** Gives the command a terminal as its standard input, where Linux's {@code script} is there to make one. */
    static List<String> withAKeyboard(List<String> command) {
        if (!"Linux".equals(System.getProperty("os.name")) || find("script").isEmpty()) {
            return command;
        }
        String inner = command.stream().map(Echo::forTheShell).collect(joining(" ", "", " >&3 2>&4"));
        String outer = "SHELL=/bin/sh exec script -qec \"$0\" /dev/null 3>&1 4>&2 >/dev/null";
        return List.of("/bin/sh", "-c", outer, inner);
    }

    /** Types a line at a time with a pause after each, as a person would. */
    static List<String> typedSlowly(List<String> command) {
        String typist = "(sleep 0.5; while read -r line; do printf '%s\\n' \"$line\" || exit; sleep 0.05; done) 2>&-";
        return IS_UNIX
                ? Stream.concat(Stream.of("/bin/sh", "-c", typist + " | \"$@\"", "sh"), command.stream())
                        .toList()
                : command;
    }

    /** These keep output unbuffered and in UTF-8, and keep each tool's own files inside the given folder. */
    static Map<String, String> environment(Path temporary) {
        return Map.ofEntries(
                Map.entry("TMPDIR", temporary.toString()),
                Map.entry("PYTHONUNBUFFERED", "1"),
                Map.entry("PYTHONIOENCODING", "utf-8"),
                // A program that draws a plot would otherwise wait for its window to be closed.
                Map.entry("MPLBACKEND", "Agg"),
                // AddressSanitizer otherwise refuses to start under stdbuf.
                Map.entry(
                        "ASAN_OPTIONS", System.getenv().getOrDefault("ASAN_OPTIONS", "") + ":verify_asan_link_order=0"),
                Map.entry("DOTNET_CLI_HOME", temporary.toString()),
                Map.entry("DOTNET_CLI_TELEMETRY_OPTOUT", "1"),
                Map.entry("DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE", "1"),
                Map.entry("DOTNET_GENERATE_ASPNET_CERTIFICATE", "false"),
                Map.entry("DOTNET_NOLOGO", "1"),
                Map.entry("DOTNET_ROLL_FORWARD", "Major"),
                Map.entry("DOTNET_SYSTEM_GLOBALIZATION_INVARIANT", "1"));
    }
}
