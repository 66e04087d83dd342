package lineardom.othello.records;

import static java.util.stream.Collectors.joining;
import static lineardom.Run.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lineardom.Run;
import lineardom.othello.computer.BitBoard;
import lineardom.othello.rules.Square;
import lineardom.othello.text.BitBoards;
import lineardom.othello.text.VariationText;
import org.junit.jupiter.api.Test;

/** Joins random games in every text format, damages some, and looks for each in what comes out. */
class JoinedRecordsTest {
    private static final Pattern REPORT = Pattern.compile("(?:standard input:|runs to line )(\\d+)");

    /** A game as it went in: its moves, whether it was damaged, and the lines that it lies on. */
    private record Entered(String moves, boolean damaged, int firstLine, int lastLine) {
        /** A game with no result that is cut between moves is a shorter game, and nothing shows it. */
        boolean isIn(String line) {
            return line.equals(moves) || damaged && moves.startsWith(line.substring(line.indexOf(';') + 1));
        }
    }

    @Test
    void everyGameThatGoesInComesOutOrIsReportedAndDamageSeldomSpoilsAnother() {
        Random random = new Random(1);
        int reported = 0;
        int spoilt = 0;
        for (int round = 0; round < 200; round++) {
            StringBuilder file = new StringBuilder();
            List<Entered> pieces = new ArrayList<>();
            int record = random.nextInt(6);
            for (int at = 0; at < 6; at++) {
                GameRecord game = randomGame(random);
                String whole = spelt(game, at == record ? random.nextInt(4) : random.nextInt(7))
                        .strip();
                boolean damaged = at != record && random.nextInt(3) == 0;
                int firstLine = file.toString().split("\n", -1).length;
                file.append(damaged ? damaged(whole, random) : whole);
                pieces.add(new Entered(
                        Format.MOVES.write(game).strip(),
                        damaged,
                        firstLine,
                        file.toString().split("\n", -1).length));
                file.append("\n".repeat(1 + random.nextInt(2)));
            }

            Run run = Run.typing(file.toString(), "othello", "replay", "--to", "moves", "-");

            for (int at = 0; at < pieces.size(); at++) {
                // Damage at the seam between two games may make them one, which is then reported as the first.
                Entered piece = pieces.get(at);
                boolean isReported =
                        reports(run, pieces.get(Math.max(0, at - 1)).firstLine(), piece.lastLine());
                assertTrue(
                        isReported || run.out().lines().anyMatch(piece::isIn), piece + " is lost from\n" + file + run);
                spoilt += piece.damaged() || run.out().lines().anyMatch(piece::isIn) ? 0 : 1;
                reported += isReported ? 1 : 0;
            }
        }
        assertTrue(reported > 100, reported + " reported");
        assertTrue(spoilt < 10, spoilt + " whole games were spoilt by their neighbours");
    }

    @Test
    void aDamagedWthorGameIsReportedAndTheOthersComeOut() {
        Random random = new Random(2);
        for (int round = 0; round < 50; round++) {
            List<GameRecord> games =
                    Stream.generate(() -> randomGame(random)).limit(4).toList();
            byte[] file = new byte[16 + 68 * games.size()];
            file[0] = 20;
            file[4] = (byte) games.size();
            for (int game = 0; game < games.size(); game++) {
                int at = 16 + 68 * game + 8;
                for (Square move : games.get(game).moves()) {
                    file[at++] = (byte) (10 * (move.index() / 8 + 1) + move.index() % 8 + 1);
                }
            }
            int spoilt = random.nextInt(3);
            // No move can be 0 in the middle of a game, or 44, which is d4.
            file[16 + 68 * spoilt + 8 + random.nextInt(5)] = (byte) (44 * random.nextInt(2));

            Run run = Run.piping(
                    Arrays.copyOf(file, file.length - 1 - random.nextInt(68)),
                    "othello",
                    "replay",
                    "--to",
                    "moves",
                    "-");

            assertEquals(
                    IntStream.range(0, 3)
                            .filter(game -> game != spoilt)
                            .mapToObj(game -> Format.MOVES.write(games.get(game)))
                            .collect(joining()),
                    run.out());
            assertContains("game " + (spoilt + 1) + ": move", run.err());
            assertContains("game 4: the file is cut off", run.err());
        }
    }

    private static boolean reports(Run run, int firstLine, int lastLine) {
        return REPORT.matcher(run.err())
                .results()
                .mapToInt(report -> Integer.parseInt(report.group(1)))
                .anyMatch(line -> line >= firstLine && line <= lastLine);
    }

    private static String spelt(GameRecord game, int spelling) {
        String pgn = Format.PGN.write(game.with(Tag.BLACK, "Ada").with(Tag.WHITE, "Bo"));
        return switch (spelling) {
            case 0 -> pgn;
            case 1 ->
                pgn.replace("\n\n", "\n")
                        .replaceAll("\\s(\\*|\\d+-\\d+)\\s*$", "")
                        .replace(" 3.", " {a\nnote} 3.");
            case 2 -> Format.GGF.write(game);
            case 3 -> "1 " + Format.GGF.write(game).replace("]W[", "]\nW[");
            case 4 -> Format.MOVES.write(game);
            case 5 -> VariationText.numbered(game.moves());
            default -> "Our game: " + Format.MOVES.write(game);
        };
    }

    /** Its end or its start is cut off, or a character is lost or changed. Enough is left to show its moves. */
    private static String damaged(String text, Random random) {
        int at = random.nextInt(text.length());
        return switch (random.nextInt(4)) {
            case 0 -> text.substring(0, Math.max(at, text.length() * 2 / 3));
            case 1 -> text.substring(1 + random.nextInt(3));
            case 2 -> text.substring(0, at) + text.substring(at + 1);
            default -> text.substring(0, at) + "[]{(\"z".charAt(random.nextInt(6)) + text.substring(at + 1);
        };
    }

    private static GameRecord randomGame(Random random) {
        GameRecord game = GameRecord.from(Snapshot.STANDARD);
        for (int left = random.nextInt(12, 90); left > 0 && !game.now().isOver(); left--) {
            List<Square> moves = Square.ALL.stream().filter(legalIn(game)).toList();
            game = game.after(moves.get(random.nextInt(moves.size())));
        }
        return game;
    }

    private static Predicate<Square> legalIn(GameRecord game) {
        BitBoard board = BitBoards.of(game.now().afterAnyForfeit());
        return square -> board.allows(square.index());
    }
}
