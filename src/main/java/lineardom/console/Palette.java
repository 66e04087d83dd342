package lineardom.console;

/** Colours text with ANSI escape codes, or leaves it plain. The characters are the same, so nothing needs colour. */
public enum Palette {
    PLAIN,
    COLOUR;

    /** The colours, with their ANSI codes. Each is legible on both dark and light screens. */
    public enum Ink {
        RED(31),
        GREEN(32),
        YELLOW(33),
        CYAN(36),
        MAGENTA(35),
        BLUE(34);

        private final int code;

        Ink(int code) {
            this.code = code;
        }
    }

    /** Paints the text in bold colour. */
    public String paint(String text, Ink ink) {
        return styled(text, "1;" + ink.code);
    }

    /** Paints the text in reverse video, which marks what has just been played. */
    public String highlight(String text, Ink ink) {
        return styled(text, "1;7;" + ink.code);
    }

    private String styled(String text, String codes) {
        return this == PLAIN ? text : "\033[" + codes + "m" + text + "\033[0m";
    }
}
