package lineardom.domination;

import java.nio.file.Path;
import java.util.Optional;

/** What a game at the keyboard starts from: its rules and plays so far, the file that had them, and who sits where. */
record Opening(Script script, Optional<Path> file, Seats seats) {}
