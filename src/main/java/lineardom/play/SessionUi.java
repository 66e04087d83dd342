package lineardom.play;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import lineardom.io.UserError;

/** The person at the keyboard, as a {@link Session} meets them. */
public interface SessionUi {

    /** Whether a person is typing at a terminal. */
    boolean isInteractive();

    /** Empty once the input has ended. */
    Optional<String> ask(String prompt);

    /** Prompts only if no input is waiting. */
    Optional<String> askIfIdle(Supplier<String> prompt);

    boolean confirm(String question);

    /** Whether the last question got no answer, because the person is leaving. */
    boolean isLeaving();

    void say(String text);

    /** On a terminal, Ctrl-C during the work gives the prompt back. Long work asks {@link #isStopped} as it goes. */
    void sayUnlessStopped(Supplier<String> work);

    boolean isStopped();

    void explain(UserError mistake);

    /** From now on, what {@code help} says and what Tab offers after each verb. */
    void assistWith(Supplier<String> help, Function<String, List<String>> completions);

    /** Says what {@link #assistWith} was given, and names the other games. */
    void help();
}
