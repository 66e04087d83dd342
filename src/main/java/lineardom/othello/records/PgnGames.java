package lineardom.othello.records;

import static java.util.stream.Collectors.toMap;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import lineardom.io.Echo;
import lineardom.io.TextLines;
import lineardom.io.UserError;
import lineardom.io.Words;

/** Othello's PGN, which has no standard: tag lines, then moves. A new game begins at a tag line that follows moves. */
final class PgnGames implements Games {
    private static final int LONGEST_GAME = 1 << 20;
    private static final Map<String, Tag> TAGS = Stream.of(Tag.values()).collect(toMap(Tag::inPgn, tag -> tag));
    private static final Pattern DISCS = Pattern.compile("(\\d\\d?) ?- ?(\\d\\d?)");

    private final TextLines source;
    private final Snapshot usualStart;
    private String line;

    PgnGames(TextLines source, Snapshot usualStart) {
        this.source = source;
        this.usualStart = usualStart;
        // Whatever stands above the first tag is a title.
        do {
            line = nextLine();
        } while (line != null && !line.startsWith("["));
    }

    @Override
    public Optional<Unread> next() {
        if (line == null) {
            return Optional.empty();
        }
        int first = source.number();
        List<String> tags = new ArrayList<>();
        StringBuilder moves = new StringBuilder();
        boolean inComment = false;
        int length = 0;
        for (; line != null; line = nextLine()) {
            boolean isTag = line.startsWith("[") && (!inComment || line.startsWith("[Event "));
            if (isTag
                    && (moves.length() > 0
                            || line.startsWith("[Event ")
                                    && !tags.isEmpty()
                                    && tags.get(0).startsWith("[Event "))) {
                break;
            }
            length = Math.min(LONGEST_GAME, length + line.length());
            if (isTag && length < LONGEST_GAME) {
                tags.add(line);
            } else if (!line.isEmpty() && line.charAt(0) != '%' && line.charAt(0) != '#' && length < LONGEST_GAME) {
                moves.append(line).append('\n');
                inComment = (inComment || line.indexOf('{') >= 0) && line.lastIndexOf('{') >= line.lastIndexOf('}');
            }
        }
        return length == LONGEST_GAME
                ? Unread.refused(first, "it is longer than the limit of 1 MiB")
                : Optional.of(new Unread(first, () -> recordOf(tags, moves.toString())));
    }

    private String nextLine() {
        String text = source.readAnyLine();
        return text == null ? null : Words.trim(text);
    }

    private GameRecord recordOf(List<String> tagLines, String text) {
        Map<Tag, String> tags = new EnumMap<>(Tag.class);
        List<String> asides = new ArrayList<>();
        Optional<Result> result = Optional.empty();
        Snapshot start = usualStart;
        String unplayable = "";
        for (String tag : tagLines) {
            int open = tag.indexOf('"');
            int close = tag.lastIndexOf('"');
            if (close <= open || tag.indexOf(']', close) < 0) {
                throw new UserError("the tag " + Echo.quoted(tag) + " is cut off or damaged");
            }
            String name = tag.substring(1, open).strip();
            String value = tag.substring(open + 1, close);
            switch (name) {
                case "Result" -> result = resultOf(value);
                case "FEN" -> start = PgnText.startOf(value);
                case "Unplayable" -> unplayable = value;
                default -> {
                    if (TAGS.containsKey(name)) {
                        tags.putIfAbsent(TAGS.get(name), "?".equals(value) ? "" : value);
                    } else {
                        asides.add(tag);
                    }
                }
            }
        }
        if (text.isEmpty()) {
            throw new UserError("it is cut off: no moves follow its tags");
        }
        Moves moves = new Moves(
                unplayable.isEmpty()
                        ? start
                        : Snapshot.of(Unplayable.read(unplayable).placedOn(start.positions()), start.toMove()));
        moves.read(withoutComments(text, asides));
        return moves.toRecord(tags, result, asides);
    }

    /** Comments in braces or after a semicolon are set aside, and variations in parentheses are dropped. */
    private static String withoutComments(String text, List<String> asides) {
        if (text.indexOf('{') < 0 && text.indexOf(';') < 0 && text.indexOf('(') < 0) {
            return text;
        }
        StringBuilder plain = new StringBuilder(text.length());
        int depth = 0;
        for (int at = 0; at < text.length(); ) {
            char c = text.charAt(at++);
            if (c == '{' || c == ';') {
                int end = text.indexOf(c == '{' ? '}' : '\n', at);
                if (end < 0) {
                    throw new UserError("it is cut off inside a comment");
                }
                asides.add("{" + text.substring(at, end).replace('\n', ' ').replace('}', ')') + "}");
                at = end + 1;
            }
            depth += c == '(' ? 1 : c == ')' && depth > 0 ? -1 : 0;
            plain.append(depth > 0 || c == '{' ? ' ' : c);
        }
        if (depth > 0) {
            throw new UserError("it is cut off inside a variation");
        }
        return plain.toString();
    }

    private static Optional<Result> resultOf(String value) {
        Matcher discs = DISCS.matcher(value);
        return switch (value) {
            case "1-0" -> Optional.of(new Result.Winner(1));
            case "0-1" -> Optional.of(new Result.Winner(-1));
            case "1/2-1/2" -> Optional.of(new Result.Winner(0));
            default ->
                discs.matches()
                        ? Optional.of(
                                new Result.Discs(Integer.parseInt(discs.group(1)), Integer.parseInt(discs.group(2))))
                        : Optional.empty();
        };
    }
}
