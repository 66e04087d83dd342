package lineardom.domination.grading.submission;

import java.io.IOException;
import java.io.InputStream;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import lineardom.io.TextLines;

/** The text of a {@code .docx}: a line for each paragraph, and for each row of a table, with bars between its cells. */
final class WordText {
    private final StringBuilder text = new StringBuilder();
    private boolean inText;
    private boolean hasPictures;

    /** How deep in settings, or in the second copy of a text box, which are no text. */
    private int skipping;

    private WordText() {}

    /** From {@code word/document.xml}. With no DTD, no entity is ever resolved. */
    static WordText of(InputStream xml) throws IOException {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        WordText document = new WordText();
        try {
            XMLStreamReader reader = factory.createXMLStreamReader(xml);
            while (reader.hasNext()) {
                document.take(reader.next(), reader);
            }
        } catch (XMLStreamException failure) {
            throw new IOException("the document is damaged, or refers to other files", failure);
        }
        return document;
    }

    /** Word makes one character of three dots as they are typed. */
    String text() {
        return text.toString().replace("…", "...");
    }

    boolean hasPictures() {
        return hasPictures;
    }

    private void take(int event, XMLStreamReader reader) throws IOException {
        if (event == XMLStreamConstants.START_ELEMENT) {
            open(reader.getLocalName());
        } else if (event == XMLStreamConstants.END_ELEMENT) {
            close(reader.getLocalName());
        } else if (inText && reader.isCharacters()) {
            text.append(reader.getText());
        }
        if (text.length() > TextLines.MAX_BYTES) {
            throw new IOException("its text is larger than the limit of 64 mebibytes");
        }
    }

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
