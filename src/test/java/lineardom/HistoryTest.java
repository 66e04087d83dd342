package lineardom;

import static lineardom.Run.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Collectors;
import lineardom.io.TextFiles;
import lineardom.othello.rules.Board;
import lineardom.othello.rules.Piece;
import lineardom.othello.rules.Square;
import lineardom.othello.rules.Start;
import lineardom.play.Request;
import lineardom.powergrid.rules.Powering;
import lineardom.powergrid.rules.phase.Referee;
import lineardom.powergrid.setup.ActionText;
import lineardom.powergrid.setup.RecordedGame;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Wanders through each game's history, and holds every position to that of a fresh game of the same moves. */
class HistoryTest {
    private static final int STEPS = 60;

    @TempDir
    Path folder;

    private int files;
    private String powerGridStart;

    /** People in every seat. Othello's opening leaves Black with no move. */
    private enum Game {
        DOMINATION("-n 9 -k 12 --end-on never --show plays", "", "--show plays --load", "txt", List.of()),
        OTHELLO(
                "othello --unplayable none",
                "3\n1\nA\nB\n3\n",
                "othello",
                "pgn",
                List.of("d3 c3 e6 d2 d1 e1 b2 c1".split(" "))),
        POWER_GRID("powergrid --players A,B,C --seed 1", "", "powergrid --load", "save", List.of());

        private final String start;
        private final String menus;
        private final String load;
        private final String ending;
        private final List<String> opening;

        Game(String start, String menus, String load, String ending, List<String> opening) {
            this.start = start;
            this.menus = menus;
            this.load = load;
            this.ending = ending;
            this.opening = opening;
        }
    }

    @ParameterizedTest
    @EnumSource
    void afterAnyMovesUndosRedosAndLoadsThePositionIsThatOfAFreshGame(Game game) throws IOException {
        Random random = new Random(Integer.getInteger("seed", 1));
        Wanderer wanderer = new Wanderer(game, random);
        String start = game.start;
        String typed = game.menus + linesOf(game.opening);

        for (int sitting = 0; sitting < 3; sitting++) {
            List<Path> saves = new ArrayList<>();
            List<List<String>> moves = new ArrayList<>();
            for (int step = 0; step < STEPS; step++) {
                saves.add(fresh(game));
                typed += wanderer.next() + "\nsave " + saves.get(step) + "\n";
                moves.add(wanderer.moves());
            }

            Run run = Run.atTerminal(folder, typed + "quit\n", (Object[]) start.split(" "));

            assertFalse(run.err().contains("lineardom: "), run.err());
            for (int step = 0; step < STEPS; step += 3) {
                assertEquals(freshGameOf(game, moves.get(step)), Files.readString(saves.get(step)), typed);
            }
            start = game.load + " " + saves.get(STEPS - 1);
            typed = "";
            wanderer.load();
        }

        assertTrue(wanderer.undos > 10 && wanderer.redos > 3, wanderer.undos + " " + wanderer.redos);
    }

    @Test
    void aRecordWithAPassIsSteppedThroughFromWhereItWasOpened() {
        String file = "src/test/resources/saves/othello-2.pgn";

        Run back = Run.typing("undo\nundo\nredo\nredo\nquit\nn\n", "othello", file);
        Run on = Run.typing("redo 9\ngoto 2\nb3\ngoto 9\nquit\nn\n", "othello", file, "--move", 7);

        assertTrue(back.out().matches("(?s).*Undo.*Undo.*plays c1.*forfeits the turn.*plays a3.*"), back.out());
        assertTrue(
                on.out().matches("(?s).*plays c1.*plays a3.*after 2 moves.*plays b3.*Goto: after 9 moves.*"), on.out());
        assertContains(
                "from 0 to 9, not 10", Run.typing("goto 10\n", "othello", file).err());
    }

    /** What a person might type next, and the moves that should then stand. */
    private final class Wanderer {
        private final Game game;
        private final Random random;
        private List<String> line;
        private List<String> kept;
        private boolean looking;
        private boolean onTrial;
        private int cursor;
        private int undos;
        private int redos;

        Wanderer(Game game, Random random) {
            this.game = game;
            this.random = random;
            this.line = new ArrayList<>(game.opening);
            this.kept = line;
            this.cursor = line.size();
        }

        List<String> moves() {
            return List.copyOf(line.subList(0, cursor));
        }

        /** A record leaves out a last forfeit. */
        void load() {
            cursor -= cursor > 0 && isForced(cursor - 1) ? 1 : 0;
            line = new ArrayList<>(moves());
            kept = line;
            looking = false;
            onTrial = false;
        }

        String next() throws IOException {
            int count = 1 + random.nextInt(3);
            int choice = random.nextInt(10);
            if (choice < 2 && mayGoBack(count)) {
                undos++;
                looking &= cursor < line.size();
                for (int left = count; left > 0; left -= isForced(cursor) ? 0 : 1) {
                    cursor--;
                }
                return "undo " + count;
            }
            if (choice < 6 && cursor < line.size()) {
                redos++;
                for (int left = count; cursor < line.size() && (left > 0 || isForced(cursor)); cursor++) {
                    left -= isForced(cursor) ? 0 : 1;
                }
                return "redo " + count;
            }
            return choice == 9 && game != Game.POWER_GRID && cursor > 8 ? goTo() : move();
        }

        private static boolean hasNoFuel(Referee game) {
            return Powering.cities(game.phase().player(), 1, game.map().market()) == 0;
        }

        private String goTo() {
            line = kept;
            looking = true;
            onTrial = false;
            cursor = line.size() - random.nextInt(3);
            cursor -= cursor > 0 && isForced(cursor - 1) ? 1 : 0;
            return "goto "
                    + moves().stream()
                            .filter(move -> game != Game.OTHELLO || !"pass".equals(move))
                            .count();
        }

        private String move() throws IOException {
            List<String> legal = switch (game) {
                case DOMINATION ->
                    List.of(
                            "pass",
                            random.ints(4, 1, 10).mapToObj(String::valueOf).collect(Collectors.joining(" ")));
                case OTHELLO -> othelloMoves();
                case POWER_GRID ->
                    powerGrid(moves()).referee().legalActions().stream()
                            .map(ActionText::write)
                            .toList();
            };
            String move = legal.get(random.nextInt(legal.size()));
            // Ending a turn at powering would be asked about.
            move = "done".equals(move) && legal.contains("auto") ? "auto" : move;
            // So would ending a turn at buying with no fuel for any plant.
            move = legal.get(0).startsWith("buy")
                            && hasNoFuel(powerGrid(moves()).referee())
                    ? legal.get(0)
                    : move;
            line = new ArrayList<>(moves());
            line.add(move);
            onTrial |= looking && cursor < kept.size() && !line.equals(kept);
            kept = onTrial ? kept : line;
            looking = false;
            cursor++;
            return move;
        }

        private List<String> othelloMoves() {
            Board board = new Board(Start.STANDARD.positions(), Piece.BLACK);
            for (String move : moves()) {
                Square.named(move).ifPresentOrElse(board::makeMove, board::forfeitIfForced);
            }
            return board.validMoves().isEmpty()
                    ? List.of("pass")
                    : board.validMoves().stream().map(Square::toString).toList();
        }

        /** In Power Grid, not past a draw, nor into a round that a save has left behind. */
        private boolean mayGoBack(int count) throws IOException {
            if (game != Game.POWER_GRID || cursor < count) {
                return cursor > 2 * count;
            }
            Function<RecordedGame, List<Integer>> marks =
                    at -> List.of(at.map().round(), at.map().plantMarket().draws());
            return marks.apply(powerGrid(moves())).equals(marks.apply(powerGrid(line.subList(0, cursor - count))));
        }

        private boolean isForced(int move) {
            return game == Game.OTHELLO && "pass".equals(line.get(move));
        }
    }

    private RecordedGame powerGrid(List<String> moves) throws IOException {
        powerGridStart = powerGridStart == null ? freshGameOf(Game.POWER_GRID, List.of()) : powerGridStart;
        RecordedGame game = RecordedGame.load(TextFiles.of(powerGridStart, "start"));
        moves.forEach(move -> game.play(ActionText.read(Request.of(move), game.map())));
        return game;
    }

    private String freshGameOf(Game game, List<String> moves) throws IOException {
        Path save = fresh(game);
        Run.atTerminal(
                folder, game.menus + linesOf(moves) + "save " + save + "\nquit\n", (Object[]) game.start.split(" "));
        return Files.readString(save);
    }

    private Path fresh(Game game) {
        return folder.resolve(++files + "." + game.ending);
    }

    private static String linesOf(List<String> moves) {
        return moves.stream().map(move -> move + "\n").collect(Collectors.joining());
    }
}
