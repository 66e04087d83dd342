package lineardom.domination.rules;

import java.util.List;

/**
 * The points on which programs interpret the rules differently. Each setting is a question with a few possible answers,
 * its <i>choices</i>, and a {@link Reading} holds one choice for every setting. The words for settings in move files,
 * options, help and transcripts all come from this table.
 */
public enum Setting {
    ANGLE(Rules.Angle.values(), """
            Which later lines does a drawn line forbid?
            parallel (default): lines that are parallel to it
            perpendicular: lines at a right angle to it"""),
    BAN(Rules.Ban.values(), """
            Where do the last K plays forbid a start or an end?
            rows-and-columns (default): in any row or column where one of them started or ended
            cells: only on a cell where one of them started or ended
            same-end: a play may not start on a cell where one of them started, or end on a cell where one ended"""),
    END_ON(Rules.EndOn.values(), """
            Which invalid plays end the game?
            angle (default): two in a row that fail the angle test
            invalid: any two in a row
            each-angle: one by each player that fails the angle test, however far apart they are
            each-invalid: any one by each player, however far apart
            never: none, and a full board does not end it either"""),
    TIES(Rules.Ties.values(), """
            Which cell does a line take when it passes exactly halfway between two?
            end (default): the one nearer the end with the larger row number
            start: the one nearer the end with the smaller row number
            typed: the one nearer the end that was typed second"""),
    LINE(Rules.Stroke.values(), """
            Which cells does a line take?
            nearest (default): the nearest cell in each row, or in each column if the line is wider than it is tall
            near: every cell between its ends whose centre is within half a cell of the line
            crossed: every cell that it passes through"""),
    ENDS(Rules.Ends.values(), """
            On which cells may a line start and end?
            empty (default): only on empty cells
            any: on marked cells too"""),
    AGAINST(Rules.Against.values(), """
            Which earlier lines does the angle test count?
            drawn (default): only the lines that were drawn
            tried: the lines of invalid plays too"""),
    WINDOW(Rules.Memory.values(), """
            How far back does the angle test look?
            all (default): to the start of the game
            last-k: only at the last K plays"""),
    MIDPOINT(Rules.Midpoint.values(), """
            May a line have the same midpoint as one of the last K plays?
            free (default): yes
            barred: no, such a play is invalid"""),
    ORDER(Rules.Order.values(), """
            When is the angle test made?
            angle-first (default): before the tests for empty cells and for the last K plays
            angle-last: last, so a play that also fails another test does not count as failing the angle test""");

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

    /** Returns the setting's help: the question that it decides, and then a line for each choice. */
    public String question() {
        return question;
    }
}
