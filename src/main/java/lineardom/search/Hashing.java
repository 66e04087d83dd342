package lineardom.search;

/** Mixes the bits of a number, for hash keys and random seeds. */
public final class Hashing {
    private Hashing() {}

    /** Applies one step of the SplitMix64 generator, so that each bit of the value affects every bit of the result. */
    public static long mix(long value) {
        long bits = value + 0x9E3779B97F4A7C15L;
        bits = (bits ^ bits >>> 30) * 0xBF58476D1CE4E5B9L;
        bits = (bits ^ bits >>> 27) * 0x94D049BB133111EBL;
        return bits ^ bits >>> 31;
    }
}
