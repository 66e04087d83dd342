package lineardom.domination.rules;

import java.util.List;

/**
 * The points on which programs read the rules differently. This one table gives each its word in a file, its option,
 * its help, its place in a transcript's title, and its place in the search for a student's reading.
 */
public enum Setting {
    ANGLE(Rules.Angle.values(), "Lines that a drawn line bars"),
    BAN(Rules.Ban.values(), "What the ends of the last K plays bar"),
    END_ON(Rules.EndOn.values(), "Which invalid plays end the game"),
    TIES(Rules.Ties.values(), "Where an exact half is drawn"),
    LINE(Rules.Stroke.values(), "Which cells a line takes"),
    ENDS(Rules.Ends.values(), "Which cells may be ends"),
    AGAINST(Rules.Against.values(), "Which lines bar an angle"),
    WINDOW(Rules.Memory.values(), "Which plays the angle test looks at"),
    MIDPOINT(Rules.Midpoint.values(), "The midpoints of the last K plays"),
    ORDER(Rules.Order.values(), "When the angle is tested");

    private final List<Enum<?>> choices;
    private final String question;

    Setting(Enum<?>[] choices, String question) {
        this.choices = List.of(choices);
        this.question = question;
    }

    /** The setting that has this choice. */
    public static Setting of(Enum<?> choice) {
        for (Setting setting : values()) {
            if (setting.choices.contains(choice)) {
                return setting;
            }
        }
        throw new IllegalArgumentException(choice + " is no choice of a setting");
    }

    /** The default comes first. */
    public List<Enum<?>> choices() {
        return choices;
    }

    /** What the setting decides, for its help. */
    public String question() {
        return question;
    }
}
