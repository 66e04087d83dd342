package lineardom.domination.grading.submission;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import lineardom.io.TextFiles;
import lineardom.io.TextLines;
import lineardom.io.UserError;

/**
 * One file that a student handed in, on the disk or in a zip, which can be opened as text even if it is a Word
 * document. A folder that could not be listed is one too, so that its error is reported when it is opened.
 */
public final class SubmittedFile {
    /** This many bytes from the start of a file are enough to tell text from binary data. */
    private static final int HEAD_BYTES = 512;

    /** These are magic numbers as Latin-1 text. Those of programs are ELF, Windows, Mach-O and Java's class file. */
    private static final List<String> DOCUMENT_STARTS = List.of("%PDF-", "{\\rtf", "PK\3\4", "Rar!", "\u0089PNG");

    private static final List<String> PROGRAM_STARTS = List.of("\177ELF", "MZ\u0090", "Ïúíþ", "Êþº¾");
    private static final Pattern TYPED_INTO_MOODLE =
            Pattern.compile("(_assignsubmission_(onlinetext|comments).*|onlinetext)\\.html?$");

    private final LocatedEntry located;
    private final Unpacker unpacker;
    private final Optional<IOException> listingFailure;
    private boolean compiled;
    private boolean hasPictures;

    SubmittedFile(LocatedEntry located, Unpacker unpacker, Optional<IOException> listingFailure) {
        this.located = located;
        this.unpacker = unpacker;
        this.listingFailure = listingFailure;
    }

    /** Wraps an output that was named on the command line. Its path is empty, since it counts whatever its name. */
    public static SubmittedFile at(Path file, Unpacker unpacker) {
        Entry entry = DiskEntry.of(file);
        return new SubmittedFile(new LocatedEntry(entry, entry.name(), ""), unpacker, Optional.empty());
    }

    /** Returns the path by which a grader finds the file. */
    public String shown() {
        return located.shown();
    }

    /** Returns the path that the student gave the file, without the student's name or what a download adds. */
    public String path() {
        return located.path();
    }

    /**
     * Tells whether this is source code or a build file. An executable with no extension is recognised only after
     * {@link #open}.
     */
    public boolean isProgram() {
        return compiled || located.entry().type().isProgram();
    }

    /** Tells source text such as {@code .java} from what is built from it, such as {@code .class}. */
    public boolean isSourceCode() {
        return !compiled && located.entry().type() == FileType.SOURCE_CODE;
    }

    /** Tells whether this is text that was typed into Moodle. {@link #open} gives it without its HTML tags. */
    public boolean isTypedText() {
        return TYPED_INTO_MOODLE.matcher(shown()).find();
    }

    /** Tells whether the file's name suggests text that is neither a program nor a document. */
    public boolean isPlain() {
        return located.entry().type() == FileType.TEXT || isTypedText();
    }

    public boolean isWord() {
        return located.entry().type() == FileType.DOCX;
    }

    /** Tells, after {@link #open}, whether the document has pictures, which may show boards that cannot be read. */
    public boolean hasPictures() {
        return hasPictures;
    }

    /** Returns the size in bytes, or 0 if the file cannot be read. */
    public long size() {
        try {
            return listingFailure.isPresent() ? 0 : located.entry().size();
        } catch (IOException unreadable) {
            return 0;
        }
    }

    /** Returns a digest of its bytes, unless it is empty or cannot be read. */
    public Optional<String> digest() {
        try (InputStream in = unpacker.open(located.entry())) {
            MessageDigest digest = MessageDigest.getInstance("SHA-256");
            long size = in.transferTo(new DigestOutputStream(OutputStream.nullOutputStream(), digest));
            return size == 0 ? Optional.empty() : Optional.of(HexFormat.of().formatHex(digest.digest()));
        } catch (IOException | NoSuchAlgorithmException unreadable) {
            return Optional.empty();
        }
    }

    /** Opens the file's text. A failure to read it, now or later, is a {@link UserError} that names the file. */
    public TextLines open() {
        try {
            if (listingFailure.isPresent()) {
                throw listingFailure.get();
            }
            if (isTypedText()) {
                return TextFiles.of(textWithoutTags(), shown());
            }
            return switch (located.entry().type()) {
                case DOCX -> TextFiles.of(docxText(), shown());
                case TEXT, SOURCE_CODE, BUILD_FILE -> TextFiles.typed(openPlainText(), shown());
                case PICTURE -> throw new IOException("it is a picture");
                case OTHER_ARCHIVE -> throw new IOException("of archives, only a zip is opened");
                default -> throw new IOException("of documents, only plain text and .docx are opened");
            };
        } catch (IOException failure) {
            throw UserError.failed("read", shown(), failure);
        }
    }

    private String docxText() throws IOException {
        DocxText document = DocxText.of(located.entry(), unpacker);
        hasPictures = document.hasPictures();
        return document.text();
    }

    private String textWithoutTags() throws IOException {
        try (InputStream in = openPlainText()) {
            String html = new String(in.readNBytes(TextLines.MAX_BYTES), UTF_8);
            hasPictures = html.contains("<img");
            return html.replaceAll("</t[dh]>\\s*", " ")
                    .replaceAll("<(br ?/?|/p|/div|/li|/tr|/pre)>\\R?", "\n")
                    .replaceAll("<[^<>]*>", "")
                    .replaceAll("&nbsp;|\u00A0", " ")
                    .replace("&lt;", "<")
                    .replace("&gt;", ">")
                    .replace("&quot;", "\"")
                    .replace("&amp;", "&");
        }
    }

    private InputStream openPlainText() throws IOException {
        long size = located.entry().size();
        InputStream in = new BufferedInputStream(unpacker.open(located.entry()));
        try {
            in.mark(HEAD_BYTES);
            String head = new String(in.readNBytes(HEAD_BYTES), ISO_8859_1);
            in.reset();
            compiled = PROGRAM_STARTS.stream().anyMatch(head::startsWith);
            if (compiled || DOCUMENT_STARTS.stream().anyMatch(head::startsWith) || isBinary(head)) {
                throw new IOException("it is not plain text");
            }
            unpacker.count(located.entry(), size);
            if (size > TextLines.MAX_BYTES) {
                throw new UserError(TextLines.TOO_LARGE).in(shown());
            }
            return in;
        } catch (IOException | RuntimeException failure) {
            in.close();
            throw failure;
        }
    }

    private static boolean isUnusedControlCharacter(int c) {
        return c >= 1 && c <= 6 || c >= 0x10 && c <= 0x19;
    }

    /** Looks only for control characters that no output has, since NUL may be an empty cell and ESC sets a colour. */
    private static boolean isBinary(String head) {
        boolean utf16 = head.startsWith("ÿþ") || head.startsWith("þÿ");
        return !utf16
                && head.chars()
                        .filter(SubmittedFile::isUnusedControlCharacter)
                        .distinct()
                        .skip(1)
                        .findAny()
                        .isPresent();
    }
}
