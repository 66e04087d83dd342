package lineardom.domination.rules;

import java.util.List;

/**
 * The points on which programs interpret the rules differently. A setting's word in a move file, its option, its help
 * and its place in a transcript's title all come from this table, as does the grader's search for the interpretation
 * that a student used.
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

    /** Returns the setting that has this choice. */
    public static Setting of(Enum<?> choice) {
        for (Setting setting : values()) {
            if (setting.choices.contains(choice)) {
                return setting;
            }
        }
        throw new IllegalArgumentException(choice + " is no choice of a setting");
    }

    /** Returns the setting's choices, with the default first. */
    public List<Enum<?>> choices() {
        return choices;
    }

    /** Returns a phrase for the help that says what the setting decides. */
    public String question() {
        return question;
    }
}
