package lineardom.domination.grading.submission;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import lineardom.io.TextFiles;
import lineardom.io.TextLines;
import lineardom.io.UserError;

/** One file that a student handed in, wherever it was packed, or a folder of theirs that could not be listed. */
public final class SubmittedFile {
    /** Enough to tell text from what is not. */
    private static final int HEAD = 512;

    private static final List<String> DOCUMENT_STARTS = List.of("%PDF-", "{\\rtf", "PK\3\4", "Rar!", "\u0089PNG");
    private static final List<String> PROGRAM_STARTS = List.of("\177ELF", "MZ\u0090", "Ïúíþ", "Êþº¾");

    private final Part part;
    private final Unpacker unpacker;
    private final Optional<IOException> trouble;
    private boolean compiled;
    private boolean hasPictures;

    SubmittedFile(Part part, Unpacker unpacker, Optional<IOException> trouble) {
        this.part = part;
        this.unpacker = unpacker;
        this.trouble = trouble;
    }

    /** An output that was named on the command line, and so is one whatever its name. */
    public static SubmittedFile at(Path file, Unpacker unpacker) {
        Item item = OnDisk.of(file);
        return new SubmittedFile(new Part(item, item.name(), ""), unpacker, Optional.empty());
    }

    /** Where a grader finds it. */
    public String shown() {
        return part.shown();
    }

    /** Its place among the student's files, in the student's own words. */
    public String path() {
        return part.path();
    }

    /** Source code, or what is built from it. A program with a plain name is known only once it has been opened. */
    public boolean isProgram() {
        return compiled || part.item().kind() == Kind.PROGRAM;
    }

    /** Whether its name lets it be plain text. */
    public boolean isPlain() {
        return part.item().kind() == Kind.TEXT;
    }

    public boolean isWord() {
        return part.item().kind() == Kind.WORD;
    }

    /** Whether, once opened, it was seen to be a document with pictures, which may be of boards. */
    public boolean hasPictures() {
        return hasPictures;
    }

    /** 0 if that cannot be told. */
    public long size() {
        try {
            return trouble.isPresent() ? 0 : part.item().size();
        } catch (IOException unreadable) {
            return 0;
        }
    }

    /** Its text. Whatever keeps that from being read, now or later, is a {@link UserError} that names the file. */
    public TextLines open() {
        try {
            if (trouble.isPresent()) {
                throw trouble.get();
            }
            return switch (part.item().kind()) {
                case WORD -> TextFiles.of(wordText(), shown());
                case TEXT, PROGRAM -> plainText();
                case PICTURE -> throw new IOException("it is a picture");
                case OTHER_ARCHIVE -> throw new IOException("of archives, only a zip is opened");
                default -> throw new IOException("of documents, only plain text and .docx are opened");
            };
        } catch (IOException failure) {
            throw UserError.failed("read", shown(), failure);
        }
    }

    private String wordText() throws IOException {
        ZipFile zip = unpacker.zipOf(part.item());
        ZipEntry entry = zip.getEntry("word/document.xml");
        if (entry == null) {
            throw new IOException("it holds no document");
        }
        Item xml = Zipped.fileOf(zip, entry);
        unpacker.count(xml, xml.size());
        try (InputStream in = unpacker.open(xml)) {
            WordText document = WordText.of(in);
            hasPictures = document.hasPictures();
            return document.text();
        }
    }

    private TextLines plainText() throws IOException {
        long size = part.item().size();
        InputStream in = new BufferedInputStream(unpacker.open(part.item()));
        try {
            in.mark(HEAD);
            String head = new String(in.readNBytes(HEAD), ISO_8859_1);
            in.reset();
            compiled = PROGRAM_STARTS.stream().anyMatch(head::startsWith);
            if (compiled || DOCUMENT_STARTS.stream().anyMatch(head::startsWith) || isBinary(head)) {
                throw new IOException("it is not plain text");
            }
            unpacker.count(part.item(), size);
            if (size > TextLines.MAX_BYTES) {
                throw new UserError(TextLines.TOO_LARGE).in(shown());
            }
            return TextFiles.typed(in, shown());
        } catch (IOException | RuntimeException failure) {
            in.close();
            throw failure;
        }
    }

    /** NUL may be an empty cell, and other control characters steer a terminal. These do neither. */
    private static boolean isBinary(String head) {
        boolean utf16 = head.startsWith("ÿþ") || head.startsWith("þÿ");
        return !utf16
                && head.chars()
                        .filter(c -> c >= 1 && c <= 6 || c >= 0x10 && c <= 0x19)
                        .distinct()
                        .skip(1)
                        .findAny()
                        .isPresent();
    }
}
