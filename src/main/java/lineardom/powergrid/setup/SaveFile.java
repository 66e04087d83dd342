package lineardom.powergrid.setup;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import lineardom.io.Echo;
import lineardom.io.TextFiles;
import lineardom.io.TextLines;
import lineardom.io.UserError;
import lineardom.io.Words;

/** Adds and checks the first and last lines of a save, which give the format's version and a checksum. */
public final class SaveFile {
    private static final String OPENING = "lineardom-powergrid-save";
    private static final List<String> VERSIONS = List.of("1", "2", "3");

    private static final String CHECKSUM = "checksum";
    private static final List<String> KEYWORDS = Stream.of(
                    LoadedGameBuilder.KEYWORDS,
                    RuleChanges.FIGURE_KEYWORDS,
                    List.of("level", "past", "command", CHECKSUM))
            .flatMap(List::stream)
            .toList();

    private SaveFile() {}

    /** Whether the file begins as a save does, of whatever version. */
    public static boolean isSave(Path file) {
        try (TextLines lines = TextFiles.stream(file, TextLines.MAX_LINE)) {
            return version(lines).isPresent();
        } catch (UserError unreadable) {
            return false;
        }
    }

    /** Collects the comments that somebody has added to a save, so that the save which replaces it can keep them. */
    public static String commentsIn(Path file) {
        try (TextLines lines = TextFiles.open(file)) {
            return Stream.generate(lines::readAnyLine)
                    .takeWhile(Objects::nonNull)
                    .filter(line -> line.contains("#"))
                    .map(line -> line.substring(line.indexOf('#')) + "\n")
                    .collect(joining());
        }
    }

    /** Whether there is nothing in the file to lose. */
    public static boolean isEmpty(Path file) {
        try (TextLines lines = TextFiles.stream(file, TextLines.MAX_LINE)) {
            return lines.readAnyLine() == null;
        }
    }

    /** The version should be the earliest that can hold the game, so that earlier releases read what they can. */
    static String write(List<String> lines, int version) {
        Stream<Statement> statements = lines.stream().flatMap(line -> Statement.read(0, line).stream());
        return OPENING + " " + version + "\n" + String.join("\n", lines) + "\n" + CHECKSUM + " "
                + checksumOf(statements) + "\n";
    }

    static StatementFile read(TextLines source) {
        String version = version(source)
                .orElseThrow(
                        () -> source.locate(new UserError("not a Power Grid save, which begins \"" + OPENING + "\"")));
        if (!VERSIONS.contains(version)) {
            throw source.locate(new UserError("this save is in format " + Echo.quoted(version)
                    + ", and this release reads " + Words.either(VERSIONS)));
        }
        StatementFile save = StatementFile.ofSave(source, KEYWORDS);
        List<Statement> all = save.all();
        if (all.isEmpty() || !CHECKSUM.equals(all.get(all.size() - 1).keyword())) {
            throw save.stopAtEnd(new UserError("the save is cut off or damaged: it does not end with its checksum"));
        }
        if (!all.get(all.size() - 1)
                .fields()
                .equals(List.of(checksumOf(all.stream().limit(all.size() - 1))))) {
            throw save.stopAtEnd(new UserError("the save is damaged: its checksum does not match"));
        }
        return save;
    }

    private static Optional<String> version(TextLines source) {
        for (String line = source.readLine(); line != null; line = source.readLine()) {
            Optional<Statement> first = Statement.read(source.number(), line);
            if (first.isPresent()) {
                return first.filter(statement -> OPENING.equals(statement.keyword()))
                        .map(statement -> String.join(" ", statement.fields()));
            }
        }
        return Optional.empty();
    }

    /** Covers the parsed statements and not the bytes, so that changed line ends, encoding or spacing do no harm. */
    private static String checksumOf(Stream<Statement> statements) {
        CRC32 checksum = new CRC32();
        statements.forEach(statement -> checksum.update(
                (statement.keyword() + " " + String.join(",", statement.fields()) + "\n").getBytes(UTF_8)));
        return "%08x".formatted(checksum.getValue());
    }
}
