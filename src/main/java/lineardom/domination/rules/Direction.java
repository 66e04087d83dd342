package lineardom.domination.rules;

/**
 * A slope in lowest terms that points down, or right if level. Two lines are parallel when their directions are equal.
 */
public record Direction(int down, int right) {
    static Direction of(int down, int right) {
        int divisor = greatestCommonDivisor(Math.abs(down), Math.abs(right));
        int sign = down < 0 || down == 0 && right < 0 ? -1 : 1;
        return new Direction(sign * down / divisor, sign * right / divisor);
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

    private static int greatestCommonDivisor(int a, int b) {
        return b == 0 ? a : greatestCommonDivisor(b, a % b);
    }
}
