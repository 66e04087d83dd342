package lineardom.play;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import lineardom.io.UserError;

/** How a {@link Session} asks the player questions and shows messages. The console's {@code Keyboard} implements it. */
public interface SessionUi {
    /** Tells whether a person is typing at a terminal. */
    boolean isInteractive();

    /** Prompts for a line, and returns it, or nothing once the input has ended. */
    Optional<String> ask(String prompt);

    /** Reads a line, but shows the prompt only if no input is waiting already. */
    Optional<String> askIfIdle(Supplier<String> prompt);

    /** Asks a yes-or-no question, and returns true for yes. */
    boolean confirm(String question);

    /** Tells whether the last question got no answer, because the input ended or the player typed {@code quit}. */
    boolean isLeaving();

    void say(String text);

    /**
     * Runs the work and says its result. On a terminal Ctrl-C cancels it, so long work should poll {@link #isStopped}.
     */
    void sayUnlessStopped(Supplier<String> work);

    boolean isStopped();

    /** Tells the player what was wrong with the line that they typed. */
    void explain(UserError mistake);

    /** Sets the text of {@code help}, and the words that Tab offers after each verb. */
    void assistWith(Supplier<String> help, Function<String, List<String>> completions);

    /** Shows the help text that was given to {@link #assistWith}, and names the program's other games. */
    void help();
}
