package lineardom.play;

import java.util.List;
import java.util.Optional;

/**
 * The part of a {@link Session} that talks to the player in the words of one game. It shows the prompt, supplies the
 * text of commands such as {@code hint} and {@code help}, and carries out the commands that only this game has.
 *
 * @param <M> a move
 */
public interface GameHelp<M> {
    /**
     * What has happened since the previous prompt, so that the next one need not repeat what is still on the screen.
     */
    enum Since {
        /** The position changed. */
        CHANGE,
        /** A command such as {@code hint} was answered, and the position is the same. */
        ANSWER,
        /** The line that was typed was refused. */
        REFUSAL
    }

    /**
     * Prompts for a line, and returns it unless the input has ended.
     *
     * @param whereabouts while the person is looking back, a line that says where they are; else an empty string
     */
    Optional<String> ask(Since since, String whereabouts);

    /**
     * Translates a game's own shorthand, such as a menu number, into a command or a move, and returns other lines
     * unchanged. A game may also act on the line here, as when Enter shows the next page of Power Grid's map.
     */
    String expandShorthand(String line);

    /** Carries out a command that only this game has, and tells whether the line was one. */
    boolean answer(String line);

    String board();

    /** Returns a description of the legal moves. */
    String moves();

    /** Returns a suggested move and the reason for it. */
    String hint();

    String help();

    /** Returns what Tab offers after the verb. For an empty verb, that is this game's own commands. */
    List<String> completions(String verb);

    /** Returns a yes-or-no question with which to confirm the move, if it is probably a mistake. */
    Optional<String> doubtAbout(M move);
}
