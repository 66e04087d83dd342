package lineardom;

import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lineardom.io.TextFiles;
import lineardom.powergrid.rules.Action;
import lineardom.powergrid.setup.ActionText;
import lineardom.powergrid.setup.RecordedGame;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Plays each game against a computer on a terminal, with undos, redos, saves and trial lines at random. A position is
 * known by its save, so the test needs no model of the computer's moves. A long run takes {@code -Dseeds}.
 */
class KeptGameTest {
    private static final int STEPS = 45;
    private static final Pattern ROUND = Pattern.compile("(?m)^round (\\d+)");

    @TempDir
    Path folder;

    @TempDir
    Path probes;

    private Game game;
    private Random random;
    private LiveTerminal terminal;
    private String screen;

    /** The positions of the kept game at which the person had to decide, and which of them is shown. */
    private final List<String> kept = new ArrayList<>();

    private int cursor;

    /** The furthest of those positions that has been in one of the game's files. */
    private int furthestSaved;

    private enum Game {
        DOMINATION("-n 12 -k 1 --end-on never --o easy --seed 1", "", "txt"),
        OTHELLO("othello --white easy --seed 1", "3,,,,", "pgn"),
        POWER_GRID("powergrid --players Ada --computers 2 --level easy --seed 1", "", "save");

        private final String command;
        private final String menus;
        private final String extension;

        Game(String command, String menus, String extension) {
            this.command = command;
            this.menus = menus;
            this.extension = extension;
        }
    }

    static Stream<Arguments> gamesAndSeeds() {
        return Stream.of(Game.values())
                .flatMap(game -> IntStream.rangeClosed(1, Integer.getInteger("seeds", 3))
                        .mapToObj(seed -> Arguments.of(game, seed)));
    }

    @AfterEach
    void hangUp() {
        terminal.hangUp();
    }

    @ParameterizedTest
    @MethodSource("gamesAndSeeds")
    void everyMoveOfTheKeptGameCanBeReachedAndStaysInAFileIfItEverWas(Game played, int seed) throws IOException {
        game = played;
        random = new Random(seed);
        terminal = new LiveTerminal(folder, (Object[]) game.command.split(" "));
        screen = terminal.opening();
        Stream.of(game.menus.isEmpty() ? new String[0] : game.menus.split(",", -1))
                .forEach(this::type);
        kept.add(position());
        play();
        type("save " + folder.resolve("game." + game.extension));

        for (int step = 0; step < STEPS; step++) {
            switch (random.nextInt(8)) {
                case 0 -> moveWithin("undo " + (1 + random.nextInt(2)));
                case 1 -> moveWithin("redo " + (1 + random.nextInt(2)));
                case 2 -> type("save " + folder.resolve("game." + game.extension));
                case 3 -> tryOtherMoves();
                default -> play();
            }
            assertNoFileWasCut();
        }

        moveWithin("redo 999");
        assertEquals(kept.size() - 1, cursor);
        type(game == Game.POWER_GRID ? "undo" : "goto " + random.nextInt(2));
        type("quit");
        assertTrue(terminal.hasEnded(), screen);
        assertNoFileWasCut();
        assertTrue(furthestSaved > 0);
    }

    private void play() throws IOException {
        makeAMove();
        kept.subList(cursor + 1, kept.size()).clear();
        furthestSaved = Math.min(furthestSaved, cursor);
        kept.add(position());
        cursor++;
    }

    private void moveWithin(String command) throws IOException {
        type(command);
        String position = position();
        cursor = kept.indexOf(position);
        assertTrue(cursor >= 0, () -> command + " left the kept game for\n" + position);
    }

    private void tryOtherMoves() throws IOException {
        if (game == Game.POWER_GRID) {
            return;
        }
        type("goto");
        int moves = Integer.parseInt(screen.replaceFirst("(?s).*from 0 to (\\d+).*", "$1"));
        type("goto " + random.nextInt(moves));
        for (int tried = random.nextInt(4); tried > 0; tried--) {
            makeAMove();
        }
        type("save " + folder.resolve("game." + game.extension));
        moveWithin("goto " + moves);
        assertEquals(kept.size() - 1, cursor);
    }

    private void assertNoFileWasCut() throws IOException {
        int furthest = 0;
        try (Stream<Path> files = Files.list(folder)) {
            for (Path file : files.toList()) {
                furthest = Math.max(furthest, keptPositionsIn(Files.readString(file)));
            }
        }
        assertTrue(furthest >= furthestSaved, screen);
        furthestSaved = furthest;
    }

    /** How far the kept game goes in a file, which may go on with moves that have since been taken back. */
    private int keptPositionsIn(String file) {
        return IntStream.range(0, kept.size())
                .filter(place -> roundIn(file) > roundIn(kept.get(place))
                        || movesIn(file).startsWith(movesIn(kept.get(place))))
                .max()
                .orElse(0);
    }

    private static String movesIn(String save) {
        return save.replaceAll("(?m)^(#|checksum).*|\\*", "")
                        .replaceAll("\\s+", " ")
                        .strip() + " ";
    }

    /** A Power Grid save begins at the start of its round, and so includes all of the earlier rounds. */
    private static int roundIn(String save) {
        return ROUND.matcher(save)
                .results()
                .mapToInt(found -> Integer.parseInt(found.group(1)))
                .sum();
    }

    private void makeAMove() throws IOException {
        if (game == Game.DOMINATION) {
            type(random.ints(4, 1, 13).mapToObj(String::valueOf).collect(joining(" ")));
        } else if (game == Game.OTHELLO) {
            do {
                type(
                        random.nextInt(64) == 0
                                ? "pass"
                                : "" + (char) ('a' + random.nextInt(8)) + (1 + random.nextInt(8)));
            } while (screen.contains("lineardom: "));
        } else {
            List<Action> legal = RecordedGame.load(TextFiles.of(position(), "save"))
                    .referee()
                    .legalActions();
            type(ActionText.write(legal.get(random.nextInt(legal.size()))));
        }
    }

    private String position() throws IOException {
        Path probe = probes.resolve(probes.toFile().list().length + "." + game.extension);
        type("save " + probe);
        return Files.readString(probe);
    }

    /** Says yes to every question, and insists on the game's own file. */
    private void type(String line) {
        screen = terminal.type(line).strip();
        while (screen.endsWith("(y/n)") || screen.matches("(?s).*Save as \\([^)]*\\):")) {
            String answer = screen.endsWith("(y/n)")
                    ? "y"
                    : folder.resolve("game." + game.extension).toString();
            screen = terminal.type(answer).strip();
        }
    }
}
