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

/**
 * Writes the "Since your last turn" part of the full-screen display. It remembers what each person has seen, and joins
 * consecutive events on one topic into a line, such as {@code Bids: Ada opens plant 4 at 6; Bo passes}.
 */
final class News {
    private final List<Brief> items = new ArrayList<>();
    private final Map<String, Integer> seen = new HashMap<>();

    /** Marks all the news as seen by the person, who is about to act. */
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

    /** The unseen news apart from notices, oldest first. The bids of a finished auction are left to the log. */
    List<String> since(Player person, PlayerMarks marks, int columns) {
        List<Brief> unseen = new ArrayList<>(
                unseenBy(person).filter(item -> item.topic() != Topic.NOTICE).toList());
        boolean auctionIsOver = false;
        for (int i = unseen.size() - 1; i >= 0; i--) {
            auctionIsOver |= unseen.get(i).topic() != Topic.BIDS;
            if (auctionIsOver && unseen.get(i).topic() == Topic.BIDS) {
                unseen.remove(i);
            }
        }
        List<String> lines = new ArrayList<>();
        for (int from = 0; from < unseen.size(); ) {
            Topic topic = unseen.get(from).topic();
            List<Brief> run = unseen.subList(from, unseen.size()).stream()
                    .takeWhile(item -> item.topic() == topic)
                    .toList();
            String heading = topic.name().charAt(0) + Words.of(topic).substring(1) + ": ";
            lines.addAll(Columns.wrapped(Columns.fitted(heading, phrasesOf(run, marks), ";", columns), columns)
                    .lines()
                    .toList());
            from += run.size();
        }
        return lines;
    }

    private Stream<Brief> unseenBy(Player person) {
        return items.stream().skip(seen.getOrDefault(person.name(), 0));
    }

    /** Joins consecutive items of one player into one phrase, which gives a repeated verb only once. */
    private static List<String> phrasesOf(List<Brief> run, PlayerMarks marks) {
        List<String> phrases = new ArrayList<>();
        for (int i = 0; i < run.size(); i++) {
            Brief item = run.get(i);
            boolean samePlayer = i > 0
                    && !item.player().isEmpty()
                    && item.player().equals(run.get(i - 1).player());
            String words = samePlayer && item.verb().equals(run.get(i - 1).verb())
                    ? item.what()
                    : (item.verb() + " " + item.what()).strip();
            phrases.add(
                    samePlayer
                            ? phrases.remove(phrases.size() - 1) + ", " + words
                            : (item.player().isEmpty() ? "" : marks.markedName(item.player()) + " ") + words);
        }
        return phrases;
    }
}
