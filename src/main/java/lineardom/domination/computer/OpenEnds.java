package lineardom.domination.computer;

import java.util.BitSet;

/** The cells that may be an end now, numbered in reading order without being listed, since they may be millions. */
final class OpenEnds {
    private final long[] words;

    /** How many there are before each word, and last, in all. */
    private final int[] before;

    OpenEnds(BitSet cells) {
        words = cells.toLongArray();
        before = new int[words.length + 1];
        for (int word = 0; word < words.length; word++) {
            before[word + 1] = before[word] + Long.bitCount(words[word]);
        }
    }

    int count() {
        return before[words.length];
    }

    /** The index on the board of the one with this number. */
    int get(int number) {
        int word = 0;
        for (int step = Integer.highestOneBit(words.length); step > 0; step /= 2) {
            word += word + step < words.length && before[word + step] <= number ? step : 0;
        }
        long left = words[word];
        for (int skipped = before[word]; skipped < number; skipped++) {
            left &= left - 1;
        }
        return Long.SIZE * word + Long.numberOfTrailingZeros(left);
    }
}
