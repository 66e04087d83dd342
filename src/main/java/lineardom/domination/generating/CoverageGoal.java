package lineardom.domination.generating;

import java.util.List;

/** One case that a set of move files should test: a topic, and the attributes that the play must have. */
record CoverageGoal(Topic topic, List<PlayAttribute> attributes) {
    static CoverageGoal of(Topic topic, PlayAttribute... attributes) {
        return new CoverageGoal(topic, List.of(attributes));
    }
}
