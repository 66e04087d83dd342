package lineardom.domination.grading.submission;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** A handed-in file or folder inside a zip. Its name has no slash and is never "..", so it is safe to unpack. */
final class ZippedEntry implements Entry {
    /** The zip format prescribes this encoding for a name that is not flagged as UTF-8. */
    static final Charset CODE_PAGE_437 = Charset.forName("IBM437");

    /** Folders nested deeper than this are flattened, since walking them would overflow the stack. */
    private static final int MOST_PATH_PARTS = 100;

    private final ZipFile zip;
    private final String name;
    private final int depth;

    /** This is null for a folder. */
    private final ZipEntry entry;

    private final List<Entry> entries = new ArrayList<>(0);

    private ZippedEntry(ZipFile zip, String name, int depth, ZipEntry entry) {
        this.zip = zip;
        this.name = name;
        this.depth = depth;
        this.entry = entry;
    }

    /** Builds the tree of folders and files from the zip's flat list of paths. */
    static Entry rootOf(ZipFile zip, int depth) {
        ZippedEntry root = new ZippedEntry(zip, "", depth, null);
        Map<List<String>, ZippedEntry> folders = new HashMap<>();
        for (ZipEntry entry : Collections.list(zip.entries())) {
            List<String> parts = partsOf(entry.getName());
            boolean isFile = !entry.isDirectory() && !entry.getName().endsWith("\\");
            ZippedEntry folder = root;
            for (int i = 0;
                    i < parts.size() && !IGNORED_NAMES.matcher(parts.get(i)).matches();
                    i++) {
                ZippedEntry parent = folder;
                String part = parts.get(i);
                folder = isFile && i == parts.size() - 1
                        ? parent.add(part, entry)
                        : folders.computeIfAbsent(parts.subList(0, i + 1), unseen -> parent.add(part, null));
            }
        }
        return root;
    }

    static Entry fileOf(ZipFile zip, ZipEntry entry) {
        return new ZippedEntry(zip, entry.getName(), 0, entry);
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public boolean isFolder() {
        return entry == null;
    }

    @Override
    public List<Entry> entries() {
        return entries.stream().sorted(Comparator.comparing(Entry::name)).toList();
    }

    @Override
    public long size() {
        return entry.getSize();
    }

    /** The checksum is verified here, since {@code ZipFile} notices neither damage nor two files with one name. */
    @Override
    public InputStream open() throws IOException {
        return new CheckedInputStream(zip.getInputStream(entry), new CRC32()) {
            @Override
            public int read(byte[] into, int offset, int length) throws IOException {
                int read = super.read(into, offset, length);
                if (read < 0 && getChecksum().getValue() != entry.getCrc()) {
                    throw new IOException("it is damaged in its zip");
                }
                return read;
            }
        };
    }

    @Override
    public int depth() {
        return depth;
    }

    private ZippedEntry add(String part, ZipEntry content) {
        ZippedEntry child = new ZippedEntry(zip, part, depth, content);
        entries.add(child);
        return child;
    }

    /** The zip tools of macOS and Linux write UTF-8 without flagging it, so a name that is valid UTF-8 is read so. */
    private static List<String> partsOf(String stated) {
        String utf8 = new String(stated.getBytes(CODE_PAGE_437), UTF_8);
        String whole = CODE_PAGE_437.newEncoder().canEncode(stated) && !utf8.contains("\uFFFD") ? utf8 : stated;
        List<String> parts = new ArrayList<>(List.of(whole.replace('\\', '/').split("/")));
        parts.removeAll(List.of("", ".", ".."));
        if (parts.size() > MOST_PATH_PARTS) {
            parts.subList(MOST_PATH_PARTS - 1, parts.size() - 1).clear();
        }
        return parts;
    }
}
