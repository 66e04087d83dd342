package lineardom.domination.generating;

import java.util.List;

/**
 * One situation that some play in a set of test move files should produce, so that a student's program that handles it
 * wrongly is caught. For example, the topic {@code ROW_USED} with the attributes {@code START, EARLIER_END} is a line
 * that is invalid only because it starts in the row where a recent play ended. A play <i>meets</i> a goal by producing
 * that situation.
 */
record CoverageGoal(Topic topic, List<PlayAttribute> attributes) {
    static CoverageGoal of(Topic topic, PlayAttribute... attributes) {
        return new CoverageGoal(topic, List.of(attributes));
    }
}
