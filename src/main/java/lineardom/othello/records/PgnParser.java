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
import lineardom.io.UserError;
import lineardom.io.Words;

/**
 * Parses one game in Portable Game Notation (PGN): tags such as {@code [Black "Ada"]}, and then the moves. PGN comes
 * from chess and has no standard for Othello, so the parser is lenient.
 */
final class PgnParser {
    private static final int MOST_TAGS = 1000;
    private static final Map<String, Tag> TAGS = Stream.of(Tag.values()).collect(toMap(Tag::inPgn, tag -> tag));
    /** Maps each tag that a game has only once to the text that begins it. */
    private static final Map<String, String> UNIQUE_TAGS =
            Stream.of("Event", "Black", "White", "Result").collect(toMap(name -> name, name -> "[" + name + " "));

    private static final Pattern DISC_SCORE = Pattern.compile("(\\d\\d?) ?- ?(\\d\\d?)");
    private static final Pattern BRACKETED_MOVES = Pattern.compile("(?i)\\[[\\h\"']*[a-h][1-8]");

    private PgnParser() {}

    /** Tells whether the bracket at the cursor opens a tag. At the start of a line even a damaged tag counts. */
    static boolean beginsAt(TextCursor cursor) {
        boolean holdsMoves = cursor.hasAhead("12345678", 5)
                && cursor.matcher(BRACKETED_MOVES).lookingAt();
        return cursor.isAtLineStart() && !holdsMoves
                || cursor.matcher(PgnTag.BEGINS).lookingAt();
    }

    /** Reads to the end of the game, which begins at {@code usualStart} unless a FEN tag gives another position. */
    static GameReader.UnparsedGame read(TextCursor cursor, Snapshot usualStart) {
        int line = cursor.lineNumber();
        List<PgnTag> tags = new ArrayList<>();
        while (!cursor.isAtTheEnd() && tags.size() < MOST_TAGS) {
            if (cursor.isAtLineEnd() || cursor.isAtCommentLine()) {
                cursor.nextLine();
            } else if (Words.isSpace(cursor.peek())) {
                cursor.skip(1);
            } else if (cursor.peek() == '[' && !repeats(cursor, tags) && beginsAt(cursor)) {
                tags.add(PgnTag.read(cursor));
            } else {
                break;
            }
        }
        PgnMovetext moves = new PgnMovetext(cursor);
        return new GameReader.UnparsedGame(line, () -> recordOf(tags, moves, usualStart));
    }

    /** Tells whether the cursor is at a repeated tag. That belongs to the next game, so this game has no moves. */
    private static boolean repeats(TextCursor cursor, List<PgnTag> tags) {
        for (PgnTag tag : tags) {
            if (UNIQUE_TAGS.containsKey(tag.name()) && cursor.sees(UNIQUE_TAGS.get(tag.name()))) {
                return true;
            }
        }
        return false;
    }

    private static GameRecord recordOf(List<PgnTag> written, PgnMovetext text, Snapshot usualStart) {
        String played = text.text();
        Map<Tag, String> tags = new EnumMap<>(Tag.class);
        List<String> annotations = new ArrayList<>();
        Optional<Result> result = Optional.empty();
        Snapshot start = usualStart;
        String unplayable = "";
        for (PgnTag tag : written) {
            if (!tag.whole()) {
                throw new UserError("the tag " + Echo.quoted(tag.value()) + " is cut off or damaged");
            }
            switch (tag.name()) {
                case "Result" -> result = resultOf(tag.value());
                case "FEN" -> start = Fen.read(tag.value());
                case "Unplayable" -> unplayable = tag.value();
                default -> {
                    if (TAGS.containsKey(tag.name())) {
                        tags.putIfAbsent(TAGS.get(tag.name()), "?".equals(tag.value()) ? "" : tag.value());
                    } else {
                        annotations.add(tag.toString());
                    }
                }
            }
        }
        RecordBuilder moves = new RecordBuilder(
                unplayable.isEmpty()
                        ? start
                        : Snapshot.of(UnplayableSquares.read(unplayable).placedOn(start.positions()), start.toMove()));
        moves.read(played);
        annotations.addAll(text.comments());
        return moves.toRecord(tags, result.or(() -> resultOf(text.result())), annotations);
    }

    private static Optional<Result> resultOf(String value) {
        Matcher discs = DISC_SCORE.matcher(value);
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
