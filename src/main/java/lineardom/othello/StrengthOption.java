package lineardom.othello;

import java.util.List;
import java.util.Optional;
import lineardom.io.UserError;
import lineardom.othello.computer.Strength;
import lineardom.search.Level;
import picocli.CommandLine.Option;

/** The {@code --strength} option, which several commands share. It weakens the computer level {@code expert}. */
final class StrengthOption {
    @Option(
            names = "--strength",
            paramLabel = "N",
            description = "For expert: from 1, for a beginner, to 10 (default).")
    private String typed;

    /**
     * Returns the strength, if one was given. It is an error if levels were named and none of them is {@code expert}.
     */
    Optional<Strength> given(List<Level> named) {
        if (typed != null && !named.isEmpty() && !named.contains(Level.EXPERT)) {
            throw new UserError("--strength applies only to the level expert");
        }
        return Optional.ofNullable(typed).map(word -> Strength.read(word, "--strength"));
    }
}
