package lineardom.domination.grading.submission;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.math.BigInteger;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Splits a bulk download from a course site (Canvas, Moodle, Blackboard or Brightspace) into students' submissions.
 * Each site puts the student into the names of the files: Canvas's {@code ada_1001_555_out.txt} is the file {@code
 * out.txt} of ada, whose id is 1001. No file is opened. A "stray" is an entry whose name does not fit.
 */
final class Download {
    /** A Canvas student who typed text or a link in place of a file has no file id. */
    private static final String CANVAS_FILE = "(?:(?<fileId>\\d+)_|(?=(?:text|link)\\.html$))(?<file>.+)";

    private static final String MOODLE_MARKER = "_assignsubmission_";

    /** The format that fits the most entries is taken, and the earlier row if two fit as many. */
    private static final List<Format> FORMATS = List.of(
            new Format(
                    Origin.MOODLE,
                    "(?<name>.+?)(?:_(?<id>\\d+))?_assignsubmission_(?:file|(?<typed>onlinetext|comments))"
                            + "(?:_|\\b)(?<file>.*)",
                    ""),
            new Format(
                    Origin.BLACKBOARD,
                    "(?<name>[^_]*_.+?)_attempt_(?<time>\\d{4}(?:-\\d\\d){5})(?:_(?<file>.+)|(?<receipt>\\.txt))",
                    "yyyy-MM-dd-HH-mm-ss"),
            new Format(
                    Origin.BRIGHTSPACE,
                    "(?<id>\\d+)-\\d+ - (?<name>.+?) - (?<time>\\w{3} \\d+, \\d{4} \\d+ [AP]M)(?: - (?<file>.+))?",
                    "MMM d, yyyy hmm a"),
            new Format(Origin.ANONYMOUS_CANVAS, "(?<late>late_)?anon_(?<name>[a-z\\d]+)_" + CANVAS_FILE, ""),
            new Format(Origin.CANVAS, "(?<name>.+?)_(?<late>late_)?(?<id>\\d+)_" + CANVAS_FILE, ""));

    /** Canvas puts this before the extension of a file whose name the student has uploaded before. */
    private static final Pattern REUPLOAD_SUFFIX =
            Pattern.compile("(?<=.)-([1-7]|\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12})(?=(\\.[^-]*)?$)");

    private Download() {}

    /** One site's way of naming entries. The groups of its pattern are read by {@link Upload#field}. */
    private record Format(Origin origin, Pattern names, String timePattern) {
        Format(Origin origin, String names, String timePattern) {
            this(origin, Pattern.compile("(?is)" + names), timePattern);
        }

        Optional<Upload> parse(Entry entry) {
            Matcher name = names.matcher(entry.name());
            try {
                return name.matches() ? Optional.of(new Upload(entry, name, timeIn(name))) : Optional.empty();
            } catch (DateTimeParseException noSuchDate) {
                return Optional.empty();
            }
        }

        private LocalDateTime timeIn(Matcher name) {
            return timePattern.isEmpty()
                    ? LocalDateTime.MIN
                    : LocalDateTime.parse(name.group("time"), DateTimeFormatter.ofPattern(timePattern, Locale.US));
        }
    }

    /** An entry whose name fits a format. Where the site's names have no time, all uploads have the same one. */
    private record Upload(Entry entry, Matcher name, LocalDateTime time) {
        /** Returns a group of the name, or an empty string if this name or its whole format lacks that group. */
        String field(String group) {
            boolean present = name.pattern().pattern().contains("<" + group + ">") && name.group(group) != null;
            return present ? name.group(group) : "";
        }

        boolean has(String group) {
            return !field(group).isEmpty();
        }

        String originalName() {
            return has("fileId") ? REUPLOAD_SUFFIX.matcher(field("file")).replaceFirst("") : field("file");
        }

        LocatedEntry locatedAt(String path) {
            return new LocatedEntry(entry, entry.name(), path);
        }
    }

    static Optional<Submissions> among(List<Entry> entries) {
        return FORMATS.stream()
                .flatMap(format -> read(entries, format).stream())
                .min(comparing(download -> download.strays().size()));
    }

    private static Optional<Submissions> read(List<Entry> entries, Format format) {
        List<Upload> uploads = new ArrayList<>();
        List<String> strays = new ArrayList<>();
        for (Entry entry : entries) {
            format.parse(entry).ifPresentOrElse(uploads::add, () -> strays.add(entry.name()));
        }
        if (uploads.isEmpty() || format.origin() == Origin.CANVAS && !isReallyCanvas(uploads)) {
            return Optional.empty();
        }
        if (format.origin() == Origin.BRIGHTSPACE) {
            strays.remove("index.html");
        }
        int title = format.origin() == Origin.BLACKBOARD ? titleLength(uploads) : 0;
        Map<List<String>, List<Upload>> byStudent = uploads.stream()
                .collect(groupingBy(
                        upload -> List.of(upload.field("name").substring(title), upload.field("id")),
                        LinkedHashMap::new,
                        toList()));
        List<Submission> submissions = new ArrayList<>();
        byStudent.forEach((who, own) -> submissions.add(latestAttempt(who.get(0), who.get(1), own)));
        boolean mostlyStrays = submissions.size() == 1 && strays.size() > uploads.size();
        return mostlyStrays ? Optional.empty() : Optional.of(new Submissions(format.origin(), submissions, strays));
    }

    private static Submission latestAttempt(String name, String id, List<Upload> uploads) {
        LocalDateTime latest = Collections.max(uploads, comparing(Upload::time)).time();
        List<Upload> attempt = uploads.stream()
                .filter(upload -> upload.time().equals(latest) && !upload.has("receipt"))
                .toList();
        List<LocatedEntry> entries = attempt.stream()
                .map(upload -> upload.locatedAt(upload.field("file")))
                .toList();
        boolean late = attempt.stream().anyMatch(upload -> upload.has("late"));
        return new Submission(new Student(name, id, late, uploadPrefixOf(attempt)), entries, programIn(attempt));
    }

    /**
     * Returns the prefix by which a course site returns an uploaded feedback file to this student. Canvas shows the
     * feedback under the name of the upload whose id it carries, so a text upload is preferred.
     */
    private static String uploadPrefixOf(List<Upload> attempt) {
        Optional<String> canvas = attempt.stream()
                .filter(upload -> upload.has("fileId"))
                .min(comparing(upload ->
                        upload.entry().type() != FileType.TEXT && upload.entry().type() != FileType.SOURCE_CODE))
                .map(upload -> upload.entry().name().substring(0, upload.name().start("file")));
        return canvas.or(() -> attempt.stream()
                        .map(upload -> upload.entry().name())
                        .filter(name -> name.contains(MOODLE_MARKER))
                        .map(name -> name.substring(0, name.indexOf(MOODLE_MARKER)) + MOODLE_MARKER + "file_")
                        .findFirst())
                .orElse("");
    }

    /** Gives each Canvas file its original name, which a compiler needs. The later of two has the higher file id. */
    private static List<LocatedEntry> programIn(List<Upload> attempt) {
        Map<String, LocatedEntry> byName = new LinkedHashMap<>();
        attempt.stream()
                .filter(upload -> !upload.has("typed"))
                .sorted(comparing(upload -> new BigInteger("0" + upload.field("fileId"))))
                .forEach(upload -> byName.put(upload.originalName(), upload.locatedAt(upload.originalName())));
        return List.copyOf(byName.values());
    }

    /** Both parts of Blackboard's {@code TITLE_USER} may have underscores, so the title is the names' common start. */
    private static int titleLength(List<Upload> uploads) {
        String title = uploads.get(0).field("name");
        for (Upload upload : uploads) {
            while (!title.isEmpty()
                    && !(title.endsWith("_") && upload.field("name").startsWith(title))) {
                title = title.substring(0, title.lastIndexOf('_', title.length() - 2) + 1);
            }
        }
        return title.length();
    }

    /**
     * One student's own files, such as {@code game_5_3_output.txt} and {@code ada_20240301_120001_output1.txt}, also
     * fit Canvas's format. So a single name counts only with a single id, and with numbers that look like Canvas's.
     */
    private static boolean isReallyCanvas(List<Upload> uploads) {
        List<Upload> named = uploads.stream()
                .filter(upload -> !FolderNames.isProjectName(upload.field("name")))
                .toList();
        // A one- or two-digit file id, or a date followed by a time, is the student's own numbering.
        boolean realIds = named.stream()
                .map(upload -> upload.field("id") + "_" + upload.field("fileId"))
                .anyMatch(ids -> !ids.matches("\\d+_\\d\\d?|20\\d{6}_(\\d{4}|\\d{6})"));
        return countDistinct(named, "name") > 1 || countDistinct(named, "id") == 1 && realIds;
    }

    private static long countDistinct(List<Upload> uploads, String group) {
        return uploads.stream().map(upload -> upload.field(group)).distinct().count();
    }
}
