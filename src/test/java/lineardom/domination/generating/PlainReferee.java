package lineardom.domination.generating;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;

/** A second referee, written as a student would from the rules alone, which makes one slip on request. */
final class PlainReferee {
    private final Slip slip;
    private final Set<String> settings;
    private final int k;
    private final char[][] board;
    private final List<Made> made = new ArrayList<>();
    private final List<String> printed = new ArrayList<>();
    private final Random coin = new Random();

    /** Why a play was rejected, as far as the game's end cares. */
    private enum Outcome {
        DRAWN,
        ANGLE,
        OTHER
    }

    private record Made(int sr, int sc, int er, int ec, char mark, Outcome outcome) {}

    private PlainReferee(Slip slip, Set<String> settings, int n, int k) {
        this.slip = slip;
        this.settings = settings;
        this.k = k;
        this.board = new char[n + 1][n + 1];
        Arrays.stream(board).forEach(row -> Arrays.fill(row, '.'));
    }

    /** The settings are words such as {@code ban=cells}. */
    static List<String> finalBoard(String moveFile, Set<String> settings, Slip slip) {
        return after(moveFile, settings, slip).rows();
    }

    /** The board after each play, as the student's program would print it. */
    static List<String> everyBoard(String moveFile, Set<String> settings, Slip slip) {
        return after(moveFile, settings, slip).printed;
    }

    private static PlainReferee after(String moveFile, Set<String> settings, Slip slip) {
        List<int[]> lines = moveFile.lines()
                .map(line -> Arrays.stream(line.split(" "))
                        .mapToInt(Integer::parseInt)
                        .toArray())
                .toList();
        PlainReferee referee = new PlainReferee(slip, settings, lines.get(0)[0], lines.get(0)[1]);
        referee.coin.setSeed(moveFile.hashCode());
        referee.play(lines.subList(1, lines.size() - (slip == Slip.SKIPS_THE_LAST_PLAY ? 1 : 0)));
        return referee;
    }

    private List<String> rows() {
        return Arrays.stream(board)
                .skip(1)
                .map(row -> new String(row, 1, row.length - 1))
                .toList();
    }

    private void play(List<int[]> plays) {
        char mark = 'X';
        int run = 0;
        int enough = is(Slip.ENDS_ON_ONE_FAULT) ? 1 : is(Slip.ENDS_ON_THREE_FAULTS) ? 3 : 2;
        for (int[] typed : plays) {
            int[] p = Arrays.stream(typed)
                    .map(number -> is(Slip.READS_ONE_DIGIT) && number > 9 ? 1 : number)
                    .toArray();
            Outcome outcome = outcomeOf(new Made(p[0], p[1], p[2], p[3], mark, Outcome.DRAWN));
            Made play = new Made(p[0], p[1], p[2], p[3], mark, outcome);
            if (outcome == Outcome.DRAWN) {
                draw(play);
            }
            made.add(play);
            printed.add(String.join("\n", rows()) + "\n\n");
            boolean anyFault = has("end-on=invalid") || is(Slip.ENDS_ON_ANY_TWO_FAULTS);
            if (outcome == Outcome.ANGLE || outcome == Outcome.OTHER && anyFault) {
                run++;
            } else if (!is(
                    outcome == Outcome.DRAWN ? Slip.VALID_PLAY_RESETS_NOTHING : Slip.OTHER_FAULT_RESETS_NOTHING)) {
                run = 0;
            }
            boolean full = Arrays.stream(board).skip(1).allMatch(row -> new String(row).lastIndexOf('.') == 0);
            if ((full || run >= enough) && !is(Slip.NEVER_ENDS)) {
                return;
            }
            mark = outcome != Outcome.DRAWN && is(Slip.INVALID_PLAY_KEEPS_THE_TURN) ? mark : other(mark);
        }
    }

    private Outcome outcomeOf(Made p) {
        boolean sameRow = p.sr == p.er;
        boolean sameColumn = p.sc == p.ec;
        if (is(Slip.LAST_COLUMN_IS_OFF_THE_BOARD) && p.ec == board.length - 1
                || is(Slip.REJECTS_LEVEL_AND_UPRIGHT) && (sameRow || sameColumn)
                || sameRow && sameColumn && !is(Slip.ALLOWS_ONE_CELL)) {
            return Outcome.OTHER;
        }
        boolean otherwise = hasAMarkedEnd(p) || isBarred(p);
        if (!(sameRow && sameColumn)
                && hasABarredAngle(p)
                && !(otherwise && (is(Slip.ANGLE_TESTED_LAST) || has("order=angle-last")))) {
            return Outcome.ANGLE;
        }
        return otherwise ? Outcome.OTHER : Outcome.DRAWN;
    }

    private boolean hasABarredAngle(Made p) {
        boolean lapses = has("window=last-k") || is(Slip.ANGLE_OF_LAST_K_ONLY);
        List<Made> lines = made.subList(lapses ? Math.max(0, made.size() - k) : 0, made.size()).stream()
                .filter(q -> q.outcome == Outcome.DRAWN || has("against=tried") || is(Slip.ANGLE_OF_REJECTED_LINES_TOO))
                .filter(q -> q.sr != q.er || q.sc != q.ec)
                .toList();
        int from = is(Slip.ANGLE_OF_LAST_LINE_ONLY)
                ? Math.max(0, lines.size() - 1)
                : is(Slip.ANGLE_SKIPS_FIRST_LINE) ? 1 : 0;
        for (int i = from; i < lines.size() - (is(Slip.ANGLE_SKIPS_LAST_LINE) ? 1 : 0); i++) {
            Made q = lines.get(i);
            boolean turned = has("angle=perpendicular");
            int down = turned ? q.ec - q.sc : q.er - q.sr;
            int right = turned ? q.sr - q.er : q.ec - q.sc;
            if (!is(q.mark == p.mark ? Slip.ANGLE_OF_OTHERS_LINES_ONLY : Slip.ANGLE_OF_OWN_LINES_ONLY)
                    && areParallel(p.er - p.sr, p.ec - p.sc, down, right)) {
                return true;
            }
        }
        return false;
    }

    private boolean areParallel(int dy, int dx, int qy, int qx) {
        boolean parallel = dy * qx == dx * qy;
        boolean sloped = dx != 0 && qx != 0;
        return switch (slip) {
            case NO_ANGLE_TEST -> false;
            case ANGLE_NEEDS_SAME_LENGTH -> parallel && dy * dy + dx * dx == qy * qy + qx * qx;
            case ANGLE_NEEDS_SAME_WAY -> parallel && dy * qy + dx * qx > 0;
            case ANGLE_MISSES_LEVEL -> parallel && dy != 0;
            case ANGLE_MISSES_UPRIGHT -> parallel && dx != 0;
            case ANGLE_TELLS_MINUS_ZERO_FROM_ZERO -> parallel && !(dy == 0 && dx * qx < 0);
            case ANGLE_TELLS_UP_FROM_DOWN -> parallel && !(dx == 0 && dy * qy < 0);
            case UPRIGHT_HAS_SLOPE_ZERO -> parallel || dx * dy == 0 && qx * qy == 0;
            case SLOPE_WITHOUT_SIGN -> Math.abs(dy * qx) == Math.abs(dx * qy);
            case SLOPE_IN_WHOLE_NUMBERS -> parallel || sloped && dy / dx == qy / qx;
            case SLOPE_ROUNDED_DOWN -> parallel || sloped && Math.floorDiv(dy, dx) == Math.floorDiv(qy, qx);
            case INVERSE_SLOPE_IN_WHOLE_NUMBERS -> parallel || dy != 0 && qy != 0 && dx / dy == qx / qy;
            case SLOPE_WITHIN_A_TENTH -> parallel || sloped && Math.abs((double) dy / dx - (double) qy / qx) < 0.1;
            default -> parallel;
        };
    }

    private boolean hasAMarkedEnd(Made p) {
        if (is(Slip.WHOLE_LINE_MUST_BE_EMPTY) && cellsOf(p).stream().anyMatch(cell -> board[cell[0]][cell[1]] != '.')) {
            return true;
        }
        return !has("ends=any")
                && (blocks(board[p.sr][p.sc], p) && !is(Slip.START_MAY_BE_MARKED)
                        || blocks(board[p.er][p.ec], p) && !is(Slip.END_MAY_BE_MARKED));
    }

    private boolean blocks(char cell, Made p) {
        return cell != '.'
                && !is(cell == p.mark ? Slip.END_MAY_BE_OWN : Slip.END_MAY_BE_OTHERS)
                && !(cell == 'O' && is(Slip.ONLY_X_BLOCKS_AN_END));
    }

    private boolean isBarred(Made p) {
        int window = switch (slip) {
            case K_TOO_SMALL -> k - 1;
            case K_TOO_LARGE -> k + 1;
            case K_OF_EACH_PLAYER -> 2 * k;
            case K_ALWAYS_THREE -> 3;
            case K_ZERO_IS_ALL -> k == 0 ? made.size() : k;
            case K_ZERO_IS_ONE -> Math.max(1, k);
            default -> k;
        };
        int back = 0;
        for (int i = made.size() - 1; i >= 0 && back < window; i--) {
            Made q = made.get(i);
            back += q.outcome != Outcome.DRAWN && is(Slip.INVALID_PLAYS_TAKE_NO_TIME) ? 0 : 1;
            boolean ignored = is(Slip.ONLY_THE_KTH_PLAY) && back < k
                    || is(q.mark == p.mark ? Slip.ONLY_OTHERS_PLAYS_BAR : Slip.ONLY_OWN_PLAYS_BAR)
                    || q.outcome != Outcome.DRAWN && is(Slip.INVALID_PLAYS_BAR_NOTHING)
                    || q.outcome == Outcome.ANGLE && is(Slip.ANGLE_FAULTS_BAR_NOTHING);
            if (!ignored
                    && (sharesAnEnd(p, q)
                            || sharesTheMidpoint(p, q) && !(back > 1 && is(Slip.MIDPOINT_OF_LAST_PLAY_ONLY)))) {
                return true;
            }
        }
        return false;
    }

    private boolean sharesTheMidpoint(Made p, Made q) {
        int unit = is(Slip.MIDPOINT_IN_WHOLE_NUMBERS) ? 2 : 1;
        return has("midpoint=barred")
                && (p.sr + p.er) / unit == (q.sr + q.er) / unit
                && (p.sc + p.ec) / unit == (q.sc + q.ec) / unit;
    }

    private boolean sharesAnEnd(Made p, Made q) {
        for (int end = is(Slip.START_NOT_TESTED) ? 1 : 0; end < (is(Slip.END_NOT_TESTED) ? 1 : 2); end++) {
            for (int theirs = is(Slip.EARLIER_START_FORGOTTEN) ? 1 : 0;
                    theirs < (is(Slip.EARLIER_END_FORGOTTEN) ? 1 : 2);
                    theirs++) {
                int r = end == 0 ? p.sr : p.er;
                int c = end == 0 ? p.sc : p.ec;
                int qr = theirs == 0 ? q.sr : q.er;
                int qc = theirs == 0 ? q.sc : q.ec;
                boolean row =
                        r == qr && !is(Slip.NO_ROW_TEST) && !(end < theirs && is(Slip.START_ROW_NOT_AGAINST_END_ROW));
                boolean column = c == qc
                        && !is(Slip.NO_COLUMN_TEST)
                        && !(end == 1 && is(Slip.END_COLUMN_NOT_TESTED))
                        && !(end > theirs && is(Slip.END_COLUMN_NOT_AGAINST_START_COLUMN));
                boolean crosswise = is(Slip.ROWS_AND_COLUMNS_IN_ONE_SET) && (r == qc || c == qr);
                if (has("ban=cells") ? row && column : row || column || crosswise) {
                    return true;
                }
            }
        }
        return false;
    }

    private void draw(Made p) {
        for (int[] cell : cellsOf(p)) {
            char was = board[cell[0]][cell[1]];
            boolean keeps = was != '.' && (is(Slip.NEVER_FLIPS) || p.mark == 'O' && is(Slip.ONLY_X_FLIPS))
                    || is(Slip.LEAVES_OUT_THE_END) && cell[0] == p.er && cell[1] == p.ec;
            board[cell[0]][cell[1]] = keeps ? was : was != '.' && is(Slip.FLIPS_OWN_MARKS_TOO) ? other(was) : p.mark;
        }
    }

    private List<int[]> cellsOf(Made p) {
        int dy = p.er - p.sr;
        int dx = p.ec - p.sc;
        int steps = Math.max(
                1, is(Slip.ALWAYS_STEPS_BY_COLUMN) && dx != 0 ? Math.abs(dx) : Math.max(Math.abs(dy), Math.abs(dx)));
        int toFarEnd = dy >= 0 || is(Slip.HALF_TOWARD_TYPED_END) ? 1 : -1;
        List<int[]> cells = new ArrayList<>();
        for (int i = 0; i <= steps; i++) {
            cells.add(new int[] {
                rounded(p.sr + (double) (i * dy) / steps, toFarEnd * dy),
                rounded(p.sc + (double) (i * dx) / steps, toFarEnd * dx)
            });
        }
        return cells;
    }

    private int rounded(double exact, int toFarEnd) {
        boolean halfGoesUp = is(Slip.HALF_ALWAYS_UP) || toFarEnd > 0 && !is(Slip.HALF_ALWAYS_DOWN);
        return (int)
                switch (slip) {
                    case TRUNCATES -> Math.floor(exact);
                    case HALF_TO_EVEN -> Math.rint(exact);
                    case HALF_TO_EVEN_FROM_ZERO -> Math.rint(exact - 1) + 1;
                    case HALF_AT_RANDOM -> coin.nextBoolean() ? Math.floor(exact + 0.5) : Math.ceil(exact - 0.5);
                    default -> halfGoesUp ? Math.floor(exact + 0.5) : Math.ceil(exact - 0.5);
                };
    }

    private static char other(char mark) {
        return mark == 'X' ? 'O' : 'X';
    }

    private boolean is(Slip which) {
        return slip == which;
    }

    private boolean has(String setting) {
        return settings.contains(setting);
    }
}
