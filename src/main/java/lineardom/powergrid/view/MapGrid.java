package lineardom.powergrid.view;

import java.util.Arrays;
import java.util.List;

/**
 * Draws the links of a map as straight lines of characters between the labels of the cities, as in {@code Essen ---4---
 * Dortmund}, and counts what collides. {@link MapLayout} plots many thousands of arrangements to compare those counts,
 * so the arrays are reused. A cell is numbered {@code row * columns + column}.
 */
final class MapGrid {
    private static final int FREE = -1;

    /** In {@link #linkAt}, this marks a cell that holds a cost or more than one link. */
    private static final int CROWDED = -2;

    private final int columns;
    private final int[] widths;
    private final List<Link> links;

    /** For each cell, this holds the label that covers it, counting a space on each side of the label. */
    private final int[] labelAt;

    /** For each cell, this holds the link that runs through it. */
    private final int[] linkAt;

    /** For each link, these hold its cells, their number, the character that draws them, and where its cost begins. */
    private final int[][] paths;

    private final int[] lengths;
    private final char[] strokes;
    private final int[] costCells;

    private int overlaps;
    private int crossings;
    private int undrawnLinks;

    /** A link between two labels, which are given by their indexes. */
    record Link(int one, int other, String cost) {}

    MapGrid(int columns, int rows, int[] widths, List<Link> links) {
        this.columns = columns;
        this.widths = widths;
        this.links = links;
        this.labelAt = new int[columns * rows];
        this.linkAt = new int[columns * rows];
        this.paths = new int[links.size()][Math.max(columns, rows)];
        this.lengths = new int[links.size()];
        this.strokes = new char[links.size()];
        this.costCells = new int[links.size()];
    }

    /** Centres each label on the given column of the given row. All of them must lie within the grid. */
    void plot(int[] middles, int[] rows) {
        Arrays.fill(labelAt, FREE);
        Arrays.fill(linkAt, FREE);
        overlaps = 0;
        crossings = 0;
        undrawnLinks = 0;
        for (int label = 0; label < widths.length; label++) {
            int left = middles[label] - widths[label] / 2;
            for (int column = Math.max(0, left - 1); column <= Math.min(columns - 1, left + widths[label]); column++) {
                overlaps += labelAt[rows[label] * columns + column] == FREE ? 0 : 1;
                labelAt[rows[label] * columns + column] = label;
            }
        }
        for (int link = 0; link < paths.length; link++) {
            trace(link, middles, rows);
        }
        for (int link = 0; link < paths.length; link++) {
            placeCost(link);
            undrawnLinks += isDrawn(link) ? 0 : 1;
        }
    }

    /** The number of cells that two labels both need. */
    int overlaps() {
        return overlaps;
    }

    /** The number of cells that two links both run through. */
    int crossings() {
        return crossings;
    }

    /** The number of links that could not be drawn with their costs. */
    int undrawnLinks() {
        return undrawnLinks;
    }

    boolean isDrawn(int link) {
        return costCells[link] != FREE;
    }

    /** Returns the grid row after row, with the links that have room for their costs. The labels are left blank. */
    char[] characters() {
        char[] cells = new char[linkAt.length];
        Arrays.fill(cells, ' ');
        for (int link = 0; link < paths.length; link++) {
            for (int step = 0; isDrawn(link) && step < lengths[link]; step++) {
                // A steep link has few cells, so a flat link must not cover it where they cross.
                int cell = paths[link][step];
                boolean holdsASteepLinkOrCost = " .-".indexOf(cells[cell]) < 0;
                cells[cell] = holdsASteepLinkOrCost ? cells[cell] : strokes[link];
            }
            if (isDrawn(link)) {
                String cost = links.get(link).cost();
                cost.getChars(0, cost.length(), cells, costCells[link]);
            }
        }
        return cells;
    }

    /** A link that would run through a third label gets no cells, since it would seem to end there. */
    private void trace(int link, int[] middles, int[] rows) {
        int one = links.get(link).one();
        int other = links.get(link).other();
        int down = rows[other] - rows[one];
        int right = middles[other] - middles[one];
        boolean steep = Math.abs(right) <= 2 * Math.abs(down);
        int steps = steep ? Math.abs(down) : Math.abs(right);
        char slope = 2 * Math.abs(right) <= Math.abs(down) ? '|' : right * down > 0 ? '\\' : '/';
        strokes[link] = steep ? slope : down == 0 ? '-' : '.';
        lengths[link] = 0;
        for (int step = 1; step < steps; step++) {
            float share = (float) step / steps;
            int cell = (rows[one] + Math.round(share * down)) * columns + middles[one] + Math.round(share * right);
            if (labelAt[cell] == FREE) {
                paths[link][lengths[link]++] = cell;
            } else if (labelAt[cell] != one && labelAt[cell] != other) {
                lengths[link] = 0;
                return;
            }
        }
        for (int step = 0; step < lengths[link]; step++) {
            int cell = paths[link][step];
            crossings += linkAt[cell] == FREE ? 0 : 1;
            linkAt[cell] = linkAt[cell] == FREE ? link : CROWDED;
        }
    }

    /** The cost goes as near to the middle of its link as it can without touching anything else. */
    private void placeCost(int link) {
        int digits = links.get(link).cost().length();
        costCells[link] = FREE;
        for (int tried = 0; tried < lengths[link]; tried++) {
            int fromMiddle = tried % 2 == 0 ? -tried / 2 : tried / 2 + 1;
            int cell = paths[link][(lengths[link] - 1) / 2 + fromMiddle];
            if (hasRoomForCost(link, cell, digits)) {
                costCells[link] = cell;
                Arrays.fill(linkAt, cell, cell + digits, CROWDED);
                return;
            }
        }
    }

    private boolean hasRoomForCost(int link, int start, int digits) {
        boolean clear = start % columns > 0 && start % columns + digits < columns;
        for (int cell = start - 1; clear && cell <= start + digits; cell++) {
            clear = labelAt[cell] == FREE && (linkAt[cell] == FREE || linkAt[cell] == link);
        }
        return clear;
    }
}
