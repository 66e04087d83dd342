package lineardom.io;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TextTableTest {
    private final TextTable table = new TextTable(TextTable.Column.left("Name", 0), TextTable.Column.right("N", 3));

    @Test
    void aChineseLetterTakesTwoColumns() {
        assertEquals(
                List.of("Name      N", "王小明    7", "Ada      12"),
                table.lines(Stream.of(List.of("王小明", "7"), List.of("Ada", "12"))));
    }

    @Test
    void aSingleLineKeepsACellThatIsWiderThanItsColumn() {
        assertEquals("Ada  1234", table.line(List.of("Ada", 1234)));
    }
}
