package lineardom.domination.grading.submission;

import java.io.IOException;
import java.io.InputStream;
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
import lineardom.io.TextLines;

/** An item inside a zip. Its name is one part of the entry's, and never {@code ..}, so it can lead nowhere. */
final class Zipped implements Item {
    /** Folders below so many are passed through, since walking them would use up the stack. */
    private static final int MOST_PARTS = 100;

    private final ZipFile zip;
    private final String name;
    private final int depth;

    /** Null for a folder. */
    private final ZipEntry entry;

    private final List<Item> entries = new ArrayList<>(0);

    private Zipped(ZipFile zip, String name, int depth, ZipEntry entry) {
        this.zip = zip;
        this.name = name;
        this.depth = depth;
        this.entry = entry;
    }

    /** The zip as a folder. */
    static Item rootOf(ZipFile zip, int depth) {
        Zipped root = new Zipped(zip, "", depth, null);
        Map<List<String>, Zipped> folders = new HashMap<>();
        for (ZipEntry entry : Collections.list(zip.entries())) {
            List<String> parts = partsOf(entry.getName());
            boolean isFile = !entry.isDirectory() && !entry.getName().endsWith("\\");
            Zipped folder = root;
            for (int i = 0; i < parts.size() && !LITTER.matcher(parts.get(i)).matches(); i++) {
                Zipped parent = folder;
                String part = parts.get(i);
                folder = isFile && i == parts.size() - 1
                        ? parent.add(part, entry)
                        : folders.computeIfAbsent(parts.subList(0, i + 1), unseen -> parent.add(part, null));
            }
        }
        return root;
    }

    static Item fileOf(ZipFile zip, ZipEntry entry) {
        return new Zipped(zip, entry.getName(), 0, entry);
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
    public List<Item> entries() {
        return entries.stream().sorted(Comparator.comparing(Item::name)).toList();
    }

    @Override
    public long size() {
        return entry.getSize();
    }

    /** A {@code ZipFile} checks no sum, and of two entries with one name gives the same twice. */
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

    private Zipped add(String part, ZipEntry content) {
        Zipped item = new Zipped(zip, part, depth, content);
        entries.add(item);
        return item;
    }

    /** A name that the zip does not mark as UTF-8 comes as its bytes, and is decoded as any line of text is. */
    private static List<String> partsOf(String stated) {
        String whole = stated.chars().allMatch(c -> c <= 0xFF) ? TextLines.decoded(stated) : stated;
        List<String> parts = new ArrayList<>(List.of(whole.replace('\\', '/').split("/")));
        parts.removeAll(List.of("", ".", ".."));
        if (parts.size() > MOST_PARTS) {
            parts.subList(MOST_PARTS - 1, parts.size() - 1).clear();
        }
        return parts;
    }
}
