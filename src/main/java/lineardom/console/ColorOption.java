package lineardom.console;

import picocli.CommandLine.Option;

/** The {@code --color} option, which commands include as a picocli mixin. It chooses a {@link Palette}. */
public final class ColorOption {
    @Option(
            names = "--color",
            paramLabel = "WHEN",
            description = "auto (default: keyboard play on a terminal, unless NO_COLOR is set), always or never.")
    private When when = When.AUTO;

    private enum When {
        AUTO,
        ALWAYS,
        NEVER
    }

    /** Returns the palette for keyboard play, which by default has colour if the input and the stream are terminals. */
    public Palette palette(Terminal terminal, Screen stream) {
        boolean turnedOff =
                !System.getenv().getOrDefault("NO_COLOR", "").isEmpty() || "dumb".equals(System.getenv("TERM"));
        boolean isColourTerminal = !turnedOff && terminal.reaches(Screen.INPUT) && terminal.reaches(stream);
        return when == When.AUTO && isColourTerminal ? Palette.COLOUR : forced();
    }

    /** Returns the palette for batch output, which has colour only with {@code --color always}. */
    public Palette forced() {
        return when == When.ALWAYS ? Palette.COLOUR : Palette.PLAIN;
    }
}
