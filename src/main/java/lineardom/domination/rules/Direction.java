package lineardom.domination.rules;

/**
 * A slope in lowest terms that points down, or right if level. Two lines are parallel when their directions are equal.
 */
public record Direction(int down, int right) {
    /**
     * Reduces a slope to lowest terms. The ends of a rejected line may be further apart than an int can hold. Such a
     * slope is clamped, which is harmless because no line on a board has it.
     */
    static Direction of(long down, long right) {
        long divisor = greatestCommonDivisor(Math.abs(down), Math.abs(right));
        int sign = down < 0 || down == 0 && right < 0 ? -1 : 1;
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
