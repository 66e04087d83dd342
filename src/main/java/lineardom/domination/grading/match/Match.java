package lineardom.domination.grading.match;

import lineardom.domination.grading.expected.TestCase;

/** Says that a student's printed game is, or may be, the output of a move file. {@code --why} prints the reason. */
public record Match(FoundGame game, TestCase test, Reason why) {
    /** The evidence for a match. Only {@code DOUBTFUL} leaves it uncertain. */
    public enum Reason {
        RUN("the program was run on it"),
        BOARDS("it has that file's boards"),
        COPY("it has the same boards as another output of that file"),
        ECHOED_PLAYS("it echoes that file's plays"),
        LINES("it draws that file's lines"),
        NAME("it is named as that file's output"),
        ELIMINATION("it has that file's size, and that file has no other output"),
        DOUBTFUL("it has that file's size, and nothing tells whether it is that game gone wrong or another game");

        private final String words;

        Reason(String words) {
            this.words = words;
        }

        public String words() {
            return words;
        }
    }
}
