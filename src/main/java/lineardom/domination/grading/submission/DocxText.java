package lineardom.domination.grading.submission;

import java.io.IOException;
import java.io.InputStream;
import java.util.zip.ZipFile;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import lineardom.io.TextLines;

/**
 * Extracts the text of a Word {@code .docx}, since some students paste their output into one. Each paragraph becomes a
 * line, and so does each row of a table, with bars between its cells, so that a board in a table can be parsed.
 */
final class DocxText {
    /** This part of a document names the main part, which holds the text. */
    private static final String RELATIONSHIPS = "_rels/.rels";

    private final StringBuilder text = new StringBuilder();
    private String mainPart = "word/document.xml";
    private boolean inText;
    private boolean hasPictures;

    /** This counts the open elements within a paragraph's settings or a text box's second copy, which are skipped. */
    private int skipping;

    private DocxText() {}

    static DocxText of(Entry file, Unpacker unpacker) throws IOException {
        ZipFile zip = unpacker.zipOf(file);
        DocxText document = new DocxText();
        if (zip.getEntry(RELATIONSHIPS) != null) {
            document.read(zip, RELATIONSHIPS, unpacker);
        }
        document.read(zip, document.mainPart, unpacker);
        return document;
    }

    /** Word turns three typed dots into an ellipsis, which is undone here because they may be three empty cells. */
    String text() {
        return text.toString().replace("…", "...");
    }

    boolean hasPictures() {
        return hasPictures;
    }

    /** DTDs are switched off, so that a document cannot make the parser read other files. */
    private void read(ZipFile zip, String part, Unpacker unpacker) throws IOException {
        if (zip.getEntry(part) == null) {
            throw new IOException("it holds no document");
        }
        Entry xml = ZippedEntry.fileOf(zip, zip.getEntry(part));
        unpacker.count(xml, xml.size());
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        try (InputStream in = unpacker.open(xml)) {
            XMLStreamReader reader = factory.createXMLStreamReader(in);
            while (reader.hasNext()) {
                handleEvent(reader.next(), reader);
            }
        } catch (XMLStreamException failure) {
            throw new IOException("the document is damaged, or refers to other files", failure);
        }
    }

    private void handleEvent(int event, XMLStreamReader reader) throws IOException {
        if (event == XMLStreamConstants.START_ELEMENT) {
            open(reader.getLocalName());
            if (String.valueOf(reader.getAttributeValue(null, "Type")).endsWith("/officeDocument")) {
                mainPart =
                        String.valueOf(reader.getAttributeValue(null, "Target")).replaceFirst("^\\.?/", "");
            }
        } else if (event == XMLStreamConstants.END_ELEMENT) {
            close(reader.getLocalName());
        } else if (inText && reader.isCharacters()) {
            text.append(reader.getText());
        }
        if (text.length() > TextLines.MAX_BYTES) {
            throw new IOException("its text is larger than the limit of 64 mebibytes");
        }
    }

    /** In Word's XML, t is text, p a paragraph, pPr its settings, tr a table row and tc a table cell. */
    private void open(String element) {
        if (skipping > 0 || "pPr".equals(element) || "Fallback".equals(element)) {
            skipping++;
            return;
        }
        inText = "t".equals(element);
        hasPictures |= "blip".equals(element) || "imagedata".equals(element) || "drawing".equals(element);
        text.append(
                switch (element) {
                    case "br", "cr" -> "\n";
                    case "tab" -> "\t";
                    case "noBreakHyphen" -> "-";
                    case "tr" -> "|";
                    default -> "";
                });
    }

    private void close(String element) {
        inText = false;
        if (skipping > 0) {
            skipping--;
        } else if ("p".equals(element) || "tr".equals(element)) {
            text.append('\n');
        } else if ("tc".equals(element) && !text.isEmpty()) {
            text.setCharAt(text.length() - 1, '|');
        }
    }
}
