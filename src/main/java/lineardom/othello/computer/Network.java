package lineardom.othello.computer;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.zip.GZIPInputStream;
import lineardom.io.TextFiles;
import lineardom.io.UserError;

/**
 * The two trained neural networks with which {@code expert} evaluates positions. Each has a resource file of
 * {@link Weights} and one of {@link ProbCutSigma} factors, which are read when a board first needs them. Some games
 * make squares unplayable ("walls"), and those squares decide which network is used.
 */
enum Network {
    /** This serves a board with no walls, or with walls only on the two middle squares of one edge. */
    USUAL("weights.gz", "spreads.txt"),

    /** This serves any other walls, since they change what corners, edges and moves are worth. */
    WALLED("walled-weights.gz", "walled-spreads.txt");

    /** These two squares are the default walls of a game at the keyboard. */
    static final long H4_H5 = 1L << 31 | 1L << 39;

    private static final List<Long> EDGE_MIDDLES = List.of(H4_H5, H4_H5 >>> 7, 0x18L, 0x18L << 56);

    private final String weightsFile;
    private final String sigmaFile;
    private Weights weights;

    Network(String weightsFile, String sigmaFile) {
        this.weightsFile = weightsFile;
        this.sigmaFile = sigmaFile;
    }

    static Network of(long unplayable) {
        return unplayable == 0 || EDGE_MIDDLES.contains(unplayable) ? USUAL : WALLED;
    }

    String weightsFile() {
        return weightsFile;
    }

    String sigmaFile() {
        return sigmaFile;
    }

    synchronized Weights weights() {
        if (weights == null) {
            try (InputStream in = new GZIPInputStream(Network.class.getResourceAsStream(weightsFile), 1 << 16)) {
                ProbCutSigma sigma = ProbCutSigma.read(TextFiles.resource(Network.class, sigmaFile));
                weights = new Weights(ByteBuffer.wrap(in.readAllBytes()), sigma);
            } catch (IOException failure) {
                throw UserError.failed("read", "the weights in the jar", failure);
            }
        }
        return weights;
    }
}
