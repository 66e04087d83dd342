package lineardom.domination.keyboard;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import lineardom.domination.rules.Play;
import lineardom.domination.rules.Rules;

/** What a game at the keyboard starts from: its rules and plays so far, where they were read, and who sits where. */
public record Opening(String name, Rules rules, List<Play> plays, Optional<Path> file, Seats seats) {}
