package lineardom.powergrid.view;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import lineardom.io.Columns;
import lineardom.io.Words;
import lineardom.powergrid.rules.Player;
import lineardom.powergrid.view.Event.Brief;
import lineardom.powergrid.view.Event.Topic;

/** What has happened since each person last acted, in brief: a line for each run of one kind of thing. */
final class News {
    private final List<Brief> items = new ArrayList<>();
    private final Map<String, Integer> seen = new HashMap<>();

    /** The person is about to act, and so has seen everything. */
    void seenBy(Player person) {
        seen.put(person.name(), items.size());
    }

    boolean hasActed(Player person) {
        return seen.containsKey(person.name());
    }

    void add(Brief item) {
        items.add(item);
    }

    List<String> noticesFor(Player person) {
        return unseenBy(person)
                .filter(item -> item.topic() == Topic.NOTICE)
                .map(Brief::what)
                .toList();
    }

    /** All but the notices, the oldest first. The bids of an auction that is over are left to the log. */
    List<String> since(Player person, Badges badges, int columns) {
        List<Brief> fresh = new ArrayList<>(
                unseenBy(person).filter(item -> item.topic() != Topic.NOTICE).toList());
        boolean over = false;
        for (int i = fresh.size() - 1; i >= 0; i--) {
            over |= fresh.get(i).topic() != Topic.BIDS;
            if (over && fresh.get(i).topic() == Topic.BIDS) {
                fresh.remove(i);
            }
        }
        List<String> lines = new ArrayList<>();
        for (int from = 0; from < fresh.size(); ) {
            Topic topic = fresh.get(from).topic();
            List<Brief> run = fresh.subList(from, fresh.size()).stream()
                    .takeWhile(item -> item.topic() == topic)
                    .toList();
            String heading = topic.name().charAt(0) + Words.of(topic).substring(1) + ": ";
            lines.addAll(Columns.wrapped(Columns.fitted(heading, deedsOf(run, badges), ";", columns), columns)
                    .lines()
                    .toList());
            from += run.size();
        }
        return lines;
    }

    private Stream<Brief> unseenBy(Player person) {
        return items.stream().skip(seen.getOrDefault(person.name(), 0));
    }

    /** What one player does running is one deed, and says its verb once. */
    private static List<String> deedsOf(List<Brief> run, Badges badges) {
        List<String> deeds = new ArrayList<>();
        for (int i = 0; i < run.size(); i++) {
            Brief item = run.get(i);
            boolean again = i > 0
                    && !item.player().isEmpty()
                    && item.player().equals(run.get(i - 1).player());
            String words = again && item.verb().equals(run.get(i - 1).verb())
                    ? item.what()
                    : (item.verb() + " " + item.what()).strip();
            deeds.add(
                    again
                            ? deeds.remove(deeds.size() - 1) + ", " + words
                            : (item.player().isEmpty() ? "" : badges.markedName(item.player()) + " ") + words);
        }
        return deeds;
    }
}
