package lineardom.play;

import java.util.List;
import java.util.Optional;

/**
 * What a person is asked and told in one game, and the commands that only it has.
 *
 * @param <M> a move
 */
public interface GameHelp<M> {
    /** What the previous line of input did: it changed the position, got an answer, or was refused. */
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

    /**
     * Translates a game's own shorthand, such as a menu number, into a command or move. Other lines are unchanged. A
     * game may also note the line, as when Enter turns a page.
     */
    String expandShorthand(String line);

    /** Carries out a command that only this game has, and tells whether the line was one. */
    boolean answer(String line);

    String board();

    String moves();

    /** Returns a suggested move and the reason for it. */
    String hint();

    String help();

    /** Returns what Tab offers after the verb. For an empty verb, that is this game's own commands. */
    List<String> completions(String verb);

    /** Returns a question to confirm the move with, if it is probably a slip. */
    Optional<String> doubtAbout(M move);
}
