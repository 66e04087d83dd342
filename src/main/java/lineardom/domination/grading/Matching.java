package lineardom.domination.grading;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import lineardom.domination.grading.Names.Weight;
import lineardom.domination.grading.printout.Printout;

/**
 * Tells which of a student's games is which move file's: first those that are one's board for board, then the wrong
 * ones by how they fit, then those with no mark by their names.
 */
final class Matching {
    /** What is added to a fit, for a name and for a move file that has no other output. */
    private static final double FIRMLY_NAMED = 0.5;

    private static final double LOOSELY_NAMED = 0.25;
    private static final double WANTING = 0.2;

    /** Two move files that a game fits as nearly alike as this cannot be told apart. */
    private static final double TOO_CLOSE = 0.02;

    /** A game that has only a file's first line fits this well. */
    private static final double AKIN = 0.6;

    /** Another game may fit this well. */
    private static final double CHANCE = 0.4;

    private final List<Assignment> course;
    private final List<Assignment> games;
    private final List<Exhibit> exhibits;
    private final Map<Assignment, List<Exhibit>> claims = new HashMap<>();
    private final Map<Assignment, Exhibit> doubts = new HashMap<>();
    private final Map<Exhibit, Map<Assignment, Double>> fits = new IdentityHashMap<>();
    private final List<Exhibit> unclaimed = new ArrayList<>();

    Matching(List<Assignment> course, List<Assignment> own, List<Exhibit> exhibits) {
        this.course = course;
        this.games = new ArrayList<>(course);
        this.games.addAll(own);
        this.exhibits = exhibits;
        List<Exhibit> unnamed = new ArrayList<>();
        List<Exhibit> wrong = new ArrayList<>();
        List<Exhibit> unmarked = new ArrayList<>();
        for (Exhibit exhibit : exhibits) {
            List<Assignment> shown = shownBy(exhibit);
            if (exhibit.clue().game().isPresent()
                    && shown.contains(exhibit.clue().game().get())) {
                claim(exhibit.clue().game().get(), exhibit);
            } else if (shown.isEmpty() && exhibit.printout().afterTheStart().isEmpty()) {
                unmarked.add(exhibit);
            } else {
                (shown.isEmpty() || isWrongByChanceRight(exhibit, shown) ? wrong : unnamed).add(exhibit);
            }
        }
        placeRight(unnamed);
        placeWrong(wrong);
        for (Exhibit exhibit : unmarked) {
            placeByName(exhibit);
        }
    }

    List<Exhibit> of(Assignment game) {
        return claims.getOrDefault(game, List.of());
    }

    /** A game that may be this move file's, or another's. */
    List<Exhibit> doubtedFor(Assignment game) {
        return Stream.ofNullable(doubts.get(game)).toList();
    }

    /** What is no move file's. */
    List<Exhibit> unclaimed() {
        return unclaimed;
    }

    /** An empty board is what any program prints first, so it shows no game unless it is named as that game's. */
    private List<Assignment> shownBy(Exhibit exhibit) {
        Printout printout = exhibit.printout();
        List<Assignment> shown = new ArrayList<>();
        for (Assignment game : games) {
            if (game.isShownBy(printout)
                    && (game.boards() > 0
                            || exhibit.clue().names(game)
                            || exhibit.clue().game().isEmpty() && !printout.crashed())) {
                shown.add(game);
            }
        }
        return shown;
    }

    /** Of two move files much alike, a slip in one can give just the other's boards. Each has an output of its name. */
    private boolean isWrongByChanceRight(Exhibit exhibit, List<Assignment> shown) {
        Assignment named = exhibit.clue().game().orElse(null);
        return named != null
                && named.size() == exhibit.printout().size()
                && shown.stream()
                        .allMatch(game -> !course.contains(game)
                                || exhibits.stream()
                                        .anyMatch(other -> other.clue().names(game)
                                                && other.printout().size() > 0
                                                && !named.isShownBy(other.printout())))
                && fit(exhibit, named) >= AKIN;
    }

    /** Of two move files with the same boards, it is one that has no output yet, and then the one that it echoes. */
    private void placeRight(List<Exhibit> unnamed) {
        for (Exhibit exhibit : unnamed) {
            List<Assignment> shown = shownBy(exhibit);
            claim(
                    shown.size() == 1
                            ? shown.get(0)
                            : Collections.max(
                                    shown,
                                    Comparator.comparing(this::isWanting)
                                            .thenComparing(game -> Fit.ofEchoes(exhibit.printout(), game))),
                    exhibit);
        }
    }

    private void placeWrong(List<Exhibit> wrong) {
        List<Exhibit> left = new ArrayList<>(wrong);
        // The surest go first, so that the rest find their move files taken.
        while (!left.isEmpty()) {
            Exhibit next = left.size() == 1 ? left.get(0) : Collections.max(left, Comparator.comparing(this::margin));
            left.removeIf(exhibit -> exhibit == next);
            List<Assignment> ranked = ranked(next);
            if (ranked.isEmpty()) {
                placeByName(next);
            } else if (isTornBetweenTwo(next, ranked, left)) {
                ranked.subList(0, 2).forEach(game -> doubts.put(game, next));
            } else if (mayBeAnOwnTest(next, ranked.get(0))) {
                doubts.put(ranked.get(0), next);
            } else {
                claim(ranked.get(0), next);
            }
        }
    }

    /** If another wrong game is left for the other, both files fail whichever is whose. */
    private boolean isTornBetweenTwo(Exhibit exhibit, List<Assignment> ranked, List<Exhibit> left) {
        return margin(exhibit) < TOO_CLOSE
                && ranked.size() > 1
                && course.containsAll(ranked.subList(0, 2))
                && left.stream().noneMatch(other -> ranked(other).containsAll(ranked.subList(0, 2)));
    }

    /** Only its size speaks for it, and the program is right elsewhere. */
    private boolean mayBeAnOwnTest(Exhibit exhibit, Assignment game) {
        return course.contains(game)
                && isWanting(game)
                && !isFirmlyNamed(exhibit, game)
                && fit(exhibit, game) < CHANCE
                && course.stream()
                        .anyMatch(other -> of(other).stream().anyMatch(one -> other.isShownBy(one.printout())));
    }

    /** By how much the best move file for it beats the next. */
    private double margin(Exhibit exhibit) {
        List<Assignment> ranked = ranked(exhibit);
        if (ranked.size() < 2) {
            return ranked.isEmpty()
                    ? 0
                    : isFirmlyNamed(exhibit, ranked.get(0)) ? 2 : TOO_CLOSE + fit(exhibit, ranked.get(0)) / 2;
        }
        return score(exhibit, ranked.get(0)) - score(exhibit, ranked.get(1));
    }

    /** The move files that could claim it, the likeliest first. */
    private List<Assignment> ranked(Exhibit exhibit) {
        return games.stream()
                .filter(game -> game.size() == exhibit.printout().size() && couldClaim(game, exhibit))
                .sorted(Comparator.comparingDouble(game -> -score(exhibit, game)))
                .toList();
    }

    /**
     * A game that fits nothing is a student's own test whose move file was not handed in. But if another program
     * printed the output that it would have to dispute, that one may be the handout's.
     */
    private boolean couldClaim(Assignment game, Exhibit exhibit) {
        if (isFirmlyNamed(exhibit, game) && (course.contains(game) || isWanting(game))) {
            return true;
        }
        // One run of a program does not get a game both right and wrong.
        if (of(game).stream()
                .anyMatch(other -> other.file().equals(exhibit.file()) && game.isShownBy(other.printout()))) {
            return false;
        }
        if (fit(exhibit, game) >= Fit.SURE) {
            return true;
        }
        boolean couldBe = exhibit.clue().names(game) || exhibit.clue().weight() != Weight.ANOTHER;
        return couldBe
                && (isWanting(game)
                        || course.contains(game)
                                && of(game).stream()
                                        .noneMatch(other -> other.printout().soundsLike(exhibit.printout())));
    }

    private double score(Exhibit exhibit, Assignment game) {
        double name =
                isFirmlyNamed(exhibit, game) ? FIRMLY_NAMED : exhibit.clue().names(game) ? LOOSELY_NAMED : 0;
        boolean aCopy = of(game).stream().anyMatch(other -> other.printout().agreesWith(exhibit.printout()));
        return fit(exhibit, game) + name + (isWanting(game) || aCopy && !isFirmlyNamed(exhibit, game) ? WANTING : 0);
    }

    /** For a game that fits nothing. A block of comment signs or a matrix of zeros passes for an empty board. */
    private void placeByName(Exhibit exhibit) {
        Assignment game = exhibit.clue().game().orElse(null);
        boolean disputes = exhibit.clue().weight() == Weight.FIRM && exhibit.isOfARun();
        // Boards of another size under a doubtful name are a student's own test.
        boolean elsewhere = !exhibit.printout().afterTheStart().isEmpty()
                || exhibit.printout().strays() != Printout.Strays.NONE;
        if (game != null && (disputes || isWanting(game) && !elsewhere)) {
            claim(game, exhibit);
        } else {
            unclaimed.add(exhibit);
        }
    }

    private double fit(Exhibit exhibit, Assignment game) {
        return fits.computeIfAbsent(exhibit, unseen -> new HashMap<>())
                .computeIfAbsent(game, unseen -> Fit.of(exhibit.printout(), game));
    }

    private boolean isWanting(Assignment game) {
        return of(game).isEmpty();
    }

    private static boolean isFirmlyNamed(Exhibit exhibit, Assignment game) {
        return exhibit.clue().names(game) && exhibit.clue().weight() == Weight.FIRM;
    }

    private void claim(Assignment game, Exhibit exhibit) {
        claims.computeIfAbsent(game, unseen -> new ArrayList<>()).add(exhibit);
    }
}
