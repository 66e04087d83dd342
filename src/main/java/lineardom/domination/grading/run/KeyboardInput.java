package lineardom.domination.grading.run;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.Stream;

/**
 * A guess at what to type to a student's program that asks questions. The opening is typed first, and is usually the
 * move file's name. The reply, such as "y", is then repeated for every later question.
 */
record KeyboardInput(Opening opening, String reply) {
    static final KeyboardInput NONE = new KeyboardInput(Opening.NOTHING, "");

    /** These answer questions such as "Next play?", "Press Enter", "Play again?" and "Which game?". */
    static final List<String> REPLIES = List.of("y\n", "\n", "n\n", "1\n", "2\n");

    private static final int SPARE_REPLIES = 20;

    /** What is typed first. The commonest choices come first, since they are tried in this order. */
    enum Opening {
        NAME("the move file's name", Launch.AUTO_MOVE_FILE + "\n"),
        NOTHING("", ""),
        MOVES("the move file's lines", ""),
        TWO_NAMES("the names of the move file and an output", Launch.AUTO_MOVE_FILE + "\n" + Launch.OUTPUT + "\n"),
        BARE_NAME("the move file's name without .txt", Launch.AUTO_MOVE_FILE.replace(".txt", "\n")),
        FIRST_CHOICE("1 and the move file's name", "1\n" + Launch.AUTO_MOVE_FILE + "\n"),
        SECOND_CHOICE("2 and the move file's name", "2\n" + Launch.AUTO_MOVE_FILE + "\n");

        private final String words;
        private final String text;

        Opening(String words, String text) {
            this.words = words;
            this.text = text;
        }
    }

    /** Returns the bytes for standard input. Nothing follows a typed move file, since the program must see its end. */
    byte[] typedFor(MoveFileCopy moves) {
        int replies = 2 * moves.test().plays().size() + SPARE_REPLIES;
        return opening == Opening.MOVES ? moves.bytes() : (opening.text + reply.repeat(replies)).getBytes(UTF_8);
    }

    /** Returns an empty string if nothing is typed. */
    String describe() {
        String later = reply.isEmpty() || opening == Opening.MOVES
                ? ""
                : (reply.isBlank() ? "Enter" : reply.strip()) + " to any question";
        return Stream.of(opening.words, later).filter(part -> !part.isEmpty()).collect(joining(", then "));
    }
}
