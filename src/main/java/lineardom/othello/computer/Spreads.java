package lineardom.othello.computer;

import java.util.Arrays;
import java.util.stream.Stream;

/**
 * How far the value of a shallow search strays from a deeper one's, as a standard deviation in {@link Weights#DISC}s.
 * The selective cuts rest on it. Its logarithm is a weighted sum of a few terms, which the trainer fits.
 */
final class Spreads {
    private static final int MOST = 65;

    private final int tempo;
    private final double[] ofBetween;
    private final int[] toTheEnd = new int[MOST];

    /** By empty squares and the two depths, as each is first needed. Threads that race write the same number. */
    private final short[] between = new short[MOST * MOST * MOST];

    Spreads(double tempoInDiscs, double[] ofBetween, double[] ofToTheEnd) {
        this.tempo = (int) Math.round(tempoInDiscs * Weights.DISC);
        this.ofBetween = ofBetween;
        Arrays.setAll(toTheEnd, shallow -> spread(ofToTheEnd, terms(shallow)));
    }

    /** The text has the tempo, and then a line of factors for each of the two kinds. */
    static Spreads read(String text) {
        String[] lines = text.split("\n");
        return new Spreads(Double.parseDouble(lines[0]), factorsIn(lines[1]), factorsIn(lines[2]));
    }

    static double[] terms(int empties, int deep, int shallow) {
        return new double[] {1, empties, shallow, StrictMath.log(deep - shallow)};
    }

    /** Exact margins are at hand for few stages, too few to tell how the spread goes on beyond them. */
    static double[] terms(int shallow) {
        return new double[] {1, shallow};
    }

    /**
     * A search flatters the side that makes its last move, which picks the luckiest of several estimates. With this
     * added for the side then to move, odd and even depths agree.
     */
    int tempo() {
        return tempo;
    }

    int between(int empties, int deep, int shallow) {
        int at = (empties * MOST + deep) * MOST + shallow;
        if (between[at] == 0) {
            between[at] = spread(ofBetween, terms(empties, deep, shallow));
        }
        return between[at];
    }

    /** From the final margin. */
    int toTheEnd(int shallow) {
        return toTheEnd[shallow];
    }

    private static double[] factorsIn(String line) {
        return Stream.of(line.split(" ")).mapToDouble(Double::parseDouble).toArray();
    }

    private static short spread(double[] factors, double[] terms) {
        double logarithm = 0;
        for (int i = 0; i < terms.length; i++) {
            logarithm += factors[i] * terms[i];
        }
        return (short) (Weights.DISC * StrictMath.exp(logarithm));
    }
}
