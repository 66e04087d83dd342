package lineardom.domination.rules;

/**
 * The slope of a line, as a step in rows and columns. It is kept in lowest terms and points down, or right if it is
 * horizontal, so two lines are parallel exactly when their directions are equal. The line from (5,1) to (1,3), for
 * example, has the direction 2 down, -1 right.
 */
public record Direction(int down, int right) {
    /**
     * Reduces a slope to lowest terms. The ends of a rejected line may be further apart than an int can hold. Such a
     * slope is clamped, which is harmless because no line on a board has it.
     */
    static Direction of(long down, long right) {
        long divisor = greatestCommonDivisor(Math.abs(down), Math.abs(right));
        boolean pointsBackward = down < 0 || down == 0 && right < 0;
        int sign = pointsBackward ? -1 : 1;
        return new Direction(clamped(sign * down / divisor), clamped(sign * right / divisor));
    }

    Direction quarterTurned() {
        return of(right, -down);
    }

    // Written out because a record's generated equals and hashCode would double the program's start-up time.
    @Override
    public boolean equals(Object other) {
        return other instanceof Direction that && down == that.down && right == that.right;
    }

    @Override
    public int hashCode() {
        return down * 2 * Rules.MAX_SIZE + right;
    }

    private static int clamped(long part) {
        return (int) Math.max(-Integer.MAX_VALUE, Math.min(Integer.MAX_VALUE, part));
    }

    private static long greatestCommonDivisor(long a, long b) {
        return b == 0 ? a : greatestCommonDivisor(b, a % b);
    }
}
