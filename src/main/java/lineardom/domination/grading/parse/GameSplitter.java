package lineardom.domination.grading.parse;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import lineardom.domination.grading.expected.Grid;
import lineardom.domination.grading.expected.KnownGames;

/**
 * Splits the boards of one output into games, since a student may put all their runs in one file. A new game starts at
 * a new heading such as "Game 2", at another board size, or where no play could lead from one board to the next. The
 * correct boards of the {@link KnownGames} show where a game should start and end.
 */
final class GameSplitter {
    private final PrintedGame file;
    private final KnownGames known;
    private final List<PrintedBoard> boards;
    private final List<PrintedGame> games = new ArrayList<>();

    /** This is the index of the current game's first board. */
    private int start;

    private GameSplitter(PrintedGame file, KnownGames known) {
        this.file = file;
        this.known = known;
        this.boards = file.boards();
    }

    /**
     * Splits a file into games. A crash under its own heading becomes a game with no board, and so does a whole file
     * without boards.
     */
    static List<PrintedGame> gamesIn(PrintedGame file, KnownGames known) {
        GameSplitter splitter = new GameSplitter(file, known);
        if (!file.boards().isEmpty()) {
            return splitter.split();
        }
        splitter.addCrashesIn(file.after().sections());
        return splitter.games.size() > 1 ? splitter.games : List.of(file);
    }

    private List<PrintedGame> split() {
        Optional<String> heading = Optional.empty();
        for (int at = 0; at < boards.size(); at++) {
            SurroundingText before = boards.get(at).before();
            Optional<String> named = before.heading();
            boolean newHeading = named.isPresent() && heading.isPresent() && !named.equals(heading);
            boolean headedAsAnotherGame = at > 0 && newHeading && !continuesTheGame(at);
            if (headedAsAnotherGame || at > 0 && startsAGame(at)) {
                add(at, before.closing());
            }
            if (at == start) {
                // The last section introduces this board, so it is not a separate game.
                addCrashesIn(before.sections()
                        .subList(0, Math.max(1, before.sections().size() - 1)));
            }
            heading = named.isPresent() ? named : heading;
        }
        boolean crashedLater = heading.isPresent() && file.after().sections().size() > 1 && file.crashed();
        add(boards.size(), crashedLater ? file.after().closing() : file.after());
        if (crashedLater) {
            addCrashesIn(file.after().sections());
        }
        return games;
    }

    private boolean continuesTheGame(int at) {
        Grid last = boards.get(at - 1).grid();
        Grid next = boards.get(at).grid();
        boolean grows = last.size() == next.size() && !last.equals(next) && next.gained(Grid.EMPTY, last) == 0;
        return grows && known.has(last, KnownGames.Stage.BEFORE_THE_LAST) && known.has(next);
    }

    private boolean startsAGame(int at) {
        Grid last = boards.get(at - 1).grid();
        Grid next = boards.get(at).grid();
        if (last.size() != next.size()) {
            return true;
        }
        if (last.isEmpty()) {
            return false;
        }
        boolean marksVanish = next.gained(Grid.EMPTY, last) > 0;
        return marksVanish && isAFreshStart(at) || isOneFinalBoardAfterAnother(at, marksVanish);
    }

    /** Marks vanish when a new game starts, but also when a faulty program rubs them out in the middle of one. */
    private boolean isAFreshStart(int at) {
        Grid last = boards.get(at - 1).grid();
        Grid next = boards.get(at).grid();
        if (next.isEmpty()) {
            return at < boards.size() - 1 || file.crashed();
        }
        boolean atAKnownBoundary = known.has(last, KnownGames.Stage.LAST) || known.has(next, KnownGames.Stage.FIRST);
        boolean backToOnePlayer = hasOnePlayersMarks(next) && !hasOnePlayersMarks(last);
        return atAKnownBoundary || boards.get(at).before().endsAGame() || backToOnePlayer;
    }

    /** A program that prints only final boards may print one that happens to cover all the marks of the one before. */
    private boolean isOneFinalBoardAfterAnother(int at, boolean marksVanish) {
        Grid last = boards.get(at - 1).grid();
        Grid next = boards.get(at).grid();
        boolean gameHasOneBoard =
                at - start == 1 || at - start == 2 && boards.get(start).grid().isEmpty();
        if (!gameHasOneBoard) {
            return false;
        }
        boolean bothPlayersGain = next.gained(Grid.X, last) > 0 && next.gained(Grid.O, last) > 0;
        boolean nextIsFinal = known.has(next, KnownGames.Stage.LAST);
        if (nextIsFinal && marksVanish) {
            return true;
        }
        boolean gameGoesOn = known.has(last, KnownGames.Stage.BEFORE_THE_LAST);
        if (gameGoesOn && !known.has(last, KnownGames.Stage.LAST)) {
            return marksVanish && bothPlayersGain;
        }
        boolean lastIsFinal = known.has(last, KnownGames.Stage.LAST) || !hasOnePlayersMarks(last);
        boolean noOnePlayLeadsThere = bothPlayersGain || marksVanish && lastIsFinal;
        boolean gameIsOver = boards.get(at).before().endsAGame() || lastIsFinal && nextIsFinal;
        return noOnePlayLeadsThere || !gameGoesOn && gameIsOver;
    }

    private void add(int end, SurroundingText after) {
        List<PrintedBoard> own = new ArrayList<>(boards.subList(start, end));
        if (start > 0) {
            own.set(0, own.get(0).withTextBefore(own.get(0).before().opening()));
        }
        games.add(new PrintedGame(own, after));
        start = end;
    }

    /** The first section has no heading, so it belongs to the game before. */
    private void addCrashesIn(List<SurroundingText> sections) {
        for (SurroundingText section : sections.subList(1, sections.size())) {
            if (section.showsACrash()) {
                games.add(new PrintedGame(List.of(), section));
            }
        }
    }

    /** Only one player has marks after the first play, so such a board may start a game. */
    private static boolean hasOnePlayersMarks(Grid grid) {
        return grid.count(Grid.X) == 0 || grid.count(Grid.O) == 0;
    }
}
