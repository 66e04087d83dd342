package lineardom.othello;

import java.nio.file.Path;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import lineardom.console.ExitCode;
import lineardom.console.Terminal;
import lineardom.io.Echo;
import lineardom.io.TextTable;
import lineardom.io.TextTable.Column;
import lineardom.io.UserError;
import lineardom.othello.records.Format;
import lineardom.othello.records.GameRecord;
import lineardom.othello.records.OpeningFilter;
import lineardom.othello.records.Result;
import lineardom.othello.records.Snapshot;
import lineardom.othello.records.Tag;
import lineardom.othello.text.NextMoves;
import lineardom.othello.text.PlayerResults;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code lineardom othello games}: searches files of recorded games, and lists or converts those that match. */
@Command(
        name = "games",
        header = "Find recorded games by player, event or opening.",
        description = "Prints each game's number, Black, White, result and event. The number is for --game, as in:"
                + " lineardom othello FILE --game N. With --opening it ends with each move that was played next,"
                + " its games, and Black's share of their points. With --player, standard error gives the wins, draws"
                + " and losses of each person who matched.",
        footer = {
            "%nExamples:",
            "  lineardom othello games WTH_2025.wtb --player takanashi",
            "  lineardom othello games *.pgn --black takanashi --opening f5d6c3d3c4"
        })
final class GamesCommand implements Callable<Integer> {
    private static final int NAME_WIDTH = 20;
    private static final TextTable LISTING = new TextTable(
            Column.right("No", 5),
            Column.left("Black", NAME_WIDTH),
            Column.left("White", NAME_WIDTH),
            Column.left("Result", 5),
            Column.left("Event", 0));
    private static final Pattern ACCENTS = Pattern.compile("\\p{M}");

    private final Terminal terminal;
    private final NextMoves next = new NextMoves();

    @Parameters(paramLabel = "FILE", arity = "1..*", description = "The games; - is standard input.")
    private List<Path> files;

    @Option(
            names = "--player",
            paramLabel = "TEXT",
            description = "Words of either player's name, in any order. Give it twice for games between two.")
    private List<String> players = List.of();

    @Option(names = "--black", paramLabel = "TEXT", description = "Words of Black's name.")
    private String black = "";

    @Option(names = "--white", paramLabel = "TEXT", description = "Words of White's name.")
    private String white = "";

    @Option(names = "--event", paramLabel = "TEXT", description = "Words of the event, or its year.")
    private String event = "";

    @Option(
            names = "--opening",
            paramLabel = "MOVES",
            description = "Such as f5d6c3, or a position: reached in any order, with the board turned any way.")
    private String openingText;

    @Option(names = "--to", paramLabel = "FORMAT", description = "Write the games as pgn, ggf or moves instead.")
    private Format format;

    @Mixin
    private BoardOptions options;

    private boolean anyFound;

    GamesCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        Snapshot start = Snapshot.of(options.board());
        Optional<OpeningFilter> opening = Optional.ofNullable(openingText).map(text -> openingOf(text, start));
        List<PlayerResults> people = players.stream()
                .map(words -> new PlayerResults(containingAll(words)))
                .toList();
        Predicate<GameRecord> wanted = filter(black, game -> textOf(game, Tag.BLACK))
                .and(filter(white, game -> textOf(game, Tag.WHITE)))
                .and(filter(event, GamesCommand::eventOf))
                .and(game -> people.stream().allMatch(matched -> matched.playedIn(game)))
                .and(game -> opening.map(position -> position.isIn(game)).orElse(true));
        int exitCode = new GameBatch(terminal, start, format != Format.MOVES).eachGame(files, wanted, (place, game) -> {
            anyFound = true;
            people.forEach(matched -> matched.add(game));
            opening.flatMap(position -> position.nextIn(game)).ifPresent(move -> next.add(move, game.anyResult()));
            return format == null ? lineOf(place, game) : format.write(game);
        });
        String table = format == null ? next.text() : "";
        terminal.out().print(table);
        people.stream().flatMap(PlayerResults::lines).distinct().forEach(terminal::report);
        if (people.stream().anyMatch(PlayerResults::hasBothColours)) {
            terminal.report((table.isEmpty() ? "the list" : "the table")
                    + " mixes games as Black and as White; --black or --white in place of --player picks one colour");
        }
        if (!anyFound && exitCode == ExitCode.DONE) {
            terminal.report("no game matches");
        }
        return exitCode;
    }

    private static OpeningFilter openingOf(String text, Snapshot start) {
        try {
            return new OpeningFilter(text, start);
        } catch (UserError mistake) {
            throw mistake.in("--opening");
        }
    }

    /** Returns a game's line in the list. Each file numbers its own games, so with several files the line names one. */
    private String lineOf(GameBatch.Place place, GameRecord game) {
        return (files.size() > 1 ? Echo.name(place.file()) + " " : "")
                + LISTING.line(List.of(
                        String.valueOf(place.number()),
                        nameOf(game, Tag.BLACK),
                        nameOf(game, Tag.WHITE),
                        game.anyResult().map(Result::inPgn).orElse("*"),
                        Echo.shortened(eventOf(game), 80)))
                + "\n";
    }

    private static String nameOf(GameRecord game, Tag side) {
        return Echo.shortened(game.tag(side).orElse("?"));
    }

    /** Returns the event's name followed by its date, unless the name already contains the date. */
    private static String eventOf(GameRecord game) {
        String name = textOf(game, Tag.EVENT);
        String date = textOf(game, Tag.DATE);
        return name.contains(date) || date.startsWith("?") ? name : (name + " " + date).strip();
    }

    private static String textOf(GameRecord game, Tag tag) {
        return game.tag(tag).orElse("");
    }

    /** Returns a test that the given part of a game contains the words. With no words, every game passes. */
    private static Predicate<GameRecord> filter(String words, Function<GameRecord, String> part) {
        Predicate<String> matches = containingAll(words);
        return game -> words.isEmpty() || matches.test(part.apply(game));
    }

    /** Returns a test that a text contains all of these words, whatever their order, letter case and accents. */
    private static Predicate<String> containingAll(String words) {
        List<String> parts = List.of(withoutCaseOrAccents(words).split("[\\h,]+"));
        return text -> parts.stream().allMatch(withoutCaseOrAccents(text)::contains);
    }

    private static String withoutCaseOrAccents(String text) {
        String decomposed = Normalizer.normalize(text, Normalizer.Form.NFD);
        boolean ascii = decomposed.chars().allMatch(letter -> letter < 0x80);
        return (ascii ? decomposed : ACCENTS.matcher(decomposed).replaceAll("")).toLowerCase(Locale.ROOT);
    }
}
