/**
 * Reads and writes files and streams for every command, and knows no game. Start with {@link lineardom.io.TextFiles},
 * which opens input as {@code TextLines}. Results leave through an {@code Output}, or through {@code AtomicFile} if
 * they go to a file. Bad input and failed reads or writes become a {@code UserError}.
 */
package lineardom.io;
