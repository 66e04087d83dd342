package lineardom.othello.computer;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.zip.GZIPInputStream;
import lineardom.io.TextFiles;
import lineardom.io.UserError;

/** The trained {@link Weights} in the jar. Each set is read when a board first needs it. */
enum Network {
    /** This serves the open board, and boards where only the two middle squares of one edge are unplayable. */
    USUAL("weights.gz", "spreads.txt"),

    /** This serves all other unplayable squares (walls), which change what corners, edges and moves are worth. */
    WALLED("walled-weights.gz", "walled-spreads.txt");

    static final long H4_H5 = 1L << 31 | 1L << 39;

    private static final List<Long> EDGE_MIDDLES = List.of(H4_H5, H4_H5 >>> 7, 0x18L, 0x18L << 56);

    private final String weightsFile;
    private final String spreadsFile;
    private Weights weights;

    Network(String weightsFile, String spreadsFile) {
        this.weightsFile = weightsFile;
        this.spreadsFile = spreadsFile;
    }

    static Network of(long unplayable) {
        return unplayable == 0 || EDGE_MIDDLES.contains(unplayable) ? USUAL : WALLED;
    }

    String weightsFile() {
        return weightsFile;
    }

    String spreadsFile() {
        return spreadsFile;
    }

    synchronized Weights weights() {
        if (weights == null) {
            try (InputStream in = new GZIPInputStream(Network.class.getResourceAsStream(weightsFile), 1 << 16)) {
                ProbCutSigma sigma = ProbCutSigma.read(TextFiles.resource(Network.class, spreadsFile));
                weights = new Weights(ByteBuffer.wrap(in.readAllBytes()), sigma);
            } catch (IOException failure) {
                throw UserError.failed("read", "the weights in the jar", failure);
            }
        }
        return weights;
    }
}
