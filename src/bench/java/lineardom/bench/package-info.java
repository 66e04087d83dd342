/**
 * The benchmark, which is not part of the jar. Read {@link Benchmark} first: it is the command, and it runs each part
 * that is named. A part makes its input in a scratch folder or reads the files that it is given, measures the program
 * beside a baseline, and prints the figures. {@link Processes} times whole runs, and {@link Tally} scores matches. The
 * parts that measure one game's engine lie in that game's packages, under {@code src/bench}.
 */
package lineardom.bench;
