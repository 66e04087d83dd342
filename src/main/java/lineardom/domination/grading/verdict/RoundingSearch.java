package lineardom.domination.grading.verdict;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import lineardom.domination.grading.expected.BoardOrientation;
import lineardom.domination.grading.expected.Grid;
import lineardom.domination.grading.expected.Replay;
import lineardom.domination.grading.parse.PrintedGame;
import lineardom.domination.rules.Cell;
import lineardom.domination.rules.Ending;
import lineardom.domination.rules.Fault;
import lineardom.domination.rules.Line;
import lineardom.domination.rules.Outcome;
import lineardom.domination.rules.Play;
import lineardom.domination.rules.Player;
import lineardom.domination.rules.Rules;

/**
 * Works out how a student's program rounded, so that {@code --accept ties} can pass any way of rounding. A "half" is a
 * step at which a line passes exactly halfway between two cells. The referee takes the "usual" cell, and this class
 * finds the halves at which the program took the other.
 */
final class RoundingSearch {
    /** The search for a final board gives up after this many games. The test files have needed far fewer. */
    private static final int MOST_GAMES = 20_000;

    private final Rules rules;
    private final List<Play> plays;

    private Set<Replay.Half> best = Set.of();
    private double bestFit = -1;
    private int games;

    private RoundingSearch(Rules rules, List<Play> plays) {
        this.rules = rules;
        this.plays = plays;
    }

    /** Returns the halves to round the other way, so that the game comes as near as it can to the printed boards. */
    static Set<Replay.Half> halvesRoundedOtherwise(Rules rules, List<Play> plays, PrintedGame printedGame) {
        RoundingSearch search = new RoundingSearch(rules, plays);
        for (BoardOrientation orientation : BoardOrientation.values()) {
            search.games = 0;
            boolean fits = printedGame.showsOneBoard()
                    ? search.fitsFinalBoard(printedGame.last().grid().read(orientation), Set.of(), Set.of())
                    : search.fitsEveryBoard(printedGame.grids(), orientation);
            if (fits) {
                break;
            }
        }
        return search.best;
    }

    /** With a board after each play, the cells that a play changed show how it rounded. */
    private boolean fitsEveryBoard(List<Grid> boards, BoardOrientation orientation) {
        Set<Replay.Half> roundedOtherwise = new HashSet<>();
        Replay game = new Replay(rules, plays, roundedOtherwise);
        int agreed = 0;
        while (agreed < boards.size() && game.goesOn()) {
            Grid printed = boards.get(agreed).read(orientation);
            Player player = Player.ofPlay(game.playsMade() + 1);
            for (Replay.Half half : game.nextFaults().isEmpty() ? game.nextHalves() : List.<Replay.Half>of()) {
                boolean tookTheOther = printed.at(half.other()) == Grid.markOf(player);
                boolean tookTheUsual = printed.at(half.usual()) == Grid.markOf(player);
                boolean onlyTheOtherIsNew = game.board().belongsTo(player, half.usual())
                        && !game.board().belongsTo(player, half.other());
                if (tookTheOther && (!tookTheUsual || onlyTheOtherIsNew)) {
                    roundedOtherwise.add(half);
                }
            }
            if (game.play().outcome() instanceof Outcome.Drawn drawn && drawn.gain() > 0) {
                if (!Grid.of(game.board()).equals(printed)) {
                    break;
                }
                agreed++;
            }
        }
        keepIfBest(roundedOtherwise, agreed);
        return agreed == boards.size();
    }

    /**
     * With only a final board, this is a backtracking search. If a cell differs, some half that could have caused it
     * must be rounded the other way. Each such half is tried in turn, and one that has been tried keeps its usual cell
     * in the later tries, so that no combination is tried twice.
     */
    private boolean fitsFinalBoard(Grid target, Set<Replay.Half> roundedOtherwise, Set<Replay.Half> settled) {
        Replay game = new Replay(rules, plays, roundedOtherwise);
        Map<Cell, List<Replay.Half>> halvesAt = new HashMap<>();
        Set<Replay.Half> decisive = playAndRecordHalves(game, halvesAt);
        Grid reached = Grid.of(game.board());
        List<Cell> differences = reached.differencesFrom(target);
        keepIfBest(roundedOtherwise, differences.isEmpty() ? 1 : reached.shareAgreeingWith(target));
        if (differences.isEmpty() || ++games > MOST_GAMES) {
            return differences.isEmpty();
        }
        Set<Replay.Half> suspects = new LinkedHashSet<>(differences.stream()
                .map(cell -> halvesAt.getOrDefault(cell, List.of()).stream()
                        .filter(half -> !settled.contains(half))
                        .toList())
                .min(Comparator.comparing(List::size))
                .orElseThrow());
        suspects.addAll(decisive);
        Set<Replay.Half> nowSettled = new HashSet<>(settled);
        for (Replay.Half suspect : suspects) {
            Set<Replay.Half> more = new HashSet<>(roundedOtherwise);
            more.add(suspect);
            if (games <= MOST_GAMES && nowSettled.add(suspect) && fitsFinalBoard(target, more, nowSettled)) {
                return true;
            }
        }
        return false;
    }

    /**
     * Plays the game, and fills {@code halvesAt} with the halves that could mark each cell. Returns those that may
     * decide whether a later play is made at all, by marking one of its ends or by filling the board.
     */
    private Set<Replay.Half> playAndRecordHalves(Replay game, Map<Cell, List<Replay.Half>> halvesAt) {
        Set<Replay.Half> decisive = new LinkedHashSet<>();
        Set<Cell> surelyMarked = new HashSet<>();
        while (game.goesOn()) {
            List<Fault> faults = game.nextFaults();
            boolean endsMayDecide = faults.stream()
                    .allMatch(fault -> fault instanceof Fault.NotEmpty || fault instanceof Fault.BarredAngle);
            if (endsMayDecide
                    && plays.get(game.playsMade()) instanceof Line line
                    && Stream.of(line.start(), line.end()).noneMatch(surelyMarked::contains)) {
                decisive.addAll(halvesAt.getOrDefault(line.start(), List.of()));
                decisive.addAll(halvesAt.getOrDefault(line.end(), List.of()));
            }
            List<Replay.Half> halves = faults.isEmpty() ? game.nextHalves() : List.of();
            List<Cell> beside = new ArrayList<>();
            for (Replay.Half half : halves) {
                for (Cell cell : List.of(half.usual(), half.other())) {
                    halvesAt.computeIfAbsent(cell, unseen -> new ArrayList<>()).add(half);
                    beside.add(cell);
                }
            }
            if (game.play().outcome() instanceof Outcome.Drawn drawn) {
                drawn.cells().stream().filter(cell -> !beside.contains(cell)).forEach(surelyMarked::add);
            }
        }
        if (game.ending() == Ending.BOARD_FULL) {
            halvesAt.values().forEach(decisive::addAll);
        }
        return decisive;
    }

    private void keepIfBest(Set<Replay.Half> roundedOtherwise, double fit) {
        if (fit > bestFit) {
            best = roundedOtherwise;
            bestFit = fit;
        }
    }
}
