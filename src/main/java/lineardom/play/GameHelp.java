package lineardom.play;

import java.util.List;
import java.util.Optional;

/**
 * What a person is asked and told in one game, and the commands that only it has.
 *
 * @param <M> a move
 */
public interface GameHelp<M> {
    /** What came of the line before a prompt. */
    enum Since {
        CHANGE,
        ANSWER,
        REFUSAL
    }

    /**
     * Prompts for a line, and returns it unless the input has ended.
     *
     * @param whereabouts while the person is looking back, a line that says where they are; else an empty string
     */
    Optional<String> ask(Since since, String whereabouts);

    /** The line in the words that every game has, where this game has another way to say it, such as a menu number. */
    String spelledOut(String line);

    /** Carries out a command that only this game has, and tells whether the line was one. */
    boolean answer(String line);

    String board();

    String moves();

    /** A move and its reason. */
    String hint();

    String help();

    /** What Tab offers after the verb; with none, this game's own verbs. */
    List<String> completions(String verb);

    /** The question to ask before a move that is likely a slip. */
    Optional<String> doubtAbout(M move);
}
