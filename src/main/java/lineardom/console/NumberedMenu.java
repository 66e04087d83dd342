package lineardom.console;

import java.util.List;
import java.util.stream.IntStream;
import lineardom.io.Words;

/**
 * A menu whose choices are numbered from 1. It prints the choices, and works out which one an answer means.
 *
 * @param byDefault the choice that an empty answer makes, or 0 if there is none
 */
record NumberedMenu(String title, List<String> choices, int byDefault) {
    void show(Terminal terminal) {
        terminal.say(title);
        for (int i = 0; i < choices.size(); i++) {
            terminal.say("  " + (i + 1) + " " + choices.get(i));
        }
    }

    String prompt() {
        return "Choose 1 to " + choices.size() + (byDefault > 0 ? " (Enter for " + byDefault + "): " : ": ");
    }

    /** Returns the number of the choice that the answer gives, either by its number or typed in full. */
    int numberOf(String answer) {
        if (byDefault > 0 && answer.isEmpty()) {
            return byDefault;
        }
        return IntStream.rangeClosed(1, choices.size())
                .filter(number -> choices.get(number - 1).equalsIgnoreCase(answer))
                .findFirst()
                .orElseGet(() -> Words.number(answer, "the choice", 1, choices.size()));
    }
}
