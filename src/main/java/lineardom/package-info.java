/**
 * The entry point of the {@code lineardom} program. Read {@link lineardom.Launcher} first.
 *
 * <p>{@code Launcher} hands the arguments to {@code CommandLineParser}, which has picocli fill in the command that they
 * name and run it. Each game keeps its commands in its own package. A command returns the exit code, and
 * {@code Failures} turns anything that it throws into a one-line message.
 */
package lineardom;
