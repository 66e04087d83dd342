package lineardom.domination.grading.match;

import lineardom.domination.grading.parse.PrintedGame;
import lineardom.domination.grading.parse.UnparsedBlock;
import lineardom.domination.grading.source.OutputText;
import lineardom.io.Echo;

/**
 * One game that a student's program printed, with the output that it stands in and what its name hints at. An output
 * with no board counts as one game. This is not a record, since two games with equal content must stay distinct.
 */
public final class FoundGame {
    private final OutputText output;
    private final NameHint hint;
    private final PrintedGame printedGame;

    FoundGame(OutputText output, NameHint hint, PrintedGame printedGame) {
        this.output = output;
        this.hint = hint;
        this.printedGame = printedGame;
    }

    public OutputText output() {
        return output;
    }

    public NameHint hint() {
        return hint;
    }

    public PrintedGame printedGame() {
        return printedGame;
    }

    /**
     * Tells whether it shows a run of the program: boards, a grid, a crash, or nothing at all. Other text may be a
     * note.
     */
    public boolean isOfARun() {
        boolean showsSomething = printedGame.size() > 0 || output.parsed().hasUnparsed(UnparsedBlock.Kind.OTHER_GRID);
        boolean showsAFailedRun = printedGame.crashed() || printedGame.isBlank();
        return !output.isSaved() || showsSomething || showsAFailedRun;
    }

    /** Tells whether a file with no board could have been meant as the program's output. */
    public boolean mayBeAnOutput() {
        boolean namedAsOne = hint.test().isPresent()
                || NameHints.AN_OUTPUT.matcher(output.path()).find();
        return !NameHints.ERROR_LOG.matcher(output.path()).find() && (isOfARun() || namedAsOne);
    }

    boolean hasMarks() {
        return !printedGame.played().isEmpty();
    }

    /** Returns the file's name for a message, with the line if the file has other games. */
    public String location() {
        boolean shared = output.parsed().games().size() > 1 && printedGame.size() > 0;
        return Echo.name(output.shown())
                + (shared ? " (line " + printedGame.boards().get(0).line() + ")" : "");
    }
}
