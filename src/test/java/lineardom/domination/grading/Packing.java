package lineardom.domination.grading;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Packs files, each kept under its path, as students and course sites do. */
final class Packing {
    private Packing() {}

    static byte[] zip(Map<String, byte[]> files) {
        return zip(files, UTF_8);
    }

    /** The names are flagged as UTF-8 only if that is their encoding. */
    static byte[] zip(Map<String, byte[]> files, Charset names) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes, names)) {
            for (Map.Entry<String, byte[]> file : new TreeMap<>(files).entrySet()) {
                zip.putNextEntry(new ZipEntry(file.getKey()));
                zip.write(file.getValue());
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        return bytes.toByteArray();
    }

    static byte[] zip(String name, byte[] content) {
        return zip(Map.of(name, content));
    }

    /** A paragraph for each line. */
    static byte[] docx(String text) {
        return docx(
                "",
                text.lines()
                        .map(line -> line.replace("&", "&amp;").replace("<", "&lt;"))
                        .map(line -> "<w:p><w:pPr><w:tabs><w:tab/></w:tabs></w:pPr><w:r><w:t>"
                                + line.replace("\t", "</w:t><w:tab/><w:t>") + "</w:t></w:r></w:p>")
                        .collect(joining()));
    }

    static byte[] docx(String doctype, String body) {
        return zip("word/document.xml", docxMainPart(doctype, body));
    }

    static byte[] docxMainPart(String doctype, String body) {
        return bytes("<?xml version=\"1.0\"?>" + doctype + "<w:document xmlns:w=\"urn:w\"><w:body>" + body
                + "</w:body></w:document>");
    }

    static byte[] bytes(String text) {
        return text.getBytes(UTF_8);
    }

    static Path write(Path file, byte[] content) throws IOException {
        Files.createDirectories(file.getParent());
        return Files.write(file, content);
    }
}
