package lineardom.domination;

import java.nio.file.Path;
import java.util.List;
import lineardom.console.Palette;
import lineardom.console.Progress;
import lineardom.console.Show;
import lineardom.console.Terminal;
import lineardom.domination.rules.Play;
import lineardom.domination.rules.Rules;
import lineardom.domination.text.MoveFile;
import lineardom.domination.text.Transcript;
import lineardom.io.Echo;
import lineardom.io.Output;
import lineardom.io.TextLines;

/**
 * A move file (the rules and plays of one game) as the commands use it. It was read without errors, its warnings have
 * been reported, and the rule settings of the command line have been applied to it. Messages call it {@code name}.
 */
record LoadedMoveFile(String name, Rules rules, List<Play> plays) {
    static LoadedMoveFile read(Path file, RuleSettingOptions ruleSettings, Terminal terminal) {
        try (TextLines source = terminal.read(file)) {
            MoveFile moves = MoveFile.read(source);
            for (String note : moves.notes()) {
                terminal.report(note);
            }
            return new LoadedMoveFile(source.name(), ruleSettings.appliedTo(moves.rules()), moves.plays());
        }
    }

    /** Prints the whole game, and returns the number of plays left over after its end. */
    int print(Output out, Show show, Palette palette) {
        GameController game = new GameController(rules, new Transcript(out, show, rules, palette));
        int leftOver = game.playAll(plays);
        game.finish();
        return leftOver;
    }

    /** Prints the game to an output that the user does not see, such as a file, and shows progress meanwhile. */
    void printWithProgress(Output out, Show show, Progress progress, Terminal terminal) {
        out.reportTo(bytes -> progress.update(() -> "%s: %,d MB".formatted(Echo.shortened(name), bytes / 1_000_000)));
        int leftOver;
        try (progress) {
            leftOver = print(out, show, Palette.PLAIN);
            out.flush();
        }
        noteLeftOver(leftOver, terminal);
    }

    /** Warns, if there are any, of the given number of plays that the file holds after the end of its game. */
    void noteLeftOver(int count, Terminal terminal) {
        // This avoids a method reference, since the first one in a run costs a noticeable part of the start-up time.
        if (count > 0) {
            terminal.report(MoveFile.leftOverNote(count, name));
        }
    }
}
