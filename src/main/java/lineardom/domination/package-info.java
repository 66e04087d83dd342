/**
 * The commands of Linear Domination and their options. Read {@link lineardom.domination.PlayCommand} first.
 *
 * <p>A command reads a move file into a {@code LoadedMoveFile}. To play it, {@code GameController} hands each play to
 * the referee in {@code rules}, and the outcome to a transcript in {@code text}. The other commands pass the file to
 * {@code grading}, {@code computer} or {@code keyboard}, and print what comes back. A class whose name ends in
 * {@code Options} is a picocli mixin, which is a group of options that a command includes.
 */
package lineardom.domination;
