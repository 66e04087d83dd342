package lineardom.othello.computer;

import java.util.stream.Stream;
import lineardom.io.TextFiles;

/**
 * How far the value of a shallow search strays from a deeper one's, as a standard deviation in {@link Weights#DISC}s.
 * The selective cuts rest on it. Its logarithm is a weighted sum of a few terms, which the trainer fits.
 */
final class Spreads {
    private static final int MOST = 65;

    private final double[] ofBetween;
    private final double[] ofToTheEnd;

    /** By empty squares and the two depths, as each is first needed. Threads that race write the same number. */
    private final short[] between = new short[MOST * MOST * MOST];

    private final short[] toTheEnd = new short[MOST * MOST];

    Spreads(double[] ofBetween, double[] ofToTheEnd) {
        this.ofBetween = ofBetween;
        this.ofToTheEnd = ofToTheEnd;
    }

    /** The file has a line of factors for each of the two kinds. */
    static Spreads measured() {
        String[] lines = TextFiles.resource(Spreads.class, "spreads.txt").split("\n");
        return new Spreads(factorsIn(lines[0]), factorsIn(lines[1]));
    }

    static double[] terms(int empties, int deep, int shallow) {
        return new double[] {1, empties, shallow, StrictMath.log(deep - shallow)};
    }

    static double[] terms(int empties, int shallow) {
        return new double[] {1, empties, shallow};
    }

    int between(int empties, int deep, int shallow) {
        int at = (empties * MOST + deep) * MOST + shallow;
        if (between[at] == 0) {
            between[at] = spread(ofBetween, terms(empties, deep, shallow));
        }
        return between[at];
    }

    /** From the final margin. */
    int toTheEnd(int empties, int shallow) {
        int at = empties * MOST + shallow;
        if (toTheEnd[at] == 0) {
            toTheEnd[at] = spread(ofToTheEnd, terms(empties, shallow));
        }
        return toTheEnd[at];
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
