package lineardom.play;

import java.util.List;
import java.util.Optional;

/**
 * What a person is told about one game, and the words that only it has.
 *
 * @param <M> a move
 */
public interface Guide<M> {
    /** What came of the line before a prompt. */
    enum Since {
        CHANGE,
        ANSWER,
        REFUSAL
    }

    /** Where the games differ off a terminal. Scripts depend on these. */
    enum Habit {
        /** No prompt is shown while input is waiting. */
        QUIET_IN_A_PIPE,
        /** {@code save} alone asks for a name, and {@code quit} offers to save. */
        ASKS_IN_A_PIPE,
        /** After each round, and however the game is left. */
        SAVES_ITSELF
    }

    Habit habit();

    String prompt(Since since);

    /** The line in the words that every game has, where this game has another way to say it, such as a menu number. */
    default String spelledOut(String line) {
        return line;
    }

    /** Carries out a command that only this game has, and says whether it was one. */
    boolean answer(String verb, String rest);

    String board();

    String moves();

    /** A move and its reason. */
    String hint();

    String help();

    /** What Tab offers after this verb; with none, this game's own verbs. */
    List<String> completions(String verb);

    /** How far back an undo may go, to end a sentence with, if not all the way. */
    default String undoLimit() {
        return "";
    }

    /** The question to ask before a move that is likely a slip. */
    default Optional<String> doubtAbout(M move) {
        return Optional.empty();
    }

    /** The game's own words that are worth typing once it is over. */
    default List<String> wordsAfterTheEnd() {
        return List.of();
    }
}
