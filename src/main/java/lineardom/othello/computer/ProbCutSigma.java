package lineardom.othello.computer;

import java.util.Arrays;
import java.util.stream.Stream;

/**
 * Says how far a shallow search's value may stray from a deeper one's. The pruning technique ProbCut needs this
 * standard deviation (sigma) to decide when the deep search can be skipped. Its unit is 1/{@link Weights#DISC} disc.
 * Its logarithm is a weighted sum of a few terms, whose factors the trainer fits and saves in a "spreads" file.
 */
final class ProbCutSigma {
    /** A depth or a number of empty squares runs from 0 to 64. */
    private static final int DIMENSION = 65;

    private final int tempo;
    private final double[] betweenFactors;
    private final int[] toTheEnd = new int[DIMENSION];

    /** This cache is indexed by empty squares and the two depths. Threads that race write the same number. */
    private final short[] between = new short[DIMENSION * DIMENSION * DIMENSION];

    ProbCutSigma(double tempoInDiscs, double[] betweenFactors, double[] toTheEndFactors) {
        this.tempo = (int) Math.round(tempoInDiscs * Weights.DISC);
        this.betweenFactors = betweenFactors;
        Arrays.setAll(toTheEnd, shallow -> sigmaOf(toTheEndFactors, terms(shallow)));
    }

    /** Reads three lines: the tempo, the factors for {@link #between}, and the factors for {@link #toTheEnd}. */
    static ProbCutSigma read(String text) {
        String[] lines = text.split("\n");
        return new ProbCutSigma(Double.parseDouble(lines[0]), factorsIn(lines[1]), factorsIn(lines[2]));
    }

    static double[] terms(int empties, int deep, int shallow) {
        return new double[] {1, empties, shallow, StrictMath.log(deep - shallow)};
    }

    /**
     * Returns the terms for {@link #toTheEnd}. They leave out the number of empty squares, because exact margins can be
     * computed for too narrow a range of it to extrapolate from.
     */
    static double[] terms(int shallow) {
        return new double[] {1, shallow};
    }

    /**
     * Returns the bonus for the side to move that cancels the odd-even effect. Without it, a search favours the side
     * that makes its last move, because that side picks the highest of several noisy estimates.
     */
    int tempo() {
        return tempo;
    }

    /** Returns the standard deviation between searches of the two depths. */
    int between(int empties, int deep, int shallow) {
        int at = (empties * DIMENSION + deep) * DIMENSION + shallow;
        if (between[at] == 0) {
            between[at] = sigmaOf(betweenFactors, terms(empties, deep, shallow));
        }
        return between[at];
    }

    /** Returns the standard deviation between a search of the given depth and the final margin. */
    int toTheEnd(int shallow) {
        return toTheEnd[shallow];
    }

    private static double[] factorsIn(String line) {
        return Stream.of(line.split(" ")).mapToDouble(Double::parseDouble).toArray();
    }

    private static short sigmaOf(double[] factors, double[] terms) {
        double logarithm = 0;
        for (int i = 0; i < terms.length; i++) {
            logarithm += factors[i] * terms[i];
        }
        return (short) (Weights.DISC * StrictMath.exp(logarithm));
    }
}
