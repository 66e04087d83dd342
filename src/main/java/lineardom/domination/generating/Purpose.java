package lineardom.domination.generating;

import java.util.List;

/** One thing that a set of files should test: a topic, in certain respects. */
record Purpose(Topic topic, List<Facet> facets) {
    static Purpose of(Topic topic, Facet... facets) {
        return new Purpose(topic, List.of(facets));
    }
}
