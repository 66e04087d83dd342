package lineardom.domination.grading.match;

import java.util.Optional;
import lineardom.domination.grading.expected.TestCase;

/**
 * What the name of an output's file or folder, or a heading in it, suggests about which move file it belongs to. For
 * example, {@code output2.txt} firmly names {@code 2.txt}. An "own test" is a move file that the student wrote.
 */
public record NameHint(Optional<TestCase> test, Strength strength) {
    static final NameHint NONE = new NameHint(Optional.empty(), Strength.NONE);
    static final NameHint OWN_TEST = new NameHint(Optional.empty(), Strength.OWN_TEST);

    /** How far the name can be trusted. */
    enum Strength {
        /** It names no move file. */
        NONE,
        /** It names a game that is not the course's. */
        OWN_TEST,
        /** It has a move file's number, but students name their own tests so too: {@code test1_output.txt}. */
        PERHAPS_OWN_TEST,
        /** It names a move file, but in a way that a second upload or a hard-coded heading might do by accident. */
        LOOSE,
        FIRM
    }

    static NameHint of(TestCase test, Strength strength) {
        return new NameHint(Optional.of(test), strength);
    }

    public boolean names(TestCase other) {
        return test.isPresent() && test.get() == other;
    }

    public boolean firmlyNames(TestCase other) {
        return names(other) && strength == Strength.FIRM;
    }

    /** Tells whether the name leaves it open that this is the given move file's output. */
    public boolean allows(TestCase other) {
        return names(other) || strength == Strength.NONE;
    }

    public boolean suggestsAnOwnTest() {
        return strength == Strength.OWN_TEST || strength == Strength.PERHAPS_OWN_TEST;
    }

    NameHint loosened() {
        return strength == Strength.FIRM ? new NameHint(test, Strength.LOOSE) : this;
    }

    NameHint or(NameHint other) {
        return strength == Strength.NONE ? other : this;
    }
}
