package lineardom.domination.computer;

import java.util.BitSet;

/**
 * The cells on which a line may now start or end, numbered from 0 row by row, so that a computer player can loop over
 * them or pick one at random. There may be millions, so they are not listed: a cell is found from its number by rank
 * and select on a bit set.
 */
final class OpenEnds {
    private final long[] words;

    /** This counts the cells before each word of the bit set. Its last element is the total. */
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

    /** Returns the board index of the cell with this number. A binary search finds the word that holds it. */
    int get(int number) {
        int word = 0;
        for (int step = Integer.highestOneBit(words.length); step > 0; step /= 2) {
            word += word + step < words.length && before[word + step] <= number ? step : 0;
        }
        // Clearing the lowest bit once for each earlier cell of the word leaves the wanted cell lowest.
        long left = words[word];
        for (int skipped = before[word]; skipped < number; skipped++) {
            left &= left - 1;
        }
        return Long.SIZE * word + Long.numberOfTrailingZeros(left);
    }
}
